"""Store a version's edits and number of frames, its automatic focal points, and the files of watermarks."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    for name in ("edits", "placeholder_edits"):
        op.add_column("version", sa.Column(name, sa.String(), nullable=False, server_default=""))
    op.add_column("version", sa.Column("frames", sa.Integer(), nullable=False, server_default="1"))
    op.create_table(
        "auto_focal",
        sa.Column("image_id", sa.Uuid(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("edits", sa.String(), nullable=False),
        sa.Column("x", sa.Float(), nullable=False),
        sa.Column("y", sa.Float(), nullable=False),
        sa.ForeignKeyConstraint(
            ["image_id", "version"], ["version.image_id", "version.number"], ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("image_id", "version", "edits"),
    )
    op.create_table(
        "watermark",
        sa.Column("sha256", sa.String(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("sha256"),
    )
