import base64
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from standardwebhooks.webhooks import Webhook

from faults.outside import PATIENCE, eventually, metric
from pictures import BLUE, CUT_OFF, RED
from rig.ports import HOST, claim_port
from stillroom.workflows.upkeep.webhooks import TAKEOVER_SECONDS

SECRET = "whsec_" + base64.b64encode(b"a secret that only these tests use").decode()


class Receiver(ThreadingHTTPServer):
    """It keeps what it has verified and answered. Until `answering` is set, it holds requests and keeps none."""

    def __init__(self, port):
        super().__init__((HOST, port), Handler)
        self.holding, self.answering, self.events = threading.Event(), threading.Event(), {}
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.answering.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if not self.server.answering.is_set():
            self.server.holding.set()
            self.server.answering.wait(PATIENCE)
            return
        self.server.events[self.headers["webhook-id"]] = Webhook(SECRET).verify(body, dict(self.headers))
        self.send_response(204)
        self.end_headers()


def test_every_event_arrives_though_the_receiver_is_down_and_a_worker_dies_sending(site, tmp_path):
    port = site.enter_context(claim_port()).getsockname()[1]
    config = tmp_path / "stillroom.toml"
    config.write_text(f'[[webhooks]]\nurl = "http://{HOST}:{port}/events"\nsecret = "{SECRET}"\n')
    site.env |= {"STILLROOM_CONFIG": config, "STILLROOM_LEASE_SECONDS": 2}
    site.env["STILLROOM_PUBLIC_URL"] = "https://cdn.example"
    server, worker = site.serve(wait=False), site.worker(wait=False)
    server.wait_until_ready()
    api = site.client(server)
    deleted, _ = api.settled(api.upload(RED)), api.settled(api.upload(CUT_OFF))
    eventually(lambda: metric(worker, 'webhooks_total{outcome="failed"}') >= 2)

    receiver = site.enter_context(Receiver(port))
    assert receiver.holding.wait(PATIENCE)
    worker.kill()
    # Stands for the wait until the dead worker's attempts are taken over.
    earlier = f"UPDATE delivery SET due_at = due_at - interval '{TAKEOVER_SECONDS} seconds'"
    site.postgres.sql(earlier, site.env["STILLROOM_DATABASE_URL"])
    api.delete(f"/v1/images/{deleted['id']}").raise_for_status()
    later = api.upload(BLUE)
    receiver.answering.set()
    worker.start()
    api.settled(later)

    feed = {event["id"]: event for event in api.get("/v1/events").json()["items"]}
    kinds = [event["type"].removeprefix("image.") for event in feed.values()]
    assert kinds == ["processed", "failed", "deleted", "processed"]
    eventually(lambda: len(receiver.events) == len(feed))
    assert receiver.events == feed
    assert [*feed.values()][2]["data"]["url_prefixes"] == [f"https://cdn.example/images/{deleted['id']}/"]
