"""Focal points, edits, watermarks and drawings."""

import asyncio
import io
import random
import time
from statistics import mean, median

from PIL import Image

from rig.bench import inputs, rendering, subjects
from rig.bench.rows import Row, ms
from rig.bench.site import each
from stillroom.imaging.render import render
from stillroom.imaging.results import Found

RECIPES = rendering.default_recipes()
MARKED = """
[presets]
thumb = { width = 320, height = 320, fit = "cover" }
card = { width = 800, height = 800, watermark = { file = "logo.png" } }
hero = { width = 1920, height = 1920, watermark = { file = "logo.png" } }
[collections.logos]
types = ["svg"]
"""


def _finding(original, model):
    """Return the point, and the CPU from the last uncropped variant to it: drawing its picture, and looking."""
    before = time.process_time()
    for result in render(original, RECIPES, face_model=model):
        if isinstance(result, Found):
            return result.focal, time.process_time() - before
        before = time.process_time()
    raise RuntimeError("No point was looked for.")


def _kept_row(folder, way, model, shape, least):
    found = subjects.kept(folder, lambda path: _finding(path.read_bytes(), model)[0], shape)
    centre = subjects.kept(folder, lambda _: (0.5, 0.5), shape)
    ours, plain = ([each.kept for each in verdicts if each.kind == "face"] for verdicts in (found, centre))
    lost = sum(was.kept and not now.kept for was, now in zip(centre, found, strict=True))
    work = f"Heads kept at {shape[0]} x {shape[1]}, {way}"
    measured = f"{sum(ours)} of {len(ours)} (the centre keeps {sum(plain)}); {lost} cut that the centre kept"
    if not least:
        return Row(work, measured)
    return Row(work, measured, f"{least:.0%}, and none cut", mean(ours) >= least and not lost)


async def focal(bench):
    """What finding a focal point costs, and with --subjects what it keeps. Faces need --face-model."""
    photos = [
        *bench.photos,
        *inputs.web_jpegs(bench.photo_folder),
        *sorted((bench.subjects or bench.folder).glob("*.jpg")),
    ]
    ways = [
        ("no model", None, 0.002, 15 / 18),
        *[("YuNet", str(bench.face_model), 0.015, 17 / 18)] * bool(bench.face_model),
    ]
    for way, model, most, least in ways:
        _finding(inputs.warm_up().read_bytes(), model)
        seconds = [
            median(_finding(photo.read_bytes(), model)[1] for _ in range(bench.size(3, 1)))
            for photo in photos
        ]
        measured = f"{ms(mean(seconds))} (worst {ms(max(seconds))}, of {len(photos)} photos)"
        yield Row(f"Finding a focal point, {way}: CPU", measured, f"under {ms(most)}", mean(seconds) < most)
        for shape, target in (((320, 320), least), ((1200, 630), None)) if bench.subjects else ():
            yield await asyncio.to_thread(_kept_row, bench.subjects, way, model, shape, target)


def _drawing(shapes):
    dice = random.Random(shapes)

    def path():
        x, y = dice.uniform(0, 400), dice.uniform(0, 300)
        curve = " ".join(f"{dice.uniform(-40, 40):.2f}" for _ in range(18))
        return f'<path d="M{x:.2f} {y:.2f}c{curve}z" fill="#{dice.randrange(2**24):06x}"/>'

    paths = "".join(path() for _ in range(shapes))
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 300">{paths}</svg>'.encode()


async def edits(bench):
    """The service's CPU for an edit, a watermark and an SVG, beside a plain upload's."""
    small = io.BytesIO()
    inputs.photo((400, 300), 1).save(small, "JPEG")
    kinds = {
        "camera photos": [photo.read_bytes() for photo in bench.photos],
        "small pictures": [small.getvalue()] * bench.size(50, 4),
    }
    Image.open(inputs.transparent_png()).resize((800, 300)).save(bench.folder / "logo.png")
    async with bench.site() as site:

        async def cost(work, items):
            before = site.api.cpu_seconds() + site.worker.cpu_seconds()
            results = await each(work, items, at_once=1)
            return (site.api.cpu_seconds() + site.worker.cpu_seconds() - before) / len(items), results

        async def edit(image):
            body = {"rotate": 90, "crop": {"x": 0.1, "y": 0.1, "width": 0.8, "height": 0.8}}
            async with site.http.patch(
                f"{site.api.url}/v1/images/{image['id']}?wait=30", json=body
            ) as answer:
                if (await answer.json())["progress"] != image["progress"]:
                    raise RuntimeError("An edit was not rendered within 30 s.")

        def beside(seconds, plain):
            return f"{seconds / plain:.2f}x a plain upload's CPU ({ms(seconds)} against {ms(plain)})"

        await site.start(worker={})
        for kind, bodies in kinds.items():
            await site.start(api={})
            await each(site.process, bodies[:2], at_once=1)
            plain, images = await cost(site.process, bodies)
            yield Row(f"Turning and cropping {kind}, by PATCH", beside((await cost(edit, images))[0], plain))
            await site.start(api=bench.config(MARKED))
            await each(site.process, bodies[:2], at_once=1)
            yield Row(
                f"Uploading {kind} with two watermarked presets",
                beside((await cost(site.process, bodies))[0], plain),
            )
        await site.process(_drawing(1), collection="logos")
        for shapes in (20, 5000):
            seconds, _ = await cost(
                lambda body: site.process(body, collection="logos"), [_drawing(shapes)] * 3
            )
            yield Row(f"Uploading an SVG of {shapes:,} shapes, with those presets", f"CPU {ms(seconds)}")
