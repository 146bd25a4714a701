"""Importing and backfilling small pictures, and a backfill with many workers."""

import asyncio
import time
from collections import Counter

from prometheus_client.parser import text_string_to_metric_families

from rig.bench import inputs
from rig.bench.rows import Row
from rig.bench.site import eager_presets

WORKERS = 8
MOST_WASTED = 0.1


async def _rate(site, count, *args, env):
    """Return images a second, from the first work that a command makes due until none is left."""
    async with asyncio.TaskGroup() as group:
        command = group.create_task(site.command(*args, env=env))
        while not await site.due():
            if command.done():
                raise RuntimeError(f"`{args[0]}` made no work due:\n{command.result().output}")
            await asyncio.sleep(0.02)
        began = time.perf_counter()
    await site.drain()
    return count / (time.perf_counter() - began)


async def _require_thumbs(site, count, side):
    stored = "SELECT count(*) FROM blob WHERE name = 'thumb' AND state = 'stored' AND width = $1"
    if (found := await site.db.fetchval(stored, side)) != count:
        raise RuntimeError(f"{found} of {count} images have a thumb of {side} pixels.")


async def _backfill(bench, site, count, side):
    rate = await _rate(site, count, "presets", "apply", env=bench.config(eager_presets(thumb=side)))
    await _require_thumbs(site, count, side)
    return rate


async def _import_and_backfill(bench, site, folder, count):
    await site.start(api=bench.config(eager_presets()), worker={})
    key = {"STILLROOM_API_KEY": bench.stack.api_key}
    imported = await _rate(site, count, "import", folder, "--url", site.api.url, env=key)
    # A crop is never enlarged.
    await _require_thumbs(site, count, min(inputs.SMALL))
    return imported, await _backfill(bench, site, count, 280)


async def _claims(bench, site, count):
    site.worker.kill()
    workers = [site.launch(["worker", "--concurrency", 1]) for _ in range(WORKERS)]
    for worker in workers:
        await asyncio.to_thread(worker.wait_until_ready)
    await _backfill(bench, site, count, 260)
    outcomes = Counter()
    for worker in workers:
        for family in text_string_to_metric_families((await site.get(f"{worker.url}/metrics")).decode()):
            for sample in family.samples:
                if sample.name == "stillroom_jobs_total":
                    outcomes[sample.labels["outcome"]] += sample.value
    # A worker counts a job just after its commit, so its last ones may be missing.
    if outcomes["done"] < count - 2 * WORKERS:
        raise RuntimeError(f"The workers' metrics do not cover {count} images: {outcomes}")
    wasted = max(0, outcomes.total() - count)
    return Row(
        f"{WORKERS} workers on one backfill: claims that came to nothing",
        f"{wasted:,.0f} for {count:,} images",
        f"under {MOST_WASTED:g} for each image",
        wasted < MOST_WASTED * count,
    )


async def bulk(bench):
    """Import and backfill of small pictures, and eight workers' wasted claims."""
    count = bench.size(400, 48)
    folder = bench.folder_of(inputs.distinct(bench.small_pictures, count))
    async with bench.site() as site:
        imported, backfilled = await _import_and_backfill(bench, site, folder, count)
        yield Row(
            f"Importing {count} small pictures, and changing their preset",
            f"{imported:.0f} and {backfilled:.0f} a second",
        )
        audited = await site.command("audit", "--deep")
        yield Row(f"`audit --deep` of {count} small pictures", f"{audited.seconds:.1f} s")
        yield await _claims(bench, site, count)
