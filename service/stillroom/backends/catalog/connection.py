"""One borrowed connection, and the few things that the two databases spell differently."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import BigInteger, ColumnElement, Executable, Table, bindparam, func, literal_column, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

_LOCK = select(func.pg_advisory_xact_lock(bindparam("number", type_=BigInteger)))


class Db:
    def __init__(self, connection: AsyncConnection) -> None:
        self._connection = connection
        self.is_postgresql = connection.dialect.name == "postgresql"

    async def all(self, statement: Executable, /, **values: object) -> list[Any]:
        return list((await self._connection.execute(statement, values)).all())

    async def first(self, statement: Executable, /, **values: object) -> Any:
        return (await self._connection.execute(statement, values)).first()

    async def scalar(self, statement: Executable, /, **values: object) -> Any:
        return await self._connection.scalar(statement, values)

    async def run(self, statement: Executable, /, **values: object) -> int:
        """Return the number of rows that were changed."""
        return (await self._connection.execute(statement, values)).rowcount

    async def run_each(self, statement: Executable, rows: Sequence[Mapping[str, object]]) -> None:
        if rows:
            await self._connection.execute(statement, rows)

    async def lock(self, *name: object) -> None:
        """Hold a name until the transaction ends. SQLite has one writer at a time anyway."""
        if self.is_postgresql:
            digest = hashlib.sha256(repr(name).encode()).digest()
            await self.run(_LOCK, number=int.from_bytes(digest[:8], signed=True))

    def upsert(self, table: Table) -> postgresql.Insert | sqlite.Insert:
        return postgresql.insert(table) if self.is_postgresql else sqlite.insert(table)

    async def put(self, table: Table, **values: object) -> None:
        """Insert the row, or overwrite the one with its primary key."""
        await self.run(
            self.upsert(table)
            .values(values)
            .on_conflict_do_update(index_elements=table.primary_key, set_=values)
        )


def one_of(column: ColumnElement[Any], states: Sequence[str]) -> ColumnElement[bool]:
    """Compare with constants of ours. As literals, they let the planner see how rare each is."""
    return column.in_([literal_column(f"'{state}'") for state in states])
