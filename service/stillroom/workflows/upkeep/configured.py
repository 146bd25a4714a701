"""Remembering that a database has a configuration file, so that it is never served by the defaults by mistake."""

from stillroom.backends.catalog import bookmarks
from stillroom.rules.errors import BadSetting
from stillroom.workflows.runtime import Runtime

BOOKMARK = "configured"


async def _is_noted(runtime: Runtime) -> bool:
    async with runtime.catalog.reading() as db:
        return bool(await bookmarks.get(db, BOOKMARK))


async def require_file_if_ever_used(runtime: Runtime) -> None:
    if not runtime.settings.config and await _is_noted(runtime):
        raise BadSetting(
            "STILLROOM_CONFIG is not set, and this database has been served with a configuration file. The default "
            "presets would publish its pictures unmarked and at full size. Name the file, or to mean the defaults, "
            "name an empty one: STILLROOM_CONFIG=/dev/null"
        )


async def note_file(runtime: Runtime) -> None:
    if runtime.settings.config and not await _is_noted(runtime):
        async with runtime.reserve.room(), runtime.catalog.transaction() as db:
            await bookmarks.put(db, BOOKMARK, "yes")
