import asyncio

import pytest

from consuming import until
from pictures import BLUE, RED, picture
from stillroom.backends.catalog import views
from stillroom.workflows.library.heads import Heads
from stillroom.workflows.library.watch import Waiter
from watching import calls_of
from world import key_of


async def test_a_poll_has_an_etag_that_follows_the_image(world):
    image = await world.upload(RED)
    path = f"/v1/images/{image['id']}"
    first = await world.http.get(path)
    unchanged = await world.http.get(path, headers={"If-None-Match": f'"x", W/{first.headers["etag"]}'})
    assert (unchanged.status_code, unchanged.content, unchanged.headers["retry-after"]) == (304, b"", "1")
    await world.drain()
    changed = await world.http.get(path, headers={"If-None-Match": first.headers["etag"]})
    assert changed.status_code == 200 and "retry-after" not in changed.headers


async def test_a_waiting_poll_is_answered_when_the_version_settles_or_goes(world, monkeypatch):
    watching = asyncio.create_task(world.service.watch.run())
    kept, deleted = await world.upload(RED), await world.upload(BLUE)
    assert (await world.http.get(f"/v1/images/{kept['id']}?wait=0.1")).json()["status"] == "pending"
    waits = calls_of(monkeypatch, Waiter, "change")
    polls = [asyncio.create_task(world.http.get(f"/v1/images/{i['id']}?wait=30")) for i in (kept, deleted)]
    await until(lambda: len(waits) + sum(poll.done() for poll in polls) >= 2)
    assert not any(poll.done() for poll in polls)

    await world.delete(deleted)
    world.runtime.queue.announce = lambda _: None  # A lost announcement only delays the answer.
    await world.run(kept)
    settled, gone = await asyncio.wait_for(asyncio.gather(*polls), 20)
    assert (settled.json()["status"], gone.status_code) == ("processed", 404)
    watching.cancel()
    await asyncio.wait([watching])


async def pages(world, **params):
    ids, cursor = [], {}
    while True:
        page = (await world.http.get("/v1/images", params={**params, "limit": 2, **cursor})).json()
        ids += [item["id"] for item in page["items"]]
        if not page["next_cursor"]:
            return ids
        cursor = {"cursor": page["next_cursor"]}


async def test_listings_filter_and_page(world):
    world.configure("[collections.other]")
    places = [
        ("b", "default"),
        ("a", "other"),
        ("a", "default"),
        ("b", "default"),
        ("a", "default"),
        ("c", "other"),
    ]
    made = [
        await world.upload(picture((40 * n, 0, 0)), owner=o, collection=c) for n, (o, c) in enumerate(places)
    ]
    ids = [image["id"] for image in made]
    await world.run(made[3])

    assert await pages(world) == ids[::-1]
    assert await pages(world, collection="other") == [ids[5], ids[1]]
    assert await pages(world, status="processed") == [ids[3]]
    assert await pages(world, status="pending", collection="default") == [ids[4], ids[2], ids[0]]
    assert await pages(world, owner=["b", "a"]) == [ids[2], ids[4], ids[1], ids[0], ids[3]]
    assert await pages(world, owner=["a", "b", "c"], per_owner=1) == [ids[2], ids[0], ids[5]]
    assert await pages(world, owner=["a", "b"], per_owner=1, status="processed") == [ids[3]]
    for bad in ({"owner": ""}, {"owners": "a"}, {"cursor": "é"}, {"per_owner": 1}, {"status": "staging"}):
        assert (await world.http.get("/v1/images", params=bad)).json()["code"] == "invalid_request"


async def test_media_is_cacheable_and_serves_heads_and_ranges(world):
    url = (await world.processed(RED))["variants"]["hero"]["url"]
    whole = await world.browser.get(url)
    data, etag = whole.content, whole.headers["etag"]
    assert whole.headers["cache-control"] == "public, max-age=31536000, immutable"
    assert (whole.headers["content-type"], whole.headers["x-content-type-options"]) == (
        "image/webp",
        "nosniff",
    )
    head = await world.browser.head(url)
    assert (head.headers["content-length"], head.headers["etag"]) == (str(len(data)), etag)
    assert (await world.browser.get(url, headers={"If-None-Match": etag})).status_code == 304

    for asked, expected in {"0-9": data[:10], "10-": data[10:], "-5": data[-5:], "5-99999": data[5:]}.items():
        part = await world.browser.get(url, headers={"Range": f"bytes={asked}"})
        assert (part.status_code, part.content) == (206, expected)
    assert part.headers["content-range"] == f"bytes 5-{len(data) - 1}/{len(data)}"
    beyond = await world.browser.get(url, headers={"Range": "bytes=99999-"})
    assert (beyond.status_code, beyond.headers["content-range"]) == (416, f"bytes */{len(data)}")
    assert (await world.browser.get(url, headers={"Range": "bytes=0-1", "If-Range": '"old"'})).content == data


async def test_media_reaches_nothing_but_variants(world):
    image = await world.processed(RED)
    original = next(key for key in await world.objects() if key.startswith("originals/"))
    hero = key_of(image["variants"]["hero"])
    for path in (
        original,
        f"images/%2e%2e/{original}",
        f"images%2f..%2f{original}",
        "%2e%2e/stillroom.db",
        f"{hero}%00",
        "",
    ):
        assert (await world.browser.get(f"/media/{path}")).status_code == 404, path


async def test_urls_follow_a_proxy_and_a_cdn(world):
    image = await world.processed(RED)
    key = key_of(image["variants"]["hero"])

    async def hero(**headers):
        return (await world.http.get(f"/v1/images/{image['id']}", headers=headers)).json()["variants"][
            "hero"
        ]["url"]

    proxied = {
        "X-Forwarded-Proto": "https",
        "X-Forwarded-Host": "shop.example, inner",
        "X-Forwarded-Prefix": "/img/",
    }
    assert await hero(**proxied) == f"https://shop.example/img/media/{key}"
    assert (
        await hero(**{"X-Forwarded-Host": 'a"><b', "X-Forwarded-Proto": "javascript"})
        == f"http://test/media/{key}"
    )
    world.set(base_url="https://api.example")
    assert await hero(**proxied) == f"https://api.example/media/{key}"
    world.set(public_url="https://cdn.example")
    assert await hero() == f"https://cdn.example/{key}"


async def test_srcset_and_the_stable_url_use_true_widths(world):
    world.configure('presets.photo = { widths = [100, 400, 800], formats = ["jpeg", "webp", "avif"] }')
    image = await world.processed(RED)
    assert list(image["srcset"]["photo"]) == ["image/avif", "image/webp", "image/jpeg"]
    assert [entry.split()[1] for entry in image["srcset"]["photo"]["image/webp"].split(", ")] == [
        "100w",
        "400w",
    ]

    stable = f"/i/{image['id']}/photo"
    for accept, query, name in [
        ("image/avif,image/webp,*/*;q=0.8", "", "photo.400.avif"),
        ("image/webp,image/avif;q=0,*/*", "?w=80", "photo.100.webp"),
        ("*/*", "?w=101", "photo.400.jpeg"),
    ]:
        answer = await world.browser.get(stable + query, headers={"Accept": accept}, follow_redirects=True)
        assert str(answer.url) == image["variants"][name]["url"]
    redirect = answer.history[0]
    assert (redirect.headers["vary"], redirect.headers["cache-control"]) == ("Accept", "public, max-age=60")

    await world.replace(image, BLUE)
    assert "/v1/" in (await world.browser.get(stable)).headers["location"]
    await world.drain()
    assert "/v2/" in (await world.browser.get(stable)).headers["location"]
    assert (await world.browser.get(f"/i/{image['id']}/other")).status_code == 404


async def test_the_stable_url_outlasts_its_collection_s_place_in_the_configuration(world):
    world.configure("collections = { gallery = {}, papers.private = true }")
    public, private = [await world.processed(RED, collection=name) for name in ("gallery", "papers")]
    world.configure("")
    assert (await world.browser.get(f"/i/{public['id']}/hero", follow_redirects=True)).status_code == 200
    assert (await world.browser.get(f"/i/{private['id']}/hero")).status_code == 404


async def test_a_private_collection_has_only_signed_urls_that_expire(world):
    world.configure("collections.papers.private = true")
    world.set(public_url="https://cdn.example")
    now = world.runtime.now()
    world.advance(minutes=61 - now.minute)  # Early in a window.
    image = await world.processed(RED, collection="papers")
    url, card = image["variants"]["hero"]["url"], image["variants"]["card"]["url"]
    bare, _, query = url.partition("?")
    assert not [key for key in await world.objects() if key.startswith("images/")]
    assert (await world.browser.get(url)).headers["cache-control"].startswith("private, max-age=")
    for forged in (bare, url.replace("expires=", "expires=9"), f"{card.partition('?')[0]}?{query}"):
        assert (await world.browser.get(forged)).status_code == 403
    assert (await world.browser.get(f"/i/{image['id']}/hero")).status_code == 404

    world.advance(minutes=30)
    assert (await world.get(image))["variants"]["hero"]["url"] == url
    world.advance(minutes=90)
    assert (await world.browser.get(url)).status_code == 403
    assert await world.colour_of(image) == "red"


async def test_totals_and_metrics_follow_storage(world):
    image, _ = await world.processed(RED), await world.upload(BLUE)
    world.advance(seconds=90)
    stats = (await world.http.get("/v1/stats")).json()
    assert (stats["images"], stats["backlog"], stats["original_bytes"]) == (2, 1, len(RED) + len(BLUE))
    assert stats["variant_bytes"] == sum(variant["bytes"] for variant in image["variants"].values())
    assert stats["oldest_unfinished_seconds"] >= 90
    assert "stillroom_backlog 1.0" in (await world.http.get("/metrics")).text

    await world.delete(image)
    await world.clean()
    stats = (await world.http.get("/v1/stats")).json()
    assert (stats["images"], stats["original_bytes"], stats["variant_bytes"]) == (1, len(BLUE), 0)


async def test_framework_errors_are_problems_too(world):
    wrong_method = await world.http.post("/v1/images/0194a000-0000-7000-8000-000000000000")
    assert (wrong_method.json()["code"], wrong_method.headers["allow"]) == (
        "method_not_allowed",
        "GET, PATCH, DELETE",
    )
    assert (await world.http.get("/nowhere")).json()["code"] == "not_found"


async def test_a_process_is_ready_until_it_is_stopping(world):
    assert (await world.browser.get("/readyz")).status_code == 200
    world.runtime.stopping.set()
    assert (await world.browser.get("/readyz")).status_code == 503


async def test_polls_at_once_each_get_their_own_answer_and_none_is_stale(world):
    images = [await world.upload(data) for data in (RED, BLUE)]
    await world.delete(gone := await world.upload(RED))
    answers = await asyncio.gather(
        *(world.http.get(f"/v1/images/{image['id']}") for image in [*images, gone] * 5)
    )
    assert [answer.json().get("id") for answer in answers] == [images[0]["id"], images[1]["id"], None] * 5

    # A query that has read its rows, and is slow to return them.
    heads, read, resume = views.heads, asyncio.Event(), asyncio.Event()

    async def slow(*args):
        found = await heads(*args)
        read.set()
        await resume.wait()
        return found

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(views, "heads", slow)
        early = asyncio.create_task(world.get(images[0]))
        await read.wait()
        await world.patch(images[0], alt="new")
        asked = calls_of(patch, Heads, "read")
        late = asyncio.create_task(world.get(images[0]))
        await until(lambda: asked)
        resume.set()
        assert [(await poll)["alt"] for poll in (early, late)] == [None, "new"]
