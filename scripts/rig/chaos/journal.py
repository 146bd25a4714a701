"""What the clients were told, and the promises that each new answer must keep.

Requests overlap, so an answer is only held to what had been answered before its request was sent.
"""

import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import NamedTuple

from yarl import URL

from rig.chaos import review_promises
from rig.chaos.deployment import HOLDING, LAZY, PRESETS
from rig.chaos.docket import NEVER, WITHHELD, Docket, Sighting
from rig.chaos.swatches import COLOURS, Swatch, alike, colour_of, decode, paint


class Violation(NamedTuple):
    kind: str
    detail: str


class Effect(NamedTuple):
    status: int
    image_id: str
    version: int


@dataclass
class Upload:
    """One Idempotency-Key, and the request that goes with it."""

    key: str
    method: str
    path: str
    swatch: Swatch
    options: dict
    owner: str | None = None
    # When the owner's token that it carries had been minted.
    minted_at: float = NEVER
    effect: Effect | None = None
    # Whether an attempt went unanswered, and so may take effect after a later one was refused.
    in_doubt: bool = False
    prepared_at: float = field(default_factory=time.monotonic)


@dataclass
class Known:
    """One image."""

    id: str
    checksums: dict = field(default_factory=dict)  # by version
    heads: dict = field(default_factory=dict)  # when each version was first heard of
    lives: dict = field(default_factory=dict)  # when each version was first heard to be live
    owner: str | None = None
    owned_since: float = NEVER
    suitors: set = field(default_factory=set)  # owners that it may belong to
    draft: bool = False  # whether it was ever seen as one
    public: dict = field(default_factory=dict)  # when each public URL's path was first listed
    # By version, the URLs that a block must stop: public, signed, and the public twins of signed ones.
    urls: dict = field(default_factory=lambda: defaultdict(dict))
    docket: Docket = field(default_factory=Docket)
    edits: list = field(default_factory=list)
    asked: set = field(default_factory=set)  # the types and widths that were asked of its lazy preset
    deletion_asked: bool = False
    gone_since: float = NEVER


class Erasure(NamedTuple):
    sent_at: float
    answered_at: float


@dataclass
class Span:
    start: float
    stop: float = NEVER

    def end(self):
        self.stop = min(self.stop, time.monotonic())


class Journal:
    def __init__(self, delete_asked_at):
        self._delete_asked_at = delete_asked_at
        # From the end of an `apply` to the start of the next, and from its start to the end of the next.
        self.private, self.maybe_private = [], []
        self.outages = defaultdict(list)  # by target
        self.operations, self.faults, self.coverage = Counter(), Counter(), Counter()
        self.violations, self.lines = {}, []
        self.images, self.uploads, self.swatches = {}, [], {}
        self.erasures = {}  # by owner, from the moment that one is asked for
        self.colours_shown = defaultdict(set)  # by image and version
        self.first_shown = {}  # the bytes, by a URL's public path

    def note(self, text):
        self.lines.append(f"{datetime.now(UTC):%H:%M:%S.%f} {text}")

    def expect(self, holds, kind, detail):
        if not holds:
            self.violations[Violation(kind, detail)] = None
            self.note(f"VIOLATION {kind}: {detail}")
        return bool(holds)

    def new_swatch(self, good=True):
        assert len(self.swatches) < COLOURS, "there are no colours left"
        swatch = paint(len(self.swatches), good)
        self.swatches[swatch.sha256] = swatch
        return swatch

    def image(self, id):
        return self.images.setdefault(id, Known(id))

    def may_be_gone(self, image):
        return image.deletion_asked or any(owner in self.erasures for owner in image.suitors)

    def gone_since(self, image):
        erasure = self.erasures.get(image.owner)
        erased = erasure and image.owned_since < erasure.sent_at
        return min(image.gone_since, erasure.answered_at if erased else NEVER)

    def faulty_since(self, moment, *targets):
        return any(span.stop > moment for target in targets for span in self.outages[target])

    def saw_urls(self, image, body, sent_at):
        private = any(span.start < sent_at and span.stop == NEVER for span in self.private)
        for path in (URL(variant["url"]).path for variant in body["variants"].values()):
            if path.startswith("/media/images/"):
                self.expect(not private, "private image listed in public", path)
                # However late that delete lands, it would take the file from under this URL.
                self.expect(
                    sent_at < self._delete_asked_at(path.removeprefix("/media/")), "purged key reused", path
                )
        for number, listed in ((body["live_version"], body["variants"]), (body["version"], body["previews"])):
            for url in (URL(variant["url"]) for variant in listed.values()):
                self.saw_file(image, number, url, sent_at)

    def saw_file(self, image, number, url, sent_at):
        """Keep a file's URL for the onlooker."""
        if url.path.startswith("/media/images/"):
            image.public.setdefault(url.path, sent_at)
        image.urls[number][url.path.replace("/private/", "/images/")] = None
        # The previews of a blocked version are signed as such, and go on working.
        if "blocked" not in url.query:
            image.urls[number][url.path_qs] = None

    def saw_picture(self, id, number, path, data, seen):
        self.colours_shown[id, number].add(colour_of(seen))
        first = self.first_shown.setdefault(path.replace("/private/", "/images/"), data)
        # A repair owes the same picture, and not the same bytes.
        self.expect(first == data or alike(decode(first), seen), "URL changed its picture", path)

    def saw_gone(self, image):
        self.expect(self.may_be_gone(image), "image lost", f"{image.id} is gone, and nobody deleted it")
        image.gone_since = min(image.gone_since, time.monotonic())

    def saw_version(self, image, body, sent_at):
        number, sha256 = body["version"], body["original"]["sha256"]
        name = f"{image.id} v{number}"
        image.heads.setdefault(number, time.monotonic())
        self.expect(image.checksums.setdefault(number, sha256) == sha256, "original changed", name)
        if self.expect(sha256 in self.swatches, "original changed", f"nobody uploaded {name}"):
            if not (good := self.swatches[sha256].good):
                image.docket.damaged.add(number)
            self.expect(not (good and body["error"]), "good image failed", f"{name}: {body['error']}")
            self.expect(good or not body["processed_at"], "bad image published", name)
        review_promises.check_review(self, image, body, sent_at)

    def saw(self, body, sent_at, shows_head=True, by_token=False):
        """Check an image's JSON against all that was known when it was asked for."""
        image, live, now = self.image(body["id"]), body["live_version"] or 0, time.monotonic()
        self.expect(sent_at < self.gone_since(image), "deleted image came back", image.id)
        image.docket.holds_all = body["collection"] == HOLDING
        taken_down = not live and image.docket.may_be_taken_down(sent_at)
        for what, number, heard in (("head", body["version"], image.heads), ("live", live, image.lives)):
            floor = max((known for known, at in heard.items() if at < sent_at), default=0)
            if shows_head if what == "head" else not taken_down:
                self.expect(
                    number >= floor, "version went backwards", f"{image.id}: {what} {floor}, then {number}"
                )
        if live:
            image.lives.setdefault(live, now)
            image.docket.sightings.append(Sighting(sent_at, now, live))
        if live or (any(at < sent_at for at in image.lives.values()) and not taken_down):
            listed, presets = set(body["variants"]), PRESETS[body["collection"]]
            self.expect(
                listed == presets, "served image lost variants", f"{image.id} v{live} lists {sorted(listed)}"
            )
        self.expect(
            (LAZY in body["srcset"]) == bool(live), "srcset is wrong", f"{image.id}, with v{live} live"
        )
        # A withheld version may also have a whole preview.
        most = len(PRESETS[body["collection"]]) + (body["review"] in WITHHELD)
        self.expect(body["progress"]["total"] <= most, "progress is wrong", f"{image.id}: {body['progress']}")
        if image.owned_since < sent_at and image.heads:
            self.expect(body["owner"] == image.owner, "owner changed", f"{image.id} left {image.owner}")
        image.draft |= bool(body["expires_at"])
        if body["owner"]:
            image.owner, image.owned_since = body["owner"], min(image.owned_since, now)
            image.suitors.add(image.owner)
        self.saw_version(image, body, sent_at)
        review_promises.check_live(self, image, body, sent_at)
        review_promises.check_previews(self, image, body, by_token)
        self.saw_urls(image, body, sent_at)
        return image

    def saw_receipt(self, upload, answer):
        body = answer.json
        effect = Effect(answer.status, body["id"], body["version"])
        if not upload.effect and answer.status == 202:
            image = self.image(effect.image_id)
            image.docket.holds_all = body["collection"] == HOLDING
            review_promises.expect_held(self, image, effect.version, upload)
        upload.effect = upload.effect or effect
        self.expect(
            effect == upload.effect, "key had two effects", f"{upload.key}: {upload.effect}, {effect}"
        )
        self.expect(
            body["original"]["sha256"] == upload.swatch.sha256,
            "original changed",
            f"{upload.key} was answered with other bytes, {effect}",
        )
        image = self.saw(body, answer.sent_at, shows_head=False, by_token="token" in upload.options)
        # An erasure voids earlier tokens, so it covers their uploads even if those were still in flight.
        image.owned_since = min(image.owned_since, upload.minted_at)
        return image
