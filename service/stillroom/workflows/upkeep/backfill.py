"""Presets as desired state: what the configuration would change about stored images, and scheduling that."""

import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import aclosing, suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from stillroom.backends.catalog import blobs, images, versions, views
from stillroom.backends.renderer import Rendered, RendererFailed, RendererPool
from stillroom.rules.config import DEFAULT_COLLECTION, INCOMPLETE, Config
from stillroom.rules.errors import BadSetting, ImageTooLarge, Undecodable
from stillroom.rules.keys import VersionId, is_private, public_prefix
from stillroom.rules.states import DESIRED, DOOMED, SERVED, BlobState
from stillroom.rules.variants import Variant, Wish, preset_of, revise, wants_privacy
from stillroom.rules.views import Filter
from stillroom.telemetry import log
from stillroom.workflows.rendering.converge import make_due, want
from stillroom.workflows.runtime import Runtime

PAGE = 200
SAMPLES_PER_COLLECTION = 5


class Sample(NamedTuple):
    sha256: str
    original_key: str
    wishes: list[Wish]


@dataclass
class CollectionPlan:
    versions: int = 0
    # Variants, by preset and then by "add", "change" or "retire".
    presets: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    renders: int = 0  # versions with something to render
    freed_bytes: int = 0
    samples: list[Sample] = field(default_factory=list)


@dataclass
class Plan:
    collections: defaultdict[str, CollectionPlan] = field(default_factory=lambda: defaultdict(CollectionPlan))
    # Versions in collections that the configuration lacks. They are left as they are.
    unconfigured: Counter[str] = field(default_factory=Counter)


class Estimate(NamedTuple):
    seconds: float
    new_bytes: int


async def stale_digests(runtime: Runtime) -> list[str]:
    async with runtime.catalog.reading() as db:
        in_use = await versions.presets_digests(db)
    return [digest for digest in in_use if digest not in runtime.config.presets_digests.values()]


async def _stale_pages(runtime: Runtime) -> AsyncIterator[list[Any]]:
    for digest in await stale_digests(runtime):
        after = None
        while True:
            async with runtime.catalog.reading() as db:
                page = await versions.following_presets(db, digest, after, PAGE)
            if not page:
                break
            yield page
            after = versions.id_of(page[-1])


async def plan(runtime: Runtime) -> Plan:
    """Change nothing, and count what `apply` would."""
    result = Plan()
    async for page in _stale_pages(runtime):
        rows = defaultdict(list)
        async with runtime.catalog.reading() as db:
            for row in await blobs.variants_of_images(db, [version.image_id for version in page]):
                rows[row.image_id, row.version].append(row)
        for version in page:
            if version.collection in runtime.config.collections:
                wishes = runtime.config.wishes(version.collection, versions.focal_of(version))
                _count(result.collections[version.collection], version, rows[versions.id_of(version)], wishes)
            else:
                result.unconfigured[version.collection] += 1
    return result


def _count(plan: CollectionPlan, version: Any, rows: list[Any], wishes: list[Wish]) -> None:
    revision = revise(versions.id_of(version), version.sha256, rows, wishes)
    had, wished = {row.name for row in rows if row.state in DESIRED}, {wish.name for wish in wishes}
    for wish in revision.want.values():
        plan.presets[preset_of(wish.name)]["change" if wish.name in had else "add"] += 1
    for row in rows:
        if revision.move.get(row.key) is BlobState.STORED:
            plan.presets[preset_of(row.name)]["change"] += 1
        elif row.key in revision.move:
            plan.freed_bytes += row.size or 0
            if row.name not in wished:
                plan.presets[preset_of(row.name)]["retire"] += 1
    plan.versions += bool(revision)
    if revision.want:
        plan.renders += 1
        # Keeping the lowest checksums is an unbiased sample that needs no second pass.
        plan.samples.append(Sample(version.sha256, version.original_key, list(revision.want.values())))
        plan.samples = sorted(plan.samples, key=lambda sample: sample.sha256)[:SAMPLES_PER_COLLECTION]


async def estimate(runtime: Runtime, renderers: RendererPool, plan: CollectionPlan) -> Estimate | None:
    """Render the samples, store nothing, and scale up. The time is for one render slot on this machine."""
    measured: list[Estimate] = []
    for sample in plan.samples:
        started = time.monotonic()
        if original := await runtime.storage.get(sample.original_key):
            with suppress(Undecodable, ImageTooLarge, RendererFailed):
                async with aclosing(
                    renderers.render(original, [wish.recipe for wish in sample.wishes])
                ) as made:
                    size = sum([len(result.data) async for result in made if isinstance(result, Rendered)])
                measured.append(Estimate(time.monotonic() - started, size))
    if not measured:
        return None
    scale = plan.renders / len(measured)
    return Estimate(
        scale * sum(m.seconds for m in measured), round(scale * sum(m.new_bytes for m in measured))
    )


async def apply(runtime: Runtime, purging: Callable[[str], None]) -> AsyncIterator[bool]:
    """Schedule the plan, and yield for each version whether it changed.

    Each version is one transaction, so this can be interrupted and run again. `purging` is told each public
    key that privacy dooms, before the commit, so that an interruption cannot lose one.
    """
    async for page in _stale_pages(runtime):
        for version in page:
            if version.collection in runtime.config.collections:
                yield await _apply_to(runtime, versions.id_of(version), version.collection, purging)


async def _apply_to(runtime: Runtime, id: VersionId, collection: str, purging: Callable[[str], None]) -> bool:
    config = runtime.config
    async with runtime.catalog.transaction() as db:
        version = await images.lock(db, id.image_id) and await versions.lock_if_current(db, id)
        if not version:
            return False
        rows = await blobs.lock_variants(db, id)
        _refuse_to_publish_unasked(config, rows)
        wishes = config.wishes(collection, versions.focal_of(version))
        if changed := await want(runtime, db, id, version.sha256, rows, wishes):
            await make_due(runtime, db, version, bulk=True)
        await versions.change(db, id, presets_digest=config.presets_digests[collection])
        if config.collections[collection].private:
            await blobs.hurry_public(db, id.image_id, runtime.now())
            was_public = not wants_privacy(rows) or version.presets_digest == INCOMPLETE
            for key in _cached_keys(id, await blobs.variants_of_images(db, [id.image_id]), was_public):
                purging(key)
    return changed


def _cached_keys(id: VersionId, rows: list[Any], was_public: bool) -> list[str]:
    """Return what a CDN may hold of an image. It keeps files that storage and the rows have long let go."""
    public = [row for row in rows if not is_private(row.key)]
    keys = [row.key for row in public if row.size and row.state in (*SERVED, BlobState.RETIRED)]
    recorded = {row.version for row in rows if row.version and row.version <= id.number}
    if was_public and (len(recorded) < id.number or any(row.state in DOOMED for row in public)):
        keys.append(f"{public_prefix(id.image_id)}*")
    return keys


async def check_against_stored(runtime: Runtime, *, takes_uploads: bool) -> None:
    """Say at start-up when stored images differ from the configuration, and change nothing."""
    if not await stale_digests(runtime):
        return
    log.warning("stored images differ from the configuration; see `stillroom presets plan`")
    if not takes_uploads:
        return
    # Uploads to any other unconfigured collection are refused, but `default` always exists.
    async with runtime.catalog.reading() as db:
        for newest in await views.page(db, Filter(collection=DEFAULT_COLLECTION), None, 1):
            _refuse_to_publish_unasked(runtime.config, newest.variants())


def _refuse_to_publish_unasked(config: Config, rows: Iterable[Variant]) -> None:
    # Far more likely a missing variable than a wish to publish.
    if wants_privacy(rows) and not config.model_fields_set:
        raise BadSetting(
            "Stored images are private, and STILLROOM_CONFIG does not say what they should be. "
            "To publish them, set `private = false` for their collection."
        )
