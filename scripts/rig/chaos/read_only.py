"""A spell in which PostgreSQL takes no writes, and whose connections stay read-only after it, as in a failover."""

import time
import uuid

import httpx

# Far longer than the longest freeze of an API process.
RECOVERY_SECONDS = 45
# More than a process has connections for writing, so that each of them is tried.
WRITES = 6


def begin(deployment):
    deployment.postgres.begin_read_only(deployment.database_url)
    for api in deployment.apis:
        _takes_a_write(deployment, api)  # Whatever the clients do, this leaves it a read-only connection.


def end(deployment, journal):
    """Check here that writes come back, since a later restart of PostgreSQL would hide it if they did not."""
    deployment.postgres.end_read_only(deployment.database_url)
    give_up = time.monotonic() + RECOVERY_SECONDS
    for number, api in enumerate(deployment.apis, 1):
        while not all(_takes_a_write(deployment, api) for _ in range(WRITES)):
            if not journal.expect(time.monotonic() < give_up, "stayed read-only", f"api-{number}"):
                break
            time.sleep(0.2)


def _takes_a_write(deployment, api):
    """Deleting an image that never was changes nothing, but a read-only transaction cannot ask for its lock."""
    url, headers = f"{api.url}/v1/images/{uuid.uuid4()}", {"Authorization": f"Bearer {deployment.api_key}"}
    try:
        return httpx.delete(url, headers=headers, timeout=2, trust_env=False).status_code == 404
    except httpx.TransportError:  # Another fault has killed or frozen it.
        return False
