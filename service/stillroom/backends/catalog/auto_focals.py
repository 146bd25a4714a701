"""The focal points that were found in versions' pixels."""

from collections.abc import Iterable

from sqlalchemy import bindparam, insert, select

from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import auto_focal
from stillroom.rules.edits import Edits, Focal
from stillroom.rules.keys import VersionId

_INSERT = insert(auto_focal)
_FOUND = select(*auto_focal.c["edits", "x", "y"]).where(
    auto_focal.c.image_id == bindparam("image"),
    auto_focal.c.version == bindparam("n"),
    auto_focal.c.edits.in_(bindparam("among", expanding=True)),
)


async def add(db: Db, id: VersionId, edits: Edits, point: Focal) -> None:
    await db.run(
        _INSERT, image_id=id.image_id, version=id.number, edits=edits.dumps(), x=point[0], y=point[1]
    )


async def found(db: Db, id: VersionId, among: Iterable[Edits]) -> dict[Edits, Focal]:
    rows = await db.all(_FOUND, image=id.image_id, n=id.number, among=[edits.dumps() for edits in among])
    return {Edits.loads(edits): (x, y) for edits, x, y in rows}
