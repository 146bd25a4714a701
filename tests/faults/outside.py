"""A real process, as a client sees it."""

import json
import socket
import time
import uuid
from http.client import HTTPResponse

import httpx

from pictures import colour_name
from rig.ports import HOST

API_KEY = "a-key-for-tests"
# No test depends on how long anything takes. This only ends one that has failed.
PATIENCE = 90
# Otherwise each client reads the certificates again, which costs far more than a request.
TLS = httpx.create_ssl_context()


def eventually(find):
    """Return the first true value that `find` gives."""
    give_up = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < give_up, "the awaited state never came"
        time.sleep(0.05)
    return found


def probe(process, path):
    headers = {"Authorization": f"Bearer {API_KEY}"}
    return httpx.get(process.url + path, headers=headers, timeout=PATIENCE, trust_env=False, verify=TLS)


def metric(process, name):
    lines = probe(process, "/metrics").text.splitlines()
    return sum(float(line.split()[-1]) for line in lines if line.startswith(f"stillroom_{name}"))


class Client(httpx.Client):
    def __init__(self, process):
        headers = {"Authorization": f"Bearer {API_KEY}"}
        # A connection for each request, since the process may be another one by the next.
        limits = httpx.Limits(max_keepalive_connections=0)
        super().__init__(
            base_url=process.url, headers=headers, limits=limits, timeout=PATIENCE, trust_env=False
        )

    def send_file(self, data, key=None):
        return self.post("/v1/images", content=data, headers={"Idempotency-Key": key or str(uuid.uuid4())})

    def upload(self, data, key=None):
        answer = self.send_file(data, key)
        assert answer.status_code == 202, answer.text
        return answer.json()

    def image(self, image):
        return self.get(f"/v1/images/{image['id']}").raise_for_status().json()

    def listed(self):
        return self.get("/v1/images", params={"limit": 500}).raise_for_status().json()["items"]

    def settled(self, image):
        return eventually(lambda: (found := self.image(image))["status"] in ("processed", "failed") and found)

    def colour_once_settled(self, image):
        found = self.settled(image)
        assert found["status"] == "processed", found["error"]
        return colour_name(self.get(found["variants"]["hero"]["url"]).raise_for_status().content)


def begin_request(process, line, headers):
    """Send a request's head, and return the open socket."""
    sent = {"Host": HOST, "Authorization": f"Bearer {API_KEY}", "Idempotency-Key": uuid.uuid4(), **headers}
    lines = [f"{line} HTTP/1.1", *(f"{name}: {value}" for name, value in sent.items()), "", ""]
    connection = socket.create_connection((HOST, process.port), timeout=PATIENCE)
    connection.sendall("\r\n".join(lines).encode())
    return connection


def answer_on(connection):
    """Return the next answer's status and JSON."""
    with HTTPResponse(connection) as answer:
        answer.begin()
        return answer.status, json.load(answer)
