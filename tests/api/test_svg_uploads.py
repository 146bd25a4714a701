"""An SVG is accepted only where its collection lists it, by every way in."""

import pytest

from drawings import FIGMA, svg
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
    return await world.http.post("/v1/images", data=params, files=files, headers={"Idempotency-Key": "a"})


async def as_form_without_a_name(world, data, **params):
    files = {"upload": (None, data)}
    return await world.http.post("/v1/images", data=params, files=files, headers={"Idempotency-Key": "a"})


async def in_pieces(world, data, **params):
    tus = world.tus()
    path = await tus.start(data, **params)
    for start, end in ((0, 60), (60, len(data))):
        if (answer := await tus.patch(path, start, data[start:end])).is_error:
            return answer
    return await tus.get(path)


every_way = pytest.mark.parametrize("send", [as_body, as_form, in_pieces])


@pytest.mark.parametrize("send", [as_body, as_form, as_form_without_a_name, in_pieces])
async def test_it_is_accepted_where_it_is_listed(world, send):
    original = (await send(world, FIGMA, collection="logo")).raise_for_status().json()["original"]
    assert (original["mime_type"], original["width"], original["height"]) == ("image/svg+xml", 100, 50)


@every_way
async def test_a_long_comment_may_come_first(world, send):
    assert (await send(world, LICENSED, collection="logo")).json()["original"]["width"] == 100


@every_way
@pytest.mark.parametrize(
    "data", [FIGMA, WORDED, LICENSED, svg()[:-9]], ids=["good", "text", "comment", "cut"]
)
async def test_elsewhere_any_svg_gets_the_same_refusal(world, send, data):
    problem = (answer := await send(world, data)).json()
    assert (answer.status_code, problem["limit"]) == (415, list(PHOTO_TYPES.values()))
    assert "SVG" in problem["detail"] and "JPEG, PNG" in problem["detail"]
    assert not await world.listed()


@every_way
async def test_a_refusal_names_its_cause(world, send):
    problem = (answer := await send(world, WORDED, collection="logo")).json()
    assert (answer.status_code, problem["code"]) == (422, "undecodable")
    assert "Convert the text to outlines" in problem["detail"]


@every_way
async def test_another_file_is_offered_the_collection_s_types(world, send):
    problem = (await send(world, b"%PDF-1.7" + bytes(99), collection="logo")).json()
    assert problem["detail"] == "The file is a PDF document. Choose a photo in PNG or SVG."
    assert problem["limit"] == ["image/png", "image/svg+xml"]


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


async def test_markup_in_a_page_s_own_field_is_not_the_file(world):
    options = {"data": {"signature": svg().decode()}, "files": {"upload": ("a.jpg", RED)}}
    answer = await world.http.post("/v1/images", **options, headers={"Idempotency-Key": "a"})
    assert answer.json()["original"]["mime_type"] == "image/jpeg"
