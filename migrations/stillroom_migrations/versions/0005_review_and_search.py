"""Store reviews, named keys and what searches read. No row is rewritten: workers fill the new tables."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import ARRAY

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    # An index that is being built holds up only writes. A new column holds up reads too, until the commit.
    _index_for_filters()
    _store_captions()
    _store_sketches()
    _store_reviews()
    _store_keys()


def _index_for_filters() -> None:
    _partial_index("ix_image_created", "image", ["created_at", "id"], "deleted_at IS NULL")
    _partial_index("ix_image_sha256", "image", ["sha256"], "sha256 IS NOT NULL")
    if op.get_bind().dialect.name == "postgresql":
        columns: list[str | sa.TextClause] = [sa.text('owner COLLATE "C"'), "collection", "position"]
        _partial_index("ix_image_owner_prefix", "image", columns, "owner IS NOT NULL")


def _store_captions() -> None:
    op.add_column("image", _flag("captioned"))
    _partial_index("ix_image_uncaptioned", "image", ["id"], "NOT captioned AND deleted_at IS NULL")
    op.create_table(
        "caption",
        sa.Column("image_id", sa.Uuid(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("text", sa.String(), nullable=False),
        sa.Column("grams", sa.Integer().with_variant(ARRAY(sa.Integer), "postgresql"), nullable=True),
        sa.PrimaryKeyConstraint("image_id"),
        _goes_with_version(),
    )
    if op.get_bind().dialect.name == "postgresql":
        few_waiting = {"gin_pending_list_limit": 64}
        op.create_index(
            "ix_caption_grams", "caption", ["grams"], postgresql_using="gin", postgresql_with=few_waiting
        )


def _store_sketches() -> None:
    op.add_column("version", _flag("sketched"))
    _partial_index(
        "ix_version_unsketched", "version", ["image_id", "number"], "NOT sketched AND status = 'processed'"
    )
    keys = [f"key_{quarter}" for quarter in range(4)]
    op.create_table(
        "sketch",
        sa.Column("image_id", sa.Uuid(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        *(sa.Column(key, sa.BigInteger(), nullable=False) for key in keys),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("image_id", "version"),
        _goes_with_version(),
    )
    for key in keys:
        op.create_index(f"ix_sketch_{key}", "sketch", [key, "image_id"])


def _store_reviews() -> None:
    op.add_column("collection", _flag("holds"))
    for name in ("review", "reviewed_by", "review_reason"):
        op.add_column("version", sa.Column(name, sa.String(), nullable=True))
    op.add_column("version", sa.Column("reviewed_at", sa.DateTime(timezone=True), nullable=True))
    current = "superseded_at IS NULL"
    _partial_index(
        "ix_version_review", "version", ["review", "image_id"], f"review IS NOT NULL AND {current}"
    )
    _partial_index(
        "ix_version_queue",
        "version",
        ["created_at", "image_id"],
        f"review = 'held' AND {current} AND status <> 'failed'",
    )
    _partial_index("ix_version_blocked", "version", ["image_id", "number"], "review = 'blocked'")
    op.create_table(
        "blocked_bytes",
        sa.Column("digest", sa.String(), nullable=False),
        sa.Column("image_id", sa.Uuid(), nullable=False),
        sa.PrimaryKeyConstraint("digest", "image_id"),
    )


def _store_keys() -> None:
    op.create_table(
        "named_key",
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("rights", sa.String(), nullable=False),
        sa.Column("collections", sa.String(), nullable=True),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("name"),
    )
    op.add_column("event", sa.Column("actor", sa.String(), nullable=True))
    # A named key sends far more versions than a token, so one of them has to be found by its image.
    columns: list[str | sa.TextClause] = ["token_id", "image_id"]
    _partial_index("ix_idempotency_key_sender", "idempotency_key", columns, "token_id IS NOT NULL")
    op.drop_index("ix_idempotency_key_token", "idempotency_key")


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())


def _goes_with_version() -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        ["image_id", "version"], ["version.image_id", "version.number"], ondelete="CASCADE"
    )


def _partial_index(name: str, table: str, columns: list[str | sa.TextClause], where: str) -> None:
    op.create_index(name, table, columns, postgresql_where=sa.text(where), sqlite_where=sa.text(where))
