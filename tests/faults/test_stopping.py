import signal

import pytest

from faults.outside import answer_on, begin_request, eventually
from pictures import RED
from rig.ports import claim_port
from rig.processes import Service
from rig.proxy import Mode

# Longer than any test, so that only handing work back can free it.
ENDLESS = 3600


def image_in_a_workers_hands(site, s3, **env):
    """The worker's storage hangs, so it has claimed the image and cannot finish."""
    server, worker = site.serve(wait=False, **s3.env), site.worker(wait=False, **env)
    eventually(lambda: "worker started" in worker.log())
    server.wait_until_ready()
    api, site.proxy.mode = site.client(server), Mode.HANG
    image = api.upload(RED)
    eventually(lambda: site.proxy.count("GET", f"originals/{image['id']}"))
    assert api.image(image)["status"] == "processing"
    return api, worker, image


def test_a_killed_workers_image_is_taken_over(site, s3):
    api, worker, image = image_in_a_workers_hands(site, s3, STILLROOM_LEASE_SECONDS=2)
    worker.kill()
    site.worker(**s3.env)

    assert api.colour_once_settled(image) == "red"


def test_sigterm_makes_a_worker_hand_its_image_back(site, s3):
    api, worker, image = image_in_a_workers_hands(site, s3, STILLROOM_LEASE_SECONDS=ENDLESS)

    assert worker.terminate() == 0
    assert api.image(image)["status"] == "pending"
    site.worker(**s3.env)
    assert api.colour_once_settled(image) == "red"


def test_sigterm_answers_waiting_polls_and_a_stalled_upload(site):
    server = site.serve(STILLROOM_BODY_TIMEOUT_SECONDS=ENDLESS)
    image = site.client(server).upload(RED)
    polls = [begin_request(server, f"GET /v1/images/{image['id']}?wait=30", {}) for _ in range(3)]
    stalled = begin_request(server, "POST /v1/images", {"Content-Length": 9999, "Expect": "100-continue"})
    for connection in (*polls, stalled):
        site.enter_context(connection)
    # The server is now reading this body, so it has also met the polls that came before.
    assert stalled.recv(100).startswith(b"HTTP/1.1 100")

    assert server.terminate() == 0
    for poll in polls:
        status, body = answer_on(poll)
        assert (status, body["status"]) == (200, "pending")
    status, body = answer_on(stalled)
    assert (status, body["code"]) == (503, "unavailable")
    assert "Traceback" not in server.log()


def test_ctrl_c_stops_a_process_with_two_listeners(embedded):
    port = embedded.enter_context(claim_port()).getsockname()[1]
    server = Service(["serve", "--metrics-port", port], embedded.env, listens=True)
    embedded.callback(server.close)
    server.start()
    eventually(lambda: "worker started" in server.log())
    server.stop_signal = signal.SIGINT

    assert server.terminate() == 0
    assert "Traceback" not in server.log() and "without waiting" not in server.log()


@pytest.mark.parametrize("backend", ["postgres", "redis"])
def test_sigterm_ends_a_worker_whose_backend_is_frozen(site, backend):
    worker, server = site.worker(), getattr(site, backend)
    eventually(lambda: "worker started" in worker.log())
    server.freeze()
    site.callback(server.thaw)

    assert worker.terminate() == 0
