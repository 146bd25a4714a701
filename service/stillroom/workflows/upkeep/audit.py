"""Compare the ledger with storage. Both are read in key order, so time is linear and memory flat."""

import asyncio
import hashlib
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, suppress
from enum import StrEnum
from typing import NamedTuple

from stillroom.backends.catalog import blobs, images
from stillroom.backends.catalog.tables import Blob
from stillroom.backends.renderer import RendererPool
from stillroom.backends.storage import OldVersions
from stillroom.rules.claims import CLAIM_KEYS, MARKER_KEY
from stillroom.rules.errors import Unavailable
from stillroom.rules.keys import ORIGINALS, version_of
from stillroom.rules.shares import BACKGROUND
from stillroom.rules.states import SERVED, BlobState
from stillroom.workflows.runtime import Runtime

PAGE = 500
AT_ONCE = 8
_VERSIONED = (
    "The bucket is versioned, so deleted and erased pictures stay in it as noncurrent versions. "
    "Give it a lifecycle rule that expires all noncurrent versions (NoncurrentVersionExpiration)."
)
VERSIONING_WARNINGS = {
    OldVersions.KEPT: _VERSIONED,
    OldVersions.KEPT_UNLESS_A_HIDDEN_RULE_EXPIRES_THEM: (
        f"{_VERSIONED} Its rules could not be read: if it has one, allow s3:GetLifecycleConfiguration "
        "to end this warning."
    ),
}


class Kind(StrEnum):
    VARIANT_MISSING = "variant_missing"
    VARIANT_DAMAGED = "variant_damaged"
    # Other bytes than its row records, but whole: another encoder wrote it. That is not damage.
    VARIANT_REWRITTEN = "variant_rewritten"
    ORIGINAL_MISSING = "original_missing"
    ORIGINAL_DAMAGED = "original_damaged"
    STRAY_VARIANT = "stray_variant"
    STRAY_ORIGINAL = "stray_original"
    UNKNOWN_OBJECT = "unknown_object"


class Finding(NamedTuple):
    kind: Kind
    key: str


class Page(NamedTuple):
    last_key: str
    examined: int
    findings: list[Finding]


class _Pair(NamedTuple):
    key: str
    row: Blob | None
    size: int | None  # of the object, if there is one


async def audit(
    runtime: Runtime, renderers: RendererPool, *, deep: bool = False, after: str = ""
) -> AsyncGenerator[Page, None]:
    """Yield findings, page by page. It changes nothing. `deep` also reads every object and checks its hash."""
    turns = asyncio.Semaphore(AT_ONCE)

    async def examine_in_turn(key: str) -> Finding | None:
        async with turns:
            return await examine(runtime, renderers, key, deep=deep)

    async def close(pairs: list[_Pair]) -> Page:
        suspects = [pair.key for pair in pairs if _suspect(pair) or (deep and _kept(pair.row))]
        findings = await asyncio.gather(*map(examine_in_turn, suspects))
        return Page(pairs[-1].key, len(pairs), [finding for finding in findings if finding])

    page: list[_Pair] = []
    async with aclosing(_merged(runtime, after)) as merged:
        async for pair in merged:
            page.append(pair)
            if len(page) == PAGE:
                yield await close(page)
                page = []
    if page:
        yield await close(page)


def _kept(row: Blob | None) -> bool:
    return row is not None and row.state in SERVED


def _undescribed(row: Blob | None) -> bool:
    """Whether an object under this key would be a stray: no row keeps it, and clean-up will not come for it."""
    return row is None or (row.state == BlobState.PURGED and row.due_at is None)


def _suspect(pair: _Pair) -> bool:
    if pair.row and _kept(pair.row):
        return pair.size != pair.row.size
    return pair.size is not None and _undescribed(pair.row)


async def examine(runtime: Runtime, renderers: RendererPool, key: str, *, deep: bool) -> Finding | None:
    """Look afresh at one key. The row is read before and after the object, since work goes on meanwhile."""
    row = await _row(runtime, key)
    if row and _kept(row):
        kind = await _examine_kept(runtime, renderers, row, deep)
    elif _undescribed(row) and await runtime.storage.size(key) is not None:
        kind = await _classify_stray(runtime, key)
    else:
        return None
    return Finding(kind, key) if kind and await _row(runtime, key) == row else None


async def _examine_kept(runtime: Runtime, renderers: RendererPool, row: Blob, deep: bool) -> Kind | None:
    if not deep and await runtime.storage.size(row.key) == row.size:
        return None
    data, original = await runtime.storage.get(row.key), row.key.startswith(ORIGINALS)
    if data is None:
        return Kind.ORIGINAL_MISSING if original else Kind.VARIANT_MISSING
    if (await asyncio.to_thread(hashlib.sha256, data)).hexdigest() == row.sha256:
        return None
    if original:
        return Kind.ORIGINAL_DAMAGED
    # A flipped bit keeps the length and often still decodes. Another encoder all but never keeps the length.
    whole = len(data) != row.size and await renderers.measure(data, line=BACKGROUND) == (
        row.width,
        row.height,
    )
    return Kind.VARIANT_REWRITTEN if whole else Kind.VARIANT_DAMAGED


async def _classify_stray(runtime: Runtime, key: str) -> Kind:
    if key.startswith(ORIGINALS):
        return Kind.STRAY_ORIGINAL
    if id := version_of(key):
        async with runtime.catalog.reading() as db:
            if await images.get(db, id.image_id):
                return Kind.STRAY_VARIANT
    return Kind.UNKNOWN_OBJECT


async def _row(runtime: Runtime, key: str) -> Blob | None:
    if not key.isprintable():
        return None  # None of ours, and perhaps not even text that a database takes.
    async with runtime.catalog.reading() as db:
        return await blobs.get(db, key)


async def _rows(runtime: Runtime, after: str) -> AsyncIterator[Blob]:
    while True:
        async with runtime.catalog.reading() as db:
            page = await blobs.page(db, after, PAGE)
        for row in page:
            yield row
        if len(page) < PAGE:
            return
        after = page[-1].key


async def _merged(runtime: Runtime, after: str) -> AsyncGenerator[_Pair, None]:
    rows = _rows(runtime, after)
    objects = (stored async for stored in runtime.storage.scan(after) if stored.key not in CLAIM_KEYS)
    row, stored = await anext(rows, None), await anext(objects, None)
    while row or stored:
        key = min(side.key for side in (row, stored) if side)
        yield _Pair(
            key,
            row if row and row.key == key else None,
            stored.size if stored and stored.key == key else None,
        )
        if row and row.key == key:
            row = await anext(rows, None)
        if stored and stored.key == key:
            stored = await anext(objects, None)


async def versioning_warning(runtime: Runtime) -> str | None:
    """Return what to tell the operator if deleting leaves the bytes in the store. It is advice, so it never fails."""
    with suppress(Unavailable):
        # The marker is rewritten all the time, so it shows what the bucket does now.
        return VERSIONING_WARNINGS.get(await runtime.storage.old_versions(MARKER_KEY))
    return None


async def estimate_objects(runtime: Runtime) -> int:
    async with runtime.catalog.reading() as db:
        return await blobs.estimate_count(db)
