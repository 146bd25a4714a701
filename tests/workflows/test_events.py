import asyncio
import json
import uuid

import httpx
import pytest
from standardwebhooks import Webhook

from pictures import BLUE, CUT_OFF, RED
from stillroom.backends.catalog import events
from stillroom.rules.keys import VersionId
from stillroom.workflows.upkeep import sweep
from stillroom.workflows.upkeep.webhooks import Courier

SECRET = "whsec_" + "c2VjcmV0" * 4


async def feed(world, after="0", **params):
    return (await world.http.get("/v1/events", params={"after": after, **params})).raise_for_status().json()


async def test_the_feed_tells_what_happened_in_ids_only(world):
    image = await world.processed(RED, owner="a", alt="words")
    await world.run(await world.replace(image, CUT_OFF))
    await world.delete(image)
    first = await feed(world, limit=2)
    rest = await feed(world, first["next_cursor"])
    deletion = {"by": "STILLROOM_API_KEYS", "url_prefixes": [f"http://test/media/images/{image['id']}/"]}
    assert [(event["type"], event["data"]) for event in first["items"] + rest["items"]] == [
        (f"image.{what}", {"image_id": image["id"], "version": number, **more})
        for what, number, more in (("processed", 1, {}), ("failed", 2, {}), ("deleted", 2, deletion))
    ]

    world.advance(days=31)
    await sweep.expire(world.runtime)
    assert (await feed(world))["items"] == []
    await world.processed(BLUE)
    assert len((await feed(world, rest["next_cursor"]))["items"]) == 1


@pytest.mark.parametrize("settings", ["main"], indirect=True)
async def test_the_feed_does_not_skip_an_event_that_commits_late(world):
    late = VersionId(uuid.uuid4(), 1)
    async with world.runtime.catalog.transaction() as db:
        await events.record(db, "image.deleted", [late], world.runtime.now())
        await world.delete(await world.upload(RED))
        seen = await feed(world)
    assert len(seen["items"]) == 1
    assert [e["data"]["image_id"] for e in (await feed(world, seen["next_cursor"]))["items"]] == [
        str(late.image_id)
    ]


async def test_a_webhook_is_signed_and_retried_under_one_id(world):
    await world.processed(BLUE)  # Before the endpoint existed.
    world.configure(
        f'webhooks = [{{ url = "http://receiver.test/", secret = "{SECRET}", events = ["image.processed"] }}]'
    )
    answers, received = iter([500, 302, 204]), []

    def receiver(request):
        received.append(
            (request.headers["webhook-id"], Webhook(SECRET).verify(request.content, dict(request.headers)))
        )
        return httpx.Response(next(answers))

    client = httpx.AsyncClient(transport=httpx.MockTransport(receiver))
    courier = Courier(world.runtime, client, world.runtime.config.webhooks[0])
    await world.delete(await world.processed(RED))
    for attempts in (1, 2, 3, 3):
        await courier.deliver()
        await asyncio.gather(*courier.attempts)
        assert len(received) == attempts
        world.advance(minutes=1)
    event = (await feed(world))["items"][1]
    assert received == [(event["id"], event)] * 3


async def test_a_new_webhook_is_not_sent_a_past_that_nobody_has_read(world):
    past = [VersionId(uuid.uuid4(), 1) for _ in range(2 * events.BATCH + 1)]
    async with world.runtime.catalog.transaction() as db:
        await events.record(db, "image.deleted", past, world.runtime.now())
    world.configure(f'webhooks = [{{ url = "http://receiver.test/", secret = "{SECRET}" }}]')
    received = []

    def receiver(request):
        received.append(json.loads(request.content)["data"]["image_id"])
        return httpx.Response(204)

    client = httpx.AsyncClient(transport=httpx.MockTransport(receiver))
    courier = Courier(world.runtime, client, world.runtime.config.webhooks[0])
    image = await world.processed(RED)
    for _ in range(5):
        await courier.deliver()
        await asyncio.gather(*courier.attempts)
    assert received == [image["id"]]


async def test_a_cursor_behind_expired_events_is_gone(world):
    while_empty = (await feed(world))["next_cursor"]
    await world.processed(RED)
    behind = (await feed(world))["next_cursor"]
    await world.processed(BLUE)  # Nobody reads this one.
    world.advance(days=31)
    kept = await world.processed(RED)
    await sweep.expire(world.runtime)

    for cursor in (while_empty, behind):
        answer = await world.http.get("/v1/events", params={"after": cursor})
        assert (answer.status_code, answer.json()["code"]) == (410, "gone")
    again = await feed(world)
    assert [event["data"]["image_id"] for event in again["items"]] == [kept["id"]]
    assert (await feed(world, again["next_cursor"]))["items"] == []
