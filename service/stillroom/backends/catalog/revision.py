"""Whether the schema is new enough. Apart from `schema`, because importing Alembic is slow."""

import re

from sqlalchemy import text

from stillroom.backends.catalog import namespace
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.failures import MIGRATE
from stillroom.rules.errors import Misconfigured

# Revisions count upwards, so a release can tell a newer schema from an older one.
NEEDED_REVISION = "0008"


async def check(db: Db) -> None:
    if (await current(db) or "") < NEEDED_REVISION:
        raise Misconfigured(MIGRATE)


async def current(db: Db) -> str | None:
    """Return None if there are no tables yet. Raise Misconfigured rather than read another application's."""
    if not await namespace.has_our_tables(db):
        return None
    found = [row.version_num for row in await db.all(text("SELECT version_num FROM alembic_version"))]
    if len(found) != 1 or not re.fullmatch("[0-9]{4}", found[0]):
        raise Misconfigured(
            "Stillroom's tables are here, but something else has changed their alembic_version. Give the other "
            "application a version_table of its own, and leave only Stillroom's last revision in this one."
        )
    return str(found[0])
