"""One method for each thing that the API does."""

import asyncio
import hashlib
from collections.abc import AsyncGenerator, Mapping, Sequence
from types import EllipsisType
from typing import IO, Any, Literal, Unpack

import httpx

from stillroom import schemas
from stillroom.client.connection import Connection, parse
from stillroom.client.errors import Refused
from stillroom.client.forms import (
    Details,
    File,
    Filters,
    Id,
    NewImage,
    check_names,
    given,
    image_path,
    keyed,
    segment,
    upload_request,
)
from stillroom.retrying import retry_after
from stillroom.rules.fields import MAX_BLOCKS, MAX_WAIT_SECONDS, Block, Blocks, CropBox, FocalPoint
from stillroom.rules.states import UNSETTLED
from stillroom.schemas import Image

PAGE = 500


class Uploaded(Image):
    """The image, as of the version that the upload made or matched."""

    created: bool
    replayed: bool


class Client(Connection):
    """`credential` is an API key or an upload token. A call is retried for up to `retry_seconds`."""

    async def upload(self, file: File, **fields: Unpack[NewImage]) -> Uploaded:
        """Upload bytes, a path or a whole seekable file. Once this returns, the service has it for good."""
        with upload_request(file, fields, NewImage) as request:
            return _uploaded(await self._send("POST", "images", **request))

    async def upload_from_url(self, url: str, **fields: Unpack[NewImage]) -> Uploaded:
        """Have the service fetch the picture. Its `[fetch] allow` must list the URL."""
        with upload_request(None, fields, NewImage, url=url) as request:
            return _uploaded(await self._send("POST", "images", **request))

    async def replace(
        self, image_id: Id, file: File, *, if_version: int | None = None, **details: Unpack[Details]
    ) -> Uploaded:
        with upload_request(file, details, Details, if_version=if_version) as request:
            return _uploaded(await self._send("PUT", f"{image_path(image_id)}/original", **request))

    async def replace_from_url(
        self, image_id: Id, url: str, *, if_version: int | None = None, **details: Unpack[Details]
    ) -> Uploaded:
        with upload_request(None, details, Details, url=url, if_version=if_version) as request:
            return _uploaded(await self._send("PUT", f"{image_path(image_id)}/original", **request))

    async def roll_back(self, image_id: Id, version: int, *, key: str | None = None) -> Uploaded:
        path, body = f"{image_path(image_id)}/rollback", {"version": version}
        return _uploaded(await self._send("POST", path, json=body, headers=keyed(key)))

    async def get(self, image_id: Id) -> Image:
        return parse(Image, await self._send("GET", image_path(image_id)))

    async def wait(self, image_id: Id, *, timeout: float | None = None) -> Image:
        """Return the image once its head is processed or failed, or raise TimeoutError."""
        async with asyncio.timeout(timeout):
            while True:
                response = await self._send("GET", image_path(image_id), params={"wait": MAX_WAIT_SECONDS})
                if (image := parse(Image, response)).status not in UNSETTLED:
                    return image
                await asyncio.sleep(retry_after(response) or 1)

    async def images(self, *owners: str, **filters: Unpack[Filters]) -> AsyncGenerator[Image]:
        """Yield every match: by position if owners are named, the queue oldest first, and otherwise newest first."""
        check_names(filters, Filters)
        query = given(**filters)
        if any(isinstance(value, Sequence) and not value for value in query.values()):
            return  # An empty filter would not be sent, and every image would match.
        async for image in self._items(schemas.ImagePage, "images", query | {"owner": owners, "limit": PAGE}):
            yield image

    async def similar(self, image_id: Id) -> list[schemas.LookAlike]:
        return parse(schemas.LookAlikes, await self._send("GET", f"{image_path(image_id)}/similar")).items

    def lasting_url(self, image_id: Id, preset: str) -> str:
        """Return the URL of a public image that outlasts replacements and changes to the preset."""
        return str(self._http.base_url.join(f"i/{segment(str(image_id))}/{segment(preset)}"))

    async def versions(self, image_id: Id) -> list[schemas.Version]:
        return parse(schemas.History, await self._send("GET", f"{image_path(image_id)}/versions")).items

    async def download(self, image_id: Id, into: IO[bytes], *, version: int | None = None) -> str:
        """Make a seekable file hold the original and nothing else. Return the SHA-256 of what arrived."""
        checksum = hashlib.sha256()

        async def write(response: httpx.Response) -> None:
            nonlocal checksum
            checksum = hashlib.sha256()
            into.seek(0)
            into.truncate()
            async for chunk in response.aiter_bytes():
                checksum.update(chunk)
                into.write(chunk)

        await self._send("GET", f"{image_path(image_id)}/original", params=given(version=version), read=write)
        return checksum.hexdigest()

    async def edit(
        self,
        image_id: Id,
        *,
        alt: str | EllipsisType | None = ...,
        metadata: Mapping[str, Any] | EllipsisType | None = ...,
        focal: FocalPoint | EllipsisType | None = ...,
        rotate: int | EllipsisType | None = ...,
        crop: CropBox | EllipsisType | None = ...,
        wait: float | None = None,
    ) -> Image:
        """What is left out stays as it is, and None clears. `wait` is seconds to wait for the new variants."""
        stated = {"alt": alt, "metadata": metadata, "focal": focal, "rotate": rotate, "crop": crop}
        body = {
            name: dict(value) if isinstance(value, Mapping | FocalPoint | CropBox) else value
            for name, value in stated.items()
            if value is not ...
        }
        return parse(
            Image, await self._send("PATCH", image_path(image_id), json=body, params=given(wait=wait))
        )

    async def retry(self, image_id: Id) -> Image:
        """Try again an image that has an `error`."""
        try:
            return parse(Image, await self._send("POST", f"{image_path(image_id)}/retry"))
        except Refused as refusal:
            if refusal.code == "not_failed" and refusal.after_retry:
                return await self.get(image_id)
            raise

    async def review(
        self,
        image_id: Id,
        version: int,
        decision: Literal["approve", "block"],
        *,
        reason: str | None = None,
        was: str | EllipsisType | None = ...,
    ) -> Image:
        """Decide on the version that was looked at. `wait` returns once an approved one is live.

        `was` is the `review` that it had then. If that has changed, the decision is refused with `review_changed`.
        """
        body = given(version=version, decision=decision, reason=reason) | ({} if was is ... else {"was": was})
        return parse(Image, await self._send("POST", f"{image_path(image_id)}/review", json=body))

    async def blocks(self) -> AsyncGenerator[Block]:
        async for block in self._items(schemas.BlockPage, "blocks", {}):
            yield block

    async def add_blocks(self, blocks: Sequence[Block]) -> None:
        """Have later uploads of these files held, as the service that listed them does."""
        for start in range(0, len(blocks), MAX_BLOCKS):
            body = Blocks(items=list(blocks[start : start + MAX_BLOCKS]))
            await self._send("POST", "blocks", json=body.model_dump(mode="json"))

    async def delete(self, image_id: Id) -> None:
        try:
            await self._send("DELETE", image_path(image_id))
        except Refused as refusal:
            if not (refusal.code == "not_found" and refusal.after_retry):
                raise

    async def attach(
        self,
        owner: str,
        collection: str,
        ids: Sequence[Id],
        *,
        draft_scope: str | None = None,
        ownerless: bool = False,
    ) -> None:
        """Put `ids` first, in this order, ahead of the owner's other images.

        Drafts among them need their `draft_scope`, and an API key's uploads with no owner need `ownerless`.
        """
        body = given(ids=[str(id) for id in ids], draft_scope=draft_scope, ownerless=ownerless or None)
        await self._send("PUT", f"owners/{segment(owner)}/{segment(collection)}", json=body)

    async def erase(self, owner: str) -> schemas.Erasure:
        """Erase an owner's images. Never repeated unasked: a repeat would also erase what came since."""
        response = await self._send("DELETE", f"owners/{segment(owner)}", repeatable=False)
        return parse(schemas.Erasure, response)

    async def upload_token(
        self,
        *,
        owner: str | None = None,
        collection: str | None = None,
        can: Sequence[str] | None = None,
        max_files: int | None = None,
        max_bytes: int | None = None,
        expires_in: int | None = None,
        draft_scope: str | None = None,
    ) -> schemas.UploadToken:
        scope = given(owner=owner, collection=collection, draft_scope=draft_scope)
        body = scope | given(can=can, max_files=max_files, max_bytes=max_bytes, expires_in=expires_in)
        return parse(schemas.UploadToken, await self._send("POST", "upload-tokens", json=body))

    async def events(self, after: str | None = None, *, limit: int | None = None) -> schemas.EventPage:
        query = given(after=after, limit=limit)
        return parse(schemas.EventPage, await self._send("GET", "events", params=query))

    async def collections(self) -> list[schemas.CollectionRules]:
        return parse(schemas.Collections, await self._send("GET", "collections")).items

    async def stats(self, *owners: str, owner_prefix: str | None = None) -> schemas.Stats:
        """Count for the whole service, or for these owners."""
        query = given(owner=owners, owner_prefix=owner_prefix)
        return parse(schemas.Stats, await self._send("GET", "stats", params=query))

    async def me(self) -> schemas.Me:
        return parse(schemas.Me, await self._send("GET", "me"))

    async def _items(
        self, page_type: type[schemas.ImagePage | schemas.BlockPage], path: str, query: dict[str, Any]
    ) -> AsyncGenerator[Any]:
        while True:
            page = parse(page_type, await self._send("GET", path, params=query))
            for item in page.items:
                yield item
            if not page.next_cursor:
                return
            query = query | {"cursor": page.next_cursor}


def _uploaded(response: httpx.Response) -> Uploaded:
    created, replayed = response.status_code == 202, response.headers.get("idempotent-replayed") == "true"
    return Uploaded(**dict(parse(Image, response)), created=created, replayed=replayed)
