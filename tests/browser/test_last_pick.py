"""Two picks for one image. Each call mints a token of its own."""

import asyncio

import pytest

from pictures import BLUE, CUT_OFF, GREEN, RED, colour_name, picture


async def shown(api, owner):
    [image] = await api.listed(owner)
    return colour_name((await api.get(image["url"])).content), image


async def options_for(way, api, owner):
    """Return the token's collection, and the options of the first and the second pick."""
    if way == "single":
        return "avatar", {}, {}
    if way == "sourceId":
        return "default", {"sourceId": "front"}, {"sourceId": "front"}
    collection = "avatar" if way == "replace, then single" else "default"
    source = {"source_id": "front"} if way == "replace, then sourceId" else {}
    image = await api.upload(GREEN, owner=owner, collection=collection, **source)
    second = {"replace": {"replace": image}, "replace, then sourceId": {"sourceId": "front"}}.get(way, {})
    return collection, {"replace": image["id"]}, second


@pytest.mark.parametrize(
    "way", ["single", "sourceId", "replace", "replace, then single", "replace, then sourceId"]
)
async def test_a_small_pick_does_not_wait_for_a_large_one_and_both_resolve_with_it(
    run, link, api, owner, way
):
    collection, first, second = await options_for(way, api, owner)
    link.stall_at = 1_000_000
    await run(
        """
        window.pick = (file, options) => upload(file, {token: tokenFor({collection}), baseUrl, ...options});
        window.large = pick(padded(red, 15e6), first);
        """,
        red=RED,
        collection=collection,
        first=first,
        baseUrl=link.url,
    )
    await link.until_stalled()

    results = await run("return Promise.all([large, pick(file(blue), second)])", blue=BLUE, second=second)

    colour, image = await shown(api, owner)
    assert colour == "blue"
    assert [result["original"] for result in results] == [image["original"]] * 2
    assert link.sent < 5_000_000


@pytest.mark.parametrize("aborted", [False, True])
async def test_a_pick_that_is_sent_but_not_answered_cannot_land_last(run, relay, api, owner, aborted):
    hold = relay.hold("POST", "/v1/images")
    await run(
        """
        window.token = tokenFor({collection: "avatar"});
        window.cancel = new AbortController();
        const sent = new Promise(resolve => {
            const onProgress = ({fraction}) => fraction === 1 && resolve();
            window.first = refusal(upload(file(red), {token, onProgress, signal: cancel.signal}));
        });
        await sent;
        if (aborted) cancel.abort();
        window.second = upload(file(blue), {token});
        """,
        red=RED,
        blue=BLUE,
        aborted=aborted,
    )
    await hold.until_reached()
    # If nothing held the second pick back, it would arrive before a later upload has been processed.
    later = await run("return upload(file(green), {token: tokenFor({})})", green=GREEN)
    (await api.delete(f"/v1/images/{later['id']}")).raise_for_status()

    hold.released.set()
    await run("await first; await second")

    colour, image = await shown(api, owner)
    assert (colour, image["version"]) == ("blue", 2)


async def test_a_pick_whose_last_piece_is_still_with_a_proxy_cannot_land_last(run, relay, api, owner):
    reached, released = asyncio.Event(), asyncio.Event()

    async def hold_last_piece(request):
        if request.method == "PATCH":
            reached.set()
            await released.wait()

    relay.intercept = hold_last_piece
    await run(
        "window.token = tokenFor({collection: 'avatar'}); window.first = upload(padded(red, 3e6), {token})",
        red=RED,
    )
    await asyncio.wait_for(reached.wait(), 30)
    await run("await upload(file(blue), {token}); await first", blue=BLUE)

    landed = len(relay.writes) + 1
    released.set()
    async with asyncio.timeout(30):
        while len(relay.writes) < landed:
            await asyncio.sleep(0.02)

    colour, image = await shown(api, owner)
    assert (colour, image["version"]) == ("blue", 1)


async def test_a_pick_whose_token_comes_late_does_not_win(run, api, owner):
    first, second = await run(
        """
        const token = tokenFor({collection: "avatar"});
        const first = upload(file(red), {token: () => Promise.resolve().then(() => second).then(token)});
        const second = upload(file(blue), {token});
        return [await first, await second];
        """,
        red=RED,
        blue=BLUE,
    )

    assert (await shown(api, owner))[0] == "blue"
    assert first == second


@pytest.mark.parametrize(
    ("later", "code"),
    [(b"plain words", "unsupported_type"), (CUT_OFF, "undecodable")],
    ids=["refused", "damaged"],
)
async def test_the_earlier_pick_stands_if_the_later_comes_to_nothing(run, link, api, owner, later, code):
    link.stall_at = 1_000_000
    await run(
        """
        window.options = {token: tokenFor({collection: "avatar"}), baseUrl};
        window.large = upload(padded(red, 15e6), options);
        """,
        red=RED,
        baseUrl=link.url,
    )
    await link.until_stalled()

    error, image = await run("return [await refusal(upload(file(later), options)), await large]", later=later)

    assert (error["code"], image["original"]["bytes"]) == (code, 15_000_000)
    assert (await shown(api, owner))[0] == "red"


async def test_a_pick_that_a_damaged_one_supersedes_is_sent_again(run, api, owner):
    error, image = await run(
        """
        const token = tokenFor({collection: "avatar"});
        let later;
        const onProgress = ({image}) => image && (later ??= refusal(upload(file(cut), {token})));
        const image = await upload(file(slow), {token, onProgress});
        return [await later, image];
        """,
        slow=picture("red", (6000, 4000), "PNG"),
        cut=CUT_OFF,
    )

    assert (error["code"], image["original"]["width"]) == ("undecodable", 6000)
    assert (await shown(api, owner))[0] == "red"


async def test_picks_for_different_images_and_one_that_keeps_overtake_nothing(run, api, owner):
    await run(
        """
        await Promise.all([
            upload(file(red), {token, sourceId: "front"}),
            upload(file(blue), {token, sourceId: "back"}),
            upload(file(green), {token, sourceId: "front", onMatch: "keep"}),
        ]);
        """,
        red=RED,
        blue=BLUE,
        green=GREEN,
    )

    images = await api.listed(owner)
    colours = {image["source_id"]: colour_name((await api.get(image["url"])).content) for image in images}
    assert colours == {"front": "red", "back": "blue"}
