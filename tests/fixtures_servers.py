"""One PostgreSQL, one Redis and one S3 server for each test process, started when first wanted."""

import pytest

from rig.servers import S3, Postgres, Redis
from stillroom.backends.catalog.database import Catalog
from stillroom.backends.catalog.schema import migrate


@pytest.fixture(scope="session")
def postgres():
    # Only a crash of the machine loses what is not flushed, and these tests kill processes.
    with Postgres(fsync="off") as server:
        yield server


@pytest.fixture(scope="session")
def redis_server():
    with Redis() as server:
        yield server


@pytest.fixture(scope="session")
def s3():
    with S3() as server:
        yield server


@pytest.fixture(scope="session")
async def migrated_postgres(postgres, tmp_path_factory):
    """The URL of a database to copy, since that is much quicker than migrating another."""
    await _migrate(url := postgres.create_database(), tmp_path_factory.getbasetemp())
    return url


@pytest.fixture(scope="session")
async def migrated_sqlite(tmp_path_factory):
    """The same for SQLite, as a file."""
    await _migrate(None, file := tmp_path_factory.mktemp("migrated") / "stillroom.db")
    return file


async def _migrate(url, file):
    catalog = Catalog(url, file, connections=2)
    try:
        await migrate(catalog)
    finally:
        await catalog.close()
