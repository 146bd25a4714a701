"""Tying one live database to one store, through a marker in the store. Only that database deletes."""

import hashlib
import secrets
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil
from pydantic import ValidationError

from stillroom.backends.catalog import blobs, claims, collections, images, namespace, revision
from stillroom.backends.catalog.connection import Db
from stillroom.rules.claims import (
    CLAIM_KEYS,
    HANDOVER_KEY,
    MARKER_KEY,
    RENEW_SECONDS,
    Claim,
    Marker,
    Unclaimed,
    Whereabouts,
    marker_in_force,
)
from stillroom.rules.errors import Misconfigured, Unavailable
from stillroom.rules.keys import ORIGINALS
from stillroom.telemetry import log
from stillroom.workflows.runtime import Runtime

OTHER_STORE = (
    "This is not the store that this database's images are in. Check STILLROOM_STORAGE_URL: API and workers must "
    "share one store. If you have copied the objects here, for a move or for staging, run `stillroom storage claim`."
)


class Claimed(NamedTuple):
    kept_drafts: int
    has_originals: bool


async def check(runtime: Runtime) -> Unclaimed | None:
    """Raise Unavailable unless an upload could be taken. That needs neither the queue nor the claim."""
    unclaimed = await check_reading(runtime)
    if runtime.settings.database_url:  # SQLite has no grants, and its one writer may have a long queue.
        async with runtime.catalog.transaction() as db:
            await namespace.require_writes(db)
    return unclaimed


async def check_reading(runtime: Runtime) -> Unclaimed | None:
    """As `check`, but a database that takes no writes will do."""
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
        own_store = _holds_own_objects(runtime)
        if not (marker and claim.may_resume(marker, here, runtime.now(), own_store=own_store)):
            raise Unclaimed.because(doubt)
        await _resume(runtime, claim, marker, here)
    runtime.claim_seen_at = time.monotonic()


async def refusal(runtime: Runtime) -> str | None:
    """Return why clean-up will delete nothing. While the store is down, go by what the database alone shows."""
    try:
        await require(runtime)
    except (Unclaimed, Misconfigured) as lasting:
        return lasting.detail
    except Unavailable:
        async with runtime.catalog.reading() as db:
            claim, here = await claims.get(db), await _whereabouts(runtime, db)
        if claim and (doubt := claim.doubt(None, here)):
            return Unclaimed.because(doubt).detail
    return None


async def require_lately(runtime: Runtime) -> None:
    """For work that deletes nothing, and is too frequent to read the marker each time."""
    if time.monotonic() > runtime.claim_seen_at + RENEW_SECONDS:
        await require(runtime)


async def renew(runtime: Runtime, unless_within: float) -> None:
    """Require the claim and count a renewal, which shows every earlier snapshot of the database to be stale."""
    while not await _renew_if_held(runtime, unless_within):
        await require(runtime)


async def _renew_if_held(runtime: Runtime, unless_within: float) -> bool:
    marker = await _read_marker(runtime)
    async with runtime.catalog.transaction() as db:
        claim, here = await claims.lock(db), await _whereabouts(runtime, db)
        if not (marker and claim and claim.marker.renewals):
            return False
        if not claim.is_for(marker, _location(runtime)) or claim.doubt(marker, here):
            return False
        runtime.claim_seen_at = time.monotonic()
        if abs(runtime.now() - claim.renewed_at).total_seconds() < unless_within:
            return True
        claim.marker.renewals, claim.marker.renewed_at = claim.marker.renewals + 1, runtime.now()
        await claims.put(db, Claim(marker=claim.marker, whereabouts=here, renewed_at=runtime.now()))
    try:
        await _write_marker(runtime, claim.marker)
    except Unavailable as refusal:  # The store may be full, and only clean-up can make room.
        log.warning("the store's marker was not renewed", cause=refusal.detail)
    return True


async def take(runtime: Runtime) -> Claimed | None:
    """Make this the store's live database, and any other a copy. Return None if it is that already."""
    try:
        await require(runtime)
        return None
    except (Unclaimed, Misconfigured) as refusal:
        copied = isinstance(refusal, Unclaimed)
    async with runtime.catalog.reading() as db:
        await revision.check(db)
    marker, before, here = await _read(runtime)
    claim = _new_claim(runtime, here, renewals=1)
    if marker and marker.location == claim.marker.location:
        # It is the same store, so the database that loses the claim goes on serving, and only stops deleting.
        claim.marker.store = marker.store
    kept = 0
    async with runtime.catalog.transaction(seconds=60) as db:
        await claims.lock(db)
        if copied or (before and before.doubt(marker, here)):
            kept = await _allow_for_lost_writes(runtime, db)
        await claims.put(db, claim)
    for key in (HANDOVER_KEY, MARKER_KEY):
        await _write_marker(runtime, claim.marker, key)
    return Claimed(kept, await _has_originals(runtime))


async def _resume(runtime: Runtime, before: Claim, marker: Marker, here: Whereabouts) -> None:
    """Take up the claim where the marker has it. Nothing is written to the store, so no crash can split the two."""
    renewals = max(marker.renewals, before.marker.renewals)
    claim = Claim(
        marker=marker.model_copy(update={"renewals": renewals}), whereabouts=here, renewed_at=runtime.now()
    )
    async with runtime.catalog.transaction(seconds=60) as db:
        if await claims.lock(db) == before:  # Otherwise another process has done it.
            kept = await _allow_for_lost_writes(runtime, db)
            await claims.put(db, claim)
            log.warning("the store was claimed after a move or a failover", drafts_kept=kept)


async def _allow_for_lost_writes(runtime: Runtime, db: Db) -> int:
    """Since the copy was made, any collection may have become private and any draft attached. Count the drafts."""
    for name, rules in runtime.config.collections.items():
        if rules.private:
            await collections.put(db, name, private=True)
    return await images.keep_drafts(db)


def _holds_own_objects(runtime: Runtime) -> bool:
    """An embedded folder was copied whole, unless part of it is a link or a mount, which another may share."""
    settings, folder = runtime.settings, runtime.settings.data_dir.resolve()
    if settings.database_url or settings.storage_url or any(part.is_symlink() for part in folder.iterdir()):
        return False
    # `Path.is_mount` misses a bind mount from the same disk, such as a second Docker volume.
    return not any(folder in Path(mount.mountpoint).parents for mount in psutil.disk_partitions(all=True))


async def _claim_if_nobody_has(runtime: Runtime) -> None:
    """A new database, or one from before there were claims, needs no command."""
    async with runtime.catalog.transaction() as db:
        here = await _whereabouts(runtime, db)
        if not (claim := await claims.lock(db)):
            identity = await claims.identity_before_claims(db)
            identity = identity if identity and not _holds_own_objects(runtime) else here.identity
            claim = _new_claim(runtime, here.model_copy(update={"identity": identity}), renewals=0)
            await claims.put(db, claim)
    if claim.marker.renewals:
        return
    if not await _has_originals(runtime):
        raise Misconfigured(OTHER_STORE)
    if await _has_newer_originals(runtime):
        raise Unclaimed.because("This database does not know the store's newest originals")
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


async def _has_newer_originals(runtime: Runtime) -> bool:
    """Image ids rise with time, and a row comes before its object. So a later original is another database's."""
    async with runtime.catalog.reading() as db:
        last = await blobs.last_original(db)
    newer = await anext(runtime.storage.scan(last or ORIGINALS), None)
    if not (newer and newer.key.startswith(ORIGINALS)):
        return False
    async with runtime.catalog.reading() as db:
        return await blobs.last_original(db) == last


def _new_claim(runtime: Runtime, here: Whereabouts, renewals: int) -> Claim:
    names = {"store": secrets.token_hex(16), "claim": secrets.token_hex(16), "location": _location(runtime)}
    return Claim(marker=Marker(renewals=renewals, **names), whereabouts=here, renewed_at=runtime.now())


def _location(runtime: Runtime) -> str:
    settings = runtime.settings
    # Containers that share PostgreSQL can each have a copy of one folder, under the same path.
    if settings.database_url and not settings.storage_url:
        return f"folder {settings.objects_dir.stat().st_ino}"
    return settings.storage_url or "local"


async def _whereabouts(runtime: Runtime, db: Db) -> Whereabouts:
    return await claims.whereabouts(db, runtime.settings.database_url)


async def _read(runtime: Runtime) -> tuple[Marker | None, Claim | None, Whereabouts]:
    marker = await _read_marker(runtime)
    async with runtime.catalog.reading() as db:
        return marker, await claims.get(db), await _whereabouts(runtime, db)


async def _read_marker(runtime: Runtime) -> Marker | None:
    return marker_in_force(*[_parsed(await runtime.storage.get(key)) for key in CLAIM_KEYS])


def _parsed(data: bytes | None) -> Marker | None:
    with suppress(ValidationError):  # One that is missing or damaged ties the store to nothing.
        return Marker.model_validate_json(data or b"")
    return None


async def _write_marker(runtime: Runtime, marker: Marker, key: str = MARKER_KEY) -> None:
    data = marker.model_dump_json().encode()
    sha256 = hashlib.sha256(data).hexdigest()
    await runtime.storage.put(
        key, data, content_type="application/json", sha256=sha256, cache_control="no-store"
    )
