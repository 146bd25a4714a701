"""When a worker will next have something to do."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, ScalarSelect, false, func, select, true

from stillroom.backends.catalog.connection import Db
from stillroom.backends.catalog.tables import blob, delivery, event, image, version
from stillroom.rules.recipes import RECIPE_FORMAT


def _first(moment: ColumnElement[Any], *which: ColumnElement[bool]) -> ScalarSelect[Any]:
    return select(func.min(moment)).where(moment.is_not(None), *which).scalar_subquery()


_READABLE = version.c.recipe_format <= RECIPE_FORMAT
_AGENDA = select(
    select(func.max(event.c.serial)).scalar_subquery(),
    *(_first(version.c.due_at, version.c.bulk == bulk, _READABLE) for bulk in (false(), true())),
    _first(blob.c.due_at),
    _first(image.c.expires_at),
)


async def read(db: Db, endpoints: Sequence[str]) -> tuple[datetime | None, int]:
    """Return when the next job, purge, expiry of a draft or webhook is due, and the last event's number."""
    owed = (_first(delivery.c.due_at, delivery.c.endpoint == endpoint) for endpoint in endpoints)
    last_event, *moments = await db.first(_AGENDA.add_columns(*owed))
    return min(filter(None, moments), default=None), last_event or 0
