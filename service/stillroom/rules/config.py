"""The TOML file: presets, collections, webhooks and fetching."""

import base64
import re
from collections.abc import Container, Mapping
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    HttpUrl,
    PrivateAttr,
    SecretStr,
    StrictBool,
    field_validator,
    model_validator,
)

from stillroom.rules.edits import Edits, Focal
from stillroom.rules.errors import UnknownCollection
from stillroom.rules.keys import digest
from stillroom.rules.limits import INPUT_TYPES, PHOTO_TYPES
from stillroom.rules.presets import DEFAULT_PRESETS, Preset
from stillroom.rules.states import EventType
from stillroom.rules.toml_table import Table
from stillroom.rules.variants import PresetWishes, Wish, as_edited

DEFAULT_COLLECTION = "default"
NAME_PATTERN = "^[a-z0-9][a-z0-9_-]{0,39}$"
MIN_SECRET_BYTES = 24  # as Standard Webhooks asks


def _name(text: str) -> str:
    if not re.fullmatch(NAME_PATTERN, text):
        raise ValueError("a name is 1 to 40 of a-z, 0-9, _ and -, and starts with a letter or digit")
    return text


def _mime_type(text: str) -> str:
    short = text.lower().removeprefix("image/").removesuffix("+xml").replace("jpg", "jpeg")
    if short not in INPUT_TYPES:
        raise ValueError(f"must be one of {', '.join(INPUT_TYPES)}")
    return INPUT_TYPES[short]


def _standard_secret(secret: SecretStr) -> SecretStr:
    text = secret.get_secret_value().removeprefix("whsec_")
    if not re.fullmatch("[A-Za-z0-9+/]+=*", text) or len(base64.b64decode(text + "==")) < MIN_SECRET_BYTES:
        raise ValueError('must be "whsec_" and 24 or more bytes in base64: try `openssl rand -base64 32`')
    return secret


def _url_prefix(url: HttpUrl) -> HttpUrl:
    if url.username or url.password or url.query or url.fragment or "*" in str(url):
        raise ValueError("must be the start of a URL, with no password, query or *")
    return url


def _listed(value: object) -> object:
    return value if isinstance(value, list) else [value]


Secret = Annotated[SecretStr, AfterValidator(_standard_secret)]
Name = Annotated[str, AfterValidator(_name)]
Positive = Annotated[int, Field(gt=0, strict=True)]


class Collection(Table):
    """The rules for one kind of image."""

    presets: Annotated[list[str], Field(min_length=1)] | None = None
    single: StrictBool = False
    max_items: Positive | None = None
    max_bytes: Positive | None = None
    min_width: Positive | None = None
    min_height: Positive | None = None
    types: Annotated[list[Annotated[str, AfterValidator(_mime_type)]], Field(min_length=1)] | None = None
    private: StrictBool | None = None  # None leaves it as it is stored
    review: Literal["hold", "off"] | None = None  # and so does this
    public_names: StrictBool = False
    fallback: Path | None = None

    @model_validator(mode="after")
    def _fallback_is_reachable(self) -> Self:
        if self.fallback and not self.public_names:
            raise ValueError("fallback answers under /by/, which needs public_names = true")
        return self

    @property
    def capacity(self) -> int | None:
        return 1 if self.single else self.max_items

    @property
    def accepted_types(self) -> list[str]:
        return self.types or list(PHOTO_TYPES.values())


class Webhook(Table):
    url: HttpUrl
    # With two, each request has a signature by each, so that a receiver can change over with no gap.
    secret: Annotated[list[Secret], Field(min_length=1, max_length=2), BeforeValidator(_listed)]
    events: list[EventType] = Field(default=list(EventType))

    @property
    def id(self) -> str:
        # A URL can hold a credential, so rows and logs get its digest.
        return digest(str(self.url))[:16]


class Fetch(Table):
    allow: Annotated[list[Annotated[HttpUrl, AfterValidator(_url_prefix)]], BeforeValidator(_listed)] = Field(
        default=[]
    )


class Config(Table):
    presets: Annotated[dict[Name, Preset], Field(min_length=1)] = DEFAULT_PRESETS
    collections: dict[Name, Collection] = Field(default={}, validate_default=True)
    webhooks: list[Webhook] = Field(default=[])
    fetch: Fetch = Fetch()
    _files: Mapping[Path, bytes] = PrivateAttr({})

    @field_validator("collections")
    @classmethod
    def _with_default(cls, collections: dict[str, Collection]) -> dict[str, Collection]:
        return {DEFAULT_COLLECTION: Collection(), **collections}

    @model_validator(mode="after")
    def _references_hold(self) -> Self:
        for name, collection in self.collections.items():
            if unknown := [preset for preset in collection.presets or () if preset not in self.presets]:
                raise ValueError(
                    f"collections.{name}.presets: there is no preset {unknown[0]!r}; "
                    f"the presets are {', '.join(self.presets)}"
                )
        if len({webhook.id for webhook in self.webhooks}) < len(self.webhooks):
            raise ValueError("webhooks: a url is listed twice")
        return self

    def collection(self, name: str) -> Collection:
        if name not in self.collections:
            raise UnknownCollection(
                f"There is no collection {name!r}. The collections are {', '.join(self.collections)}.",
                limit=list(self.collections),
            )
        return self.collections[name]

    @property
    def unread_files(self) -> dict[Path, str]:
        """The watermarks that `wishes` still needs, each with a key that names it. A worker never reads them."""
        marks = ((name, preset.watermark.file) for name, preset in self.presets.items() if preset.watermark)
        return {file: f"presets.{name}.watermark.file" for name, file in marks if file not in self._files}

    @property
    def fallbacks(self) -> dict[Path, str]:
        return {
            each.fallback: f"collections.{name}.fallback"
            for name, each in self.collections.items()
            if each.fallback
        }

    def file(self, path: Path) -> bytes:
        return self._files[path]

    def with_files(self, files: Mapping[Path, bytes]) -> Self:
        config: Self = self.model_copy()
        config._files = files
        return config

    def wishes(
        self, collection: str, edits: Edits, focal: Focal | None, asked: Container[str] = ()
    ) -> list[Wish]:
        """Return the variants that an image of the collection should have. `asked` names its lazy ones."""
        wishes = (wish for wish in self._wishes[collection] if not wish.lazy or wish.name in asked)
        return as_edited(wishes, edits, focal)

    def preset_wishes(self, collection: str) -> Mapping[str, PresetWishes]:
        """A collection that is no longer configured has none."""
        return self._preset_wishes.get(collection, {})

    @cached_property
    def presets_digests(self) -> dict[tuple[str, bool], str]:
        """The mark of a version whose variants follow this configuration, by collection and privacy."""
        return self._digests(with_lazy=False)

    @cached_property
    def lazy_digests(self) -> dict[tuple[str, bool], str]:
        """The same for a version that has lazy variants. So changing a lazy preset concerns no other."""
        return self._digests(with_lazy=True)

    @cached_property
    def followed_digests(self) -> set[str]:
        return {*self.presets_digests.values(), *self.lazy_digests.values()}

    def _digests(self, *, with_lazy: bool) -> dict[tuple[str, bool], str]:
        def parts(wish: Wish, private: bool) -> tuple[str | bool, ...]:
            return (wish.name, wish.recipe.dumps(), private, *["lazy"] * wish.lazy)

        return {
            (name, private): digest(
                name, sorted(parts(w, private) for w in wishes if with_lazy or not w.lazy)
            )[:16]
            for name, wishes in self._wishes.items()
            for private in (False, True)
        }

    @cached_property
    def _wishes(self) -> dict[str, list[Wish]]:
        return {
            name: [wish for each in presets.values() for wish in each.wishes]
            for name, presets in self._preset_wishes.items()
        }

    @cached_property
    def _preset_wishes(self) -> dict[str, dict[str, PresetWishes]]:
        every = {name: PresetWishes.of(name, preset, self._files) for name, preset in self.presets.items()}
        return {
            name: {preset: every[preset] for preset in collection.presets or every}
            for name, collection in self.collections.items()
        }
