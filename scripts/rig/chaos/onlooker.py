"""Somebody with no credential, who has kept every public URL and tries those that should have stopped working."""

import asyncio
import time
from contextlib import suppress

import aiohttp

from rig.chaos.journal import NEVER

WITHIN_SECONDS = 2
# Clean-up soon takes the files, so a withdrawal is tried most just after it.
RECENT_SECONDS = 8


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

        images = self._journal.images
        await asyncio.gather(watch("api-1"), watch("api-2"))

    def _withdrawn_since(self, image):
        private = self._journal.private
        closed_at = private[-1].start if private and private[-1].stop == NEVER else NEVER
        return min(closed_at, self._journal.gone_since(image))

    async def _try(self, api, image):
        journal, sent_at = self._journal, time.monotonic()
        path = self._rng.choice([*list(image.public)[-3:], f"/i/{image.id}/hero"])
        url, timeout = self._deployment.processes[api].url + path, aiohttp.ClientTimeout(2)
        with suppress(aiohttp.ClientError, TimeoutError):
            async with self._session.get(url, allow_redirects=False, timeout=timeout) as reply:
                still_withdrawn = self._withdrawn_since(image) < sent_at - WITHIN_SECONDS
                # With no database to ask, the service goes on serving what it does not know to be withdrawn.
                if still_withdrawn and not journal.faulty_since(sent_at - WITHIN_SECONDS, "postgres", api):
                    journal.expect(
                        reply.status == 404, "withdrawn picture served", f"{api} {path}: {reply.status}"
                    )
                    journal.coverage["withdrawn URLs tried"] += 1
