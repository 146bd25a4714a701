"""An SVG is accepted only where its collection lists it, by every way in."""

import io
from itertools import product
from uuid import uuid4

import pytest
from PIL import Image

from drawings import FIGMA, HALVES, svg
from pictures import RED, picture
from stillroom.rules.limits import PHOTO_TYPES

WORDED = svg("<text>Acme</text>")
LICENSED = svg(before=f"<!-- {'licence ' * 2000} -->")


@pytest.fixture(autouse=True)
def logos(world):
    world.configure('collections.logo = { presets = ["thumb"], types = ["png", "svg"] }')


async def as_body(world, data, **params):
    return await world.post(data, **params)


async def as_form(world, data, **params):
    files = {"upload": ("logo.svg", data)}
    return await world.http.post(
        "/v1/images", data=params, files=files, headers={"Idempotency-Key": uuid4().hex}
    )


async def as_form_without_a_name(world, data, **params):
    files = {"upload": (None, data)}
    return await world.http.post(
        "/v1/images", data=params, files=files, headers={"Idempotency-Key": uuid4().hex}
    )


async def in_pieces(world, data, **params):
    tus = world.tus()
    path = await tus.start(data, **params)
    for start, end in ((0, 60), (60, len(data))):
        if (answer := await tus.patch(path, start, data[start:end])).is_error:
            return answer
    return await tus.get(path)


EVERY_WAY = (as_body, as_form, in_pieces)
# For what the file's content decides, whatever the database and the store are.
one_stack = pytest.mark.parametrize("settings", ["embedded"], indirect=True)


async def test_it_is_accepted_where_it_is_listed_even_after_a_long_comment(world):
    for send, data in [*product(EVERY_WAY, [FIGMA, LICENSED]), (as_form_without_a_name, FIGMA)]:
        answer = await send(world, data + f"<!--{send.__name__}-->".encode(), collection="logo")
        original = answer.raise_for_status().json()["original"]
        assert (original["mime_type"], original["width"], original["height"]) == ("image/svg+xml", 100, 50)


@one_stack
async def test_elsewhere_any_svg_gets_the_same_refusal(world):
    for send, data in product(EVERY_WAY, [FIGMA, WORDED, LICENSED, svg()[:-9]]):
        problem = (answer := await send(world, data)).json()
        assert (answer.status_code, problem["limit"]) == (415, list(PHOTO_TYPES.values()))
        assert "SVG" in problem["detail"] and "JPEG, PNG" in problem["detail"]
    assert not await world.listed()


@one_stack
async def test_a_refusal_names_its_cause(world):
    for send in EVERY_WAY:
        problem = (answer := await send(world, WORDED, collection="logo")).json()
        assert (answer.status_code, problem["code"]) == (422, "undecodable")
        assert "Convert the text to outlines" in problem["detail"]


@one_stack
async def test_another_file_is_offered_the_collection_s_types(world):
    for send in EVERY_WAY:
        problem = (await send(world, b"%PDF-1.7" + bytes(99), collection="logo")).json()
        assert problem["detail"] == "The file is a PDF document. Choose a photo in PNG or SVG."
        assert problem["limit"] == ["image/png", "image/svg+xml"]


@one_stack
async def test_an_empty_file_is_offered_the_collection_s_types(world):
    for answer in (
        await world.post(b"", collection="logo"),
        await world.tus().post(0, collection="logo"),
    ):
        assert answer.status_code == 415
        assert answer.json()["detail"] == "The file is empty. Choose a photo in PNG or SVG."


@one_stack
async def test_half_a_character_in_a_reference_still_gets_an_answer(world):
    answer = await world.post(svg(r'<rect fill="url(a\d800 b)"/>'), collection="logo")
    assert answer.status_code == 422 and '"ab"' in answer.json()["detail"]


async def test_a_replacement_follows_its_image_s_collection(world):
    logo, photo = await world.upload(picture("red", format="PNG"), collection="logo"), await world.upload(RED)
    assert (await world.replace(logo, FIGMA))["version"] == 2
    assert (await world.put(logo, WORDED)).status_code == 422
    assert (await world.put(photo, WORDED)).status_code == 415
    await world.delete(logo)
    assert (await world.put(logo, FIGMA)).status_code == 404


@one_stack
async def test_markup_in_a_page_s_own_field_is_not_the_file(world):
    options = {"data": {"signature": svg().decode()}, "files": {"upload": ("a.jpg", RED)}}
    answer = await world.http.post("/v1/images", **options, headers={"Idempotency-Key": "a"})
    assert answer.json()["original"]["mime_type"] == "image/jpeg"


async def test_a_tiny_drawing_fills_each_preset_sharply_can_be_edited_and_is_never_served(world):
    world.configure("""
        presets.wide = { width = 900, format = "png" }
        presets.thumb = { width = 50, height = 50, fit = "cover" }
        collections.default = { types = ["svg"], min_width = 500 }
    """)
    data = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4.5 1.5">
        <script>alert(1)</script><path d="M0 0h1.5v1.5H0z" fill="#00f"/></svg>"""

    async def opacity_along(image):
        answer = await world.browser.get((await world.get(image))["variants"]["wide"]["url"])
        alpha = Image.open(io.BytesIO(answer.content)).convert("RGBA").getchannel("A")
        return alpha.size, alpha.crop((0, 10, alpha.width, 11)).tobytes()

    image = await world.processed(data)
    assert await opacity_along(image) == ((900, 300), b"\xff" * 300 + bytes(600))
    assert image["variants"]["thumb"]["width"] == 50 and image["placeholder"]["color"] == "#0000ff"

    await world.patch(image, rotate=180, crop={"x": 2 / 3 - 0.001, "y": 0.5, "width": 0.002, "height": 0.003})
    await world.drain()
    assert await opacity_along(image) == ((900, 450), bytes(450) + b"\xff" * 450)

    (key,) = [key for key in await world.objects() if key.endswith(".svg")]
    assert (await world.browser.get(f"/media/{key}")).status_code == 404
    original = await world.http.get(f"/v1/images/{image['id']}/original")
    assert (original.content, original.headers["content-type"]) == (data, "application/octet-stream")
    assert original.headers["content-disposition"].startswith("attachment")


@one_stack
async def test_a_drawing_has_less_time_than_a_photo(world, monkeypatch):
    monkeypatch.setattr("stillroom.backends.renderer.pool.DRAWING_SECONDS", 0.001)
    assert (await world.processed(FIGMA, collection="logo"))["error"]["code"] == "render_timeout"
    assert (await world.processed(RED))["status"] == "processed"


@one_stack
async def test_a_drawing_that_needs_far_more_memory_than_it_seems_to_gets_it_only_once_that_is_set_aside(
    world,
):
    tile = f'<pattern id="a" width="300" height="300" patternUnits="userSpaceOnUse">{HALVES}</pattern>'
    image = await world.upload(
        svg(tile + '<rect width="100" height="50" fill="url(#a)"/>'), collection="logo"
    )
    assert await world.drain() == ["retry"]
    world.advance(minutes=1)
    assert await world.drain() == ["done"]
    assert (await world.get(image))["status"] == "processed"
