"""Somebody with no credential, who has kept every URL and tries those that should not work."""

import asyncio
import time
from contextlib import suppress
from urllib.parse import urljoin

import aiohttp

from rig.chaos.deployment import HOLDING, LAZY, ORDINARY
from rig.chaos.docket import BLOCK, NEVER
from rig.chaos.review_promises import version_of

WITHIN_SECONDS = 2
# Clean-up soon takes the files, so a withdrawal is tried most just after it.
RECENT_SECONDS = 8


def by_name(image, preset):
    """It leads to the first image of the owner, which may be another."""
    return f"/by/{HOLDING if image.docket.holds_all else ORDINARY}/{preset}?owner={image.owner}"


def _lasting(image):
    # A name is tried with a stored variant, since the wait for another image's lazy one would use up the turn.
    return [f"/i/{image.id}/thumb", f"/i/{image.id}/{LAZY}", *[by_name(image, "thumb")] * bool(image.owner)]


class Onlooker:
    def __init__(self, session, deployment, journal, rng):
        self._session, self._deployment, self._journal, self._rng = session, deployment, journal, rng

    async def run(self, pace):
        async def watch(name):
            while not pace.over:
                await asyncio.sleep(0.1)
                ages = {
                    image.id: time.monotonic() - self._withdrawn_since(image) for image in images.values()
                }
                recent = [
                    id
                    for id, age in ages.items()
                    if WITHIN_SECONDS < age < RECENT_SECONDS and images[id].public
                ]
                if recent:
                    await self._try(name, images[self._rng.choice(recent)])

        async def watch_reviews(name):
            while not pace.over:
                await asyncio.sleep(0.1)
                if withheld := self._withheld():
                    await self._try_withheld(name, *self._rng.choice(withheld))

        images = self._journal.images
        await asyncio.gather(*(each(api) for each in (watch, watch_reviews) for api in ("api-1", "api-2")))

    def _withdrawn_since(self, image):
        private = self._journal.private
        closed_at = private[-1].start if private and private[-1].stop == NEVER else NEVER
        return min(closed_at, self._journal.gone_since(image))

    async def _try(self, api, image):
        sent_at = time.monotonic()
        path = self._rng.choice([*list(image.public)[-3:], *_lasting(image)])
        url, timeout = self._deployment.processes[api].url + path, aiohttp.ClientTimeout(2)
        with suppress(aiohttp.ClientError, TimeoutError):
            async with self._session.get(url, allow_redirects=False, timeout=timeout) as reply:
                if not (image := self._answered_for(image, path, reply)):
                    return
                withdrawn_at = self._withdrawn_since(image)
                if withdrawn_at < sent_at - WITHIN_SECONDS and self._must_know(api, withdrawn_at, sent_at):
                    self._expect_refusal("withdrawn", reply, sent_at, f"{api} {path}: {reply.status}")

    def _must_know(self, api, withdrawn_at, sent_at):
        """With no database, a process needs Redis to have carried the news, and a moment after a freeze to read it."""
        journal, since = self._journal, sent_at - WITHIN_SECONDS
        unheard = journal.faulty_since(withdrawn_at - WITHIN_SECONDS, "redis") or journal.faulty_since(
            since, api
        )
        return not (unheard and journal.faulty_since(since, "postgres"))

    def _expect_refusal(self, state, reply, sent_at, detail):
        journal = self._journal
        outage = journal.faulty_since(sent_at - WITHIN_SECONDS, "postgres")
        unsure = reply.status == 503 and journal.faulty_since(sent_at - WITHIN_SECONDS, *journal.outages)
        journal.expect(reply.status == 404 or unsure, f"{state} picture served", detail)
        journal.coverage[f"{state} URLs tried{' in an outage' * outage}"] += 1

    def _withheld(self):
        """Return the versions of one kind: held heads, those just blocked, or blocked heads with signed URLs."""
        now, held, recent, signed = time.monotonic(), [], [], []
        for image in self._journal.images.values():
            if self._journal.gone_since(image) == NEVER:
                for number in image.heads:
                    if image.docket.stands(number, BLOCK, now - WITHIN_SECONDS, now):
                        if not image.docket.stands(number, BLOCK, now - RECENT_SECONDS, now):
                            recent.append((image, number))
                        # Their private files stay, so only the service's check stands in the way.
                        if number == max(image.heads) and any("?" in url for url in image.urls[number]):
                            signed.append((image, number))
                    elif image.docket.never_approved(number, now) and number == max(image.heads):
                        held.append((image, number))
        return self._rng.choice((held, recent, signed))

    async def _try_withheld(self, api, image, number):
        sent_at = time.monotonic()
        since = sent_at - WITHIN_SECONDS
        # A held version's previews are meant to work, for whoever has their signatures.
        blocked = image.docket.stands(number, BLOCK, since, sent_at)
        earlier = [url for url in image.urls[number] if blocked or "?" not in url]
        path = self._rng.choice([self._rng.choice(_lasting(image)), *earlier])
        url, timeout = self._deployment.processes[api].url + path, aiohttp.ClientTimeout(2)
        with suppress(aiohttp.ClientError, TimeoutError):
            async with self._session.get(url, allow_redirects=False, timeout=timeout) as reply:
                if not (image := self._answered_for(image, path, reply)):
                    return
                docket, now = image.docket, time.monotonic()
                # It may lead to another version, such as the last approved one.
                if redirected := reply.status == 302:
                    _, number = version_of(urljoin(path, reply.headers["Location"]))
                detail = f"{api} {path.partition('&')[0]}: {reply.status}{f' to v{number}' * redirected}"
                if docket.stands(number, BLOCK, since, now):
                    if self._must_know(api, min(each.sent_at for each in docket.on(number, BLOCK)), sent_at):
                        self._expect_refusal("blocked", reply, sent_at, detail)
                elif docket.never_approved(number, now) and "signature" not in path:
                    self._expect_refusal("held", reply, sent_at, detail)

    def _answered_for(self, image, path, reply):
        """Return the image that a reply is about, or None if that is not known."""
        if path.startswith("/by/") and reply.status == 302:
            return self._journal.images.get(version_of(reply.headers["Location"])[0])
        return image
