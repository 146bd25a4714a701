"""The schema's revision, and bringing it up to date."""

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection, exc, text

from stillroom.backends.catalog import namespace, revision
from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.database import Catalog
from stillroom.backends.catalog.failures import first_line, named_failures
from stillroom.backends.catalog.revision import NEEDED_REVISION
from stillroom.rules.errors import Misconfigured

# A table, an index or a type of that name exists.
_NAME_TAKEN = ("42P07", "42710")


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
            before = await revision.current(db)
            # A newer release's schema is left as it is, so that a deploy can be rolled back.
            if before is not None and before >= NEEDED_REVISION:
                return before, before
            if db.is_postgresql:
                await namespace.prepare(db, catalog.schema)
            await connection.run_sync(_upgrade, before)
            return before, NEEDED_REVISION


def _upgrade(connection: Connection, before: str | None) -> None:
    try:
        command.upgrade(alembic_config(connection), "head")
    except exc.DBAPIError as error:
        if not error.orig or getattr(error.orig, "sqlstate", None) not in _NAME_TAKEN:
            raise
        remedy = "Rename it, or move it to another schema." if before else namespace.OWN_SCHEMA
        raise Misconfigured(
            f"Something else in the database has a name that Stillroom needs: {first_line(error.orig)}. {remedy}"
        ) from error
