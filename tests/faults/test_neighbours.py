"""Real processes, on a machine that is small or that one user fills."""

import resource
import sys
from concurrent.futures import ThreadPoolExecutor, wait

import psutil
import pytest
from PIL import Image

from faults.outside import answer_on, begin_request, eventually
from pictures import BLUE, RED, encoded
from rig.dear import dear_gif
from stillroom.backends.renderer.pool import LEAST_MEMORY, SHARE_OF_MEMORY

linux = pytest.mark.skipif(sys.platform != "linux", reason="it sets another process's limits")
SIZED_FOR_THE_LEAST = {"STILLROOM_RENDER_MEMORY_BYTES": int(SHARE_OF_MEMORY * LEAST_MEMORY)}


@pytest.mark.parametrize("env", [{}, SIZED_FOR_THE_LEAST], ids=["large", "small"])
def test_a_small_picture_is_done_before_any_of_ten_dear_files(site, env):
    api = site.client(site.serve())
    site.worker(**env)
    noisy = api.post("/v1/upload-tokens", json={"owner": "noisy"}).json()["token"]
    gif = dear_gif()
    for number in range(10):
        headers = {"Authorization": f"Bearer {noisy}", "Idempotency-Key": str(number)}
        api.post("/v1/images", content=gif + bytes(number), headers=headers).raise_for_status()
    eventually(lambda: any(image["status"] == "processing" for image in api.listed()))

    assert api.colour_once_settled(api.upload(RED)) == "red"
    assert {image["status"] for image in api.listed() if image["owner"]} <= {"pending", "processing"}


def test_a_worker_with_many_slots_stays_within_the_least_memory(site):
    api = site.client(site.serve())
    photo = encoded(Image.effect_noise((500, 375), 40).convert("RGB").resize((4000, 3000)), "JPEG")
    # Fetched together, the files alone would leave no room for a render.
    images = [api.upload(photo + bytes(30_000_000)) for _ in range(10)]
    worker, sizes = site.worker(wait=False, concurrency=16, **SIZED_FOR_THE_LEAST), []
    with ThreadPoolExecutor() as threads:
        settled = threads.submit(lambda: {api.settled(image)["status"] for image in images})
        while wait([settled], timeout=0.005).not_done:
            sizes.append(worker.rss())
    assert (settled.result(), max(sizes) < LEAST_MEMORY) == ({"processed"}, True), max(sizes) >> 20


def test_parallel_uploads_are_taken_at_a_macs_limit_of_open_files(embedded):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, hard))
    try:
        server = embedded.serve()
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))
    body = RED + bytes(400_000)  # Too large to be kept in memory.
    connections = [
        begin_request(server, "POST /v1/images", {"Content-Length": len(body)}) for _ in range(128)
    ]
    for part in (body[:-1], body[-1:]):
        for connection in connections:
            connection.sendall(part)
    assert [answer_on(embedded.enter_context(connection))[0] for connection in connections] == [202] * 128


@linux
def test_a_process_that_cannot_open_another_file_asks_for_a_retry(embedded):
    api, body = embedded.client(server := embedded.serve()), BLUE + bytes(400_000)
    api.settled(api.upload(RED))
    process = psutil.Process(server.process.pid)
    with begin_request(
        server, "POST /v1/images", {"Content-Length": len(body), "Expect": "100-continue"}
    ) as sending:
        assert sending.recv(100).startswith(b"HTTP/1.1 100")
        usual = process.rlimit(resource.RLIMIT_NOFILE)
        process.rlimit(resource.RLIMIT_NOFILE, (3, usual[1]))
        sending.sendall(body)
        status, problem = answer_on(sending)
        process.rlimit(resource.RLIMIT_NOFILE, usual)
    assert (status, "too many files open" in problem["detail"]) == (503, True)
    assert api.colour_once_settled(api.upload(body)) == "blue"
