"""Store whose share each version is, and which trace it and its events belong to."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    # No row is rewritten. Work that is waiting now stands in one line, and later work gets its share.
    bytewise = sa.String().with_variant(sa.String(collation="C"), "postgresql")
    op.add_column("version", sa.Column("share", bytewise, nullable=False, server_default=""))
    op.add_column("version", sa.Column("dear", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("version", sa.Column("token_retries", sa.Integer(), nullable=False, server_default="0"))
    for table in ("version", "event"):
        op.add_column(table, sa.Column("traceparent", sa.String(), nullable=True))
    in_line = sa.text("due_at IS NOT NULL AND NOT bulk")
    op.create_index(
        "ix_version_line",
        "version",
        ["dear", "share", "due_at"],
        postgresql_where=in_line,
        sqlite_where=in_line,
    )
