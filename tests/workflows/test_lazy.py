"""Lazy variants: made when they are first asked for, and then kept like any other."""

import asyncio
import base64
from urllib.parse import urljoin

import pytest

from pictures import colour_name, picture
from stillroom.backends.renderer import RendererFailed
from stillroom.rules.errors import Unavailable
from stillroom.rules.presets import NEXT_WIDTHS
from stillroom.workflows.upkeep import backfill
from stillroom.workflows.upkeep.forecast import forecast
from visiting import (
    ALL_LAZY,
    BLUE,
    CHROME,
    PRESETS,
    PRIVATE,
    RED,
    ask,
    facts,
    fetched,
    impatient,
    links,
    made,
    names,
    working,
)
from world import both_stacks

pytestmark = pytest.mark.main_stack_only


@pytest.fixture
async def site(world, monkeypatch):
    return impatient(world, monkeypatch)


async def test_a_new_install_offers_next_js_its_widths_and_an_upload_makes_none(world):
    image = await world.processed(picture("red", (4000, 40), "PNG"))

    assert names(world.writes) == sorted(image["variants"]) == ["card", "hero", "thumb"]
    assert list(image["srcset"]["web"]) == ["image/avif", "image/webp", "image/jpeg"]
    assert tuple(links(image)) == NEXT_WIDTHS
    assert image["lazy"] == {"web": {"width": 3840, "height": 38}}


@pytest.mark.parametrize(
    ("accept", "width", "expected"),
    [
        (CHROME, 41, ("AVIF", (80, 40))),
        ("image/webp,*/*", 80, ("WEBP", (80, 40))),
        ("*/*", 1, ("JPEG", (40, 20))),
        (CHROME, 9999, ("AVIF", (200, 100))),
    ],
)
async def test_the_first_request_waits_for_the_rounded_width_in_the_best_format(
    site, accept, width, expected
):
    image = await site.processed(RED)
    async with working(site):
        answer = await ask(site, image, accept=accept, w=width)

    assert answer.headers["cache-control"] == "public, max-age=60"
    assert facts(await fetched(site, answer)) == expected
    assert await site.get(image) == image


@both_stacks
async def test_many_requests_at_once_cause_one_render(site):
    image = await site.processed(RED)
    site.writes.clear()
    async with working(site):
        # The picture is 200 wide, so all of these are one file.
        answers = await asyncio.gather(*(ask(site, image, w=161 + 20 * at) for at in range(40)))

    assert names(site.writes) == ["web.320.avif"]
    assert {answer.headers["location"] for answer in answers} == {f"../../media/{site.writes[0]}"}


async def test_until_it_is_made_a_variant_of_the_same_shape_stands_in_uncached(site):
    image = await site.processed(RED)

    answer = await ask(site, image, w=40)

    assert answer.headers["cache-control"] == "no-store"
    assert facts(await fetched(site, answer)) == ("WEBP", (120, 60))
    assert await site.get(image) == image
    assert await site.events("image.processed") == [{"image_id": image["id"], "version": 1}]


@pytest.mark.parametrize("look", ['height = 40, fit = "cover"', "still = true", 'watermark.file = "%s"'])
async def test_another_shape_or_look_never_stands_in(site, look, tmp_path):
    (logo := tmp_path / "logo.png").write_bytes(BLUE)
    site.configure(
        PRESETS + f"presets.other = {{ width = 160, lazy = true, {look.replace('%s', str(logo))} }}"
    )
    image = await site.processed(RED)

    answer = await ask(site, image, "other")

    assert (answer.status_code, answer.json()["code"], answer.headers["retry-after"]) == (503, "busy", "2")
    assert facts(await made(site, image, "other"))[1][0] == 160


async def test_every_link_in_a_srcset_gives_its_type_at_its_true_width(site):
    site.configure(
        PRESETS + 'presets.band = { widths = [30, 90, 900], height = 300, fit = "cover", lazy = true }'
    )
    image = await site.processed(RED, rotate=90, crop='{"x": 0, "y": 0, "width": 0.9, "height": 0.5}')

    assert list(links(image)) == [40, 80, 90]
    assert list(links(image, "band")) == [30, 90]
    for preset in ("web", "band"):
        for kind in image["srcset"][preset]:
            for width, url in links(image, preset, kind).items():
                format, size = facts(await made(site, url))
                assert (f"image/{format.lower()}", size[0]) == (kind, width)


async def test_a_collection_may_have_only_lazy_presets(site):
    site.configure(ALL_LAZY)
    image = await site.processed(RED)

    assert (image["status"], image["variants"], image["progress"]) == (
        "processed",
        {},
        {"done": 0, "total": 0},
    )
    assert facts(await made(site, image["url"])) == ("WEBP", (200, 100))


@pytest.mark.parametrize("name", ["web.x.avif", "web.80.png", "web.", "other"])
async def test_only_the_presets_own_variants_can_be_asked_for(site, name):
    assert (await ask(site, await site.processed(RED), name)).status_code == 404
    assert await site.due() == []


async def test_an_edit_drops_lazy_variants_and_renders_none_of_them_again(site):
    image = await site.processed(RED)
    await made(site, image, w=80)
    site.writes.clear()

    await site.patch(image, rotate=90)
    await site.drain()

    assert names(site.writes) == ["hero", "thumb"]
    assert links(await site.get(image))[80] != links(image)[80]  # Browsers keep a link's answer for a while.
    assert facts(await made(site, image, w=80)) == ("AVIF", (80, 160))
    await site.settle_for_good()
    assert names(await site.objects()) == ["hero", "thumb", "web.80.avif"]


async def test_an_edit_that_changes_nothing_in_them_keeps_them(site):
    image = await site.processed(RED)
    await made(site, image, w=80)

    await site.patch(image, focal={"x": 0, "y": 0})

    assert "web.80.avif" in (await ask(site, image, w=80)).headers["location"]


async def test_a_replacement_or_a_delete_takes_its_lazy_variants_along(site):
    image = await site.processed(RED)
    await made(site, image, w=80)
    await ask(site, image, w=40)

    await site.run(await site.replace(image, BLUE))

    assert colour_name(await made(site, image, w=80)) == "blue"
    await site.settle_for_good()
    assert names(await site.objects()) == ["hero", "thumb", "web.80.avif"]
    await ask(site, image, w=40)
    await site.delete(image)
    assert (await ask(site, image, w=80)).status_code == 404
    await site.settle_for_good()
    assert await site.objects() == []


async def test_a_private_image_needs_its_signed_link_which_gains_nothing_more(site):
    await site.apply(PRIVATE)
    image, other = await site.processed(RED), await site.processed(BLUE)
    link = links(image)[80]

    for forged in (link.replace(image["id"], other["id"]), link.replace("web.80.webp", "hero"), link + "0"):
        assert (await ask(site, forged)).status_code == 403
    assert (await ask(site, link.partition("&")[0])).status_code == 404
    assert await site.due() == []

    assert (await ask(site, link)).headers["cache-control"] == "no-store"
    assert facts(await made(site, link)) == ("WEBP", (80, 40))
    assert not [key for key in await site.objects() if key.startswith("images/")]
    site.advance(hours=1)
    answer = await ask(site, link)
    assert answer.headers["cache-control"].startswith("private")
    site.advance(hours=1)
    assert (await ask(site, link)).status_code == 403
    assert (await site.browser.get(urljoin(link, answer.headers["location"]))).status_code == 403


async def test_a_signed_link_never_shows_a_later_picture(site):
    await site.apply(PRIVATE)
    image = await site.processed(RED, crop='{"x": 0, "y": 0, "width": 0.5, "height": 1}')

    uncropped = await site.patch(image, crop=None)
    assert (await ask(site, links(image)[80])).status_code == 404
    await site.run(await site.replace(image, BLUE))
    assert (await ask(site, links(uncropped)[80])).status_code == 404


async def test_a_token_that_may_not_see_a_private_image_gets_no_links(site):
    await site.apply(PRIVATE)
    image = await site.processed(RED, owner="a")

    seen = await site.get(image, (await site.token(owner="a"))["token"])

    assert (seen["srcset"], seen["url"]) == ({}, None)


@pytest.mark.parametrize("withdrawal", ["private", "block"])
async def test_a_withdrawal_purges_lazy_variants_and_makes_no_more(site, withdrawal):
    image = await site.processed(RED)
    await made(site, image, w=80)
    await ask(site, image, w=40)

    await (site.apply(PRIVATE) if withdrawal == "private" else site.decide(image, "block"))

    for width in (80, 160):
        assert (await ask(site, image, w=width)).status_code == 404
    for _ in range(2):
        await site.drain()
    await site.clean()
    assert not [key for key in await site.objects() if key.startswith("images/") or "web." in key]


async def test_a_held_image_offers_nothing_and_its_reviewer_sees_the_whole(site):
    site.configure(PRESETS.replace("640]", "1640]") + 'collections.default.presets = ["thumb", "web"]')
    image = await site.processed(RED, hold=True)

    assert (image["srcset"], sorted(image["previews"])) == ({}, ["thumb", "whole.preview"])
    assert (await ask(site, image, w=80)).status_code == 404
    await site.reviewed(image, "approve")
    assert colour_name(await made(site, image, w=80)) == "red"


@both_stacks
async def test_a_variant_that_is_written_after_a_withdrawal_is_purged(site):
    image = await site.processed(RED)
    await ask(site, image, w=80)

    async with site.paused(site.run(image), site.storage, "put"):
        await site.apply(PRIVATE)
        await site.clean()
    await site.drain()
    await site.clean()

    assert not [key for key in await site.objects() if key.startswith("images/")]


async def test_a_lazy_variant_that_fails_is_no_error_of_the_image_and_is_tried_once(site, monkeypatch):
    image = await site.processed(RED)
    await ask(site, image, w=80)

    def time_out(*_, **__):
        raise RendererFailed("render_timeout", "It took too long.")

    with monkeypatch.context() as patch:
        patch.setattr(site.renderers, "render", time_out)
        assert await site.drain() == ["failed"]

    assert (await site.get(image), await site.events("image.failed")) == (image, [])
    assert "/hero-" in (await ask(site, image, w=80)).headers["location"]
    assert await site.due() == []
    await made(site, image, w=40)
    assert "web.80.avif" not in names(await site.objects())
    await site.apply(PRESETS)
    assert facts(await made(site, image, w=80)) == ("AVIF", (80, 40))


async def test_a_lost_lazy_variant_is_repaired_under_its_key(site):
    image = await site.processed(RED)
    data, key = await made(site, image, w=80), site.writes[-1]
    await site.storage.delete([key])

    assert (await site.browser.get(f"/media/{key}")).status_code == 404
    await site.drain()

    assert await site.storage.get(key) == data


async def test_a_stand_in_answers_while_nothing_can_be_written(site, monkeypatch):
    image = await site.processed(RED)
    site.set(lazy_wait_seconds=60)

    def refuse(*_):
        raise Unavailable("The database is read-only.")

    monkeypatch.setattr(type(site.runtime.catalog), "transaction", refuse)

    assert "/hero-" in (await ask(site, image, w=80)).headers["location"]


async def test_adding_a_lazy_preset_needs_no_apply(site):
    site.configure(PRESETS.replace("presets.web", "#"))
    image = await site.processed(RED)

    site.configure(PRESETS)

    assert facts(await made(site, image, w=80)) == ("AVIF", (80, 40))
    assert not await backfill.any_differs(site.runtime)


async def test_a_changed_lazy_preset_keeps_its_files_until_apply_drops_them(site):
    image, _ = await site.processed(RED), await site.processed(BLUE)
    before = await made(site, image, w=80)
    site.configure(changed := PRESETS.replace("lazy = true", "lazy = true, quality = 5"))

    assert await made(site, image, w=80) == before
    cost = (await forecast(site.runtime)).collections["default"]
    assert (cost.versions, cost.renders, dict(cost.presets)) == (1, 0, {"web": {"retire": 1}})
    await site.apply(changed)

    assert await site.due() == []
    assert await made(site, image, w=80) != before
    assert not await backfill.any_differs(site.runtime)


async def test_apply_drops_what_a_process_with_another_configuration_asked_for(site):
    image = await site.processed(RED)
    await made(site, image, w=40)
    site.configure(PRESETS.replace("lazy = true", "lazy = true, quality = 5"))
    await made(site, image, w=80)

    await site.apply(PRESETS)
    await site.settle_for_good()

    assert names(await site.objects()) == ["hero", "thumb", "web.40.avif"]


@both_stacks
async def test_a_preset_can_become_lazy_and_back_with_no_render(site):
    image = await site.processed(RED)
    site.writes.clear()

    await site.apply(PRESETS.replace("width = 120", "width = 120, lazy = true"))
    assert list((await site.get(image))["variants"]) == ["thumb"]
    assert facts(await made(site, image, "hero")) == ("WEBP", (120, 60))
    await site.apply(PRESETS)

    assert (await site.get(image), await site.drain(), site.writes) == (image, [], [])


async def test_a_signed_link_takes_no_stand_in_that_is_larger_than_its_preset(site):
    await site.apply(PRIVATE + "\npresets.teaser = { width = 20, lazy = true }")

    assert (await ask(site, links(await site.processed(RED), "teaser")[20])).status_code == 503


@pytest.mark.parametrize("sibling", ["web.160.avif", "web.160.jpeg"])
async def test_a_stand_in_can_be_decoded_and_keeps_transparency(site, sibling):
    image = await site.processed(RED)
    await made(site, image, sibling)

    answer = await ask(site, image, accept="image/webp,image/*", w=160)

    assert facts(await fetched(site, answer)) == ("WEBP", (120, 60))


async def test_a_link_outlives_its_width(site):
    image = await site.processed(RED)
    await made(site, image, "web.80.webp")

    site.configure(PRESETS.replace("40, 80,", "90,"))

    assert facts(await made(site, image, "web.80.webp")) == ("WEBP", (80, 40))
    assert facts(await made(site, image, "web.40.webp")) == ("WEBP", (90, 45))


async def test_an_edit_makes_a_new_placeholder_where_every_preset_is_lazy(site):
    site.configure(ALL_LAZY)
    image = await site.processed(RED)

    await site.patch(image, rotate=90)
    await site.drain()

    data = base64.b64decode((await site.get(image))["placeholder"]["data_url"].partition(",")[2])
    width, height = facts(data)[1]
    assert (height, await site.due()) == (2 * width, [])


@pytest.mark.parametrize("asked_for", [False, True])
async def test_a_blocked_image_has_a_preview_where_every_preset_is_lazy(site, asked_for):
    site.configure(ALL_LAZY)
    image = await site.processed(RED)
    if asked_for:
        await made(site, image, w=80)

    await site.decide(image, "block")
    await site.settle_for_good()

    assert list((await site.get(image))["previews"]) == ["whole.preview"]


@both_stacks
async def test_an_edit_that_ends_an_error_makes_a_new_placeholder_too(site):
    site.configure(ALL_LAZY)
    await made(site, image := await site.processed(RED), w=80)
    await site.sql("UPDATE version SET error_code = 'render_timeout', error_detail = 'Too slow.'")

    await site.patch(image, rotate=90)
    await site.drain()

    assert (await site.get(image))["placeholder"] != image["placeholder"]


async def test_a_lasting_url_serves_no_lazy_variant_of_a_preset_that_the_configuration_lacks(site):
    site.configure(PRESETS + "collections.default.public_names = true")
    image = await site.processed(RED, owner="a")
    await made(site, image, "web.160.jpeg")
    urls = (f"/i/{image['id']}/web", f"/i/{image['id']}/web.160.jpeg", "/by/default/web?owner=a")

    site.configure("presets.small.width = 20\ncollections.default.public_names = true")
    assert [await site.shows(url) for url in (*urls, f"/i/{image['id']}/hero")] == [404, 404, 404, "red"]
