"""What `presets apply` would change, and what that would cost. Nothing is written."""

import time
from collections import Counter, defaultdict
from contextlib import aclosing, suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from stillroom.backends.catalog import blobs, collections, versions
from stillroom.backends.renderer import Rendered, RendererFailed, RendererPool
from stillroom.rules.audience import audience
from stillroom.rules.errors import ImageTooLarge, Undecodable
from stillroom.rules.states import DESIRED, BlobState, Visibility
from stillroom.rules.variants import Wish, plan, preset_of
from stillroom.workflows.runtime import Runtime
from stillroom.workflows.upkeep.backfill import configured_wishes, differing, privacy_targets

SAMPLES_PER_COLLECTION = 5


class Sample(NamedTuple):
    sha256: str
    original_key: str
    wishes: list[Wish]


@dataclass
class CollectionForecast:
    versions: int = 0
    # Variants, by preset and then by "add", "change" or "retire".
    presets: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    renders: int = 0  # versions with something to render
    freed_bytes: int = 0
    samples: list[Sample] = field(default_factory=list)


@dataclass
class Forecast:
    collections: defaultdict[str, CollectionForecast] = field(
        default_factory=lambda: defaultdict(CollectionForecast)
    )
    # Images, by collection. One that changes only for later uploads has a count of 0.
    become_public: Counter[str] = field(default_factory=Counter)
    become_private: Counter[str] = field(default_factory=Counter)
    # Collections whose uploads stay private, though the configuration does not say so, and how far that goes.
    kept_private: dict[str, Visibility] = field(default_factory=dict)
    # Collections that hold uploads for review, though the configuration does not say so, and what it does say.
    still_holding: dict[str, str | None] = field(default_factory=dict)
    # Versions in collections that the configuration lacks. They are left as they are.
    unconfigured: Counter[str] = field(default_factory=Counter)


class Estimate(NamedTuple):
    seconds: float
    new_bytes: int


async def forecast(runtime: Runtime) -> Forecast:
    result, config, targets = Forecast(), runtime.config, await privacy_targets(runtime)
    async with runtime.catalog.reading() as db:
        stored, holding = await collections.visibilities(db), await collections.holding(db)
    for name, rules in config.collections.items():
        if name in holding and rules.review != "hold":
            result.still_holding[name] = rules.review
        visibility = stored.get(name, Visibility.PUBLIC)
        if rules.private is None and visibility is not Visibility.PUBLIC:
            result.kept_private[name] = visibility
        elif rules.private is False and visibility is not Visibility.PUBLIC:
            result.become_public[name] = 0
    async for page in differing(runtime, targets):
        rows = defaultdict(list)
        async with runtime.catalog.reading() as db:
            for row in await blobs.variants_of_images(db, [version.image_id for version in page]):
                rows[row.image_id, row.version].append(row)
        for name, private, _ in {(v.collection, v.private, v.image_id) for v in page}:
            if targets.get(name, private) != private:
                (result.become_public if private else result.become_private)[name] += 1
        for version in page:
            if (name := version.collection) in config.collections:
                own, private = rows[versions.id_of(version)], targets.get(name, version.private)
                wishes = configured_wishes(config, name, version, own)
                _count(result.collections[name], version, own, wishes, private)
            else:
                result.unconfigured[name] += 1
    return result


def _count(
    cost: CollectionForecast, version: Any, rows: list[Any], wishes: list[Wish], private: bool
) -> None:
    steps = plan(versions.id_of(version), version, rows, wishes, audience(None, private, version.review))
    had = {row.name for row in rows if row.state in DESIRED}
    wished = {wish.name for wish in wishes if not wish.lazy}
    for wish in steps.want.values():
        cost.presets[preset_of(wish.name)]["change" if wish.name in had else "add"] += 1
    for row in rows:
        if steps.move.get(row.key) is BlobState.STORED or row.key in steps.make_lazy:
            cost.presets[preset_of(row.name)]["change"] += 1
        elif row.key in steps.move:
            cost.freed_bytes += row.size or 0
            if row.name not in wished:
                cost.presets[preset_of(row.name)]["retire"] += 1
    cost.versions += steps.changes
    if steps.want:
        cost.renders += 1
        # Keeping the lowest checksums is an unbiased sample that needs no second pass.
        cost.samples.append(Sample(version.sha256, version.original_key, list(steps.want.values())))
        cost.samples = sorted(cost.samples, key=lambda sample: sample.sha256)[:SAMPLES_PER_COLLECTION]


async def estimate(runtime: Runtime, renderers: RendererPool, cost: CollectionForecast) -> Estimate | None:
    """Render the samples, store nothing, and scale up. The time is for one render slot on this machine."""
    measured: list[Estimate] = []
    for sample in cost.samples:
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
    scale = cost.renders / len(measured)
    return Estimate(
        scale * sum(m.seconds for m in measured), round(scale * sum(m.new_bytes for m in measured))
    )
