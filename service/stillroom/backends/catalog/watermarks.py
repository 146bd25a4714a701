"""The files of watermarks, by their checksums."""

from collections.abc import Iterable, Mapping

from sqlalchemy import bindparam, select

from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import watermark

_THESE = watermark.c.sha256.in_(bindparam("these", expanding=True))
_KEPT = select(watermark.c.sha256).where(_THESE)
_FILES = select(watermark.c.sha256, watermark.c.data).where(_THESE)


async def keep(db: Db, files: Mapping[str, bytes]) -> None:
    """Store those that are new. Asking first spares sending a file with every upload."""
    if files:
        kept = {sha256 for (sha256,) in await db.all(_KEPT, these=list(files))}
        for sha256 in sorted(files.keys() - kept):
            await db.run(db.upsert(watermark).on_conflict_do_nothing(), sha256=sha256, data=files[sha256])


async def files(db: Db, checksums: Iterable[str]) -> dict[str, bytes]:
    return dict(await db.all(_FILES, these=list(checksums)))
