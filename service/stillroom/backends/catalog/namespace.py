"""The PostgreSQL schema that the URL leads to: whose tables are in it, and what the user may do there."""

import re

from sqlalchemy import false, text, update
from sqlalchemy.schema import CreateSchema

from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import METADATA, bookmark
from stillroom.rules.errors import Misconfigured

# Not "stillroom": a schema with a user's name comes first on that user's search path, for every application.
OWN_SCHEMA = (
    "Give Stillroom a database of its own, or add the parameter schema=stillroom_images to "
    "STILLROOM_DATABASE_URL, and run `stillroom migrate`."
)
_USER = "The user in STILLROOM_DATABASE_URL"
_VERSIONS = "alembic_version"
_NAMES = ", ".join(f"'{name}'" for name in METADATA.tables)
# Any application can have an alembic_version, a revision 0002 or an image table. Ours are known by this column.
_MARKED = """
    SELECT relnamespace FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relname = 'version' AND attname = 'presets_digest'
"""
_VISIBLE = text(f"""
    SELECT relname AS name, relnamespace IN ({_MARKED}) AS ours, nspname = current_schema() AS in_current
    FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
    WHERE relname IN ({_NAMES}, '{_VERSIONS}') AND pg_table_is_visible(pg_class.oid) ORDER BY relname
""")
_CLOSED = text(f"""
    SELECT nspname AS name, current_user AS role, current_setting('search_path') AS path FROM pg_namespace
    WHERE NOT has_schema_privilege(oid, 'USAGE') AND (current_schema() IS NULL OR oid IN ({_MARKED}))
""")
_UNGRANTED = text(f"""
    WITH ours AS (SELECT oid, relname FROM pg_class WHERE relname IN ({_NAMES}) AND pg_table_is_visible(oid))
    SELECT privilege || ' on table ' || relname
    FROM ours, unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) AS privilege
    WHERE NOT has_table_privilege(oid, privilege)
    UNION ALL
    SELECT 'USAGE on sequence ' || seqrelid::regclass::text
    FROM pg_sequence JOIN pg_depend ON classid = 'pg_class'::regclass AND objid = seqrelid AND deptype = 'a'
    WHERE refobjid IN (SELECT oid FROM ours) AND NOT has_sequence_privilege(seqrelid, 'USAGE, UPDATE')
    LIMIT 1
""")
_BESIDE_OURS = text(f"""
    SELECT set_config('search_path', relnamespace::regnamespace::text, true)
    FROM pg_class WHERE oid = to_regclass('{_VERSIONS}')
""")
_NO_CHANGE = update(bookmark).where(false()).values(value="")


async def has_our_tables(db: Db) -> bool:
    """Raise Misconfigured if another application's are in their place, or the user cannot see them."""
    if not db.is_postgresql:  # The file is ours alone.
        return bool(await db.scalar(text(f"SELECT 1 FROM sqlite_master WHERE name = '{_VERSIONS}'")))
    tables = await db.all(_VISIBLE)
    ours = {table.name for table in tables if table.ours}
    if "version" in ours:
        if _VERSIONS not in ours:
            raise Misconfigured(
                f"Stillroom's tables are here without their {_VERSIONS}. Restore that table too."
            )
        if hiding := [table.name for table in tables if not table.ours and table.in_current]:
            raise Misconfigured(
                f"Another application's table {hiding[0]} comes before Stillroom's on the search path. Add the "
                "parameter schema=NAME to STILLROOM_DATABASE_URL, with the schema that Stillroom's tables are in."
            )
        return True
    await _require_usage(db)
    # Alembic would use its table wherever on the search path it is. The others are only in the way of new ones.
    if taken := [table.name for table in tables if table.in_current or table.name == _VERSIONS]:
        raise Misconfigured(
            f"The database holds another application's table(s): {', '.join(taken)}. {OWN_SCHEMA}"
        )
    return False


async def _require_usage(db: Db) -> None:
    """PostgreSQL passes over a schema that the user may not use, as if it were not there."""
    for schema in await db.all(_CLOSED):
        on_path = re.findall(r'[^\s",]+', schema.path.replace("$user", schema.role))
        if schema.name in on_path:
            raise Misconfigured(f"{_USER} lacks the USAGE privilege on schema {schema.name}.")


async def prepare(db: Db, asked_for: str | None) -> None:
    """Make the schema that the URL asks for, if it is missing, and require the right to make tables."""
    await db.run(_BESIDE_OURS)  # New tables join the old ones, even if another schema now comes first.
    name = await db.scalar(text("SELECT current_schema()"))
    if name is None and asked_for:
        if not await db.scalar(text("SELECT has_database_privilege(current_database(), 'CREATE')")):
            raise Misconfigured(
                f"Schema {asked_for} does not exist, and the user in STILLROOM_DATABASE_URL lacks the CREATE "
                f"privilege on the database. Have its owner run: CREATE SCHEMA {asked_for} AUTHORIZATION <user>."
            )
        await db.run(CreateSchema(asked_for))
    elif name is None:
        raise Misconfigured(f"No schema on the search path exists. {OWN_SCHEMA}")
    elif not await db.scalar(text("SELECT has_schema_privilege(current_schema(), 'CREATE')")):
        raise Misconfigured(
            f"{_USER} lacks the CREATE privilege on schema {name}. "
            f"Have its owner run: GRANT CREATE ON SCHEMA {name} TO <user>."
        )


async def require_writes(db: Db) -> None:
    """Raise Unavailable unless this transaction could write to every table. It writes nothing."""
    if lacking := await db.scalar(_UNGRANTED):
        raise Misconfigured(f"{_USER} lacks a privilege: {lacking}.")
    await db.run(_NO_CHANGE)
