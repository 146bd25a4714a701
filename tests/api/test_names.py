"""URLs from a site's own names, and the picture that answers where a name has none."""

import asyncio
import io
from urllib.parse import urljoin

import pytest
from PIL import Image

from pictures import CUT_OFF, colour_name, picture
from stillroom.backends.catalog import names
from stillroom.rules.errors import BadSetting
from world import both_stacks

pytestmark = pytest.mark.main_stack_only


CONFIG = """
presets.thumb = { width = 16, height = 16, fit = "cover" }
presets.web = { widths = [20, 40], formats = ["avif", "jpeg"], lazy = true }
collections.people = { public_names = true %s }
"""
RED, BLUE, GREEN = (picture(colour, (64, 48), "PNG") for colour in ("red", "blue", "green"))


@pytest.fixture
def site(world):
    world.configure(CONFIG % "")
    return world


@pytest.fixture
def with_fallback(tmp_path):
    (file := tmp_path / "nobody.png").write_bytes(GREEN)
    return CONFIG % f', fallback = "{file}"'


async def get(world, preset="thumb", collection="people", accept="*/*", **name):
    url = f"/by/{collection}/{preset}"
    return await world.browser.get(url, params=name, headers={"Accept": accept}, follow_redirects=True)


async def colour(world, **name):
    answer = await get(world, **name)
    return colour_name(answer.content) if answer.is_success else answer.status_code


async def test_an_owner_leads_to_its_first_image_that_is_served(site):
    await site.processed(CUT_OFF, owner="a/b é", collection="people")
    await site.processed(GREEN, owner="a/b é", collection="people", hold=True)
    await site.processed(GREEN, owner="a/b é")
    first = await site.processed(RED, owner="a/b é", collection="people")
    await site.processed(BLUE, owner="a/b é", collection="people")

    assert await colour(site, owner="a/b é") == "red"
    await site.delete(first)
    assert await colour(site, owner="a/b é") == "blue"
    assert await colour(site, owner="a") == 404


async def test_a_source_id_follows_replacements_and_answers_as_the_id_does(site):
    image = await site.processed(RED, source_id="sku/1", collection="people")
    await site.processed(BLUE, source_id="sku/1", collection="people")

    by_name = await site.browser.get("/by/people/thumb?source_id=sku/1")
    by_id = await site.browser.get(f"/i/{image['id']}/thumb")

    assert await colour(site, source_id="sku/1") == "blue"
    for header in ("location", "cache-control", "vary", "access-control-allow-origin"):
        assert by_name.headers[header] == by_id.headers[header]


async def test_a_name_has_a_lazy_variant_made(site, monkeypatch):
    monkeypatch.setattr("stillroom.workflows.library.links.LONG_WAIT_SECONDS", 0.5)
    site.set(lazy_wait_seconds=0)
    await site.processed(RED, owner="a", collection="people")

    assert (await get(site, "web", owner="a", w=21)).status_code == 503
    while not await site.drain():
        pass

    assert Image.open(io.BytesIO((await get(site, "web", owner="a", w=21)).content)).size == (40, 30)


async def test_a_source_id_whose_upload_was_a_duplicate_leads_to_that_image(site):
    for source_id in ("first", "second"):
        await site.processed(RED, owner="a", source_id=source_id, collection="people")

    assert await colour(site, owner="a", source_id="second") == "red"
    assert await colour(site, owner="b", source_id="second") == 404


@pytest.mark.parametrize("earlier", [None, RED, BLUE], ids=["new", "duplicate", "replacement"])
@both_stacks
async def test_a_source_id_that_a_token_chose_needs_its_owner_beside_it(site, earlier):
    site.configure(CONFIG % ", single = true")
    token = (await site.token(owner="a", collection="people", can=["upload", "edit"]))["token"]
    if earlier:
        await site.processed(earlier, owner="a", collection="people")

    await site.processed(RED, token=token, source_id="logo")

    assert await colour(site, owner="a", source_id="logo") == "red"
    assert await colour(site, source_id="logo") == 404


async def test_a_source_id_alone_prefers_no_owner_and_then_the_oldest(site):
    await site.processed(RED, owner="b", source_id="logo", collection="people")
    await site.processed(BLUE, owner="a", source_id="logo", collection="people")
    assert await colour(site, source_id="logo") == "red"
    assert await colour(site, source_id="logo", owner="a") == "blue"

    await site.processed(GREEN, source_id="logo", collection="people")
    assert await colour(site, source_id="logo") == "green"


@both_stacks
async def test_a_draft_has_no_name(site):
    await site.processed(RED, source_id="logo", token=(await site.token(collection="people"))["token"])

    assert await colour(site, source_id="logo") == 404


@pytest.mark.parametrize("collection", ["default", "unknown"])
async def test_names_are_not_public_unless_the_collection_says_so(site, collection):
    await site.processed(RED, owner="a")

    assert await colour(site, collection=collection, owner="a") == 404


@pytest.mark.parametrize("name", [{}, {"owner": ""}, {"owner": "a\0"}, {"source_id": "x" * 256}])
async def test_a_missing_or_impossible_name_is_refused(site, name):
    assert await colour(site, **name) == 422


async def test_the_fallback_answers_in_each_presets_size_and_format(site, with_fallback):
    site.configure(with_fallback)

    for asked, expected in [
        ({}, ("WEBP", (16, 16))),
        ({"preset": "web", "w": 20, "accept": "image/avif"}, ("AVIF", (20, 15))),
        ({"preset": "web.40.jpeg"}, ("JPEG", (40, 30))),
    ]:
        answer = await get(site, owner="nobody", **asked)
        opened = Image.open(io.BytesIO(answer.content))
        assert (opened.format, opened.size, colour_name(answer.content)) == (*expected, "green")
        assert answer.headers["content-type"] == opened.get_format_mimetype()
        assert "immutable" in answer.headers["cache-control"]
        assert answer.history[0].headers["cache-control"] == "public, max-age=60"
    assert await colour(site, preset="other", owner="nobody") == 404
    assert (await site.browser.get("/by/people/fallback/thumb-0.webp")).status_code == 404
    assert (await site.listed(), await site.objects()) == ([], [])


@pytest.mark.parametrize("withdrawal", ["delete", "block", "private"])
async def test_a_withdrawn_picture_cannot_be_told_from_none(site, with_fallback, withdrawal):
    site.configure(with_fallback)
    image = await site.processed(RED, owner="a", collection="people")
    assert await colour(site, owner="a") == "red"

    if withdrawal == "private":
        await site.apply(with_fallback.replace("public_names", "private = true, public_names"))
    else:
        await (site.delete(image) if withdrawal == "delete" else site.decide(image, "block"))

    gone, never = [await site.browser.get(f"/by/people/thumb?owner={owner}") for owner in "ab"]
    assert gone.headers["location"] == never.headers["location"]
    assert (
        colour_name((await site.browser.get(urljoin(str(gone.url), gone.headers["location"]))).content)
        == "green"
    )


def test_a_fallback_that_cannot_answer_stops_start_up(world, tmp_path):
    (file := tmp_path / "nobody.png").write_bytes(CUT_OFF)

    with pytest.raises(BadSetting, match=r"collections\.people\.fallback: .*nobody\.png"):
        world.configure(CONFIG % f', fallback = "{file}"')
    with pytest.raises(ValueError, match="needs public_names"):
        world.configure(f'collections.people.fallback = "{file}"')


async def test_a_flood_of_names_is_bounded_and_is_not_taken_for_an_outage(site, monkeypatch):
    gone = await site.processed(RED, owner="gone", collection="people")
    assert await colour(site, owner="gone") == "red"
    await site.delete(gone)
    find = names.find

    async def slowly(*args):
        await asyncio.sleep(0.1)
        return await find(*args)

    monkeypatch.setattr(names, "find", slowly)
    monkeypatch.setattr("stillroom.workflows.library.sightings.PATIENCE_SECONDS", 2.5)
    monkeypatch.setattr("stillroom.workflows.library.sightings.MAX_IN_LINE", 30)
    owners = [*range(29), "gone", *range(30, 60)]

    answers = await asyncio.gather(*(site.browser.get(f"/by/people/thumb?owner={owner}") for owner in owners))

    assert [answer.status_code for answer in answers[:30]] == [404] * 30
    assert answers[-1].json()["code"] == "busy"
