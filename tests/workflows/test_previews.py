"""A reviewer can see whatever an approval would publish."""

import io
import json

import pytest
from PIL import Image

from pictures import picture

pytestmark = pytest.mark.main_stack_only


HOLD = 'collections.default = { review = "hold", types = ["jpeg", "png", "svg"] }'
embedded = pytest.mark.parametrize("settings", ["embedded"], indirect=True)


async def whole_size(world, image):
    if not (whole := image["previews"].get("whole.preview")):
        return None
    return Image.open(io.BytesIO((await world.browser.get(whole["url"])).content)).size


@embedded
@pytest.mark.parametrize(
    ("size", "format", "previewed"),
    [
        ((900, 16_000), "JPEG", (900, 16_000)),
        ((8000, 500), "JPEG", (8000, 500)),
        ((1170, 4000), "PNG", (1170, 4000)),
        ((2000, 8000), "JPEG", (1280, 5120)),
        ((200, 20_000), "JPEG", (200, 20_000)),
        ((200, 20_000), "PNG", (200, 20_000)),
        # `hero` shows these well enough.
        ((3000, 2000), "JPEG", None),
        ((2400, 1000), "JPEG", None),
        ((100, 1500), "JPEG", None),
    ],
    ids=str,
)
async def test_a_long_picture_is_previewed_by_its_short_side(world, size, format, previewed):
    world.configure(HOLD)
    image = await world.processed(picture("red", size, format))
    assert await whole_size(world, image) == previewed
    assert set((await world.reviewed(image, "approve"))["variants"]) == {"thumb", "card", "hero"}


@embedded
async def test_a_long_drawing_is_previewed_by_its_short_side(world):
    world.configure(HOLD)
    drawing = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 100"><path d="M0 0h24v50z"/></svg>'
    assert await whole_size(world, await world.processed(drawing)) == (1280, 5333)


@embedded
@pytest.mark.parametrize(("width", "previewed"), [(0.05, (4000, 4000)), (0.9, (1280, 1280))])
async def test_a_strip_that_a_crop_cuts_out_is_legible_in_the_whole_preview(world, width, previewed):
    world.configure(HOLD)
    crop = json.dumps({"x": 0, "y": 0, "width": width, "height": 1})
    assert (
        await whole_size(world, await world.processed(picture("red", (4000, 4000)), crop=crop)) == previewed
    )
