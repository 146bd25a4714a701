"""What other users see while one token does its worst."""

import asyncio
import random
import secrets
import time
from collections import Counter
from contextlib import suppress
from itertools import count

import aiohttp

from rig.bench import inputs
from rig.bench.rows import Row, ms, percentile
from rig.dear import dear_gif

WITHIN = 3
# Short, so that the dear files time out, and are retried, within the run.
RENDER_SECONDS = 3
DEAR_FILES, SLOW_BODIES, SENDERS, EDITORS = 10, 128, 4, 8
# It pays no heed to Retry-After. This only keeps the load itself from taking the machine's cores.
PAUSE_AFTER_REFUSAL = 0.25


class Noisy:
    """One token for drafts, which may upload, retry and edit."""

    def __init__(self, site, token):
        self._site, self._token, self.answers = site, token, Counter()
        self._numbers = count()

    async def prepare(self, photo):
        self._photo, self._gif = photo, dear_gif()
        self._edited = [
            await self._site.process(self._unique(photo), token=self._token) for _ in range(EDITORS)
        ]
        self._dear = [
            await self._site.upload(self._unique(self._gif), token=self._token) for _ in range(DEAR_FILES)
        ]

    async def run(self):
        # The slow bodies come last, or they would leave the token no room for any other upload.
        steps = [
            self._retry,
            *[self._edit] * EDITORS,
            *[self._upload] * SENDERS,
            *[self._trickle] * SLOW_BODIES,
        ]
        async with asyncio.TaskGroup() as group:
            for step in steps:
                group.create_task(self._repeat(step))
                await asyncio.sleep(0.02)

    async def _repeat(self, step):
        while True:
            with suppress(aiohttp.ClientError):
                self.answers[status := await step()] += 1
                if status < 400:
                    continue
            await asyncio.sleep(PAUSE_AFTER_REFUSAL * (SLOW_BODIES / 8 if step == self._trickle else 1))

    async def _ask(self, method, path, **options):
        headers = {"Authorization": f"Bearer {self._token}", "Idempotency-Key": secrets.token_hex(8)}
        async with self._site.http.request(
            method, self._site.api.url + path, headers=headers, **options
        ) as answer:
            return answer.status

    def _unique(self, body):
        return body + b"%d" % next(self._numbers)

    async def _upload(self):
        return (
            await self._site.post(self._unique(random.choice([self._photo, self._gif])), token=self._token)
        )[0]

    async def _trickle(self):
        async def slowly():
            while True:
                yield bytes(4000)
                await asyncio.sleep(1)

        return await self._ask("POST", "/v1/images", data=slowly())

    async def _edit(self):
        focal = {"x": round(random.random(), 3), "y": round(random.random(), 3)}
        return await self._ask(
            "PATCH", f"/v1/images/{random.choice(self._edited)['id']}", json={"focal": focal}
        )

    async def _retry(self):
        await asyncio.sleep(PAUSE_AFTER_REFUSAL)
        return await self._ask("POST", f"/v1/images/{random.choice(self._dear)['id']}/retry")


async def neighbour(bench):
    """Other owners' uploads, while one token sends dear files, slow bodies, retries and edits."""
    photos = [photo.read_bytes() for photo in bench.photos]
    kinds = {"small pictures": [inputs.warm_up().read_bytes()], "camera photos": photos}
    turns, owners, refusals = bench.size(80, 6), count(), []
    async with bench.site() as site:
        await site.start(api={}, worker={"STILLROOM_RENDER_SECONDS": RENDER_SECONDS})

        async def seconds_for(body):
            token = await site.token(owner=f"user:{next(owners)}")
            began = time.perf_counter()
            status, image = await site.post(body, token=token, wait=30)
            if (status, image.get("status")) != (202, "processed"):
                refusals.append(status)
            return time.perf_counter() - began

        async def p95s():
            times = {kind: [] for kind in kinds}
            for turn in range(turns):
                for kind, bodies in kinds.items():
                    times[kind].append(await seconds_for(bodies[turn % len(bodies)]))
                    await asyncio.sleep(0.05)
            return {kind: percentile(each, 0.95) for kind, each in times.items()}

        for body in photos:
            await site.process(body)
        idle, noisy = await p95s(), Noisy(site, await site.token(max_files=10_000))
        await noisy.prepare(photos[0])
        noise = asyncio.create_task(noisy.run())
        try:
            during = await p95s()
            assert not noise.done(), noise.result()
        finally:
            noise.cancel()
            await asyncio.wait([noise])
        waiting = await site.due()
        retried = await site.db.fetchval("SELECT coalesce(sum(token_retries), 0) FROM version")

    work = "Beside a noisy neighbour"
    for kind in kinds:
        yield Row(
            f"{work}: others' {kind}, upload to `processed`, p95 of {turns}",
            f"{during[kind] / idle[kind]:.2f}x idle ({ms(during[kind])} against {ms(idle[kind])})",
            f"within {WITHIN}x",
            during[kind] <= WITHIN * idle[kind],
        )
    accepted = sum(times for status, times in noisy.answers.items() if status < 400)
    yield Row(
        f"{work}: others' uploads that were refused or left waiting",
        f"{len(refusals)}. The neighbour had {accepted:,} writes taken and {noisy.answers[429]:,} refused, "
        f"{retried} file(s) retried and {waiting} left in line",
        "none",
        not refusals,
    )
