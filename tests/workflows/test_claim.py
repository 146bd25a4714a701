"""A database that was restored, snapshotted or copied, beside a store that has moved on."""

import asyncio
import os
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from faults.disks import mounted
from pictures import BLUE, RED
from rig.processes import run
from rig.servers import Postgres
from stillroom.backends.catalog import bookmarks
from stillroom.rules.claims import MARKER_KEY, RENEW_SECONDS, Unclaimed
from stillroom.rules.errors import Misconfigured, Unavailable
from stillroom.settings import Settings
from stillroom.workflows.upkeep import claim, sweep
from stillroom.workflows.upkeep.audit import audit
from stillroom.workflows.upkeep.repair import Patrol
from world import open_world

pytestmark = pytest.mark.own_backends
main_stack = pytest.mark.parametrize("settings", ["main"], indirect=True)
PRIVATE = "collections.default.private = true"


def elsewhere(settings, **changes):
    return open_world(settings.model_copy(update=changes))


@pytest.fixture
def back_up(settings, request, tmp_path):
    """Return a function that dumps the database, and returns how to open that dump beside the same store."""

    def back_up():
        if settings.database_url:
            postgres = request.getfixturevalue("postgres")
            postgres.sql(postgres.dump(settings.database_url), url := postgres.create_database())
            return elsewhere(settings, database_url=url)
        (folder := tmp_path / "copy").mkdir()
        (folder / "objects").symlink_to(settings.data_dir / "objects")
        copy_sqlite(settings.data_dir / "stillroom.db", folder / "stillroom.db")
        return elsewhere(settings, data_dir=folder)

    return back_up


def copy_sqlite(source, target):
    with closing(sqlite3.connect(source)) as reading, closing(sqlite3.connect(target)) as writing:
        reading.backup(writing)


async def assert_deletes_nothing(copy, image, cause):
    objects = await copy.objects()
    await copy.delete(image)
    with pytest.raises(Unclaimed, match=f"{cause}.*stillroom storage claim"):
        await copy.clean()
    assert await copy.objects() == objects
    assert (await copy.browser.get("/readyz")).status_code == 200
    assert (await copy.browser.get("/statusz")).json()["code"] == "unclaimed"


async def test_a_copy_deletes_nothing_until_it_claims_and_then_its_source_does_not(world, back_up):
    first, second = await world.processed(RED), await world.processed(BLUE)
    async with back_up() as staging:
        await assert_deletes_nothing(staging, first, "restored or copied")
        assert (await claim.check(world.runtime), await world.colour_of(first)) == (None, "red")

        assert await claim.take(staging.runtime)
        await staging.clean()
        assert (len(await staging.objects()), await claim.take(staging.runtime)) == (4, None)
        await assert_deletes_nothing(world, second, "not the one")


async def test_a_snapshot_on_another_server_is_a_copy_and_a_restart_or_a_pooler_is_not(
    s3, monkeypatch, tmp_path
):
    for name, value in s3.env.items():
        monkeypatch.setenv(name, value)
    with Postgres() as production:
        url = production.create_database()
        settings = Settings(database_url=url, storage_url=s3.fresh_url(), data_dir=tmp_path)
        async with open_world(settings) as world:
            await claim.check(world.runtime)
            image = await world.processed(RED)
        async with elsewhere(settings, database_url=url.replace("127.0.0.1", "localhost")) as by_another_name:
            assert await claim.check(by_another_name.runtime) is None
        production.stop()
        snapshot = Postgres()
        subprocess.run(["cp", "-aT", production.folder / "data", snapshot.folder / "data"], check=True)
        with snapshot:
            async with elsewhere(
                settings, database_url=url.replace(str(production.port), str(snapshot.port))
            ) as copy:
                await assert_deletes_nothing(copy, image, "another server")

        production.start()
        async with open_world(settings) as world:
            await world.delete(image)
            await world.clean()
            assert await world.objects() == []


@pytest.mark.parametrize("settings", ["embedded"], indirect=True)
async def test_a_copied_embedded_folder_claims_its_own_objects_and_leaves_its_source_s(settings, tmp_path):
    async with open_world(settings) as world:
        await claim.check(world.runtime)
        await world.processed(RED, owner="a")
        draft = await world.processed(BLUE, token=(await world.token())["token"])
    shutil.copytree(settings.data_dir, tmp_path / "moved")

    async with elsewhere(settings, data_dir=tmp_path / "moved") as moved, open_world(settings) as world:
        assert (await moved.http.delete("/v1/owners/a")).status_code == 200
        moved.advance(days=2)
        await sweep.expire(moved.runtime)
        await moved.clean()
        assert [draft["id"] in key for key in await moved.objects()] == [True] * 4
        assert (await claim.check(world.runtime), len(await world.objects())) == (None, 8)


@pytest.mark.parametrize("settings", ["embedded"], indirect=True)
async def test_a_copied_database_does_not_claim_objects_that_are_mounted_beside_it(world, settings, tmp_path):
    image = await world.processed(RED)
    await claim.check(world.runtime)
    (objects := tmp_path / "copy/objects").mkdir(parents=True)
    copy_sqlite(settings.data_dir / "stillroom.db", tmp_path / "copy/stillroom.db")
    with mounted(objects, ["--bind", settings.objects_dir]):
        async with elsewhere(settings, data_dir=tmp_path / "copy") as staging:
            await assert_deletes_nothing(staging, image, "restored or copied")


async def lose_writes(world, seconds):
    """Renew for so long, and then put the database's claim back, as a failover to a lagging standby does."""
    [(before,)] = await world.sql("SELECT value FROM bookmark WHERE name = 'claim'")
    for _ in range(seconds // RENEW_SECONDS):
        world.advance(seconds=RENEW_SECONDS)
        await claim.renew(world.runtime, unless_within=0)
    async with world.runtime.catalog.transaction() as db:
        await bookmarks.put(db, "claim", before)


@main_stack
async def test_a_database_that_lost_under_a_minute_resumes_once_nobody_else_renews(world):
    image = await world.processed(RED)
    await lose_writes(world, 50)
    world.advance(seconds=20)
    await assert_deletes_nothing(world, image, "older than the store")

    world.advance(seconds=11)
    await asyncio.gather(*(claim.require(world.runtime) for _ in range(4)))
    await world.clean()
    assert (await world.objects(), await claim.check(world.runtime)) == ([], None)


@main_stack
async def test_a_database_that_lost_more_never_resumes_by_itself(world):
    image = await world.processed(RED)
    await lose_writes(world, 80)
    world.advance(days=1)
    await assert_deletes_nothing(world, image, "older than the store")


@pytest.mark.parametrize("store_is_down", [False, True])
async def test_an_erasure_with_no_claim_hides_the_pictures_and_says_that_it_is_not_done(
    world, back_up, monkeypatch, store_is_down
):
    async def down(_):
        raise Unavailable("down")

    image = await world.processed(RED, owner="a")
    async with back_up() as moved:
        with monkeypatch.context() as patch:
            for each in (world, moved) if store_is_down else ():
                patch.setattr(each.storage, "get", down)
            assert (await world.http.delete("/v1/owners/b")).status_code == 200
            refused = await moved.http.delete("/v1/owners/a")
        assert (refused.status_code, refused.json()["code"]) == (503, "unclaimed")
        assert "stillroom storage claim" in refused.json()["detail"]
        assert (await moved.shows(image["url"]), len(await moved.objects())) == (404, 4)

        await claim.take(moved.runtime)
        assert len((await moved.http.delete("/v1/owners/a")).json()["url_prefixes"]) == 1
        await moved.clean()
        assert await moved.objects() == []


async def test_a_renewal_in_flight_does_not_undo_a_claim(world, back_up):
    image = await world.processed(RED)
    async with back_up() as moved:
        async with world.paused(claim.renew(world.runtime, unless_within=0), world.storage, "put"):
            assert await claim.take(moved.runtime)
        assert await claim.check(moved.runtime) is None
        await assert_deletes_nothing(world, image, "not the one")
        assert [page.findings async for page in audit(moved.runtime, moved.renderers)] == [[]]


async def test_status_exits_1_until_the_store_is_claimed(world, back_up):
    async with back_up() as moved:
        stated = moved.runtime.settings.model_dump(include={"database_url", "storage_url", "data_dir"})
        env = {f"STILLROOM_{name.upper()}": value for name, value in stated.items() if value}
        env |= {name: value for name, value in os.environ.items() if name.startswith("AWS_")}
        commands = (["status"], ["status", "--json"], ["storage", "claim"], ["status"])
        results = [await asyncio.to_thread(run, command, env) for command in commands]
    assert [result.returncode for result in results] == [1, 1, 0, 0]
    assert "stillroom storage claim" in results[0].stderr


@main_stack
async def test_processes_with_different_local_folders_do_not_both_start(settings, tmp_path):
    async with (
        elsewhere(settings, storage_url=None, data_dir=tmp_path / "a") as first,
        elsewhere(settings, storage_url=None, data_dir=tmp_path / "b") as second,
    ):
        checks = await asyncio.gather(
            *(claim.check(each.runtime) for each in (first, second)), return_exceptions=True
        )
        assert {type(each) for each in checks} == {type(None), Misconfigured}
        refused = second if checks[1] else first
        assert (await refused.browser.get("/statusz")).status_code == 503

    shutil.copytree(tmp_path / ("a" if checks[1] else "b"), tmp_path / "c")
    async with elsewhere(settings, storage_url=None, data_dir=tmp_path / "c") as on_a_copy:
        with pytest.raises(Misconfigured):
            await claim.check(on_a_copy.runtime)


async def test_a_store_that_takes_no_more_writes_can_still_be_emptied(world, monkeypatch):
    async def full(*_, **__):
        raise Unavailable("The storage answered QuotaExceeded.")

    await world.delete(await world.processed(RED))
    monkeypatch.setattr(world.storage, "put", full)
    world.advance(seconds=5)
    await world.clean()
    assert await world.objects() == []


@main_stack
async def test_a_moved_store_is_refused_until_it_is_claimed_and_then_the_old_one_is(world, settings, s3):
    image = await world.processed(RED)
    async with elsewhere(settings, storage_url=s3.fresh_url()) as moved:
        for key in (MARKER_KEY, *await world.objects()):
            await moved.plant(key, await world.storage.get(key))
        with pytest.raises(Misconfigured, match="stillroom storage claim") as refusal:
            await claim.check(moved.runtime)
        assert settings.storage_url not in str(
            refusal.value
        )  # It must not lead staging to production's store.

        assert (await claim.take(moved.runtime)).has_originals
        assert (await claim.check(moved.runtime), await moved.colour_of(image)) == (None, "red")
    with pytest.raises(Misconfigured):
        await claim.check(world.runtime)


@main_stack
async def test_a_database_from_before_claims_takes_only_its_own_store_and_only_if_it_is_no_copy(
    world, settings, s3, back_up
):
    image = await world.processed(RED)
    await world.storage.delete([MARKER_KEY])
    await world.sql("DELETE FROM bookmark WHERE name = 'claim'")
    await world.sql(
        "INSERT INTO bookmark SELECT 'database', oid || '/' || 'image'::regclass::oid "
        "FROM pg_database WHERE datname = current_database()"
    )
    async with back_up() as staging:
        await assert_deletes_nothing(staging, image, "restored or copied")
    unnoticed = back_up()  # Its own workers had overwritten what gave it away.
    await world.upload(BLUE)
    async with unnoticed as staging:
        await staging.sql("DELETE FROM bookmark WHERE name = 'database'")
        await assert_deletes_nothing(staging, image, "newest originals")
    async with elsewhere(settings, storage_url=s3.fresh_url()) as mistaken:
        with pytest.raises(Misconfigured):
            await claim.check(mistaken.runtime)
    assert await claim.check(world.runtime) is None


async def test_a_draft_that_was_attached_since_the_backup_is_not_deleted(world, back_up):
    draft = await world.processed(RED, token=(await world.token())["token"])
    async with back_up() as later:
        later.advance(days=2)
        with pytest.raises(Unclaimed):
            await sweep.expire(later.runtime)
        assert (await claim.take(later.runtime)).kept_drafts == 1
        await later.upload(BLUE, token=(await later.token())["token"])
        later.advance(days=2)
        await sweep.expire(later.runtime)
        await later.clean()
        assert [image["id"] for image in await later.listed()] == [draft["id"]]
        assert await later.colour_of(draft) == "red"


async def test_a_cursor_from_after_the_backup_skips_no_event(world, back_up):
    restored = back_up()
    await world.delete(await world.processed(RED))
    cursor = (await world.http.get("/v1/events")).json()["next_cursor"]

    async with restored as later:
        image = await later.processed(BLUE)
        events = (await later.http.get("/v1/events", params={"after": cursor})).json()["items"]
    assert [event["data"]["image_id"] for event in events] == [image["id"]]


async def test_files_that_became_private_since_the_backup_are_not_published_again(world, back_up):
    image = await world.processed(RED)
    restored = back_up()
    await world.apply(PRIVATE)
    await world.drain()
    await world.clean()

    async with restored as later:
        later.configure(PRIVATE)
        patrol = Patrol(later.runtime, later.renderers)
        assert (await later.browser.get(image["variants"]["hero"]["url"])).status_code == 404
        with pytest.raises(Unclaimed):
            await patrol.step()
        assert await later.due() == []
        await later.patch(image, focal={"x": 0, "y": 0})
        assert await later.drain() == ["outage"]

        await claim.take(later.runtime)
        await patrol.step()
        await later.settle_for_good()
        assert await later.colour_of(image) == "red"
        assert not [key for key in later.writes if key.startswith("images/")]
