"""The schema's revision, and bringing it up to date."""

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from sqlalchemy import Connection, text

from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.database import Catalog
from stillroom.backends.catalog.failures import named_failures
from stillroom.backends.catalog.revision import NEEDED_REVISION


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "stillroom_migrations:.")
    return config


async def migrate(catalog: Catalog) -> tuple[str | None, str]:
    """Return the revisions before and after. Any number of processes may call this at once."""
    with named_failures():
        async with catalog.writer.begin() as connection:
            db = Db(connection)
            await db.lock("migrate")
            if db.is_postgresql:
                # A statement that waits for a table's lock makes the running release queue behind it.
                await db.run(text("SET LOCAL lock_timeout = '3s'"))
                await db.run(text("SET LOCAL idle_in_transaction_session_timeout = '60s'"))
            return await connection.run_sync(_upgrade)


def _upgrade(connection: Connection) -> tuple[str | None, str]:
    before = MigrationContext.configure(connection).get_current_revision()
    # A newer release's schema is left as it is, so that a deploy can be rolled back.
    if before is not None and before >= NEEDED_REVISION:
        return before, before
    command.upgrade(alembic_config(connection), "head")
    return before, NEEDED_REVISION
