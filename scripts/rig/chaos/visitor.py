"""A browser that asks for lazy widths, by `/i/`, by the links in `srcset` and by an owner's name."""

import asyncio
import time
from urllib.parse import urljoin

from yarl import URL

from rig.chaos.deployment import LAZY, LAZY_TYPES, LAZY_WIDTHS
from rig.chaos.docket import NEVER
from rig.chaos.framing import check_picture
from rig.chaos.onlooker import WITHIN_SECONDS, by_name
from rig.chaos.review_promises import version_of
from rig.chaos.swatches import decode


class Visitor:
    def __init__(self, caller, journal, rng):
        self._caller, self._journal, self._rng = caller, journal, rng

    async def visit(self, image):
        """Ask for one width twice at once."""
        began = time.monotonic()
        if not ((body := await self._caller.read(image, wait=1)) and body["live_version"]):
            return
        wanted = self._rng.choice(LAZY_TYPES), self._rng.randint(LAZY_WIDTHS[0] - 30, LAZY_WIDTHS[1] + 30)
        image.asked.add(wanted)
        paths = _paths(image, body, *wanted)
        if "signature" in paths[0]:
            image.urls[body["live_version"]][paths[0]] = None  # A block must end it.
        paths = self._rng.choices(paths, k=2)
        await asyncio.gather(*(self._follow(body, each, *wanted, began) for each in paths))

    async def made(self, body, kind, width):
        """Once nothing changes any more, ask in every way. Return the variant's own URL, or None."""
        paths = _paths(self._journal.image(body["id"]), body, kind, width)
        urls = [await self._follow(body, each, kind, width, began=NEVER) for each in paths]
        return urls[0] if all(urls) else None

    async def _follow(self, body, path, kind, width, began):
        """Return the file's URL, unless it is missing or a stand-in. `began` is when `body` was asked for."""
        journal, caller, image = self._journal, self._caller, self._journal.image(body["id"])
        named = path.startswith("/by/")
        answer = await caller.ask("GET", path, (302, 404), headers={"Accept": kind}, allow_redirects=False)
        if answer.status != 302:
            # The owner's first image may have been another, which was withdrawn during the wait.
            if not named:
                await self._check_refusal(image, body, path, began)
            return None
        url = URL(urljoin(path, answer.headers["Location"]))
        id, number = version_of(url.path)
        if not (found := journal.images.get(id)):
            return None  # Its uploader has yet to hear of it.
        beside = body["owner"] in found.suitors and found.docket.holds_all == image.docket.holds_all
        journal.expect(beside if named else found is image, "link leads elsewhere", f"{path}: {url.path}")
        journal.saw_file(found, number, url, answer.sent_at)
        file = await caller.fetch(url)
        if not file.ok or not journal.expect(seen := decode(file.body), "variant is damaged", url.path):
            return None
        journal.saw_picture(id, number, url.path, file.body, seen)
        stands_in = answer.headers["Cache-Control"] == "no-store"
        way = "names" if named else "signed links" if url.query else "public links"
        journal.coverage["stand-ins shown" if stands_in else f"lazy files shown by {way}"] += 1
        complete = body["progress"]["done"] == body["progress"]["total"]
        stale = image.edits and self._may_differ(image, began)
        if (id, number) == (body["id"], body["version"]) and complete and not stale:
            check_picture(journal, body, LAZY, seen)
            got, due = (file.headers["Content-Type"], seen.width), (kind, _link(body, kind, width)[0])
            journal.expect(stands_in or got == due, "lazy variant is wrong", f"{path}: {got}, not {due}")
            journal.coverage["lazy files compared"] += not stands_in
        return None if stands_in else url

    async def _check_refusal(self, image, body, path, began):
        journal, again = self._journal, await self._caller.read(image)
        closed = any(span.stop > began - WITHIN_SECONDS for span in journal.maybe_private)
        excused = (
            (closed and "signature" not in path) or image.docket.decisions or self._may_differ(image, began)
        )
        listed = again and again["srcset"].get(LAZY) == body["srcset"][LAZY]
        journal.expect(not listed or excused, "listed URL is missing", path)

    def _may_differ(self, image, began):
        """Whether it may have been edited since it was read, or be remembered as it was before."""
        since = began - WITHIN_SECONDS
        edited = any(each.over_at > since for each in image.edits)
        return edited or self._journal.faulty_since(since, "postgres", "api-1", "api-2")


def _paths(image, body, kind, width):
    """Return the ways to ask, with the link in `srcset` first. A private image has no other."""
    _, link = _link(body, kind, width)
    if "signature" in link:
        return [link]
    return [
        link,
        f"/i/{image.id}/{LAZY}?w={width}",
        *[f"{by_name(image, LAZY)}&w={width}"] * bool(body["owner"]),
    ]


def _link(body, kind, width):
    """Return the width and the path of the narrowest link in `srcset` that covers `width`, or else of the widest."""
    listed = map(str.split, body["srcset"][LAZY][kind].split(", "))
    links = sorted((int(size.removesuffix("w")), URL(url).path_qs) for url, size in listed)
    return next((link for link in links if link[0] >= width), links[-1])
