"""Tying one live database to one store, through a marker in the store. Only that database deletes."""

import hashlib
import secrets
from contextlib import suppress
from typing import NamedTuple

from pydantic import ValidationError

from stillroom.backends.catalog import blobs, claims, collections, images, revision
from stillroom.backends.catalog.connection import Db
from stillroom.rules.claims import MARKER_KEY, Claim, Marker, Unclaimed, Whereabouts
from stillroom.rules.errors import DiskFull, Misconfigured
from stillroom.workflows.runtime import Runtime

# A snapshot that is put back in place is told from the database by the renewals that it has missed.
RENEW_SECONDS = 10
OTHER_STORE = (
    "This is not the store that this database's images are in. Check STILLROOM_STORAGE_URL: API and workers must "
    "share one store. If you have copied the objects here, for a move or for staging, run `stillroom storage claim`."
)


class Claimed(NamedTuple):
    kept_drafts: int
    has_originals: bool


async def check(runtime: Runtime) -> Unclaimed | None:
    """Raise Unavailable unless an upload could be taken. That needs neither the queue nor the claim."""
    async with runtime.catalog.reading() as db:
        await revision.check(db)
    unclaimed = None
    try:
        await require(runtime)
    except Unclaimed as doubt:
        unclaimed = doubt
    await runtime.storage.check()
    return unclaimed


async def require(runtime: Runtime) -> None:
    """Raise Unclaimed unless this is the live database, and Misconfigured if this is another store."""
    marker, claim, here = await _read(runtime)
    if not (marker and claim and claim.marker.renewals):
        await _claim_if_nobody_has(runtime)
        marker, claim, here = await _read(runtime)
    assert claim
    # On another store, a good upload would fail and an erased picture would stay.
    if claim.marker.renewals and not (marker and claim.is_for(marker, _location(runtime))):
        raise Misconfigured(OTHER_STORE)
    if doubt := claim.doubt(marker, here):
        raise Unclaimed(doubt)


async def renew(runtime: Runtime, unless_within: float) -> None:
    """Require the claim, and leave every snapshot up to now behind the marker."""
    await require(runtime)
    async with runtime.catalog.transaction() as db:
        claim, here = await claims.lock(db), await _whereabouts(runtime, db)
        assert claim
        if abs(runtime.now() - claim.renewed_at).total_seconds() < unless_within:
            return
        claim.marker.renewals += 1
        await claims.put(db, Claim(marker=claim.marker, whereabouts=here, renewed_at=runtime.now()))
    with suppress(DiskFull):  # Only clean-up can make room, and a marker may be behind.
        await _write_marker(runtime, claim.marker)


async def take(runtime: Runtime) -> Claimed | None:
    """Make this the store's live database, and any other a copy. Return None if it is that already."""
    with suppress(Unclaimed, Misconfigured):
        await require(runtime)
        return None
    async with runtime.catalog.reading() as db:
        await revision.check(db)
    marker, before, here = await _read(runtime)
    claim = _new_claim(runtime, here, renewals=1)
    if marker and marker.location == claim.marker.location:
        claim.marker.store = (
            marker.store
        )  # The database before then goes on serving, and only stops deleting.
    kept = 0
    async with runtime.catalog.transaction(seconds=60) as db:
        await claims.lock(db)
        if before and before.doubt(marker, here):
            # Since the copy was made, any draft may have been attached, and any collection made private.
            kept = await images.keep_drafts(db)
            for name, rules in runtime.config.collections.items():
                if rules.private:
                    await collections.put(db, name, private=True)
        await claims.put(db, claim)
    await _write_marker(runtime, claim.marker)
    return Claimed(kept, await _has_originals(runtime))


async def _claim_if_nobody_has(runtime: Runtime) -> None:
    """A new database, or one from before there were claims, needs no command."""
    async with runtime.catalog.transaction() as db:
        here = await _whereabouts(runtime, db)
        if not (claim := await claims.lock(db)):
            identity = await claims.identity_before_claims(db) or here.identity
            claim = _new_claim(runtime, here.model_copy(update={"identity": identity}), renewals=0)
            await claims.put(db, claim)
    if claim.marker.renewals:
        return
    if not await _has_originals(runtime):
        raise Misconfigured(OTHER_STORE)
    # The one write to storage under a lock: of two processes with different stores, only one may mark its own.
    async with runtime.catalog.transaction() as db:
        claim = await claims.lock(db)
        if claim and not claim.marker.renewals and not claim.doubt(await _read_marker(runtime), here):
            claim.marker.renewals, claim.marker.location = 1, _location(runtime)
            await _write_marker(runtime, claim.marker)
            await claims.put(db, claim)


async def _has_originals(runtime: Runtime) -> bool:
    async with runtime.catalog.reading() as db:
        keys = await blobs.newest_originals(db, 10)
    return not keys or any([await runtime.storage.size(key) for key in keys])


def _new_claim(runtime: Runtime, here: Whereabouts, renewals: int) -> Claim:
    names = {"store": secrets.token_hex(16), "claim": secrets.token_hex(16), "location": _location(runtime)}
    return Claim(marker=Marker(renewals=renewals, **names), whereabouts=here, renewed_at=runtime.now())


def _location(runtime: Runtime) -> str:
    return runtime.settings.storage_url or "local"


async def _whereabouts(runtime: Runtime, db: Db) -> Whereabouts:
    return await claims.whereabouts(db, runtime.settings.database_url)


async def _read(runtime: Runtime) -> tuple[Marker | None, Claim | None, Whereabouts]:
    marker = await _read_marker(runtime)
    async with runtime.catalog.reading() as db:
        return marker, await claims.get(db), await _whereabouts(runtime, db)


async def _read_marker(runtime: Runtime) -> Marker | None:
    with suppress(ValidationError):  # One that is missing or damaged ties the store to nothing.
        return Marker.model_validate_json(await runtime.storage.get(MARKER_KEY) or b"")
    return None


async def _write_marker(runtime: Runtime, marker: Marker) -> None:
    data = marker.model_dump_json().encode()
    sha256 = hashlib.sha256(data).hexdigest()
    await runtime.storage.put(
        MARKER_KEY, data, content_type="application/json", sha256=sha256, cache_control="no-store"
    )
