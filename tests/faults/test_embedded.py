import os
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest

from faults.disks import RESERVE_BYTES, fill, mounted, reserved
from faults.outside import eventually
from faults.sites import Site
from pictures import BLUE, GREEN, RED
from rig.processes import run

CLIENTS, MOST_UPLOADS = 4, 50


def test_no_acknowledged_upload_is_lost_to_kill_9(embedded):
    server = embedded.serve(STILLROOM_LEASE_SECONDS=2)
    api, sent, acknowledged = embedded.client(server), {}, {}

    def upload_until_killed(name):
        with suppress(httpx.TransportError):
            for key in (f"{name} {number}" for number in range(MOST_UPLOADS)):
                sent[key] = RED + key.encode()
                acknowledged[key] = api.upload(sent[key], key)["id"]

    for life in (1, 2):
        enough = len(acknowledged) + 12
        with ThreadPoolExecutor(CLIENTS) as threads:
            clients = threads.map(upload_until_killed, [f"{life}.{client}" for client in range(CLIENTS)])
            eventually(lambda enough=enough: len(acknowledged) >= enough)
            server.kill()
            list(clients)
        server.start()

    for key, id in acknowledged.items():
        assert api.get(f"/v1/images/{id}/original").content == sent[key]
        assert api.colour_once_settled({"id": id}) == "red"
    retried = {key: api.upload(data, key)["id"] for key, data in sent.items()}
    assert acknowledged.items() <= retried.items()
    assert sorted(image["id"] for image in api.listed()) == sorted(retried.values())


@pytest.fixture
def small_disk(tmp_path):
    with mounted(tmp_path):
        yield tmp_path


def test_a_full_disk_is_named_and_recovered_from(small_disk):
    with Site({"STILLROOM_DATA_DIR": small_disk / "data"}) as site:
        api = site.client(site.serve())
        served = api.settled(api.upload(GREEN))
        filler, large = small_disk / "filler", BLUE + bytes(2**20)
        # Room for nothing, and then for the database alone.
        for room in (0, RESERVE_BYTES * 3 // 4):
            fill(small_disk)
            os.truncate(filler, filler.stat().st_size - room)

            refusal = api.send_file(large, "key")
            assert (refusal.status_code, refusal.json()["code"]) == (507, "disk_full")
            assert api.colour_once_settled(served) == "green"

        filler.unlink()
        assert api.colour_once_settled(api.upload(large, "key")) == "blue"
        assert len(api.listed()) == 2


@pytest.fixture
def cramped(small_disk):
    (config := small_disk / "stillroom.toml").write_text("presets.hero.width = 50")
    with Site({"STILLROOM_DATA_DIR": small_disk / "data", "STILLROOM_CONFIG": config}) as site:
        yield site


def send(api, padding, **params):
    headers = {"Idempotency-Key": str(uuid.uuid4())}
    return api.post("/v1/images", content=RED + os.urandom(padding), params=params, headers=headers)


def stored(api, padding, **params):
    return api.settled(send(api, padding, **params).raise_for_status().json())


def files_of(disk, images):
    return [path for image in images for path in (disk / "data/objects").glob(f"*/{image['id']}")]


def test_an_erasure_frees_a_disk_that_uploads_filled(small_disk, cramped):
    api = cramped.client(cramped.serve())
    images = [stored(api, 0, owner="ann")]
    for padding in (400_000, 40_000, 16):
        while (answer := send(api, padding, owner="ann")).status_code == 202:
            images.append(answer.json())
        assert answer.status_code == 507
    fill(small_disk)

    assert api.delete("/v1/owners/ann").raise_for_status().json()["deleted"] == len(images)

    eventually(lambda: not files_of(small_disk, images))
    eventually(lambda: api.get("/statusz").status_code == 200)
    assert api.colour_once_settled(api.upload(BLUE + bytes(2**20))) == "blue"
    assert run(["audit"], cramped.env).returncode == 0


def test_deletes_work_each_time_that_another_program_fills_the_disk(small_disk, cramped):
    server = cramped.serve()
    api = cramped.client(server)
    images = [stored(api, 400_000) for _ in range(3)]

    for image, stop in zip(images, (None, server.kill, server.terminate), strict=True):
        if stop:
            stop()
        fill(small_disk)
        if stop:
            server.start()
        assert send(api, 2**21).status_code == 507
        fill(small_disk)

        assert api.delete(f"/v1/images/{image['id']}").is_success

        fill(small_disk)
        eventually(lambda image=image: not files_of(small_disk, [image]))

    (small_disk / "filler").unlink()
    assert api.colour_once_settled(api.upload(BLUE)) == "blue"
    eventually(lambda: reserved(small_disk) == RESERVE_BYTES)


@pytest.mark.parametrize("left", ["by a kill", "by release 0.2.0"])
def test_a_start_finds_the_room_that_was_left(small_disk, cramped, left):
    server = cramped.serve()
    api, ballast = cramped.client(server), small_disk / "data/stillroom.ballast"
    image = stored(api, 2_500_000)
    server.kill()
    fill(small_disk)
    if left == "by a kill":
        os.truncate(ballast, RESERVE_BYTES // 2)
        fill(small_disk)
    else:
        ballast.unlink()
        (old := small_disk / "data/reserve").mkdir()
        for number in range(16):
            (old / f"{number:02}").write_bytes(bytes(RESERVE_BYTES // 16))
    server.start()

    assert api.delete(f"/v1/images/{image['id']}").is_success

    eventually(lambda: not files_of(small_disk, [image]))
    eventually(lambda: send(api, 0).status_code == 202)
    eventually(lambda: reserved(small_disk) == RESERVE_BYTES)
    assert not (small_disk / "data/reserve").exists()
