"""Runs inside the transaction and the lock that `stillroom migrate` holds."""

from alembic import context
from sqlalchemy.schema import SchemaItem

from stillroom.backends.catalog.tables import METADATA

connection = context.config.attributes["connection"]


def _is_for_this_database(item: SchemaItem, *_: object) -> bool:
    return bool(item.info.get("dialect", connection.dialect.name) == connection.dialect.name)


context.configure(
    connection=connection,
    target_metadata=METADATA,
    render_as_batch=True,
    include_object=_is_for_this_database,
)
with context.begin_transaction():
    context.run_migrations()
