"""Changing one preset under load, through an old worker that is killed halfway."""

import asyncio
import random
import time
from itertools import cycle

import aiohttp

from rig.bench.fill import Filler
from rig.bench.rows import Row, ms, percentile
from rig.bench.site import CHANGED_THUMB, meanwhile, timed
from rig.proxy import Proxy

PAUSE_BETWEEN_UPLOADS = 0.2


async def backfill(bench):
    """One changed preset over 2,000 images: what is written, and what readers and fresh uploads see."""
    count, changed, s3 = bench.size(2000, 300), bench.config(CHANGED_THUMB), bench.stack.s3
    photos = [photo.read_bytes() for photo in bench.photos]
    async with bench.site() as site:
        filler = await Filler(site).prepare()
        await filler.grow_to(count, stored=True)
        ids, store = await filler.sample(count), site.env["STILLROOM_STORAGE_URL"]
        before, bodies, draw = s3.objects(store), cycle(photos), random.Random(0)

        def fresh_upload():
            return timed(site.process(next(bodies)))

        async def read_is_whole():
            try:
                variants = (await site.get(f"/v1/images/{draw.choice(ids)}"))["variants"]
                return len([await site.get(variant["url"]) for variant in variants.values()]) == 3
            except aiohttp.ClientResponseError:
                return False

        async def until_left(images):
            while await site.db.fetchval("SELECT count(*) FROM blob WHERE state = 'wanted'") > images:
                await asyncio.sleep(0.2)

        with Proxy(s3) as proxy:
            # The worker keeps the old configuration.
            await site.start(api=changed, worker=proxy.env)
            await fresh_upload()
            async with meanwhile(read_is_whole, pause=0.1) as reads:
                idle = [await fresh_upload() for _ in range(bench.size(24, 6))]
                began = time.perf_counter()
                async with asyncio.TaskGroup() as group:
                    applied = group.create_task(site.command("presets", "apply", env=changed))
                    while not await site.due() and not applied.done():
                        await asyncio.sleep(0.05)
                    async with meanwhile(fresh_upload, PAUSE_BETWEEN_UPLOADS) as first_half:
                        await applied
                        await until_left(count // 2)
                # No upload is timed while there is no worker.
                left = await site.due()
                await site.start(worker=proxy.env)
                async with meanwhile(fresh_upload, PAUSE_BETWEEN_UPLOADS) as second_half:
                    # The last few wait for the dead worker's leases, and the service is idle meanwhile.
                    await until_left(count // 100 + 5)
                await site.drain()
                seconds = time.perf_counter() - began
            stored = set(ids)
            puts = {
                key: times
                for (method, key), times in proxy.requests.items()
                if method == "PUT" and stored.intersection(key.split("/"))
            }
        new = [key for key in s3.objects(store).keys() - before if key.split("/")[1] in stored]

    work = f"Backfill of {count:,} small images"
    yield Row(
        f"{work}, with `kill -9` at {left:,} to go: objects written",
        f"{len(new):,}, by {sum(puts.values()):,} PUTs, in {seconds:.0f} s",
        f"exactly {count:,}",
        len(new) == len(puts) == count,
    )
    yield Row(
        f"{work}: reads with a missing variant or an error",
        f"{reads.count(False)} of {len(reads):,}",
        "none",
        all(reads),
    )
    busy = first_half + second_half
    during, usual = percentile(busy, 0.95), percentile(idle, 0.95)
    yield Row(
        f"{work}: fresh camera photos meanwhile, p95",
        f"{during / usual:.2f}x idle ({ms(during)} of {len(busy)} against {ms(usual)} of {len(idle)})",
        "within 2x",
        during <= 2 * usual,
    )
