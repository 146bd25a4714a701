from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from faults.outside import eventually, metric, probe
from faults.sites import main_site
from pictures import BLUE, GREEN, RED
from rig.proxy import Mode
from rig.servers import Postgres, Redis


@pytest.fixture(scope="module")
def site(s3):
    """One API process and one worker live through every outage here, on servers that no other test shares."""
    with Postgres() as postgres, Redis() as redis, main_site(postgres, redis, s3) as site:
        site.processes = site.serve(wait=False), site.worker(wait=False)
        for process in site.processes:
            process.wait_until_ready()
        site.api = site.client(site.processes[0])
        yield site


@contextmanager
def outage(site, backend, how):
    if backend == "s3":
        site.proxy.mode = how
    else:
        server = getattr(site, backend)
        server.freeze() if how == "frozen" else server.stop()
    try:
        yield
    finally:
        if backend == "s3":
            site.proxy.mode = Mode.PASS
        else:
            server.thaw()
            server.start()


@contextmanager
def frozen(process):
    process.freeze()
    try:
        yield
    finally:
        process.thaw()


def restart(processes):
    for process in processes:
        process.kill()
        process.start(wait=False)
    for process in processes:
        process.wait_until_ready()


@pytest.mark.parametrize("starting", [False, True], ids=["running", "starting"])
@pytest.mark.parametrize("how", ["stopped", "frozen"])
def test_without_redis_uploads_are_accepted_and_settle(site, how, starting):
    with outage(site, "redis", how):
        if starting:
            restart(site.processes)
        image = site.api.upload(RED)
        for process in site.processes:
            eventually(lambda process=process: metric(process, "queue_up") == 0)
            eventually(lambda process=process: probe(process, "/readyz").status_code == 200)
        assert site.api.colour_once_settled(image) == "red"

    eventually(lambda: all(metric(process, "queue_up") for process in site.processes))
    with site.redis.client() as redis:
        # Only a worker that is taking jobs again removes one.
        redis.zadd("stillroom:jobs", {"expired": 1})
        redis.publish("stillroom:submitted", "")
        eventually(lambda: redis.zscore("stillroom:jobs", "expired") is None)


@pytest.mark.parametrize(
    ("backend", "how"),
    [("postgres", "stopped"), ("postgres", "frozen"), ("s3", Mode.UNAVAILABLE), ("s3", Mode.HANG)],
)
def test_an_outage_gives_503_keeps_the_key_usable_and_fails_no_image(site, backend, how):
    (server, worker), api, key = site.processes, site.api, f"{backend} {how}"
    setbacks = metric(worker, 'jobs_total{outcome="outage"}')
    with frozen(worker):
        waiting = api.upload(GREEN)
        with outage(site, backend, how), ThreadPoolExecutor() as threads:
            worker.thaw()
            deep_check = threads.submit(probe, server, "/statusz")
            refusal = api.send_file(BLUE, key)

            assert (refusal.status_code, refusal.json()["code"]) == (503, "unavailable")
            assert int(refusal.headers["retry-after"]) > 0
            assert deep_check.result().status_code == 503
            assert [probe(server, path).status_code for path in ("/healthz", "/readyz")] == [200, 200]
            eventually(lambda: metric(worker, 'jobs_total{outcome="outage"}') > setbacks)

    # Other bytes, which would be refused if anything had been kept under the key.
    assert api.colour_once_settled(api.upload(RED, key)) == "red"
    assert api.colour_once_settled(waiting) == "green"


def test_an_upload_whose_write_was_never_confirmed_is_not_acknowledged(site):
    before = len(site.api.listed())
    with outage(site, "s3", Mode.DROP_REPLY):
        assert site.api.send_file(BLUE, "unconfirmed").status_code == 503

    assert site.api.colour_once_settled(site.api.upload(BLUE, "unconfirmed")) == "blue"
    assert len(site.api.listed()) == before + 1


def test_processes_wait_at_start_up_for_each_backend(site):
    def waiting_for(backend):
        for process in site.processes:
            eventually(lambda process=process: backend in probe(process, "/readyz").json()["detail"])
            assert probe(process, "/healthz").status_code == 200
        assert site.api.send_file(RED, "early").status_code == 503

    with outage(site, "s3", Mode.UNAVAILABLE):
        with outage(site, "postgres", "stopped"):
            restart(site.processes)
            waiting_for("STILLROOM_DATABASE_URL")
        waiting_for("The storage answered")

    assert site.api.colour_once_settled(site.api.upload(RED, "early")) == "red"
