"""Filters, and an owner's totals."""

import random
import unicodedata
from datetime import datetime, timedelta, timezone

import pytest

from pictures import BLUE, CUT_OFF, GREEN, RED, picture
from stillroom.backends.catalog import listing
from stillroom.workflows.upkeep import indexing
from world import bearer


def ids(images):
    return [image["id"] for image in images]


async def paged(world, limit, **params):
    found, cursor = [], {}
    while True:
        page = (
            (await world.http.get("/v1/images", params={**params, **cursor, "limit": limit}))
            .raise_for_status()
            .json()
        )
        found += page["items"]
        if not page["next_cursor"]:
            return ids(found)
        cursor = {"cursor": page["next_cursor"]}


@pytest.mark.parametrize("common", [1, 50])
async def test_text_is_found_however_it_is_spelt(world, monkeypatch, common):
    monkeypatch.setattr(listing, "COMMON_TEXT", common)
    texts = {
        "mac": {"filename": unicodedata.normalize("NFD", "Café Straße.JPG")},
        "sale": {"alt": "50% off_now\\", "filename": "IMG_0042.jpg"},
        "far": {"alt": "東京の夜景 ΟΔΟΣ\nİzmir  КОШКА"},
    }
    images = {name: await world.upload(RED, **fields) for name, fields in texts.items()}
    for _ in range(3):
        await world.upload(RED, filename="50x offxnow")
    queries = {
        "mac": ["CAFÉ", "é", "strasse.j", " café  straße "],
        "sale": ["%", "0% OFF_", "\\", "g_004", "ＩＭＧ"],
        "far": ["東", "東京", "οδος izmir", "кошка"],
        None: ["jpg 50", "cafes", "' OR 1=1 --", "x" * 255],
    }
    for name, each in queries.items():
        for q in each:
            assert await paged(world, 1, q=q) == ([images[name]["id"]] if name else []), q


async def test_text_follows_edits_and_goes_with_its_image(world):
    image = await world.upload(RED, filename="oak.jpg", alt="chair", owner="a")
    await world.patch(image, alt="table")
    await world.replace(image, BLUE, filename="pine.jpg")
    assert [len(await world.listed(q=q)) for q in ("oak", "chair", "pine", "table")] == [0, 0, 1, 1]
    await world.patch(image, alt=None)
    assert [len(await world.listed(q=q)) for q in ("pine", "table")] == [1, 0]
    await world.http.delete("/v1/owners/a")
    assert (await world.listed(q="pine"), await world.sql("SELECT * FROM caption")) == ([], [])


async def test_a_worker_makes_an_earlier_release_s_text_searchable(world):
    image = await world.upload(RED, alt="chair")
    await world.delete(await world.upload(RED))
    await world.sql("DELETE FROM caption")
    await world.sql("UPDATE image SET captioned = false")
    assert await world.listed(q="chair") == []
    await indexing.add_captions(world.runtime)
    assert ids(await world.listed(q="chair")) == [image["id"]]
    assert len(await world.sql("SELECT id FROM image WHERE captioned")) == 1


async def test_any_mix_of_filters_pages_as_a_plain_reference_does(world, monkeypatch):
    monkeypatch.setattr(listing, "COMMON_TEXT", 2)
    rng, owners = random.Random(5), ["shop:1", "shop:10", "Shop:1", "shop_1", "shop;", "shop:é", "sho"]
    world.configure('collections.held.review = "hold"')
    for number in range(40):
        world.advance(hours=1)
        fields = {"owner": rng.choice([*owners, None]), "collection": rng.choice(["default", "held"])}
        fields |= {
            "alt": rng.choice(["Oak chair", "oak table", "pine"]),
            "source_id": f"s{number}",
            "dedupe": False,
        }
        image = await world.upload(
            rng.choice([RED, GREEN, BLUE]), **{k: v for k, v in fields.items() if v is not None}
        )
        if number % 9 == 0:
            await world.delete(image)
        elif number % 4 == 0:
            await world.decide(image, rng.choice(["approve", "block"]))
    everything = await world.listed()

    def created(image):
        return datetime.fromisoformat(image["created_at"])

    def some(name):
        return [name(image) for image in rng.sample(everything, 12)]

    filters = {
        "id": (lambda: some(lambda image: image["id"]), lambda image, v: image["id"] in v),
        "source_id": (
            lambda: some(lambda image: image["source_id"]),
            lambda image, v: image["source_id"] in v,
        ),
        "sha256": (
            lambda: rng.choice(everything)["original"]["sha256"].upper(),
            lambda image, v: image["original"]["sha256"] == v.lower(),
        ),
        "owner": (lambda: rng.sample(owners, 4), lambda image, v: image["owner"] in v),
        "owner_prefix": (
            lambda: rng.choice(["shop:", "shop_", "s", "shop:1", "%"]),
            lambda image, v: (image["owner"] or "").startswith(v),
        ),
        "collection": (lambda: "held", lambda image, v: image["collection"] == v),
        "status": (lambda: "pending", lambda image, v: image["status"] == v),
        "review": (
            lambda: rng.choice(["held", "held", "approved", "blocked"]),
            lambda image, v: image["review"] == v,
        ),
        "created_after": (lambda: created(rng.choice(everything)), lambda image, v: created(image) > v),
        "created_before": (lambda: created(rng.choice(everything)), lambda image, v: created(image) < v),
        "q": (lambda: rng.choice(["OAK", "chair", "i"]), lambda image, v: v.lower() in image["alt"].lower()),
    }
    for _ in range(70):
        asked = {name: filters[name][0]() for name in rng.sample(sorted(filters), rng.choice([1, 2, 2, 3]))}
        expected = [image for image in everything if all(filters[k][1](image, v) for k, v in asked.items())]
        found = await paged(world, 4, **asked)
        if asked.get("review") == "held":
            expected.reverse()
        elif "owner" in asked:  # The database's collation orders these.
            found.sort(reverse=True)
        elif "owner_prefix" in asked:
            expected.sort(key=lambda image: (image["owner"], image["collection"], image["position"]))
        assert found == ids(expected), asked


async def test_times_are_read_as_people_write_them(world):
    image = await world.upload(RED)
    at = datetime.fromisoformat(image["created_at"]) - timedelta(minutes=1)
    east = at.astimezone(timezone(timedelta(hours=2)))
    for before in (
        f"{at:%Y-%m-%d}",
        f"{at:%Y-%m-%dT%H:%M:%S}",
        f"{at:%Y-%m-%d %H:%M}Z",
        east.isoformat(),
        f"{at:%Y%m%d}",
    ):
        for name, found in (("created_after", 1), ("created_before", 0)):
            assert len((await world.http.get(f"/v1/images?{name}={before}")).json()["items"]) == found, before
    for query in (
        "created_after=2099",
        "created_before=0001-01-01T00:00:00%2B10:00",
        "q=",
        "q=+",
        "q=%00",
        "sha256=ab",
        "id=7",
        "owner_prefix=",
    ):
        refusal = await world.http.get(f"/v1/images?{query}")
        assert (refusal.status_code, refusal.json()["detail"].startswith(query.partition("=")[0])) == (
            422,
            True,
        )


async def test_no_filter_takes_a_token_out_of_its_scope(world):
    await world.upload(RED, owner="shop:1", alt="chair")
    other = await world.upload(BLUE, owner="shop:10", alt="table")
    token = (await world.token(owner="shop:1", can=["read"]))["token"]
    for query in (
        {"id": other["id"]},
        {"q": "table"},
        {"sha256": other["original"]["sha256"]},
        {"owner_prefix": "shop:10"},
    ):
        assert (len(await world.listed(**query)), await world.listed(token, **query)) == (1, [])


async def test_an_owner_s_totals_count_what_is_in_use(world):
    world.configure("[collections.other]")
    large = picture("red", (900, 900))
    first, second = (
        await world.processed(RED, owner="shop:1"),
        await world.processed(large, owner="shop:1", collection="other"),
    )
    await world.processed(CUT_OFF, owner="shop:2")
    await world.upload(BLUE, owner="shop;")

    async def stats(token=None, **query):
        answer = await world.http.get("/v1/stats", params=query, headers=token and bearer(token))
        return answer.json()

    variant_bytes = sum(
        variant["bytes"] for image in (first, second) for variant in image["variants"].values()
    )
    nothing = dict.fromkeys(await stats(), 0)
    mine = nothing | {"images": 2, "original_bytes": len(RED) + len(large), "variant_bytes": variant_bytes}
    assert (await stats(owner="shop:1"), await stats(owner="shop")) == (mine, nothing)
    more = {"images": 3, "original_bytes": mine["original_bytes"] + len(CUT_OFF), "failed": 1}
    assert await stats(owner_prefix="shop:") == mine | more
    assert (await stats(owner="shop;"))["backlog"] == 1
    key = await world.key("other", "metrics", collections=["other"])
    assert (await stats(key, owner="shop:1"))["original_bytes"] == len(large)

    await world.delete(second)
    await world.run(await world.replace(first, GREEN))
    assert [(await stats(owner="shop:1"))[name] for name in ("images", "original_bytes")] == [1, len(GREEN)]
