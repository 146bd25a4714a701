"""The steps of a render, in order: probe, plan, decode, resize, convert, turn, encode."""

import base64
import io
from collections.abc import Iterator, Sequence

from PIL import Image, ImageStat

from stillroom.imaging import decode, plan
from stillroom.imaging.canvas import framed
from stillroom.imaging.encoders import animation, still
from stillroom.imaging.headers import jpeg, png
from stillroom.imaging.likeness import sketch_of
from stillroom.imaging.probe import Header, probe, read_header
from stillroom.imaging.resize import Sizes
from stillroom.imaging.results import Placeholder, Rendered
from stillroom.rules.errors import Problem
from stillroom.rules.geometry import Size
from stillroom.rules.recipes import CENTRE, RECIPE_FORMAT, WHITE, Recipe

END_MARKS = {"png": png.END, "jpeg": jpeg.END}
PLACEHOLDER = Recipe(
    recipe_format=RECIPE_FORMAT,
    width=plan.PLACEHOLDER_BOUNDS[0],
    height=plan.PLACEHOLDER_BOUNDS[1],
    fit="inside",
    focal=CENTRE,
    format="webp",
    quality=50,
    lossless=False,
    effort=2,
    background=WHITE,
    still=True,
)


def render(
    original: bytes, recipes: Sequence[Recipe], *, placeholder: bool = False
) -> Iterator[Rendered | Placeholder]:
    """Yield each result as it is ready. Raises UnsupportedType, ImageTooLarge or Undecodable."""
    header = probe(io.BytesIO(original))
    outputs = plan.outputs(header, recipes)
    yield from _stills(original, header, [output for output in outputs if not output.animated], placeholder)
    for output in outputs:
        if output.animated:
            frames = _animated(original, header, output)
            yield from _results(
                output, animation.encode(frames, header.frames, header.plays, plan.encoding(output))
            )


def measure(data: bytes) -> Size | None:
    """Decode every pixel of a finished variant. Return its size, or None if it is damaged or cut off."""
    try:
        # Padding can take a variant past the limits for an upload.
        header = read_header(io.BytesIO(data))
        for _ in decode.frames(data, header):
            pass
    except Problem:
        return None
    # Decoders forgive a missing end mark, but every variant was written with one.
    return header.size if data.endswith(END_MARKS.get(header.kind, b"")) else None


def _stills(
    original: bytes, header: Header, outputs: list[plan.Output], placeholder: bool
) -> Iterator[Rendered | Placeholder]:
    tiny = plan.placeholder_layout(header)
    layouts = [output.layout for output in outputs] + [tiny] * placeholder
    if not layouts:
        return
    shrinking = plan.shrinking(header, layouts)
    sizes = _sizes(original, header, shrinking)
    for output in outputs:
        picture = framed(sizes.draw(output.layout), output.layout.canvas, output.recipe)
        recipe = plan.encoding(output, alpha=picture.has_transparency_data)
        yield from _results(output, still.encode(picture, recipe))
    if placeholder:
        # In this order, or the placeholder would be drawn from the sketch's picture and change.
        smallest = sizes.draw(tiny, rough=True)
        if finer := plan.second_decode(header, shrinking):
            sizes = _sizes(original, header, finer)
        small = sizes.draw(plan.sketch_layout(header), rough=True)
        yield _placeholder(smallest, sketch_of(small, header.size))


def _sizes(original: bytes, header: Header, shrinking: plan.Shrinking) -> Sizes:
    return Sizes(next(decode.frames(original, header, shrinking.eighths)), header, shrinking.averaged)


def _animated(original: bytes, header: Header, output: plan.Output) -> animation.Frames:
    """Decode again for each output: holding the frames would take memory in proportion to their number."""
    averaged, clock = plan.shrinking(header, [output.layout]).averaged, 0.0
    for frame in decode.frames(original, header):
        picture = Sizes(frame, header, averaged).draw(output.layout)
        # Browsers show a frame of 10 ms or less for 100. Rounding the clock keeps fractions from adding up.
        start, clock = clock, clock + (frame.milliseconds if frame.milliseconds > 10 else 100)
        yield framed(picture, output.layout.canvas, output.recipe), round(clock) - round(start)


def _results(output: plan.Output, data: bytes) -> Iterator[Rendered]:
    return (Rendered(index, data, *output.layout.canvas) for index in output.indexes)


def _placeholder(tiny: Image.Image, sketch: bytes) -> Placeholder:
    # Weighted by alpha, since what is not seen should not tint it.
    *sums, alpha = ImageStat.Stat(tiny.convert("RGBA").convert("RGBa")).sum
    colour = bytes(min(255, round(255 * total / alpha)) if alpha else 255 for total in sums)
    data = base64.b64encode(still.encode(tiny, PLACEHOLDER)).decode()
    return Placeholder(f"#{colour.hex()}", f"data:{PLACEHOLDER.mime_type};base64,{data}", sketch)
