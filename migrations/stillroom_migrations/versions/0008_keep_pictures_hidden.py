"""Mark withdrawn files, note whether there is a configuration file, and settle what 0.1.0 left unmarked."""

from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op
from uuid_utils.compat import uuid7

revision = "0008"
down_revision = "0007"

EXPOSED = "withdrawn AND state IN ('outgoing', 'retired', 'purging')"
# "0" sorts just after "/".
PUBLIC, PRIVATE = "key >= 'images/' AND key < 'images0'", "key >= 'private/' AND key < 'private0'"
# Beside a newer release, 0.1.0 gave an image private files and did not mark its row.
UNMARKED = f"""NOT private AND deleted_at IS NULL AND id IN (
    SELECT blob.image_id FROM blob JOIN version ON version.image_id = blob.image_id AND number = blob.version
    WHERE {PRIVATE} AND state IN ('wanted', 'stored', 'abandoned') AND review IS NULL
)"""
# What versions are marked with under the default presets of 0.1.0 and 0.2.0, or under no one configuration.
DEFAULT_DIGESTS = """(
    'f7d86aa7230ca0f0', 'd3077e80bcb733a4', '5c7a278ee3bacae9', '78e5fac37a11a47d', 'd5596fa9b912f07e',
    'incomplete', 'mixed'
)"""


def upgrade() -> None:
    # These come first, since they keep no other query waiting.
    _mark_private_images()
    op.execute(f"""
        INSERT INTO bookmark (name, value) SELECT 'configured', 'yes'
        WHERE EXISTS (SELECT 1 FROM version WHERE presets_digest NOT IN {DEFAULT_DIGESTS})
    """)
    # With this mark, `presets apply` widens their previews, or withdraws the files from before their crops.
    op.execute(f"""
        UPDATE version SET presets_digest = 'mixed' WHERE superseded_at IS NULL AND (
            review IN ('held', 'blocked') AND (width > 2 * height OR height > 2 * width OR edits LIKE '%crop%')
            OR edits LIKE '%crop%'
            AND EXISTS (SELECT 1 FROM blob WHERE image_id = version.image_id AND state = 'retired' AND {PUBLIC})
        )
    """)
    op.add_column("image", sa.Column("withdrawn_through", sa.Integer(), nullable=False, server_default="0"))
    for table, name in (("version", "withdraws_earlier"), ("blob", "withdrawn")):
        op.add_column(table, sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false()))
    _mark_withdrawn_files()


def _mark_private_images() -> None:
    # One that had a version before may have been public, so a CDN must hear of it.
    replaced = sa.text(f"SELECT id, head FROM image WHERE head > 1 AND {UNMARKED}").columns(id=sa.Uuid())
    event = sa.table(
        "event",
        sa.column("id", sa.Uuid()),
        sa.column("image_id", sa.Uuid()),
        sa.column("version"),
        sa.column("type"),
        sa.column("created_at", sa.DateTime(timezone=True)),
    )
    common = {"type": "image.withdrawn", "created_at": datetime.now(UTC)}
    rows = op.get_bind().execute(replaced)
    op.bulk_insert(event, [{"id": uuid7(), "image_id": id, "version": head, **common} for id, head in rows])
    op.execute(f"""
        INSERT INTO collection (name, visibility) SELECT DISTINCT collection, 'closing' FROM image WHERE {UNMARKED}
        ON CONFLICT (name) DO UPDATE SET visibility = 'closing' WHERE collection.visibility = 'public'
    """)
    op.execute(f"UPDATE image SET private = true WHERE {UNMARKED}")


def _mark_withdrawn_files() -> None:
    """Until now, a file that had lost its grace period was told by being due in the year 2000."""
    op.execute(f"""
        UPDATE blob SET withdrawn = true
        WHERE {PUBLIC} AND state IN ('outgoing', 'retired', 'purging') AND (
            state = 'purging' OR due_at < '2001-01-01'
            OR EXISTS (SELECT 1 FROM image WHERE id = blob.image_id AND private)
            OR EXISTS (
                SELECT 1 FROM version WHERE version.image_id = blob.image_id AND number = blob.version
                AND review IN ('held', 'blocked')
            )
        )
    """)
    op.create_index(
        "ix_blob_exposed", "blob", ["key"], postgresql_where=sa.text(EXPOSED), sqlite_where=sa.text(EXPOSED)
    )
