"""Store who may see each image and collection."""

from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op
from uuid_utils.compat import uuid7

revision = "0002"
down_revision = "0001"

# Until now, an image was private if it asked for variants under private/. "0" sorts just after "/".
IS_PRIVATE = """EXISTS (
    SELECT 1 FROM blob WHERE blob.image_id = image.id
    AND key >= 'private/' AND key < 'private0' AND state IN ('wanted', 'stored', 'abandoned')
)"""


def upgrade() -> None:
    _store_visibility()
    _record_unmade_variants()
    op.create_index("ix_erasure_erased_at", "erasure", ["erased_at"])
    _partial_index("ix_event_unplaced", "event", ["serial"], "position IS NULL")
    _partial_index("ix_event_withdrawn", "event", ["position"], "type = 'image.withdrawn'")


def _store_visibility() -> None:
    # PostgreSQL fills a new column with its default for free, while each update keeps the table locked for longer.
    bind = op.get_bind()
    most_private = bind.dialect.name == "postgresql" and bool(
        bind.scalar(
            sa.text(f"SELECT 2 * count(*) > (SELECT count(*) FROM image) FROM image WHERE {IS_PRIVATE}")
        )
    )
    op.add_column(
        "image",
        sa.Column(
            "private", sa.Boolean(), nullable=False, server_default=sa.true() if most_private else sa.false()
        ),
    )
    op.execute(f"UPDATE image SET private = NOT private WHERE {'NOT' * most_private} {IS_PRIVATE}")
    if most_private:
        op.alter_column("image", "private", server_default=sa.false())
    _partial_index("ix_image_privacy", "image", ["collection", "private", "id"], "deleted_at IS NULL")
    op.create_table(
        "collection",
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("visibility", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("name"),
    )
    op.execute("""
        INSERT INTO collection (name, visibility)
        SELECT collection, CASE count(*) FILTER (WHERE private)
            WHEN 0 THEN 'public' WHEN count(*) THEN 'private' ELSE 'closing' END
        FROM image WHERE deleted_at IS NULL GROUP BY collection
    """)
    # These became private by a replacement, and `presets apply` has yet to list their public URLs.
    unlisted = sa.text("""
        SELECT id, head FROM image
        WHERE private AND id IN (SELECT image_id FROM version WHERE presets_digest = 'incomplete')
    """).columns(id=sa.Uuid())
    event = sa.table(
        "event",
        sa.column("id", sa.Uuid()),
        sa.column("image_id", sa.Uuid()),
        sa.column("version"),
        sa.column("type"),
        sa.column("created_at", sa.DateTime(timezone=True)),
    )
    common = {"type": "image.withdrawn", "created_at": datetime.now(UTC)}
    rows = bind.execute(unlisted)
    op.bulk_insert(event, [{"id": uuid7(), "image_id": id, "version": head, **common} for id, head in rows])


def _record_unmade_variants() -> None:
    op.execute("""
        UPDATE version SET error_code = 'render_crashed', error_detail = 'A variant could not be made.'
        WHERE presets_digest = 'incomplete' AND status = 'processed' AND EXISTS (
            SELECT 1 FROM blob
            WHERE blob.image_id = version.image_id AND blob.version = version.number AND state = 'abandoned'
        )
    """)
    lacking = "status = 'processed' AND error_code IS NOT NULL"
    _partial_index("ix_version_lacking", "version", ["image_id", "number"], lacking)


def _partial_index(name: str, table: str, columns: list[str], where: str) -> None:
    op.create_index(name, table, columns, postgresql_where=sa.text(where), sqlite_where=sa.text(where))
