"""Resumable uploads beside dead links, outages, deletes and erasures."""

import asyncio

import pytest

from consuming import until
from pictures import RED, noise
from resuming import Stalled
from stillroom.backends.catalog import resumables
from stillroom.rules.errors import Unavailable
from stillroom.workflows.upkeep import sweep
from stillroom.workflows.upkeep.audit import audit
from stillroom.workflows.uploads.resumable import pieces, writer
from watching import calls_of

FILE = noise()


@pytest.fixture(autouse=True)
def quick_pulse(monkeypatch):
    monkeypatch.setattr(writer, "PULSE_SECONDS", 0.05)


async def stall(tus, path, offset, body):
    sending = asyncio.create_task(tus.patch(path, offset, body))
    await body.quiet.wait()
    return sending


async def assert_whole(world, image):
    assert (await world.http.get(f"/v1/images/{image['id']}/original")).content == FILE
    await world.settle_for_good()
    assert [key for key in await world.objects() if key.startswith("uploads/")] == []
    assert await world.sql("SELECT key FROM blob WHERE key LIKE 'uploads/%'") == []
    assert len(await world.listed()) == 1


async def test_asking_for_the_offset_ends_a_dead_request_and_keeps_its_bytes(world):
    tus = world.tus()
    path, body = await tus.start(FILE), Stalled(FILE[:30_000], FILE[30_000:60_000])
    sending = await stall(tus, path, 0, body)

    assert await tus.offset(path) == 30_000
    body.resume.set()
    assert (await sending).status_code == 423
    assert await tus.offset(path) == 30_000
    assert [
        finding async for page in audit(world.runtime, world.renderers) for finding in page.findings
    ] == []
    await assert_whole(world, await tus.finish(path, FILE))


async def test_a_repeated_piece_takes_over_from_a_dead_request(world):
    tus = world.tus()
    path = await tus.start(FILE, 100)
    sending = await stall(tus, path, 100, Stalled(bytes(9000)))

    assert (await tus.patch(path, 100, FILE[100:5000])).status_code == 204
    assert (await sending).status_code == 409
    await assert_whole(world, await tus.finish(path, FILE))


async def test_a_large_repeat_does_not_cost_the_dead_request_its_bytes(world):
    tus, large = world.tus(), noise((700, 700))
    path = await tus.start(large)
    sending = await stall(tus, path, 0, Stalled(large[:9000]))

    repeat = await tus.patch(path, 0, large)

    assert (repeat.status_code, repeat.headers["connection"], (await sending).status_code) == (
        409,
        "close",
        423,
    )
    assert await tus.offset(path) == 9000


async def test_a_body_that_stops_keeps_what_came(world):
    world.set(body_timeout_seconds=0.2)
    tus = world.tus()
    path = await tus.start(FILE)

    assert (await tus.patch(path, 0, Stalled(FILE[:9000]))).status_code == 423
    assert await tus.offset(path) == 9000


async def test_a_process_that_is_stopping_keeps_what_came(world):
    tus = world.tus()
    path = await tus.start(FILE)
    sending = await stall(tus, path, 0, Stalled(FILE[:9000]))

    world.runtime.stopping.set()

    assert (await sending).status_code == 423
    assert await world.sql("SELECT received FROM resumable") == [(9000,)]


async def test_a_creation_that_is_cut_off_leaves_nothing_since_nobody_knows_its_url(world):
    world.set(body_timeout_seconds=0.2)

    assert (await world.tus().post(len(FILE), Stalled(FILE[:9000]))).status_code == 408
    assert world.writes == [] and await world.sql("SELECT id FROM resumable") == []


@pytest.mark.parametrize("size", [9000, len(FILE)])
async def test_a_frozen_writer_moves_no_offset_that_has_been_told(world, monkeypatch, size):
    monkeypatch.setattr(writer, "PULSE_SECONDS", 60)
    monkeypatch.setattr(writer, "DEAD_AFTER_SECONDS", 0.2)
    tus = world.tus()
    path = await tus.start(FILE)
    async with world.paused(tus.patch(path, 0, FILE[:size]), world.storage, "put") as frozen:
        assert await tus.offset(path) == 0

    assert frozen.result().status_code == 409
    assert await tus.offset(path) == 0 and await world.listed() == []
    await assert_whole(world, await tus.finish(path, FILE))


async def test_the_full_offset_waits_for_the_commit(world, monkeypatch):
    monkeypatch.setattr(writer, "WAIT_SECONDS", 0.5)
    tus = world.tus()
    path = await tus.start(FILE, 9000)
    async with world.paused(tus.patch(path, 9000, FILE[9000:]), world.storage, "put"):
        assert (await tus.head(path)).status_code == 423

    assert await tus.offset(path) == len(FILE)
    await assert_whole(world, (await tus.get(path)).json())


async def test_one_byte_requests_cannot_have_the_file_put_together_again_and_again(world, monkeypatch):
    tus = world.tus()
    path = await tus.start(FILE, len(FILE) - 1)
    async with world.paused(tus.patch(path, len(FILE) - 1, FILE[-1:]), world.storage, "stream") as finishing:
        waiting = calls_of(monkeypatch, writer, "offset")
        others = asyncio.gather(
            *(tus.patch(path, len(FILE) - 1, body) for body in (FILE[-1:], FILE[-1:], b""))
        )
        await until(lambda: len(waiting) >= 3 or others.done())

    assert [answer.status_code for answer in (finishing.result(), *await others)] == [204, 409, 409, 409]
    assert sum(key.startswith("originals/") for key in world.writes) == 1


async def test_an_erasure_by_a_release_that_knows_no_resumable_uploads_holds(world, monkeypatch):
    tus = world.tus()
    path = await tus.start(FILE, 9000, owner="a")
    monkeypatch.setattr(resumables, "drop_of_owner", lambda *_: asyncio.sleep(0))
    (await world.http.delete("/v1/owners/a")).raise_for_status()

    assert (await tus.patch(path, 9000, FILE[9000:])).status_code == 410
    await world.clean()
    assert await world.listed() == await world.objects() == []


async def test_an_outage_at_the_end_costs_one_byte(world, monkeypatch):
    tus, put = world.tus(), world.storage.put
    path = await tus.start(FILE, 9000)

    async def put_no_original(key, *args, **options):
        if key.startswith("originals/"):
            raise Unavailable("The storage cannot be reached.")
        await put(key, *args, **options)

    with monkeypatch.context() as patch:
        patch.setattr(world.storage, "put", put_no_original)
        assert (await tus.patch(path, 9000, FILE[9000:])).status_code == 503

    assert await tus.offset(path) == len(FILE) - 1
    await assert_whole(world, await tus.finish(path, FILE))


async def test_an_outage_does_not_make_a_client_start_again(world, monkeypatch):
    tus = world.tus()
    path = await tus.start(FILE, 9000)

    async def down(*_):
        raise Unavailable("The database cannot be reached.")

    monkeypatch.setattr(resumables, "get", down)
    assert (await tus.head(path)).status_code == 423


@pytest.mark.parametrize("damage", [None, bytes(9000)])
async def test_a_lost_or_changed_piece_makes_no_image(world, damage):
    tus = world.tus()
    path = await tus.start(FILE, 9000)
    await tus.patch(path, 9000, FILE[9000:18_000])
    key = (await world.objects())[-1]
    await (world.plant(key, damage) if damage else world.storage.delete([key]))

    assert (await tus.patch(path, 18_000, FILE[18_000:])).status_code == 503
    assert (await tus.head(path)).status_code == 404 and await world.listed() == []


async def test_too_many_pieces_are_refused(world, monkeypatch):
    monkeypatch.setattr(pieces, "MAX_PIECES", 2)
    tus = world.tus()
    path = await tus.start(FILE)

    answers = [await tus.patch(path, at, FILE[at : at + 100]) for at in (0, 100, 200)]
    assert [answer.status_code for answer in answers] == [204, 204, 422]


@pytest.mark.parametrize("size", [18_000, len(FILE)])
@pytest.mark.parametrize("end", ["erasure", "delete", "termination", "expiry"])
async def test_nothing_is_left_of_an_upload_that_ends_while_it_is_being_stored(world, end, size):
    tus, image = world.tus(), await world.processed(RED, owner="a")
    target = {"replace": image["id"]} if end == "delete" else {"owner": "a"}
    path = await tus.start(FILE, 9000, alt="personal", **target)
    async with world.paused(tus.patch(path, 9000, FILE[9000:size]), world.storage, "put") as sending:
        match end:
            case "erasure":
                (await world.http.delete("/v1/owners/a")).raise_for_status()
            case "delete":
                await world.delete(image)
            case "termination":
                (await tus.delete(path)).raise_for_status()
            case "expiry":
                world.advance(days=2)
                await sweep.expire(world.runtime)
        await world.clean()

    assert sending.result().is_client_error and (await tus.head(path)).status_code == 404
    await world.clean()
    kept = [] if end in ("erasure", "delete") else [image["id"]]
    assert [each["id"] for each in await world.listed()] == kept
    assert len(await world.objects()) == 4 * len(kept)
    assert await world.sql("SELECT id FROM resumable") == []


async def test_an_owner_who_was_erased_earlier_can_upload_again(world):
    await world.http.delete("/v1/owners/a")
    tus = world.tus()

    assert (await tus.finish(await tus.start(FILE, 9000, owner="a"), FILE))["owner"] == "a"
