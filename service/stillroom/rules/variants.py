"""Which variants a version should have, which it serves, and what must change between the two."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import NamedTuple, Protocol, Self, TypeVar

from stillroom.rules.audience import Audience
from stillroom.rules.edits import Edits, Focal
from stillroom.rules.errors import TooManyCrops, Unavailable
from stillroom.rules.keys import VersionId, in_private_folder, variant_key
from stillroom.rules.presets import Preset
from stillroom.rules.previews import WHOLE_NAME, Picture, whole_preview
from stillroom.rules.recipes import Recipe, UnreadableRecipe
from stillroom.rules.states import DESIRED, DOOMED, IN_USE, SERVED, WITHHELD, BlobState, Review, Status

# A browser's token can ask for new crops. Each keeps its files through the grace period, or its rows if withdrawn.
MAX_EARLIER_CROPS = 500
# The presets digest of a version that follows no one configuration, so that any `apply` looks at it.
MIXED_PRESETS = "mixed"
_KEPT_LAZY = (BlobState.WANTED, *SERVED)


class Variant(Protocol):
    @property
    def key(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def state(self) -> str: ...


class VariantRow(Variant, Protocol):
    recipe: str
    damaged: bool
    lazy: bool


class Planned(Picture, Protocol):
    status: str
    sha256: str
    review: str | None


V = TypeVar("V", bound=Variant)
R = TypeVar("R", bound=VariantRow)


class Wish(NamedTuple):
    name: str
    recipe: Recipe
    lazy: bool = False  # Such a wish only keeps a variant that somebody has asked for.


@dataclass(frozen=True, eq=False)
class PresetWishes:
    """A preset, and all that it can make of an unedited picture."""

    name: str
    preset: Preset
    wishes: Sequence[Wish]

    @classmethod
    def of(cls, name: str, preset: Preset, files: Mapping[Path, bytes]) -> Self:
        return cls(name, preset, [Wish(*each, preset.lazy) for each in preset.recipes(name, files).items()])


class Plan(NamedTuple):
    """Changes to a version's variant rows, by key, and what they leave for a job."""

    want: Mapping[str, Wish]
    move: Mapping[str, BlobState]
    make_lazy: Mapping[str, bool]  # where a preset has gained or lost `lazy`, and its files stay
    renders: bool
    only_asked: bool  # All that is left to render is lazy, and visitors have asked for some of it.
    withdraws: bool  # Public files that may no longer be public wait for that job.
    replacing: bool  # Earlier files are still served in place of new ones.

    @property
    def changes(self) -> bool:
        return bool(self.want or self.move or self.make_lazy)


def plan(
    id: VersionId,
    version: Planned,
    rows: Sequence[VariantRow],
    wishes: Iterable[Wish] | None,
    audience: Audience,
    asked: Wish | None = None,
) -> Plan:
    """Bring the rows in line with the wishes and who may see them. With no wishes, the recipes stay.

    `asked` is a lazy variant that somebody wants now. It is added unless one of its name is in use.
    """
    withheld, private = version.review in WITHHELD, audience < Audience.ANYONE
    wishes = _revised(wishes, rows, version, private)
    before = {row.key: BlobState(row.state) for row in rows}
    wished = {_usable_key(id, version.sha256, wish, private, before): wish for wish in wishes or ()}
    # A lazy variant that would be another file is dropped, and made if it is asked for again.
    wished = {key: wish for key, wish in wished.items() if not wish.lazy or before.get(key) in _KEPT_LAZY}
    states = dict(before) if wishes is None else _as_wished(rows, wished)
    if asked and not any(row.name == asked.name and states[row.key] in IN_USE for row in rows):
        key = _usable_key(id, version.sha256, asked, private, before)
        wished[key], states[key] = asked, BlobState.WANTED
    planned: dict[str, VariantRow | Wish] = {**{row.key: row for row in rows}, **wished}
    eager = {key: state for key, state in states.items() if not planned[key].lazy}

    # An outgoing variant stands in for as long as its successor is missing, or any if it has none.
    stored = {planned[key].name for key, state in states.items() if state is BlobState.STORED}
    complete = not {BlobState.WANTED, BlobState.ABANDONED} & {*eager.values()}
    recipes = {row.key: row.recipe for row in rows} | {
        key: wish.recipe.dumps() for key, wish in wished.items()
    }
    coming = {recipes[key] for key, state in eager.items() if state is BlobState.WANTED}
    for row in rows:
        needless = complete or row.name in stored or version.status == Status.FAILED
        # A public file of a private image is never repaired, and goes even if its private copy has failed.
        # A withheld version's is kept only to be copied, so an edit cannot keep it in the store.
        awaited = row.recipe in coming if withheld else bool(coming)
        exposed = private and not in_private_folder(row.key) and (row.damaged or not awaited)
        if states[row.key] is BlobState.OUTGOING and (needless or exposed):
            states[row.key] = BlobState.RETIRED

    changed = {key: state for key, state in states.items() if state is not before.get(key)}
    wanted = {key for key, state in states.items() if state is BlobState.WANTED}
    unmade = wanted | {row.key for row in rows if row.damaged and states[row.key] in SERVED}
    return Plan(
        want={key: wished[key] for key, state in changed.items() if state is BlobState.WANTED},
        move={key: state for key, state in changed.items() if state is not BlobState.WANTED},
        make_lazy={row.key: not row.lazy for row in rows if planned[row.key].lazy != row.lazy},
        renders=bool(unmade),
        only_asked=bool(wanted) and unmade.isdisjoint(eager),
        withdraws=private
        and any(state in SERVED and not in_private_folder(key) for key, state in states.items()),
        replacing=BlobState.OUTGOING in states.values(),
    )


def _revised(
    wishes: Iterable[Wish] | None, rows: Sequence[VariantRow], version: Planned, private: bool
) -> list[Wish] | None:
    """Add the whole preview that a withheld version needs, or drop an approved one's. None if the rows are right."""
    withheld = version.review in WITHHELD
    # A take-down's public files are purged only once their copies exist, so no render may delay those.
    previewed = version.review == Review.HELD or (
        withheld and all(in_private_folder(row.key) or row.lazy for row in served(rows).values())
    )
    misplaced = any(
        row.state in DESIRED and not (in_private_folder(row.key) == private and _belongs(row, withheld))
        for row in rows
    )
    if wishes is None and not (misplaced or previewed):
        return None
    given = own_wishes(rows) if wishes is None else list(wishes)
    revised = [wish for wish in given if _belongs(wish, withheld)]
    presets = [wish for wish in revised if wish.name != WHOLE_NAME]
    if previewed and (whole := whole_preview(version, [wish.recipe for wish in presets])):
        revised = [*presets, Wish(WHOLE_NAME, whole)]
    return None if wishes is None and not misplaced and set(revised) == set(given) else revised


def _belongs(variant: VariantRow | Wish, withheld: bool) -> bool:
    return not variant.lazy if withheld else variant.name != WHOLE_NAME


def _as_wished(rows: Sequence[VariantRow], wished: Mapping[str, Wish]) -> dict[str, BlobState]:
    """Return each key's state. What is listed in `variants` stays listed."""
    states, listed = dict.fromkeys(wished, BlobState.WANTED), {row.key for row in served(rows).values()}
    for row in rows:
        if row.key in wished:
            states[row.key] = BlobState.STORED if row.state in SERVED else BlobState.WANTED
        elif row.key in listed and not row.lazy:
            states[row.key] = BlobState.OUTGOING
        else:
            states[row.key] = BlobState(row.state) if row.state in DOOMED else BlobState.RETIRED
    return states


def _usable_key(id: VersionId, sha256: str, wish: Wish, private: bool, states: Mapping[str, str]) -> str:
    """A key that clean-up has begun to purge is never used again, since its DELETE may still be in flight."""
    keys = (
        variant_key(id, sha256, wish.name, wish.recipe, private=private, generation=generation)
        for generation in count()
    )
    return next(key for key in keys if states.get(key) not in DOOMED)


def own_wishes(rows: Iterable[VariantRow]) -> list[Wish]:
    """Return what the rows already ask for, so that a change to it applies no new configuration."""
    try:
        return [Wish(row.name, Recipe.loads(row.recipe), row.lazy) for row in rows if row.state in DESIRED]
    except UnreadableRecipe:
        raise Unavailable("A newer release made this image. Try again once the upgrade is over.") from None


def as_edited(wishes: Iterable[Wish], edits: Edits, focal: Focal | None) -> list[Wish]:
    """`focal` is a point of the original. A reviewer's preview stays whole."""
    shown = focal and edits.in_edited(focal)
    return [
        Wish(name, recipe if name == WHOLE_NAME else recipe.with_edits(edits).with_focal(shown), lazy)
        for name, recipe, lazy in wishes
    ]


def preset_of(name: str) -> str:
    return name.partition(".")[0]


def check_room_for_crops(earlier: int) -> None:
    if earlier >= MAX_EARLIER_CROPS:
        raise TooManyCrops(
            f"This picture has been turned, cropped or given a focal point {MAX_EARLIER_CROPS} times. "
            "To go on, upload it again with the crop that you want.",
            limit=MAX_EARLIER_CROPS,
        )


def served(rows: Iterable[V]) -> dict[str, V]:
    """Return what is listed, by name. An outgoing variant stands in until its successor is stored."""
    listed: dict[str, V] = {}
    for row in rows:
        if row.state == BlobState.STORED or (row.state == BlobState.OUTGOING and row.name not in listed):
            listed[row.name] = row
    return listed


def to_render(rows: Iterable[R]) -> list[R]:
    """Lazy variants come last and one to a job, narrow ones first, so no other work waits for many of them."""
    unmade = [row for row in rows if row.state == BlobState.WANTED or (row.damaged and row.state in SERVED)]
    return [row for row in unmade if not row.lazy] or sorted(unmade, key=lambda row: len(row.name))[:1]
