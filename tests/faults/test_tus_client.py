"""The real tus-js-client, on a link that never lasts for a whole file."""

import asyncio
import hashlib
import subprocess
from pathlib import Path

import pytest

from faults.outside import PATIENCE
from faults.sites import main_site
from pictures import noise
from rig.link import Cut, Link

SCRIPT = Path(__file__).with_name("tus_client.cjs")
CUT_EVERY = 10_000_000


@pytest.fixture(scope="module")
def photo(tmp_path_factory):
    path = tmp_path_factory.mktemp("tus") / "large.png"
    path.write_bytes(noise((4000, 3334)))
    assert path.stat().st_size >= 4 * CUT_EVERY
    return path


@pytest.fixture(scope="module")
def site(postgres, redis_server, s3):
    with main_site(postgres, redis_server, s3) as site:
        # With this patience, only the client's return can end a request that was left half-open.
        env = {**s3.env, "STILLROOM_BODY_TIMEOUT_SECONDS": 10 * PATIENCE}
        site.processes = site.serve(wait=False, **env), site.serve(wait=False, **env)
        for process in site.processes:
            process.wait_until_ready()
        yield site


@pytest.mark.parametrize("cut", Cut)
async def test_40_mb_arrive_through_a_link_that_is_cut_every_10_mb(site, photo, cut):
    api, owner, size = site.client(site.processes[0]), f"listing:{cut}", photo.stat().st_size
    token = api.post("/v1/upload-tokens", json={"owner": owner}).json()["token"]
    ports = [process.port for process in site.processes]

    async with Link(ports, CUT_EVERY, cut) as link:
        command = ["node", SCRIPT, f"{link.url}/v1/uploads", token, photo]
        node = await asyncio.to_thread(
            subprocess.run, command, capture_output=True, text=True, timeout=PATIENCE
        )

    assert node.returncode == 0, node.stderr
    print(f"{cut}: sent {link.sent / size:.4f} times {size:,} bytes, as {dict(link.carried)}")
    assert link.cuts == 4
    assert size < link.sent < 1.2 * size
    assert all(link.carried[port] > CUT_EVERY / 2 for port in ports), "one process took every piece"
    [image] = api.get("/v1/images", params={"owner": owner}).json()["items"]
    assert api.get(node.stdout.strip().removeprefix(link.url)).json()["id"] == image["id"]
    stored = api.get(f"/v1/images/{image['id']}/original").content
    checksum = hashlib.sha256(photo.read_bytes()).hexdigest()
    assert (hashlib.sha256(stored).hexdigest(), image["original"]["sha256"]) == (checksum, checksum)
