"""Whether the schema is new enough. Apart from `schema`, because importing Alembic is slow."""

from sqlalchemy import text

from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.failures import MIGRATE
from stillroom.rules.errors import Misconfigured

# Revisions count upwards, so a release can tell a newer schema from an older one.
NEEDED_REVISION = "0002"


async def check(db: Db) -> None:
    if (await db.scalar(text("SELECT version_num FROM alembic_version")) or "") < NEEDED_REVISION:
        raise Misconfigured(MIGRATE)
