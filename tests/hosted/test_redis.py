"""Redis as providers run it. A URL either delivers jobs, or stops start-up with its cause."""

import asyncio
import uuid

import pytest
import trustme

from faults.outside import API_KEY, PATIENCE
from rig.ports import HOST
from rig.processes import run
from rig.servers import Redis
from stillroom.backends.queue import open_queue
from stillroom.backends.queue.redis import PROBE
from stillroom.backends.queue.redis_url import wrong_setting
from stillroom.rules.errors import BadSetting, Misconfigured
from stillroom.rules.jobs import Job
from stillroom.rules.keys import VersionId

USERS = {
    "least": "~arq:* ~stillroom:* &stillroom:* +@all -@dangerous",
    "no-channels": "~* +@all",
    "own-keys": "~app:* &* +@all",
    "no-transactions": "~* &* +@all -multi",
    "no-ping": "~* &* +@all -ping",
}


class Hosted(Redis):
    """It has a port for TLS too, and users with fewer rights."""

    def __init__(self):
        super().__init__()
        self.tls_port, authority = self.claim_port(), trustme.CA()
        authority.cert_pem.write_to_path(self.folder / "ca.pem")
        authority.issue_cert("localhost").private_key_and_cert_chain_pem.write_to_path(
            self.folder / "own.pem"
        )

    def command(self):
        tls = (
            f"--tls-port {self.tls_port} --tls-cert-file own.pem --tls-key-file own.pem --tls-auth-clients no"
        )
        users = " ".join(f"--user {name} on >hunter2 {rights}" for name, rights in USERS.items())
        return [*super().command(), *tls.split(), *users.split()]


class Cluster(Redis):
    def __init__(self, owns_slots):
        super().__init__()
        self._bus, self._owns_slots = self.claim_port(), owns_slots

    def command(self):
        return [*super().command(), "--cluster-enabled", "yes", "--cluster-port", str(self._bus)]

    def ready(self):
        if not (up := super().ready()) or not self._owns_slots:
            return up
        with self.client() as client:
            if (info := client.execute_command("CLUSTER INFO"))["cluster_slots_assigned"] == "0":
                client.execute_command("CLUSTER ADDSLOTSRANGE", 0, 16383)
            return info["cluster_state"] == "ok"


@pytest.fixture(scope="module")
def hosted():
    with Hosted() as server:
        yield server


def url_of(server, pattern):
    addresses = {"plain": f"{HOST}:{server.port}", "tls": f"localhost:{server.tls_port}"}
    return pattern.format(**addresses, misnamed=f"{HOST}:{server.tls_port}", ca=server.folder / "ca.pem")


async def delivered(url):
    job, arrived = Job(VersionId(uuid.uuid4(), 1), lease=0), asyncio.Queue()
    async with open_queue(url) as queue:
        await queue.check()
        consuming = asyncio.create_task(queue.consume(arrived.put))
        queue.submit(job)
        try:
            async with asyncio.timeout(PATIENCE):
                first = await arrived.get()
                while await queue.waiting():
                    await asyncio.sleep(0.02)
                return first == job and queue.up
        finally:
            consuming.cancel()
            await asyncio.wait([consuming])


@pytest.mark.parametrize(
    "pattern",
    [
        "rediss://{misnamed}?ssl_cert_reqs=none",
        "rediss://{tls}?ssl_ca_certs={ca}",
        "valkeys://{tls}/1?ssl_ca_certs={ca}",
        "redis://least:hunter2@{plain}",
    ],
)
async def test_jobs_are_delivered(hosted, pattern):
    assert await delivered(url_of(hosted, pattern))
    with hosted.client() as client:
        assert not client.keys("arq:*") and not client.exists(PROBE)


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("rediss://{tls}", "certificate that is not trusted.*ssl_cert_reqs=none"),
        ("rediss://{misnamed}?ssl_ca_certs={ca}", "not trusted for this host"),
        ("rediss://{tls}?ssl_ca_certs=/no/such.pem", "a certificate file that it names"),
        ("rediss://{tls}?ssl_cert_reqs=never", "Invalid SSL Certificate Requirements"),
        ("redis://least:hunter22@{plain}", "refuses the user or password"),
        ("redis://:hunter2@{plain}", "refuses the user or password"),
        ("redis://no-channels:hunter2@{plain}", "denies its user.*channel"),
        ("redis://own-keys:hunter2@{plain}", "denies its user.*key"),
        ("redis://no-transactions:hunter2@{plain}", "denies its user.*MULTI"),
        ("redis://no-ping:hunter2@{plain}", "denies its user.*ping"),
        ("redis://least:hunter2@{tls}", "speaks TLS on this port"),
        ("rediss://least:hunter2@{plain}", "has no TLS on this port"),
        ("redis://{plain}/99", "no database with the URL's number"),
    ],
)
async def test_a_url_that_can_deliver_none_is_refused_with_the_cause(hosted, pattern, cause):
    with pytest.raises(
        (BadSetting, Misconfigured), match=f"^[^\n]*STILLROOM_REDIS_URL.*{cause}[^\n]*$"
    ) as error:
        await delivered(url_of(hosted, pattern))
    assert "hunter2" not in str(error.value)


def test_a_host_that_is_named_cluster_is_not_taken_for_one():
    error = ConnectionError("Error 1 connecting to my-cluster.example:6379. [SSL: CERTIFICATE_VERIFY_FAILED]")
    assert "not trusted" in wrong_setting(error)


@pytest.mark.parametrize(("owns_slots", "command"), [(True, ["serve", "--port", 0]), (False, ["worker"])])
def test_a_cluster_stops_start_up(owns_slots, command, postgres, migrated_postgres, tmp_path):
    with Cluster(owns_slots) as cluster:
        env = {
            "STILLROOM_DATABASE_URL": postgres.create_database(migrated_postgres),
            "STILLROOM_REDIS_URL": cluster.url,
            "STILLROOM_DATA_DIR": tmp_path,
            "STILLROOM_API_KEYS": API_KEY,
        }
        ended = run(command, env)
        assert (ended.returncode, "is a cluster" in ended.stderr.splitlines()[-1]) == (2, True)
