"""Store uploads that come in pieces, and let an image be listed by a further source_id."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("alias", sa.Column("source_digest", sa.String(), nullable=True))
    _index_if_given("ix_alias_source", "alias", "source_digest")
    op.create_table(
        "resumable",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("owner", sa.String(), nullable=True),
        sa.Column("draft_scope", sa.String(), nullable=True),
        sa.Column("collection", sa.String(), nullable=False),
        sa.Column("key_digest", sa.String(), nullable=True),
        sa.Column("fingerprint", sa.String(), nullable=False),
        sa.Column("known_erasure", sa.DateTime(timezone=True), nullable=True),
        sa.Column("token_id", sa.String(), nullable=True),
        sa.Column("upload_metadata", sa.String(), nullable=False),
        sa.Column("length", sa.BigInteger(), nullable=False),
        sa.Column("received", sa.BigInteger(), nullable=False),
        sa.Column("pieces", sa.Integer(), nullable=False),
        sa.Column("writer", sa.Uuid(), nullable=True),
        sa.Column("pulse", sa.Integer(), nullable=False),
        sa.Column("image_id", sa.Uuid(), nullable=True),
        sa.Column("version", sa.Integer(), nullable=True),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_resumable_expires_at", "resumable", ["expires_at"])
    for name, column in {
        "token": "token_id",
        "owner": "owner",
        "image": "image_id",
        "key": "key_digest",
    }.items():
        _index_if_given(f"ix_resumable_{name}", "resumable", column)


def _index_if_given(name: str, table: str, column: str) -> None:
    given = sa.text(f"{column} IS NOT NULL")
    op.create_index(name, table, [column], postgresql_where=given, sqlite_where=given)
