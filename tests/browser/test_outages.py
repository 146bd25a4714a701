"""The module when the shopper's connection, the shop or the service is away."""

import asyncio
import re

import pytest
from aiohttp import web

from pictures import RED, picture

JARGON = re.compile(r"collection|owner|token|image/|http|CORS|proxy", re.IGNORECASE)


def failing_polls(relay, count, answer=lambda: web.Response(status=503)):
    """Return a list that holds an item for each failure that is still to come."""
    left = [None] * count

    async def fail(request):
        if request.method == "GET" and "/v1/images/" in request.path and left:
            left.pop()
            return answer()
        return None

    relay.intercept = fail
    return left


async def test_six_queued_files_outlast_a_spell_offline_with_one_retry(run, page, relay, api, owner):
    hold = relay.hold("POST", "/v1/images", times=3)
    await run(
        """
        skipPauses();
        window.said = new Set();
        window.pastTheirRetry = [];
        window.send = photo => {
            let failures = 0;
            const {promise, resolve} = Promise.withResolvers();
            const onProgress = ({error}) => error && said.add(error.message) && ++failures > 1 && resolve();
            const sent = upload(file(photo), {token, retries: 1, onProgress});
            pastTheirRetry.push(Promise.race([promise, sent]));
            return sent;
        };
        """
    )
    photos = [picture((40 * number, 0, 0)) for number in range(6)]
    await run("window.uploads = []")
    for photo in photos[:3]:
        await run("uploads.push(send(photo))", photo=photo)
    await hold.until_reached()

    await page.context.set_offline(True)
    for photo in photos[3:]:
        await run("uploads.push(send(photo))", photo=photo)
    hold.released.set()
    await run("await Promise.all(pastTheirRetry)")
    await page.context.set_offline(False)

    said = await run("await Promise.all(uploads); return [...said]")
    assert [image["status"] for image in await api.listed(owner)] == ["processed"] * 6
    assert "You are offline. Check your connection." in said


async def test_coming_online_ends_the_wait_at_once(run, page):
    await page.context.set_offline(True)
    await run(
        "await new Promise(onProgress => (window.sent = upload(file(red), {token, onProgress, wait: false})))",
        red=RED,
    )

    await page.context.set_offline(False)

    assert (await asyncio.wait_for(run("return sent"), 10))["version"] == 1


async def test_a_token_function_is_retried_when_its_fetch_fails_though_the_browser_is_online(run):
    calls, status, error = await run(
        """
        skipPauses();
        let calls = 0;
        const unreachable = () => fetch("http://nowhere.invalid/");
        const image = await upload(file(red), {token: () => (++calls < 3 ? unreachable() : token())});
        return [calls, image.status, await refusal(upload(file(red), {token: unreachable, retries: 1}))];
        """,
        red=RED,
    )

    assert (calls, status, error["code"]) == (3, "processed", "network_error")
    assert not JARGON.search(error["detail"])


@pytest.mark.parametrize(
    "thrown", ["new Error('Failed to fetch a token: sign in')", "new TypeError('x is null')"]
)
async def test_any_other_error_of_a_token_function_is_passed_on_at_once(run, thrown):
    outcome = await run(
        f"""
        const thrown = {thrown};
        let calls = 0;
        const token = () => (calls++, Promise.reject(thrown));
        const caught = await upload(file(red), {{token}}).catch(error => error);
        return [caught === thrown, calls];
        """,
        red=RED,
    )

    assert outcome == [True, 1]


async def test_it_keeps_waiting_through_a_long_outage_once_the_file_has_arrived(run, relay):
    left = failing_polls(relay, 15)

    status, said = await run(
        """
        skipPauses();
        const said = new Set(), onProgress = ({phase, error}) => error && said.add(`${phase}: ${error.message}`);
        return [(await upload(file(red), {token, onProgress})).status, [...said]];
        """,
        red=RED,
    )

    assert (status, left) == ("processed", [])
    assert said == ["processing: Your photo arrived, but cannot be shown yet."]


async def test_a_large_file_is_said_to_have_arrived_before_its_image_is_known(run, relay, api, owner):
    async def fail(request):
        return web.Response(status=503) if request.method == "GET" and "/uploads/" in request.path else None

    relay.intercept = fail

    error = await run("return refusal(upload(padded(red, 3e6), {token, retries: 0}))", red=RED)

    assert error["detail"] == "Your photo arrived, but cannot be shown yet."
    assert len(await api.listed(owner)) == 1


async def test_a_token_function_that_hangs_holds_up_no_other_upload(run):
    image = await run(
        """
        for (let count = 0; count < 3; count++) upload(file(red), {token: () => new Promise(() => {})});
        return upload(file(red), {token});
        """,
        red=RED,
    )

    assert image["status"] == "processed"


async def test_an_error_after_the_file_has_arrived_carries_the_image(run, relay, api, owner):
    failing_polls(relay, 9)
    outage = await run("return refusal(upload(file(red), {token, retries: 0}))", red=RED)
    failing_polls(relay, 9, lambda: web.json_response({"code": "unauthorized", "detail": "Old."}, status=401))
    expired, signed_out = await run(
        """
        const once = ({refresh}) => (refresh ? Promise.reject(new RangeError("Signed out")) : token());
        return [
            await refusal(upload(file(green), {token: await token()})),
            await refusal(upload(file(blue), {token: once})),
        ];
        """,
        green=picture("green"),
        blue=picture("blue"),
    )

    errors = (outage, expired, signed_out)
    assert [error["image"]["id"] for error in errors] == [image["id"] for image in await api.listed(owner)]
    assert (outage["status"], expired["code"], signed_out["name"]) == (503, "unauthorized", "RangeError")
    assert "arrived" in outage["detail"] and "arrived" in expired["detail"]


async def test_an_upload_resolves_when_its_draft_is_attached_meanwhile(run, relay, api, owner):
    minted = (await api.post("/v1/upload-tokens", json={})).json()
    hold = relay.hold("GET", "/v1/images/")
    id = await run(
        """
        return new Promise(resolve => {
            window.sent = upload(file(red), {token: draft, onProgress: ({image}) => image && resolve(image.id)});
        });
        """,
        red=RED,
        draft=minted["token"],
    )

    attach = {"ids": [id], "draft_scope": minted["draft_scope"]}
    (await api.put(f"/v1/owners/{owner}/default", json=attach)).raise_for_status()
    hold.released.set()

    image = await run("return sent")
    assert (image["id"], image["status"], bool(image["url"])) == (id, "processed", True)


@pytest.mark.parametrize(
    ("size", "limit"), [(25_000_000, 20_000_000), (1_540_000, 100_000), (1_000_001, 1_000_000), (2500, 900)]
)
async def test_a_file_that_is_too_large_is_refused_unsent_in_the_words_of_the_service(
    run, link, api, owner, size, limit
):
    limited = await api.token(owner=owner, max_bytes=limit)
    headers = {"Authorization": f"Bearer {limited}", "Tus-Resumable": "1.0.0", "Upload-Length": str(size)}
    refusal = (await api.post("/v1/uploads", headers=headers)).json()

    error = await run(
        "return refusal(upload(new Blob([new Uint8Array(size)]), {token: limited, baseUrl}))",
        size=size,
        limited=limited,
        baseUrl=link.url,
    )

    facts = ("code", "status", "limit", "detail")
    assert [error[name] for name in facts] == [refusal[name] for name in facts]
    assert not JARGON.search(error["detail"])
    assert link.sent < 2500
