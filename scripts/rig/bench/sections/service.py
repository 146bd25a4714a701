"""What an upload costs the whole service, for each kind of picture."""

import asyncio
from dataclasses import replace
from statistics import mean

import psutil

from rig.bench import earlier, inputs, quality, rendering, sharp, targets
from rig.bench.rows import Row, ms
from rig.bench.site import each

RECIPES = rendering.default_recipes()
VARIANTS = ("hero", "card", "thumb")  # in the order of RECIPES
AT_ONCE = 4


async def variants_of(site, image):
    return [await site.get(image["variants"][name]["url"]) for name in VARIANTS]


async def _wal_position(site):
    return int(await site.db.fetchval("SELECT pg_current_wal_lsn() - '0/0'"))


def _spent(bench, site):
    """Return the CPU that each part has used so far."""
    worker, stack = sum(psutil.Process(site.worker.process.pid).cpu_times()[:2]), bench.stack
    ours = {"API": site.api.cpu_seconds(), "worker": worker, "renderers": site.worker.cpu_seconds() - worker}
    servers = {"PostgreSQL": stack.postgres, "Redis": stack.redis, "S3": stack.s3}
    return ours | {name: server.cpu_seconds() for name, server in servers.items()}


class Uploads:
    """One kind of picture, sent in batches, and what an upload of it costs."""

    def __init__(self, originals, batch):
        self.originals, self._batch = originals, originals * max(1, batch // len(originals))
        self._costs, self._peer_seconds = [], []

    async def warm_up(self, site):
        bodies = [path.read_bytes() for path in self.originals]
        self.images = (await each(site.process, bodies * 2, AT_ONCE))[: len(bodies)]
        self.files = [await variants_of(site, image) for image in self.images]

    async def send(self, bench, site):
        bodies = [path.read_bytes() for path in self._batch]
        wal, before = await _wal_position(site), _spent(bench, site)
        await each(site.process, bodies, AT_ONCE)
        cost = {name: (now - before[name]) / len(bodies) for name, now in _spent(bench, site).items()}
        self._costs.append((cost, (await _wal_position(site) - wal) / len(bodies)))

    async def give_to_sharp(self, times):
        peer = await asyncio.to_thread(sharp.run, self.originals * times, RECIPES)
        self._peer_seconds.append(peer.cpu_seconds / len(peer.files))

    @property
    def cpu(self):
        return {name: mean(cost[name] for cost, _ in self._costs) for name in self._costs[0][0]}

    @property
    def wal_bytes(self):
        return mean(wal for _, wal in self._costs)

    @property
    def seconds(self):
        return sum(self.cpu[name] for name in ("API", "worker", "renderers"))

    def __str__(self):
        pixels = mean(image["original"]["width"] * image["original"]["height"] for image in self.images)
        parts = ", ".join(f"{name} {ms(seconds)}" for name, seconds in self.cpu.items())
        return f"CPU for each ({len(self.images)} of them, mean {pixels / 1e6:.1f} MP): {parts}"

    def against_sharp(self):
        """Return how many times faster it is, that in words, the figures behind it, and how the pictures look."""
        peer, look = mean(self._peer_seconds), quality.judge(self.originals, RECIPES, self.files)
        ratio = peer / self.seconds
        measured = f"{ms(self.seconds)} of CPU: **{ratio:.2f}x** as fast as sharp's rendering alone"
        return ratio, measured, f"sharp takes {ms(peer)}; {look}. {self}", look


async def service(bench):
    """CPU of API, worker and renderers together: JPEGs against sharp, and a HEIC against a camera's JPEG."""
    camera = Uploads(bench.photos, batch=bench.size(16, 4))
    small = Uploads(bench.small_pictures, batch=bench.size(80, 16))
    heic = Uploads(inputs.heics(bench.photo_folder), batch=bench.size(8, 2))
    async with bench.site() as site:
        await site.start(api={}, worker={})
        for kind in (camera, small, heic):
            await kind.warm_up(site)
        # Taking turns lets a change in the machine's speed fall on all sides.
        for _ in range(bench.size(3, 1)):
            for kind in (camera, small, heic):
                await kind.send(bench, site)
            await camera.give_to_sharp(times=1)
            await small.give_to_sharp(times=4)
    figures = {
        "cpu_seconds": camera.cpu,
        "original_bytes": mean(path.stat().st_size for path in camera.originals),
        "variant_bytes": mean(sum(map(len, variants)) for variants in camera.files),
        "objects": 1 + len(VARIANTS),
        "wal_bytes": camera.wal_bytes,
    }
    ratio, measured, detail, look = camera.against_sharp()
    yield replace(targets.CAMERA.row([ratio], measured, detail, looks_right=look.met), figures=figures)
    _, measured, detail, _ = small.against_sharp()
    yield Row("Uploading a 400 × 300 JPEG", f"{measured}; {detail}")
    ratio = heic.seconds / camera.seconds
    yield targets.HEIC.row(
        [ratio],
        f"{ms(heic.seconds)} of CPU: **{ratio:.2f}x** what a camera's JPEG takes",
        f"The renderers alone take {heic.cpu['renderers'] / camera.cpu['renderers']:.2f}x. {heic}",
    )


async def against(bench):
    """CPU and quality of camera photos, side by side with the commit that `--against` names."""
    if not bench.against:
        return
    program = await asyncio.to_thread(earlier.install, bench.against)
    ours, theirs = (Uploads(bench.photos, batch=bench.size(16, 4)) for _ in range(2))
    async with bench.site() as site, bench.site(program, redis_database=1) as earlier_site:
        sides = ((ours, site), (theirs, earlier_site))
        for uploads, each_site in sides:
            await each_site.start(api={}, worker={})
            await uploads.warm_up(each_site)
        for _ in range(bench.size(5, 1)):
            for uploads, each_site in sides:
                await uploads.send(bench, each_site)
    looks = [quality.judge(bench.photos, RECIPES, uploads.files) for uploads in (ours, theirs)]
    yield Row(
        f"Uploading a camera's JPEG, against commit {bench.against}",
        f"{ours.seconds / theirs.seconds:.2f}x its CPU ({ms(ours.seconds)} against {ms(theirs.seconds)}). "
        f"Now: {looks[0]}. {ours}. Then: {looks[1]}. {theirs}",
    )
