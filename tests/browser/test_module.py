"""The browser module, on a plain-http page of another origin, with the service behind a path prefix."""

import asyncio
import io
import re

import pillow_heif
from aiohttp import web
from PIL import Image
from playwright.async_api import expect

from browser.scripts import PRELUDE
from browser.sites import LOSE_ANSWER
from pictures import BLUE, COLOURS, CUT_OFF, RED, colour_name, picture


def heic(colour, size):
    file = io.BytesIO()
    pillow_heif.from_pillow(Image.new("RGB", size, COLOURS[colour])).save(
        file, enc_params={"preset": "ultrafast"}
    )
    return file.getvalue()


async def test_a_page_uploads_through_a_lost_answer_and_shows_the_pictures(run, page, relay, api, owner):
    assert await page.evaluate("typeof crypto.randomUUID") == "undefined"
    relay.faults = [LOSE_ANSWER]
    loads = asyncio.Event()

    async def hold(route):
        await loads.wait()
        await route.continue_()

    await page.route("**/media/**", hold)
    files = {"jpeg": picture("red", (1200, 600)), "heic": heic("blue", (1000, 500))}

    reports = await run(
        """
        const reports = [];
        for (const chosen of [file(jpeg, "red.jpg"), file(heic, "blue.heic")]) {
            const seen = reports[reports.push([]) - 1];
            const image = await upload(chosen, {token: await token(), alt: chosen.name, onProgress: p => seen.push(p)});
            document.body.append(picture(image, {sizes: "200px", loading: "eager"}));
        }
        return reports.map(seen => seen.map(({phase, loaded, total}) => [phase, loaded, total]));
        """,
        **files,
    )

    for seen, data in zip(reports, files.values(), strict=True):
        assert seen[0] == ["uploading", 0, len(data)]
        assert ["uploading", len(data), len(data)] in seen
    assert [[phase for phase, *_ in seen].count("retrying") for seen in reports] == [1, 0]
    assert relay.keys[0] == relay.keys[1] != relay.keys[2]
    assert [answer.headers.get("idempotent-replayed") for _, answer in relay.writes] == [None, "true", None]
    images = await api.listed(owner)
    assert [(i["original"]["mime_type"], i["version"]) for i in images] == [
        ("image/jpeg", 1),
        ("image/heic", 1),
    ]

    red, blue = (page.get_by_alt_text(name) for name in ("red.jpg", "blue.heic"))
    for img, image, colour in zip((red, blue), images, ("red", "blue"), strict=True):
        await expect(img).to_have_css("background-image", f'url("{image["placeholder"]["data_url"]}")')
        assert colour_name(await img.screenshot()) == colour
    loads.set()
    for img, colour, widest in ((red, "red", 1200), (blue, "blue", 1000)):
        await expect(img).to_have_css("background-image", "none")
        assert colour_name(await img.screenshot()) == colour
        assert (await img.get_attribute("srcset")).split()[1::2] == ["800w,", f"{widest}w"]
        assert (await img.evaluate("img => img.currentSrc")).startswith(f"{relay.url}/media/")
        assert "/card-" in await img.evaluate("img => img.currentSrc")


async def test_the_example_in_the_docs_works(run, page, relay, pytestconfig):
    guide = (pytestconfig.rootpath / "docs" / "browser.md").read_text(encoding="utf-8")
    example = re.search("```html\n(.*?)```", guide, re.DOTALL)[1]
    await page.set_content(example.replace("https://images.example", relay.url))

    await page.set_input_files("input", {"name": "red.jpg", "mimeType": "image/jpeg", "buffer": RED})

    assert colour_name(await page.locator("picture img").screenshot()) == "red"
    await expect(page.locator("progress")).to_have_js_property("value", 1)


async def test_fields_arrive_as_given_and_a_replacement_keeps_the_id(run, api):
    fields = {"alt": 'Two\nlines & "é"', "metadata": {"credit": ["Zoë"]}, "focal": {"x": 0, "y": 1}}
    fields |= {"rotate": 270, "crop": {"x": 0, "y": 0.25, "width": 1, "height": 0.5}}
    first, second, stale = await run(
        """
        const first = await upload(file(red, name), {token, sourceId: "a&b", ...fields});
        const second = await upload(file(blue).slice(), {token, replace: first, ifVersion: 1, withdrawEarlier: true});
        return [first, second, await refusal(upload(file(red), {token, replace: first.id, ifVersion: 1}))];
        """,
        red=RED,
        blue=BLUE,
        name='100%22 "猫".jpg',
        fields=fields,
    )

    assert {name: first[name] for name in fields} == fields
    assert (first["source_id"], first["original"]["filename"]) == ("a&b", '100%22 "猫".jpg')
    assert (second["id"], second["live_version"], second["original"]["filename"]) == (first["id"], 2, None)
    assert (stale["code"], stale["status"]) == ("version_mismatch", 412)
    assert (await api.get("/media/" + first["url"].partition("/media/")[2])).status_code == 302


async def test_refusals_and_failures_reject_with_a_code_and_are_not_retried(run, relay, api, owner):
    limited = await api.token(owner=owner, collection="gallery")
    text, large, damaged = await run(
        """return [
            await refusal(upload(new File(["plain words"], "a.txt"), {token})),
            await refusal(upload(new Blob([new Uint8Array(200_000)]), {token: limited})),
            await refusal(upload(file(cut), {token})),
        ]""",
        cut=CUT_OFF,
        limited=limited,
    )

    assert (text["name"], text["code"], text["status"]) == ("StillroomError", "unsupported_type", 415)
    assert text["detail"] == relay.writes[0][1].json()["detail"]
    assert text["requestId"] == relay.writes[0][1].headers["x-request-id"]
    assert (large["code"], large["limit"]) == ("too_large", 100_000)
    assert (damaged["code"], damaged["image"]["status"]) == ("undecodable", "failed")
    assert len(relay.writes) == 2


async def test_a_refused_token_is_refreshed_once(run, relay):
    asked, status, hopeless = await run(
        """
        const asked = [];
        const stale = ({refresh}) => (asked.push(refresh), refresh ? token() : "stale");
        const image = await upload(file(red), {token: stale});
        return [asked, image.status, await refusal(upload(file(red), {token: () => "stale"}))];
        """,
        red=RED,
    )

    assert (asked, status, hopeless["code"]) == ([False, True], "processed", "unauthorized")
    assert [answer.status_code for _, answer in relay.writes] == [202]


async def test_it_backs_off_honours_retry_after_and_gives_up(run, relay):
    told = {"Retry-After": "30", "Access-Control-Expose-Headers": "Retry-After"}
    relay.faults = [web.Response(status=429, headers=told), *(web.Response(status=502) for _ in range(3))]

    error, pauses = await run(
        """
        const pauses = [], real = setTimeout;
        Math.random = () => 1;
        // Pauses are noted and skipped. The watchdog's minute is left alone.
        window.setTimeout = (work, ms) => ms < 60_000 ? (pauses.push(ms), real(work)) : real(work, ms);
        return [await refusal(upload(file(red), {token, retries: 3})), pauses];
        """,
        red=RED,
    )

    assert pauses == [30_500, 1000, 2000]
    assert (error["code"], error["status"]) == ("unexpected_response", 502)
    assert relay.keys == [relay.keys[0]] * 4


async def test_being_told_to_slow_down_uses_no_retry(run, relay):
    told = {"Retry-After": "10", "Access-Control-Expose-Headers": "Retry-After"}
    problem = {"code": "rate_limited", "detail": "Try again in a moment."}
    relay.faults = [web.json_response(problem, status=429, headers=told) for _ in range(12)]

    status, pauses = await run(
        """
        const pauses = [], real = setTimeout;
        Math.random = () => 0;
        window.setTimeout = (work, ms) => ms < 60_000 ? (pauses.push(ms), real(work)) : real(work, ms);
        return [(await upload(file(red), {token, retries: 1})).status, pauses.slice(0, 12)];
        """,
        red=RED,
    )

    assert (status, pauses) == ("processed", [10_000] * 12)
    assert relay.keys == [relay.keys[0]] * 13


async def test_an_abort_ends_the_upload_before_it_starts_and_between_attempts(run, relay):
    relay.faults = [web.Response(status=503)]

    errors = await run(
        """
        const stop = new AbortController();
        const onProgress = ({phase}) => phase === "retrying" && setTimeout(() => stop.abort());
        const attempt = () => refusal(upload(file(red), {token, signal: stop.signal, onProgress}));
        return [await attempt(), await attempt()];
        """,
        red=RED,
    )

    assert [error["name"] for error in errors] == ["AbortError"] * 2
    assert len(relay.writes) == 1


async def test_a_file_that_has_gone_is_not_taken_for_a_network_failure(run, page, tmp_path):
    (path := tmp_path / "red.jpg").write_bytes(RED)
    await page.set_content("<input type=file>")
    await page.set_input_files("input", path)
    await run("return document.querySelector('input').files[0].size")
    path.unlink()

    error = await run("return refusal(upload(document.querySelector('input').files[0], {token}))")

    assert error["code"] == "file_unreadable"


async def test_a_delete_whose_answer_was_lost_succeeds(run, relay, api, owner):
    image = await api.upload(RED, owner=owner)
    relay.faults = [LOSE_ANSWER]

    first, second = await run(
        "const remove = () => refusal(request('DELETE', path, {token})); return [await remove(), await remove()]",
        path=f"/v1/images/{image['id']}",
    )

    assert (first, second["code"]) == (None, "not_found")
    assert await api.listed(owner) == []


async def test_a_picture_offers_each_format_with_the_smallest_first(run, api, owner):
    image = await api.upload(RED, owner=owner, collection="gallery")

    children, nothing = await run(
        """
        const attributes = node => Object.fromEntries([...node.attributes].map(({name, value}) => [name, value]));
        return [[...picture(image, {preset: "gallery"}).children].map(attributes), picture({variants: {}})];
        """,
        image=image,
    )

    source, img = children
    assert (source["type"], source["srcset"]) == ("image/webp", image["srcset"]["gallery"]["image/webp"])
    assert (img["srcset"], img["width"], img["height"]) == (
        image["srcset"]["gallery"]["image/jpeg"],
        "200",
        "150",
    )
    assert nothing is None


async def test_an_origin_that_is_not_listed_gets_the_module_but_no_upload(run, page, relay, shop_port):
    await page.goto(f"http://other.test:{shop_port}")
    await page.evaluate(PRELUDE, f"{relay.url}/stillroom.js")

    error = await run("return refusal(upload(file(red), {token, retries: 0}))", red=RED)

    assert error["code"] == "network_error"
    assert f"http://other.test:{shop_port}" in error["hint"]
    assert relay.writes == []
