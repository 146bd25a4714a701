"""Which variant of an image's live version a link leads to, and what stands in while that is missing."""

from functools import lru_cache
from typing import NamedTuple

from stillroom.rules.audience import Audience
from stillroom.rules.config import Config
from stillroom.rules.keys import in_private_folder, twin_key
from stillroom.rules.serving import Listed, by_type, choose, names_type, same_shape
from stillroom.rules.states import SERVED, BlobState
from stillroom.rules.variants import preset_of, served
from stillroom.rules.views import View, variants_in
from stillroom.workflows.library.offers import Offer, lazy_offers


class Link(NamedTuple):
    """What a browser asks of an image."""

    name: str  # a preset's, or one variant's
    accept: str
    width: int | None
    signed_stamp: str | None = None  # of the picture that the link's signature is good for


class Unmade(NamedTuple):
    """A lazy variant that has no file."""

    offer: Offer
    state: str | None  # of its row, if it has been asked for
    stand_in: Listed | None


def target(config: Config, view: View | None, link: Link) -> Listed | Unmade | None:
    if not (view and view.live):
        return None
    private = view.audience_of(view.live) < Audience.ANYONE
    if private and link.signed_stamp != view.live_stamp:
        return None
    preset, live = preset_of(link.name), _live(view.variants_json, view.live, private)
    presets = config.preset_wishes(view.collection)
    if not (offers := lazy_offers(config, view).get(preset)):
        stored = [each for name, each in live.served.items() if link.name in (name, preset_of(name))]
        # A lazy variant may have been made under a configuration that nobody meant to deploy.
        stored = [each for each in stored if preset in presets or not each.lazy]
        return choose(by_type(stored), link.accept, link.width) if stored else None
    if made := live.served.get(link.name):
        return made
    if not (offer := offers.choose(link.name, link.accept, link.width)):
        return None
    if made := live.served.get(offer.name):
        return made
    alike = {name for name, each in presets.items() if each.preset.looks_like(presets[preset].preset)}
    others = [
        each for each in live.served.values() if preset_of(each.name) in alike and same_shape(each, offer)
    ]
    if private:
        # The signature is good for no more than its own preset could show.
        others = [
            each for each in others if each.width <= offers.widest.width and each.state == BlobState.STORED
        ]
    return Unmade(offer, live.states.get(offer.name), _stand_in(others, offer, link.accept))


def _stand_in(others: list[Listed], offer: Offer, accept: str) -> Listed | None:
    """A sharp picture matters more than a small file, so the type is chosen among those that are wide enough."""
    accept = f"{offer.mime_type},{accept}"
    shown = [each for each in others if each.mime_type != "image/avif" or names_type(accept, each.mime_type)]
    # A JPEG has lost any transparency and animation.
    whole = [
        each for each in shown if each.mime_type != "image/jpeg" or each.mime_type == offer.mime_type
    ] or shown
    enough = min(offer.width, max((each.width for each in whole), default=0))
    return choose(by_type(each for each in whole if each.width >= enough), accept, enough) if whole else None


class _Live(NamedTuple):
    served: dict[str, Listed]
    states: dict[str, str]  # of the others


@lru_cache(maxsize=256)  # A popular image's rows are read once for many requests.
def _live(variants_json: str | None, number: int, private: bool) -> _Live:
    # A public file stands in behind its private key until it is copied. No lazy one is ever copied.
    rows = sorted(
        each._replace(key=twin_key(each.key, private=private))
        for each in variants_in(variants_json)
        if each.version == number and (in_private_folder(each.key) == private or (private and not each.lazy))
    )
    return _Live(served(rows), {each.name: each.state for each in rows if each.state not in SERVED})
