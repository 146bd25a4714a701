"""Storage in an S3 bucket, through one long-lived client."""

import asyncio
import base64
import hashlib
import io
import os
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import aclosing, asynccontextmanager
from typing import Any, BinaryIO

import botocore.session
from botocore import exceptions as boto

from stillroom.backends.storage.litter import is_litter
from stillroom.backends.storage.protocol import (
    Download,
    NotDeleted,
    OldVersions,
    Storage,
    StoredObject,
    checked_chunks,
    deadline,
    is_key,
)
from stillroom.backends.storage.s3_body import ShortReads
from stillroom.backends.storage.s3_client import open_client
from stillroom.backends.storage.s3_download import S3Download, stated_size
from stillroom.backends.storage.s3_errors import code_of, refusal, status_of, translated
from stillroom.backends.storage.s3_lifecycle import expires_old_versions
from stillroom.rules.errors import BadSetting, Unavailable

# Enough to get past a stale connection or one busy node. Longer waits belong to the caller.
RETRY_PAUSES = (0.1, 0.4)
# The most that S3 lists or deletes in one request.
PAGE = 1000


@asynccontextmanager
async def open_s3(url: str) -> AsyncIterator[Storage]:
    parts = re.fullmatch(r"s3://([\w.-]+)(?:/(.*))?", url, re.ASCII)
    if parts is None:
        raise BadSetting("STILLROOM_STORAGE_URL must look like s3://bucket or s3://bucket/prefix.")
    bucket, prefix = parts[1], (parts[2] or "").strip("/")
    async with open_client() as client:
        client.meta.events.register("request-created.s3.PutObject", _send_body_at_once)
        client.meta.events.register("request-created.s3.DeleteObjects", _use_content_md5_alone)
        yield S3Storage(client, bucket, prefix and prefix + "/")


class S3Storage:
    def __init__(self, client: Any, bucket: str, prefix: str) -> None:
        self._client = client
        self._bucket = bucket
        self._prefix = prefix
        self._checks_sha256 = _may_send_sha256()

    async def put(
        self,
        key: str,
        body: bytes | BinaryIO,
        *,
        content_type: str,
        sha256: str,
        cache_control: str | None = None,
    ) -> None:
        if not is_key(key):
            raise ValueError(f"{key!r} is not a storage key")
        file = io.BytesIO(body) if isinstance(body, bytes) else body
        size = file.seek(0, os.SEEK_END)

        async def send(**parameters: Any) -> Any:
            file.seek(0)
            return await self._client.put_object(
                Body=body if isinstance(body, bytes) else ShortReads(file), **parameters
            )

        request = {"Key": self._prefix + key, "ContentLength": size, "ContentType": content_type}
        if cache_control:
            request["CacheControl"] = cache_control
        # One checksum, since R2 refuses two. botocore's own would be a trailer, which several stores refuse.
        with translated():
            if self._checks_sha256:
                answer = await self._call(send, **request, ChecksumSHA256=_base64(bytes.fromhex(sha256)))
                if "ChecksumSHA256" in answer:
                    return
                self._checks_sha256 = False  # A store that has checked the header repeats it.
            async with asyncio.timeout(deadline(size)):
                md5 = await asyncio.to_thread(_content_md5, checked_chunks(file, sha256))
            await self._call(send, **request, ContentMD5=md5)

    async def get(self, key: str) -> bytes | None:
        if (download := await self.stream(key)) is None:
            return None
        with translated():
            async with aclosing(download), asyncio.timeout(deadline(download.size)):
                whole = io.BytesIO()  # Joining a list would hold the file twice.
                async for chunk in download.chunks():
                    whole.write(chunk)
                return whole.getvalue()

    async def size(self, key: str) -> int | None:
        # One byte, not HEAD: its answer has no body, so a missing bucket would look like a missing key.
        with translated():
            try:
                download = await self._open(key, (0, 0))
            except boto.ClientError as error:
                if code_of(error) == "InvalidRange":
                    return 0
                raise
        if download is None:
            return None
        async with aclosing(download):
            if download.length == 1:  # Reading to the end lets the connection be used again.
                async for _ in download.chunks():
                    pass
        return download.size

    async def stream(self, key: str, byte_range: tuple[int, int] | None = None) -> Download | None:
        with translated():
            download = await self._open(key, byte_range)
        if download and byte_range and download.length != byte_range[1] - byte_range[0] + 1:
            await download.aclose()
            raise Unavailable("The storage sent a whole object when it was asked for a range.")
        return download

    async def delete(self, keys: Sequence[str]) -> None:
        keys, refused = list(filter(is_key, keys)), {}
        for start in range(0, len(keys), PAGE):
            objects = [{"Key": self._prefix + key} for key in keys[start : start + PAGE]]
            with translated():
                answer = await self._call(
                    self._client.delete_objects, Delete={"Objects": objects, "Quiet": True}
                )
            # Failures arrive inside a 200.
            for failure in answer.get("Errors", ()):
                if (code := failure.get("Code", "")) != "NoSuchKey":
                    refused[failure.get("Key", "").removeprefix(self._prefix)] = code
        if refused:
            cause = refusal(min(refused.values()))
            # A failure that names none of the keys could be about any of them.
            raise NotDeleted(list(refused), cause) if refused.keys() <= set(keys) else cause

    async def scan(self, after: str = "") -> AsyncIterator[StoredObject]:
        position = {"StartAfter": self._prefix + after} if after else {}
        while True:
            with translated():
                page = await self._call(
                    self._client.list_objects_v2, Prefix=self._prefix, MaxKeys=PAGE, **position
                )
            for entry in page.get("Contents", ()):
                key = entry["Key"].removeprefix(self._prefix)
                # Consoles and some stores list a folder as an empty object.
                if (entry["Size"] or not entry["Key"].endswith("/")) and not is_litter(key):
                    yield StoredObject(key, entry["Size"])
            if not page.get("IsTruncated"):
                return
            position = {"ContinuationToken": page["NextContinuationToken"]}

    async def check(self) -> None:
        # Unlike HeadBucket, a listing says why it was refused, and works with rights to the prefix alone.
        with translated():
            await self._call(self._client.list_objects_v2, Prefix=self._prefix, MaxKeys=1)

    async def old_versions(self, sample_key: str) -> OldVersions:
        with translated():
            if not await self._is_versioned(sample_key):
                return OldVersions.NOT_KEPT
            try:
                rules = (await self._call(self._client.get_bucket_lifecycle_configuration)).get("Rules", [])
            except boto.ClientError as error:
                if code_of(error) != "NoSuchLifecycleConfiguration":
                    return OldVersions.KEPT_UNLESS_A_HIDDEN_RULE_EXPIRES_THEM
                rules = []
        return OldVersions.EXPIRE if expires_old_versions(rules, self._prefix) else OldVersions.KEPT

    async def drop_stale_temporaries(self, older_than: float) -> None:
        """A single PUT leaves nothing behind."""

    async def _is_versioned(self, sample_key: str) -> bool:
        try:
            # A bucket whose versioning is suspended still keeps the versions that it made before.
            return (await self._call(self._client.get_bucket_versioning)).get("Status") in (
                "Enabled",
                "Suspended",
            )
        except boto.ClientError:  # The least permissions do not allow the question.
            answer = await self._call(self._client.get_object, Key=self._prefix + sample_key)
            answer["Body"].close()
            return answer.get("VersionId") not in (None, "null")

    async def _open(self, key: str, byte_range: tuple[int, int] | None) -> S3Download | None:
        if not is_key(key):
            return None
        wanted = {"Range": "bytes={}-{}".format(*byte_range)} if byte_range else {}
        try:
            answer = await self._call(self._client.get_object, Key=self._prefix + key, **wanted)
        except boto.ClientError as error:
            if code_of(error) == "NoSuchKey":
                return None
            raise
        try:
            size = stated_size(answer)
            return S3Download(answer, await self._listed_size(key) if size is None else size, byte_range)
        except BaseException:
            answer["Body"].close()
            raise

    async def _listed_size(self, key: str) -> int:
        """A proxy can drop Content-Length from any answer, a HEAD's included. A listing has the size in its body."""
        page = await self._call(self._client.list_objects_v2, Prefix=self._prefix + key, MaxKeys=1)
        for entry in page.get("Contents", ()):
            if entry["Key"] == self._prefix + key:
                return int(entry["Size"])
        raise Unavailable("The storage sent an object with no Content-Length, and does not list it.")

    async def _call(self, send: Callable[..., Awaitable[Any]], **parameters: Any) -> Any:
        # botocore's timeouts do not cover sending a body.
        async with asyncio.timeout(deadline(parameters.get("ContentLength", 0))):
            for pause in RETRY_PAUSES:
                try:
                    return await send(Bucket=self._bucket, **parameters)
                except boto.ClientError as error:
                    if status_of(error) < 500 and status_of(error) != 429:
                        raise
                except (boto.ConnectionError, boto.HTTPClientError):
                    pass
                await asyncio.sleep(pause)
            return await send(Bucket=self._bucket, **parameters)


def _may_send_sha256() -> bool:
    """`when_required` is the user's setting for a store that refuses the newer checksum headers."""
    setting = botocore.session.Session().get_config_variable("request_checksum_calculation")
    if setting.lower() not in ("when_supported", "when_required"):
        raise BadSetting("AWS_REQUEST_CHECKSUM_CALCULATION must be when_supported or when_required.")
    return bool(setting.lower() == "when_supported")


def _base64(digest: bytes) -> str:
    return base64.b64encode(digest).decode()


def _content_md5(chunks: Iterable[bytes]) -> str:
    md5 = hashlib.md5(usedforsecurity=False)
    for chunk in chunks:
        md5.update(chunk)
    return _base64(md5.digest())


def _use_content_md5_alone(request: Any, **_: Any) -> None:
    # botocore adds a CRC32 here whatever its settings. Older stores demand MD5, and R2 may refuse two checksums.
    for name in list(request.headers):
        if name.lower().startswith(("x-amz-checksum-", "x-amz-sdk-checksum-")):
            del request.headers[name]
    request.headers["Content-MD5"] = _content_md5([request.data])


def _send_body_at_once(request: Any, **_: Any) -> None:
    # aiohttp would wait for "100 Continue" without limit, and some stores and proxies never send it.
    del request.headers["Expect"]
