"""The steps of a render, in order: probe, plan, decode, resize, convert, turn, mark, encode."""

import base64
import io
from collections.abc import Iterator, Sequence

from PIL import Image, ImageStat

from stillroom.imaging import decode, plan, subjects
from stillroom.imaging.canvas import finished
from stillroom.imaging.encoders import animation, still
from stillroom.imaging.first_frame import FirstFrame, first_frame
from stillroom.imaging.headers import jpeg, png
from stillroom.imaging.likeness import sketch_of
from stillroom.imaging.planes import PlaneSizes
from stillroom.imaging.probe import Header, probe, read_header
from stillroom.imaging.resize import Sizes, rotated
from stillroom.imaging.results import Found, Placeholder, Rendered, Result
from stillroom.rules.edits import UNEDITED, Edits, Focal
from stillroom.rules.errors import Problem
from stillroom.rules.geometry import Layout, Size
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
    original: bytes,
    recipes: Sequence[Recipe],
    *,
    placeholder: bool = False,
    edits: Edits = UNEDITED,
    face_model: str | None = None,
) -> Iterator[Result]:
    """Yield each result as it is ready. `edits` are the placeholder's.

    Raises UnsupportedType, ImageTooLarge or Undecodable.
    """
    header, found = probe(io.BytesIO(original)), dict[Edits, Focal]()
    for result in _stills(original, header, recipes, placeholder, edits, face_model):
        if isinstance(result, Found):
            found[result.edits] = result.focal
        yield result
    if header.frames == 1:
        return
    for output in plan.outputs(header, {at: recipe.with_found(found) for at, recipe in enumerate(recipes)}):
        if output.animated:
            frames = _animated(original, header, output)
            yield from _results(output, animation.encode(frames, header.plays, plan.encoding(output)))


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
    original: bytes,
    header: Header,
    recipes: Sequence[Recipe],
    placeholder: bool,
    edits: Edits,
    face_model: str | None,
) -> Iterator[Result]:
    """Everything that is made from the first frame."""
    known = {at: recipe for at, recipe in enumerate(recipes) if recipe.focal}
    waiting = {at: recipe for at, recipe in enumerate(recipes) if not recipe.focal}
    finding = plan.finding_layouts(header, recipes, face_model)
    layouts = [output.layout for output in plan.outputs(header, known | waiting) if not output.animated]
    tiny = plan.placeholder_layout(header, edits)
    layouts += [*finding.values(), *[tiny] * placeholder]
    if not layouts:
        return
    sizes = first_frame(original, header, plan.shrinking(header, layouts), recipes)
    # These go first, so that focal points are found in the smallest of them.
    yield from _encoded(sizes, plan.outputs(header, known))
    found = {each: subjects.find_focal(_tiny(sizes, layout), face_model) for each, layout in finding.items()}
    yield from (Found(*each) for each in found.items())
    waiting = {at: recipe.with_found(found) for at, recipe in waiting.items()}
    yield from _encoded(sizes, plan.outputs(header, waiting))
    if placeholder:
        sketch = sketch_of(_tiny(sizes, plan.sketch_layout(header)), plan.grid(header))
        yield _placeholder(_tiny(sizes, tiny), sketch, edits)


def _encoded(sizes: FirstFrame, outputs: list[plan.Output]) -> Iterator[Rendered]:
    for output in outputs:
        if not output.animated:
            yield from _results(output, _still(sizes, output))


def _still(sizes: FirstFrame, output: plan.Output) -> bytes:
    if isinstance(sizes, PlaneSizes) and (data := sizes.lossy_webp(output.layout, plan.encoding(output))):
        return data
    picture = finished(sizes.draw(output.layout), output.layout, output.recipe)
    return still.encode(picture, plan.encoding(output, alpha=picture.has_transparency_data))


def _tiny(sizes: FirstFrame, layout: Layout) -> Image.Image:
    return rotated(sizes.draw(layout, rough=True), layout)


def _animated(original: bytes, header: Header, output: plan.Output) -> animation.Frames:
    """Decode again for each output: holding the frames would take memory in proportion to their number."""
    averaged, clock = plan.shrinking(header, [output.layout]).averaged, 0.0
    for frame in decode.frames(original, header):
        picture = Sizes(frame, header, averaged).draw(output.layout)
        # Browsers show a frame of 10 ms or less for 100. Rounding the clock keeps fractions from adding up.
        start, clock = clock, clock + (frame.milliseconds if frame.milliseconds > 10 else 100)
        yield finished(picture, output.layout, output.recipe), round(clock) - round(start)


def _results(output: plan.Output, data: bytes) -> Iterator[Rendered]:
    return (Rendered(index, data, *output.layout.canvas) for index in output.indexes)


def _placeholder(tiny: Image.Image, sketch: bytes, edits: Edits) -> Placeholder:
    # Weighted by alpha, since what is not seen should not tint it.
    *sums, alpha = ImageStat.Stat(tiny.convert("RGBA").convert("RGBa")).sum
    colour = bytes(min(255, round(255 * total / alpha)) if alpha else 255 for total in sums)
    data = base64.b64encode(still.encode(tiny, PLACEHOLDER)).decode()
    return Placeholder(f"#{colour.hex()}", f"data:{PLACEHOLDER.mime_type};base64,{data}", sketch, edits)
