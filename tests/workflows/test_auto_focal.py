import io

import pytest
from PIL import Image

from pictures import COLOURS, colour_name, encoded
from stillroom.backends.renderer import RendererPool
from stillroom.rules.errors import Misconfigured
from stillroom.workflows.rendering.output import Output
from world import both_stacks, key_of

pytestmark = pytest.mark.main_stack_only


CONFIG = """
presets.thumb = { width = 40, height = 40, fit = "cover" }
presets.hero = { width = 300 }
"""
ELSEWHERE = "UPDATE auto_focal SET x = 0"  # as another model, or another release, might have found it


def product():
    """A square crop shows the red product only if it has moved to the right."""
    picture = Image.new("RGB", (1200, 200), COLOURS["green"])
    picture.paste(COLOURS["red"], (900, 20, 1060, 180))
    return encoded(picture, "PNG")


async def centre_of(world, image, name="thumb"):
    answer = await world.browser.get((await world.get(image))["variants"][name]["url"])
    picture = Image.open(io.BytesIO(answer.content))
    return colour_name(encoded(picture.crop((12, 12, 28, 28)), "PNG"))


@pytest.fixture(autouse=True)
def configured(world):
    world.configure(CONFIG)


async def test_a_point_is_found_by_default_and_a_callers_wins(world):
    image = await world.processed(product())
    assert image["focal"] is None and image["auto_focal"] == pytest.approx({"x": 0.817, "y": 0.5}, abs=0.03)
    assert await centre_of(world, image) == "red"

    await world.patch(image, focal={"x": 0, "y": 0})
    await world.drain()
    assert await centre_of(world, image) == "green"
    await world.patch(image, focal=None)
    await world.drain()
    assert await world.get(image) == image

    assert (await world.processed(product(), focal='{"x": 0, "y": 0}'))["auto_focal"] is None


async def test_a_presets_own_point_does_not_follow_the_images(world):
    world.configure(
        CONFIG + 'presets.left = { width = 40, height = 40, fit = "cover", focal = { x = 0, y = 0 } }'
    )
    image = await world.processed(product())
    await world.patch(image, focal={"x": 0.82, "y": 0.5})
    await world.drain()
    assert [await centre_of(world, image, name) for name in ("thumb", "left")] == ["red", "green"]
    assert (await world.get(image))["variants"]["left"] == image["variants"]["left"]


@both_stacks
async def test_the_stored_point_serves_a_repair_a_new_preset_an_undo_and_a_rollback(world):
    image = await world.processed(product())
    await world.sql(ELSEWHERE)
    await world.storage.delete([key_of(image["variants"]["thumb"])])
    await world.browser.get(image["variants"]["thumb"]["url"])
    await world.drain()
    assert await centre_of(world, image) == "green"

    await world.apply(CONFIG + 'presets.later = { width = 41, height = 41, fit = "cover" }')
    await world.drain()
    assert await centre_of(world, image, "later") == "green"

    for rotate, colour in ((90, "red"), (None, "green")):
        await world.patch(image, rotate=rotate)
        await world.settle_for_good()
        assert await centre_of(world, image) == colour

    await world.run(await world.replace(image, encoded(Image.new("RGB", (9, 9)), "PNG")))
    await world.http.post(
        f"/v1/images/{image['id']}/rollback", json={"version": 1}, headers={"Idempotency-Key": "k"}
    )
    await world.drain()
    assert await centre_of(world, image) == "green"

    await world.delete(image)
    assert await world.sql("SELECT * FROM auto_focal") == []


@both_stacks
async def test_no_crop_is_written_before_its_point_and_a_worker_that_was_overtaken_writes_neither(world):
    image = await world.upload(product())
    async with world.paused(world.run(image), Output, "keep") as frozen:
        assert not [key for key in world.writes if "/thumb-" in key]
        world.advance(minutes=5)
        assert await world.drain() == ["done"]
        await world.sql(ELSEWHERE)
        writes = len(world.writes)
    assert (frozen.result(), len(world.writes)) == ("overtaken", writes)
    assert (await world.get(image))["auto_focal"]["x"] == 0


async def test_a_model_that_has_gone_is_an_outage_and_fails_no_picture(world, tmp_path):
    image, sound = await world.upload(product()), world.renderers
    async with RendererPool(1, face_model=tmp_path / "gone.onnx") as world.renderers:
        with pytest.raises(Misconfigured, match="STILLROOM_FACE_MODEL"):
            await world.renderers.check_face_model()
        assert await world.drain() == ["outage"]
    world.renderers = sound
    await world.settle_for_good()
    assert await centre_of(world, image) == "red"
