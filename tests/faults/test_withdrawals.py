"""Real processes, with no worker to delete the files, lose their database just after pictures were withdrawn."""

import pytest

from faults.outside import eventually, probe
from faults.sites import main_site
from pictures import BLUE, GREEN, RED, YELLOW
from rig.processes import run
from rig.servers import Postgres, Redis


@pytest.fixture
def site(s3, tmp_path):
    with Postgres(fsync="off") as postgres, Redis() as redis, main_site(postgres, redis, s3) as site:
        site.config = site.env["STILLROOM_CONFIG"] = tmp_path / "stillroom.toml"
        site.config.write_text("collections = { papers.private = true, closing = {} }")
        site.apis, worker = [site.serve(wait=False) for _ in range(2)], site.worker(wait=False)
        for process in site.apis:
            process.wait_until_ready()
        site.api = api = site.client(site.apis[0])

        def upload(data, collection="default"):
            request = {"params": {"collection": collection}, "headers": {"Idempotency-Key": str(hash(data))}}
            return api.settled(api.post("/v1/images", content=data, **request).json())

        site.public, site.deleted, site.blocked = map(upload, (RED, BLUE, GREEN))
        site.paper, site.closed = upload(YELLOW, "papers"), upload(RED + b"2", "closing")
        worker.kill()
        for image in (site.deleted, site.paper):
            assert statuses(site.apis, image) == {200}
        yield site


def statuses(processes, image):
    return {
        probe(process, "/media/" + image["url"].partition("/media/")[2]).status_code for process in processes
    }


def withdraw(site):
    site.config.write_text("collections = { papers.private = true, closing.private = true }")
    run(["presets", "apply"], site.env).check_returncode()
    for image in (site.blocked, site.paper):
        decision = {"version": 1, "decision": "block"}
        site.api.post(f"/v1/images/{image['id']}/review", json=decision).raise_for_status()
    site.api.delete(f"/v1/images/{site.deleted['id']}").raise_for_status()


def assert_only_the_public_picture_is_served(site, processes):
    # The private one's answer shows that each process has stopped trusting what it saw before.
    eventually(lambda: statuses(processes, site.paper) == {503})
    for image in (site.deleted, site.blocked, site.closed):
        eventually(lambda image=image: statuses(processes, image) == {404})
    eventually(lambda: statuses(processes, site.public) == {200})


def test_every_process_hears_through_redis_even_one_that_starts_in_the_outage(site):
    site.apis[1].freeze()  # So it cannot have read the database's list.
    withdraw(site)
    site.postgres.kill()
    site.apis[1].thaw()
    late = site.serve()

    assert_only_the_public_picture_is_served(site, [*site.apis, late])
    assert [probe(process, "/readyz").status_code for process in (*site.apis, late)] == [200, 200, 503]
    assert {probe(process, "/statusz").status_code for process in site.apis} == {503}
    site.redis.kill()
    assert_only_the_public_picture_is_served(site, [*site.apis, late])


def test_with_redis_down_a_process_knows_its_own_and_one_that_starts_serves_nothing(site):
    site.redis.kill()
    site.api.delete(f"/v1/images/{site.deleted['id']}").raise_for_status()
    site.postgres.kill()

    eventually(lambda: statuses(site.apis[:1], site.deleted) == {404})
    assert statuses(site.apis, site.public) == {200}
    assert statuses([site.serve()], site.deleted) == {503}
