"""Listing and reading objects in S3. It is slow to import, so it is loaded only for an s3:// address."""

import asyncio
from collections.abc import AsyncGenerator, Iterator
from contextlib import closing, contextmanager
from typing import Any

from botocore import exceptions as boto

from stillroom.backends.storage.protocol import CHUNK_BYTES
from stillroom.backends.storage.s3_errors import KEYS, REFUSALS, code_of, status_of, translated
from stillroom.cli.transfer.address import S3Address
from stillroom.cli.transfer.rows import Unusable
from stillroom.retrying import Transient, Unreachable
from stillroom.rules.errors import BadSetting, Misconfigured, Unavailable
from stillroom.rules.uploads import too_large

# The most that S3 lists in one request.
PAGE = 1000
ANSWER_SECONDS = 30


async def list_page(s3: Any, prefix: S3Address, token: str | None) -> Any:
    position = {"ContinuationToken": token} if token else {}
    with _explained(prefix):
        async with asyncio.timeout(ANSWER_SECONDS):
            return await s3.list_objects_v2(Bucket=prefix.bucket, Prefix=prefix.key, MaxKeys=PAGE, **position)


async def describe(s3: Any, address: S3Address) -> Any:
    # Not HEAD: its answer has no body, and so does not say why it was refused.
    with _explained(address):
        async with asyncio.timeout(ANSWER_SECONDS):
            answer = await s3.get_object(Bucket=address.bucket, Key=address.key)
    answer["Body"].close()
    return answer


async def download(s3: Any, address: S3Address, max_bytes: int) -> AsyncGenerator[bytes]:
    with _explained(address):
        answer = await s3.get_object(Bucket=address.bucket, Key=address.key)
        with closing(answer["Body"]) as body:
            if answer.get("ContentLength", 0) > max_bytes:
                raise too_large(max_bytes, answer["ContentLength"])
            while chunk := await body.read(CHUNK_BYTES):
                yield chunk


@contextmanager
def _explained(address: S3Address) -> Iterator[None]:
    """Tell what is wrong with one object from what would stop every object."""
    try:
        with translated():
            yield
    except Unavailable as error:
        cause = error.__cause__
        code, status = (code_of(cause), status_of(cause)) if isinstance(cause, boto.ClientError) else ("", 0)
        if code in ("NoSuchBucket", "InvalidBucketName"):
            raise BadSetting(f"There is no bucket named {address.bucket}.") from None
        if code == "NoSuchKey":
            raise Unusable(f"There is no such object in {address.host}.") from None
        if code == "InvalidObjectState":
            raise Unusable("The object is archived. Restore it first.") from None
        if status in (401, 403) and code not in REFUSALS:
            raise Unusable(f"Access is denied by {address.host}: check {KEYS}, and their rights.") from None
        if isinstance(error, Misconfigured):
            raise BadSetting(f"{address.host}: {error.detail}") from None
        if 0 < status < 500 and status not in (408, 429):
            raise Unusable(error.detail) from None
        raise (Unreachable if isinstance(cause, boto.ConnectionError) else Transient)(error.detail) from None
