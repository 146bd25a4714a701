"""Large files, which the module sends by tus."""

import hashlib

import pytest
from aiohttp import web

from browser.scripts import padded
from browser.sites import LOSE_ANSWER
from pictures import BLUE, RED

MB = 1_000_000


def checksum(size):
    return hashlib.sha256(padded(RED, size)).hexdigest()


async def test_a_file_gets_through_a_link_that_keeps_being_cut(run, link, api, owner):
    link.cut_every = 5 * MB

    image, reports = await run(
        """
        skipPauses();
        const reports = [];
        const image = await upload(padded(red, 24e6), {token, baseUrl, onProgress: p => reports.push(p)});
        return [image, reports.map(({phase, loaded}) => [phase, loaded])];
        """,
        red=RED,
        baseUrl=link.url,
    )

    assert (image["status"], image["original"]["sha256"]) == ("processed", checksum(24 * MB))
    assert [each["id"] for each in await api.listed(owner)] == [image["id"]]
    assert link.cuts >= 4
    assert link.sent < 1.4 * 24 * MB
    assert ["uploading", 24 * MB] in reports


@pytest.mark.parametrize("status", [502, 413])
async def test_pieces_shrink_until_they_get_through_a_proxy_that_drops_a_long_request(run, relay, status):
    async def break_long_requests(request):
        if (request.content_length or 0) > MB:
            return web.Response(status=status)
        return None

    relay.intercept = break_long_requests

    image = await run("skipPauses(); return upload(padded(red, 10e6), {token})", red=RED)

    assert image["original"]["sha256"] == checksum(10 * MB)


async def test_getting_further_starts_the_count_of_retries_again(run, relay):
    relay.faults = [fault for _ in range(5) for fault in (None, web.Response(status=502))]

    image, resumed_at = await run(
        """
        skipPauses();
        const resumedAt = [], onProgress = ({phase, loaded}) => phase === "retrying" && resumedAt.push(loaded);
        return [await upload(padded(red, 3e6), {token, retries: 1, onProgress}), resumedAt];
        """,
        red=RED,
    )

    assert image["original"]["sha256"] == checksum(3 * MB)
    assert resumed_at == [0, 750_000, 1_000_000, 1_250_000, 1_500_000]


async def test_lost_answers_make_no_second_image(run, relay, api, owner):
    relay.faults = [LOSE_ANSWER, None, LOSE_ANSWER]

    image = await run("skipPauses(); return upload(padded(red, 3e6), {token})", red=RED)

    assert [(each["id"], each["version"]) for each in await api.listed(owner)] == [(image["id"], 1)]
    assert (image["original"]["sha256"], relay.faults) == (checksum(3 * MB), [])


async def test_fields_arrive_and_a_replacement_keeps_the_id(run, relay):
    fields = {"alt": 'Two\nlines, "é"', "metadata": {"by": "Zoë"}, "focal": {"x": 0, "y": 1}, "position": 7}
    fields |= {"rotate": 270, "crop": {"x": 0, "y": 0.25, "width": 1, "height": 0.5}}

    first, second, stale = await run(
        """
        const first = await upload(padded(red, 3e6), {token, sourceId: "a,b", filename: "猫.jpg", ...fields});
        const replace = photo => upload(padded(photo, 3e6), {token, replace: first.id, ifVersion: 1});
        return [first, await replace(blue), await refusal(replace(red))];
        """,
        red=RED,
        blue=BLUE,
        fields=fields,
    )

    assert {name: first[name] for name in fields} == fields
    assert (first["source_id"], first["original"]["filename"]) == ("a,b", "猫.jpg")
    assert (second["id"], second["live_version"], stale["code"]) == (first["id"], 2, "version_mismatch")
    assert [headers.get("upload-offset") for headers, _ in relay.writes] == [None, "0", None, "0", None]


async def test_fields_that_are_too_long_for_a_header_still_arrive(run):
    fields = {"alt": "猫" * 2000, "metadata": {"notes": "x" * 15_000}}

    image = await run(
        "return upload(padded(red, 3e6), {token, retries: 0, ...fields})", red=RED, fields=fields
    )

    assert {name: image[name] for name in fields} == fields


async def test_a_file_that_is_no_image_is_refused_at_its_start(run, link):
    error = await run(
        "return refusal(upload(new Blob(['words'.repeat(4e6)]), {token, baseUrl}))", baseUrl=link.url
    )

    assert error["code"] == "unsupported_type"
    assert link.sent < MB


async def test_an_abort_gives_the_token_its_file_back(run, link, api, owner):
    link.stall_at = MB
    await run(
        """
        window.options = {token: once, baseUrl};
        window.cancel = new AbortController();
        window.first = refusal(upload(padded(red, 15e6), {...options, signal: cancel.signal}));
        """,
        red=RED,
        once=await api.token(owner=owner, max_files=1),
        baseUrl=link.url,
    )
    await link.until_stalled()

    error, image = await run(
        "cancel.abort(); return [await first, await upload(file(blue), options)]", blue=BLUE
    )

    assert error["name"] == "AbortError"
    assert [each["id"] for each in await api.listed(owner)] == [image["id"]]


async def test_the_same_key_goes_on_where_a_failed_call_stopped(run, relay):
    relay.faults = [None, None, web.Response(status=502)]
    # With no type, the file starts with a small piece.
    send = "upload(new Blob([padded(red, 6e6)]), {token, key: 'kept-by-the-page', retries: 0})"
    error = await run(f"return refusal({send})", red=RED)
    relay.writes.clear()

    image = await run(f"return {send}", red=RED)

    assert (error["status"], image["original"]["sha256"]) == (502, checksum(6 * MB))
    assert [headers.get("upload-offset") for headers, _ in relay.writes] == [None, "256000"]


async def test_the_same_key_can_be_used_again_after_an_abort(run, relay):
    hold = relay.hold("PATCH", "/v1/uploads/")
    await run(
        """
        window.send = signal => upload(padded(red, 3e6), {token, key: "kept-by-the-page", signal});
        window.cancel = new AbortController();
        refusal(send(cancel.signal));
        """,
        red=RED,
    )
    await hold.until_reached()

    image = await run("cancel.abort(); return send()")

    assert image["original"]["sha256"] == checksum(3 * MB)


async def test_it_goes_on_with_a_refreshed_token_and_starts_again_if_the_upload_is_gone(run, relay, api):
    faults = ["expired", "gone"]

    async def spoil(request):
        if request.method == "PATCH" and request.headers["upload-offset"] != "0" and faults:
            if faults.pop(0) == "expired":
                return web.json_response({"code": "unauthorized", "detail": "Expired."}, status=401)
            headers = {name: request.headers[name] for name in ("authorization", "tus-resumable")}
            (await api.delete(request.path.removeprefix("/pictures"), headers=headers)).raise_for_status()
        return None

    relay.intercept = spoil

    asked, image = await run(
        """
        const asked = [], noted = ({refresh}) => (asked.push(refresh), token());
        return [asked, await upload(new Blob([padded(red, 3e6)]), {token: noted})];
        """,
        red=RED,
    )

    assert (asked, faults, image["original"]["sha256"]) == ([False, True], [], checksum(3 * MB))
