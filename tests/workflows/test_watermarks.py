import io

import pytest
from PIL import Image

from pictures import BLUE, CUT_OFF, GREEN, RED, colour_name, encoded
from stillroom.rules.errors import BadSetting
from stillroom.settings import load_config
from stillroom.workflows.rendering.config_files import with_files
from stillroom.workflows.upkeep.backfill import any_differs
from world import both_stacks, key_of

pytestmark = pytest.mark.main_stack_only


def config(logo):
    return f"""
    presets.thumb = {{ width = 100 }}
    presets.hero = {{ width = 800, watermark = {{ file = "{logo}", corner = "centre", width = 0.5 }} }}
    """


async def middle_of(world, variant):
    picture = Image.open(io.BytesIO((await world.browser.get(variant["url"])).raise_for_status().content))
    x, y = picture.width // 2, picture.height // 2
    return colour_name(encoded(picture.crop((x - 4, y - 4, x + 4, y + 4)), "PNG"))


@both_stacks
async def test_workers_and_repairs_need_no_file_and_only_other_bytes_move_a_url(world, tmp_path):
    (logo := tmp_path / "logo.jpg").write_bytes(BLUE)
    world.configure(config(logo))
    images = [await world.upload(RED) for _ in range(2)]
    logo.rename(moved := tmp_path / "moved.jpg")
    world.configure("")
    await world.drain()
    first = (await world.get(images[0]))["variants"]
    assert [await middle_of(world, first[name]) for name in ("hero", "thumb")] == ["blue", "red"]
    assert len(await world.sql("SELECT * FROM watermark")) == 1

    await world.storage.delete([key_of(first["hero"])])
    await world.browser.get(first["hero"]["url"])
    await world.drain()
    assert await middle_of(world, first["hero"]) == "blue"

    world.configure(config(moved))
    assert not await any_differs(world.runtime)
    moved.write_bytes(GREEN)
    await world.apply(config(moved))
    await world.patch(images[1], rotate=90)
    await world.drain()
    second, turned = [(await world.get(image))["variants"] for image in images]
    assert [await middle_of(world, each["hero"]) for each in (first, second, turned)] == [
        "blue",
        "green",
        "green",
    ]
    assert second["thumb"] == first["thumb"]


async def test_a_reviewer_sees_what_the_mark_covers(world, tmp_path):
    (logo := tmp_path / "logo.jpg").write_bytes(BLUE)
    world.configure(config(logo))
    previews = (await world.processed(RED, hold=True))["previews"]
    assert [await middle_of(world, previews[name]) for name in ("hero", "whole.preview")] == ["blue", "red"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (None, "No such file"),
        (b"%PDF-1.7", "a PDF document"),
        (CUT_OFF, "damaged, cut off"),
        (RED + bytes(5_000_000), "may have 5 MB"),
        (encoded(Image.new("1", (4000, 3000)), "PNG"), "may have 10 megapixels"),
    ],
    ids=range(5),
)
def test_a_file_that_would_fail_every_upload_is_a_wrong_setting(tmp_path, content, words):
    (file := tmp_path / "stillroom.toml").write_text(config("logo"))
    if content:
        (tmp_path / "logo").write_bytes(content)
    with pytest.raises(BadSetting, match=f"presets.hero.watermark.file: {tmp_path}/logo: .*{words}"):
        with_files(load_config(file), file)
