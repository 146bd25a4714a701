"""`keys create`, `keys list` and `keys revoke`."""

import json
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from rich.console import Console
from rich.table import Table

from stillroom.cli.running import command_runtime
from stillroom.cli.terminal import say
from stillroom.rules.access import Right
from stillroom.rules.errors import BadSetting, UnknownCollection
from stillroom.workflows.library import named_keys
from stillroom.workflows.runtime import Runtime, require_schema


@asynccontextmanager
async def _runtime() -> AsyncIterator[Runtime]:
    """A key must be revocable while storage is down, so only the database is checked."""
    async with command_runtime() as runtime:
        await require_schema(runtime.catalog)
        yield runtime


def _words(options: Sequence[str]) -> list[str]:
    return " ".join(options).replace(",", " ").split()


async def create(name: str, can: Sequence[str], collections: Sequence[str]) -> None:
    try:
        rights = [Right(word.lower()) for word in _words(can) or [""]]
    except ValueError:
        raise BadSetting(f"--can takes any of {', '.join(Right)}, with commas between.") from None
    # A blank one, as from an unset variable, must not make a key for every collection.
    names = [word for option in collections for word in _words([option]) or [""]]
    async with _runtime() as runtime:
        try:
            key = await named_keys.create(runtime, name, rights, names)
        except UnknownCollection as unknown:
            raise BadSetting(f"{unknown.detail} Is STILLROOM_CONFIG the service's?") from None
    print(key)
    say(f"That is the key {name!r}. It is not stored, so it cannot be shown again.")


async def show(*, as_json: bool) -> None:
    async with _runtime() as runtime:
        found = await named_keys.every(runtime)
    rows = [
        (
            key.name,
            [right for right in Right if right in key.rights],
            key.collections and sorted(key.collections),
            made,
        )
        for key, made in found
    ]
    if as_json:
        fields = ("name", "can", "collections", "created_at")
        print(
            json.dumps(
                [dict(zip(fields, row, strict=True)) for row in rows],
                indent=2,
                default=lambda at: at.isoformat(),
            )
        )
    elif not rows:
        say("There are no named keys. Make one with `stillroom keys create`.")
    else:
        table = Table("name", "can", "collections", "created", box=None, pad_edge=False)
        for name, rights, collections, made in rows:
            table.add_row(
                name, ",".join(rights), ",".join(collections or ["(all)"]), f"{made:%Y-%m-%d %H:%M} UTC"
            )
        Console(width=1000).print(table)


async def revoke(name: str) -> None:
    async with _runtime() as runtime:
        await named_keys.revoke(runtime, name)
    say(f"The key {name!r}, and any token that it minted, stops working within five seconds.")
