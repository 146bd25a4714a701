"""What the worker costs at rest and over time, and what it is spared."""

import asyncio
import io
import resource
import struct
import time
import zlib
from statistics import median

import psutil
from PIL import Image

from rig.bench import inputs
from rig.bench.fill import Filler
from rig.bench.rows import Row, mb, ms
from rig.bench.site import cpu_of, each, meanwhile
from stillroom.backends.renderer.pool import LEAST_MEMORY, SHARE_OF_MEMORY

FLAT = 1.1
CAMERA_EVERY = 10
MEMORY_CAP = 10**9


async def idle(bench):
    """CPU of a worker with no work."""
    # Enough objects that the patrol has a full page each time, and a window of whole patrol periods.
    count, window = 1000, bench.size(20, 10)
    async with bench.site() as site:
        await (await Filler(site).prepare()).grow_to(count, stored=True)
        await site.start(worker={})
        await asyncio.sleep(3)
        share = await cpu_of(site.worker, asyncio.sleep(window)) / window
    yield Row(
        f"An idle worker, with {count:,} stored images", f"{share:.1%} of a core", "under 2%", share < 0.02
    )


async def memory(bench):
    """The worker's memory over a thousand photos."""
    count, small = bench.size(1000, 200), inputs.warm_up().read_bytes()
    camera = [photo.read_bytes() for photo in bench.photos]
    bodies = [small if n % CAMERA_EVERY else camera[n // CAMERA_EVERY % len(camera)] for n in range(count)]
    async with bench.site() as site:
        await site.start(api={}, worker={})
        worker = psutil.Process(site.worker.process.pid)

        async def sizes_after(body):
            await site.process(body)
            return worker.memory_info().rss, site.worker.rss()

        sizes = await each(sizes_after, bodies, at_once=4)
    # The first fifth is left to caches and pools that fill once.
    fifth = count // 5
    early, late = (
        map(median, zip(*part, strict=True)) for part in (sizes[fifth : 2 * fifth], sizes[-fifth:])
    )
    for who, before, after in zip(("Worker", "Worker and renderers"), early, late, strict=True):
        yield Row(
            f"{who}: memory over {count:,} photos, one in {CAMERA_EVERY} from a camera",
            f"{after / before:.2f}x ({mb(after)} in the last fifth against {mb(before)} in the second)",
            f"flat: {FLAT}x at most",
            after <= FLAT * before,
        )


async def small(bench):
    """A worker with 16 slots, sized for the least memory."""
    # Bytes after a JPEG's end make a large file of a photo, as a phone's motion photo does.
    bodies = [
        photo.read_bytes() + bytes(padding) for photo in bench.photos for padding in (0, 0, 0, 20_000_000)
    ]
    async with bench.site() as site:
        await site.start(api={})
        await each(site.upload, bodies, at_once=4)
        await site.start(
            worker={"STILLROOM_RENDER_MEMORY_BYTES": int(SHARE_OF_MEMORY * LEAST_MEMORY)}, slots=16
        )
        async with meanwhile(lambda: asyncio.to_thread(site.worker.rss), pause=0.005) as sizes:
            await site.drain()
        done = await site.db.fetchval("SELECT count(*) FROM version WHERE status = 'processed'")
    yield Row(
        f"A worker with 16 slots, sized for {LEAST_MEMORY >> 20} MiB: peak with {len(bodies)} camera photos waiting",
        f"{max(sizes) >> 20} MiB, and {done} processed",
        f"under {LEAST_MEMORY >> 20} MiB",
        max(sizes) < LEAST_MEMORY and done == len(bodies),
    )


def _huge_header():
    file = io.BytesIO()
    Image.new("RGB", (1, 1)).save(file, "PNG")
    png = file.getvalue()
    header = b"IHDR" + struct.pack(">II", 60_000, 60_000) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def _endless_gif():
    screen = b"GIF89a" + struct.pack("<HHBBB", 100, 100, 0x80, 0, 0) + b"\0\0\0\xff\xff\xff"
    one_pixel_frame = b"," + struct.pack("<HHHHB", 0, 0, 1, 1, 0) + b"\x02\x02\x44\x01\0"
    return screen + one_pixel_frame * 10_000 + b";"


async def limits(bench):
    """Refusing pictures that are past the limits, with each process capped at 1 GB. Linux only."""
    async with bench.site() as site:
        await site.start(api={}, worker={})
        for pid in (*site.api.pids(), *site.worker.pids()):
            resource.prlimit(pid, resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
        for name, body in (("3,600 MP header", _huge_header()), ("10,000-frame GIF", _endless_gif())):
            began = time.perf_counter()
            status, answer = await site.post(body)
            seconds, code = time.perf_counter() - began, answer.get("code")
            yield Row(
                f"A {name}, under a 1 GB cap",
                f"{status} `{code}` in {ms(seconds)}",
                "refused within 1 s",
                code == "image_too_large" and seconds <= 1,
            )
        await site.process(inputs.warm_up().read_bytes())
