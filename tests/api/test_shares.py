"""What one owner's or draft scope's tokens may take."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

import pytest
from sqlalchemy import text

from consuming import until
from pictures import BLUE, RED, halves
from stillroom.api import shares
from stillroom.api.shares import Shares
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.database import Catalog
from stillroom.backends.renderer import RendererFailed
from stillroom.rules.errors import RateLimited
from stillroom.settings import Settings
from watching import calls_of
from world import API_KEY, bearer, both_stacks

pytestmark = pytest.mark.main_stack_only


async def token(world, **scope):
    return (await world.token(**scope))["token"]


def refusal(answer):
    assert int(answer.headers["retry-after"]) > 0
    return answer.status_code, answer.json()["code"], answer.json()["limit"]


@asynccontextmanager
async def slow_uploads(world, credential, count):
    """Yield the answers of those that are refused. The others wait for the rest of their bodies."""
    waiting = []

    async def body():
        waiting.append(1)
        yield RED[:100]
        await asyncio.Future()

    tasks = [asyncio.create_task(world.post(body(), token=credential)) for _ in range(count)]
    try:
        async with asyncio.timeout(60):
            while len(waiting) + sum(task.done() for task in tasks) < count:
                await asyncio.sleep(0.01)
        yield [task.result() for task in tasks if task.done()]
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


async def test_slow_uploads_of_a_used_up_token_shut_out_only_its_own_scope(world):
    used_up = await token(world, owner="noisy", max_files=1)
    await world.upload(RED, token=used_up)
    async with slow_uploads(world, used_up, 128) as refused:
        assert [refusal(answer) for answer in refused] == [(429, "rate_limited", 32)] * 96
        assert (await world.post(BLUE, token=await token(world, owner="noisy"))).status_code == 429
        for credential in (await token(world, owner="quiet"), await token(world), API_KEY):
            assert (await world.post(BLUE, token=credential)).status_code == 202
    assert (await world.post(BLUE, token=await token(world, owner="noisy"))).status_code == 202


async def test_an_upload_that_is_refused_a_place_costs_none_of_the_allowance(world):
    world.set(scope_uploads=1, scope_writes_a_minute=3)
    async with slow_uploads(world, own := await token(world), 1):
        assert [refusal(await world.post(RED, token=own))[2] for _ in range(5)] == [1] * 5
    assert (await world.post(RED, token=own)).status_code == 202


async def test_several_noisy_scopes_still_leave_room_for_a_newcomer(world):
    async with AsyncExitStack() as stack:
        for _ in range(8):
            await stack.enter_async_context(slow_uploads(world, await token(world), 40))
        assert (await world.post(RED, token=await token(world))).status_code == 202


async def test_an_api_key_is_held_only_to_the_limit_of_the_process(world):
    world.set(max_uploads=40, scope_writes_a_minute=1, scope_backlog=1)
    for _ in range(3):
        await world.upload(RED, owner="a", dedupe="false")
    async with slow_uploads(world, API_KEY, 41) as refused:
        assert [refusal(answer) for answer in refused] == [(503, "busy", 40)]


async def test_writes_of_every_kind_count_towards_one_rate_and_reads_do_not(world):
    now = [0.0]
    world.service.shares = Shares(lambda: now[0])
    world.set(scope_writes_a_minute=3)
    headers = bearer(draft := await token(world))
    url = f"/v1/images/{(await world.upload(RED, token=draft))['id']}"
    await world.http.patch(url, json={"alt": "one"}, headers=headers)
    await world.http.post(f"{url}/retry", headers=headers)

    refused = await world.http.patch(url, json={"alt": "two"}, headers=headers)
    assert (refusal(refused), refused.headers["retry-after"]) == ((429, "rate_limited", 3), "20")
    assert (await world.http.get(url, headers=headers)).json()["alt"] == "one"
    assert (await world.post(BLUE, token=await token(world))).status_code == 202
    now[0] += 20
    assert [(await world.http.delete(url, headers=headers)).status_code for _ in range(2)] == [204, 429]


async def test_a_burst_of_writes_is_spaced_out_and_not_refused(world, monkeypatch):
    now, delays, delay_of_write = [0.0], [], Shares.delay_of_write
    monkeypatch.setattr(Shares, "delay_of_write", lambda *args: delays.append(delay_of_write(*args)) or 0)
    world.service.shares = Shares(lambda: now[0])
    headers = bearer(draft := await token(world))
    url = f"/v1/images/{(await world.upload(RED, token=draft))['id']}"

    for _ in range(32):
        (await world.http.patch(url, json={"alt": "a"}, headers=headers)).raise_for_status()
    await world.http.get(url, headers=headers)
    await world.upload(BLUE, token=await token(world))
    now[0] += 1
    await world.http.delete(url, headers=headers)

    assert delays == pytest.approx([0] * 30 + [0.05, 0.1, 0.15] + [0, 0])


def test_open_requests_are_capped_and_idle_shares_forgotten(monkeypatch):
    monkeypatch.setattr(shares, "MAX_REQUESTS", 1)
    now = [0.0]
    known, settings = Shares(lambda: now[0]), Settings()
    with known.request(settings, "waiting", writes=False):
        for number in range(1000):
            now[0] += 1
            with known.request(settings, str(number), writes=True):
                pass
        with pytest.raises(RateLimited), known.request(settings, "waiting", writes=False):
            pass
    assert 60 <= len(known._shares) < 70


async def test_a_full_line_refuses_new_work_and_loses_nothing(world):
    world.set(scope_backlog=2)
    own = await token(world, owner="a", can=["upload", "edit"])
    done = await world.processed(halves("red", "blue"), token=own)
    await world.upload(RED, owner="a", priority="bulk", dedupe="false")  # The backend's import is in no line.
    for number in (1, 2):
        await world.upload(RED + b"%d" % number, key=str(number), token=own)
    objects, url = await world.objects(), f"/v1/images/{done['id']}"

    assert refusal(await world.post(BLUE, key="k", token=own)) == (429, "rate_limited", 2)
    moved = await world.http.patch(url, json={"focal": {"x": 0, "y": 0}}, headers=bearer(own))
    assert (refusal(moved)[0], await world.get(done), await world.objects()) == (429, done, objects)
    assert (await world.post(RED + b"1", key="1", token=own)).headers["idempotent-replayed"] == "true"
    assert (await world.post(BLUE, token=await token(world, owner="b"))).status_code == 202

    await world.drain()
    assert await world.colour_of(await world.processed(BLUE, key="k", token=own)) == "blue"


@both_stacks
async def test_two_hundred_photos_dropped_on_a_page_meet_no_limit(world):
    draft, turns = await token(world), asyncio.Semaphore(20)

    async def send_and_describe(number):
        async with turns:
            image = await world.upload(RED + b"%d" % number, token=draft)
        return await world.http.patch(f"/v1/images/{image['id']}", json={"alt": "a"}, headers=bearer(draft))

    answers = await asyncio.gather(*map(send_and_describe, range(200)))
    assert {answer.status_code for answer in answers} == {200}


@pytest.mark.parametrize("settings", ["main"], indirect=True)
async def test_writes_that_wait_for_a_lock_hold_one_connection_between_them(world, monkeypatch):
    draft = await token(world)
    image = await world.upload(RED, token=draft)
    async with world.runtime.catalog.transaction() as db:
        await db.run(text("SELECT 1 FROM image FOR UPDATE"))
        begun = calls_of(monkeypatch, Catalog, "transaction")
        edits = asyncio.gather(
            *(
                world.http.patch(f"/v1/images/{image['id']}", json={"alt": "a"}, headers=bearer(draft))
                for _ in range(20)
            )
        )
        await until(lambda: len(begun) >= 20)
        assert (await world.post(BLUE, owner="quiet")).status_code == 202
    assert {answer.status_code for answer in await edits} == {200}


@both_stacks
async def test_a_tokens_bulk_upload_stays_out_of_the_operators_lane(world):
    await world.upload(RED, token=await token(world), priority="bulk")
    assert await world.sql("SELECT bulk, dear FROM version") == [(False, True)]


@both_stacks
async def test_work_follows_a_draft_to_its_owner(world):
    minted = await world.token()
    image = await world.processed(halves("red", "blue"), token=minted["token"])
    await world.upload(BLUE, owner="a")
    order = {"ids": [image["id"]], "draft_scope": minted["draft_scope"]}
    (await world.http.put("/v1/owners/a/default", json=order)).raise_for_status()
    assert len(await world.sql("SELECT DISTINCT share FROM version")) == 2
    await world.patch(image, focal={"x": 0, "y": 0})
    assert len(await world.sql("SELECT DISTINCT share FROM version")) == 1


@pytest.mark.parametrize("way", ["retry", "the same bytes"])
@both_stacks
async def test_a_file_that_times_out_is_tried_once_and_a_token_can_repeat_that_twice(world, monkeypatch, way):
    renders = []

    async def time_out(*_, **__):
        renders.append(1)
        raise RendererFailed("render_timeout", "It took too long.")
        yield

    monkeypatch.setattr(world.renderers, "render", time_out)
    used_up = await token(world, owner="a", max_files=1)
    image = await world.processed(RED, token=used_up)
    url = f"/v1/images/{image['id']}/retry"
    assert (image["status"], image["error"]["code"], len(renders)) == ("failed", "render_timeout", 1)

    for _ in range(5):
        await (
            world.http.post(url, headers=bearer(used_up))
            if way == "retry"
            else world.post(RED, token=used_up)
        )
        await world.drain()
    refused = await world.http.post(url, headers=bearer(await token(world, owner="a")))
    assert (len(renders), refused.status_code, refused.json()["code"]) == (3, 409, "too_many_retries")

    monkeypatch.delattr(world.renderers, "render")
    assert (await world.http.post(url)).status_code == 202
    await world.drain()
    assert await world.colour_of(image) == "red"


@both_stacks
async def test_a_focal_move_reads_no_more_rows_for_the_crops_before_it(world, monkeypatch):
    image, read, real = await world.processed(halves("red", "blue")), [], Db.all

    async def counted(*args, **values):
        read.extend(rows := await real(*args, **values))
        return rows

    async def rows_for_move(x):
        read.clear()
        await world.patch(image, focal={"x": x, "y": 0.5})
        await world.drain()
        return len(read)

    monkeypatch.setattr(Db, "all", counted)
    assert len({await rows_for_move(x / 100) for x in range(25)}) == 1
    assert await world.sql("SELECT count(*) FROM blob WHERE state = 'retired'") == [(25,)]
