"""Camera photos from upload to `processed`, beside sharp and thumbor."""

import asyncio
import os
from collections import Counter
from statistics import mean, median

import psutil

from rig.bench import inputs, rendering, sharp
from rig.bench.peers import THUMBOR_RELEASE, Thumbor
from rig.bench.rows import Row, mb, ms
from rig.bench.site import each, timed

RECIPES = rendering.default_recipes()
VARIANTS = ("hero", "card", "thumb")  # in the order of RECIPES
AT_ONCE = 4


def compared(result, label=None):
    """Turn a comparison of CPU and quality into a row."""
    work, times = label or result.name, f"({ms(result.ours)} against {ms(result.peer)})"
    if result.quality is None:
        # This peer makes no files, so it is a floor and not a rival.
        return Row(work, f"{1 / result.ratio:.2f}x its time {times}")
    measured = f"{result.ratio:.2f}x {times}; {result.quality_in_words}"
    if result.target is None:
        return Row(work, measured)
    target = f"{result.target:g}x sharp"
    return Row(work, measured, target, result.met, result.ratio, result.target)


async def render(bench):
    """The renderers alone, on each kind of picture, and their peak memory."""
    # The CPU of every child process is counted, so the servers must not be among them.
    bench.stop_servers()
    results = rendering.comparisons(bench.photo_folder)
    while result := await asyncio.to_thread(next, results, None):
        yield compared(result, label=f"Rendering: {result.name}")
    for peak in await asyncio.to_thread(rendering.peaks):
        work, limit = f"Renderer's peak memory: {peak.name}", f"under {peak.limit:.0f} MB"
        yield Row(work, f"{peak.megabytes:.0f} MB", limit, peak.megabytes < peak.limit)


async def _variants(site, image):
    return [await site.get(image["variants"][name]["url"]) for name in VARIANTS]


async def _wal_position(site):
    return int(await site.db.fetchval("SELECT pg_current_wal_lsn() - '0/0'"))


async def service(bench):
    """CPU of API, worker and renderers together, against sharp."""
    photos, rounds, stack = bench.photos, bench.size(3, 1), bench.stack
    bodies = [photo.read_bytes() for photo in photos]
    async with bench.site() as site:
        await site.start(api={}, worker={})
        images = await each(site.process, bodies * 2, AT_ONCE)
        files = [await _variants(site, image) for image in images[: len(photos)]]

        def spent():
            worker = sum(psutil.Process(site.worker.process.pid).cpu_times()[:2])
            ours = {"API": site.api.cpu_seconds(), "worker": worker}
            ours["renderers"] = site.worker.cpu_seconds() - worker
            servers = {"PostgreSQL": stack.postgres, "Redis": stack.redis, "S3": stack.s3}
            return ours | {name: server.cpu_seconds() for name, server in servers.items()}

        # Taking turns lets a change in the machine's speed fall on both sides.
        batch, cpu, peer_seconds, wal = bodies * 2, Counter(), [], await _wal_position(site)
        for _ in range(rounds):
            before = spent()
            await each(site.process, batch, AT_ONCE)
            cpu.update({name: (now - before[name]) / len(batch) / rounds for name, now in spent().items()})
            peer = await asyncio.to_thread(sharp.run, photos, RECIPES)
            peer_seconds.append(peer.cpu_seconds)
        wal = (await _wal_position(site) - wal) / len(batch) / rounds

        ours = sharp.Run((cpu["API"] + cpu["worker"] + cpu["renderers"]) * len(photos), files)
        case = rendering.Case("Whole service: camera JPEGs", None, RECIPES, target=1.8)
        yield compared(rendering.judge(case, photos, ours, sharp.Run(mean(peer_seconds), peer.files)))
        figures = {
            "cpu_seconds": dict(cpu),
            "original_bytes": mean(map(len, bodies)),
            "variant_bytes": mean(sum(map(len, variants)) for variants in files),
            "objects": 1 + len(VARIANTS),
            "wal_bytes": wal,
        }
        yield Row(
            f"CPU for each of those {len(photos)} photos (mean {mb(figures['original_bytes'])})",
            ", ".join(f"{name} {ms(seconds)}" for name, seconds in cpu.items()),
            figures=figures,
        )


async def thumbor(bench):
    """The whole service against thumbor, which is asked for each variant."""
    photos = bench.photos
    bodies = [photo.read_bytes() for photo in photos]
    async with bench.site() as site:
        await site.start(api={}, worker={})
        await site.process(bodies[0])
        before = site.api.cpu_seconds() + site.worker.cpu_seconds()
        images = await each(site.process, bodies, at_once=1)
        seconds = site.api.cpu_seconds() + site.worker.cpu_seconds() - before
        ours = sharp.Run(seconds, [await _variants(site, image) for image in images])
        with Thumbor(photos[0].parent) as peer:
            await site.get(peer.variant_url(photos[0], RECIPES[-1]))
            before = peer.cpu_seconds()
            files = [[await site.get(peer.variant_url(photo, r)) for r in RECIPES] for photo in photos]
            theirs = sharp.Run(peer.cpu_seconds() - before, files)
    case = rendering.Case(f"Whole service, against thumbor {THUMBOR_RELEASE}", None, RECIPES, target=None)
    yield compared(rendering.judge(case, photos, ours, theirs))


async def latency(bench):
    """One photo on an idle service, by the clock."""
    photos = bench.photos
    async with bench.site() as site:
        await site.start(api={}, worker={})
        await site.process(inputs.warm_up().read_bytes())
        seconds = []
        for photo in photos:
            body = photo.read_bytes()
            seconds.append(median([await timed(site.process(body)) for _ in range(3)]))
    # sharp has one thread, so its CPU time is its time on a core that does nothing else.
    ours, peer = mean(seconds), sharp.run(photos, RECIPES).cpu_seconds / len(photos)
    yield Row(
        "One photo on an idle service, upload to `processed`, by the clock",
        f"{ours / peer:.2f} of sharp's time ({ms(ours)} against {ms(peer)})",
        "0.75 at most",
        ours / peer <= 0.75,
    )


async def slots(bench):
    """Throughput of two render slots against one."""
    bodies = [photo.read_bytes() for photo in bench.photos]
    backlog = bodies * max(1, bench.size(40, 8) // len(bodies))
    rates = {}
    async with bench.site() as site:
        await site.start(api={})
        for count in (1, 2):
            await site.start(worker={}, slots=count)
            await each(site.process, bodies[:1] * 4, AT_ONCE)
            # The backlog is laid in first, so that taking uploads does not compete for the same cores.
            site.worker.freeze()
            ids = [image["id"] for image in await each(site.upload, backlog, AT_ONCE)]
            site.worker.thaw()
            await site.drain()
            span = (
                "SELECT max(processed_at) - min(processing_started_at) FROM version WHERE image_id = ANY($1)"
            )
            rates[count] = len(ids) / (await site.db.fetchval(span, ids)).total_seconds()
    ratio, cores = rates[2] / rates[1], os.cpu_count()
    yield Row(
        f"Two render slots against one, on {cores} cores shared with the servers",
        f"{ratio:.2f}x ({rates[2]:.1f} against {rates[1]:.1f} photos a second)",
        "1.7x",
        ratio >= 1.7 if cores > 1 else None,
    )
