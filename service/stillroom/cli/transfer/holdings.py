"""What the service already has of an import's owners and source_ids."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from urllib.parse import quote

import httpx

from stillroom.cli.transfer.remote import for_each, unless_not_found
from stillroom.cli.transfer.worklist import Row, Worklist
from stillroom.client import Client, Image, Status
from stillroom.rules.audience import Guards
from stillroom.rules.states import Review
from stillroom.rules.variants import preset_of

# The API takes 200 values of a filter, and proxies take 8 kB of URL or less.
MOST_VALUES, MOST_QUERY_BYTES = 200, 4000
_SHELF = "owner = ? AND collection = ?"
_GUARDS = ", ".join(Guards._fields)


class Holdings:
    def __init__(self, client: Client, work: Worklist) -> None:
        self._client, self._work = client, work

    async def survey(self, jobs: int, advance: Callable[[], None]) -> None:
        """Note every image of each owner. Of those with no owner, only the rows' own can matter."""

        async def look_up(question: tuple[str, bool, list[str]]) -> None:
            collection, owned, values = question
            owners, source_ids = (values, None) if owned else ([], values)
            async for image in self._client.images(*owners, collection=collection, source_id=source_ids):
                if owned or not (image.owner or image.expires_at):
                    await self.note(image)
            advance()

        await for_each(self._questions(), look_up, jobs)

    def _questions(self) -> Iterator[tuple[str, bool, list[str]]]:
        wanted = self._work.db.execute("""
            SELECT DISTINCT collection, owner != '', coalesce(nullif(owner, ''), source_id)
            FROM row WHERE outcome IS NULL ORDER BY 1, 2, 3
        """)
        for (collection, owned), group in groupby(wanted, lambda found: found[:2]):
            for values in _fitting_a_url(found[2] for found in group):
                yield collection, owned, values

    async def note(self, image: Image) -> None:
        id, shelf = str(image.id), (image.owner or "", image.collection)
        self._work.db.execute(
            "INSERT OR IGNORE INTO image (id, owner, collection, position) VALUES (?, ?, ?, ?)",
            (id, *shelf, image.position),
        )
        state = (image.status is Status.PROCESSED, is_rejected(image), *self._url(image))
        guards = Guards(image.private, image.review == Review.BLOCKED, image.named_by_token)
        self._work.db.execute(
            f"UPDATE image SET (source_id, sha256, processed, rejected, url, signed, {_GUARDS})"
            " = (?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?",
            (image.source_id, image.original.sha256, *state, *guards, id),
        )
        if image.version > 1:
            for version in await unless_not_found(self._client.versions(image.id)) or ():
                self._work.db.execute(
                    "INSERT OR IGNORE INTO former VALUES (?, ?, ?, ?)", (*shelf, version.original.sha256, id)
                )

    def _url(self, image: Image) -> tuple[str | None, bool]:
        """Return the URL for a map, and whether it is signed. A variant's own ends when its preset changes."""
        if not image.url or image.private:
            return image.url, bool(image.url)
        # Where every preset is lazy, the URL ends in a variant's name.
        names = {variant.url: name for name, variant in image.variants.items()}
        name = names.get(image.url) or httpx.URL(image.url).path.rpartition("/")[2]
        return self._client.lasting_url(image.id, preset_of(name)), False

    def forget(self, image_id: str) -> None:
        self._work.db.execute("DELETE FROM image WHERE id = ?", (image_id,))

    def of_rows(self, where: str) -> tuple[Iterator[tuple[str, int]], int]:
        """Return some of the rows' images, each with its first row, and how many they are."""
        # A copy, since SQLite does not say what a query sees of changes that are made while it runs.
        self._work.db.execute("DELETE FROM chosen")
        count = self._work.db.execute(f"""
            INSERT INTO chosen SELECT id, min(number) FROM row CROSS JOIN image ON id = row.image
            WHERE {where} GROUP BY id
        """).rowcount
        return self._work.db.execute("SELECT * FROM chosen ORDER BY number"), count

    def count(self, row: Row) -> int:
        """Return how many images take up room on the row's shelf."""
        return int(
            self._work.value(f"SELECT count(*) FROM image WHERE {_SHELF} AND NOT rejected", *row.shelf)
        )

    def by_source(self, row: Row) -> tuple[str, str] | None:
        """Return the id and the checksum of the image that has the row's source_id, unless it was rejected."""
        query = f"SELECT id, sha256 FROM image WHERE {_SHELF} AND source_id = ? AND NOT rejected"
        found: tuple[str, str] | None = self._work.db.execute(query, (*row.shelf, row.source_id)).fetchone()
        return found

    def with_its_bytes(self, row: Row, *, unclaimed: bool = False) -> str | None:
        query = f"SELECT id FROM image WHERE {_SHELF} AND sha256 = ? {'AND claimed = 0' * unclaimed}"
        return self._id(f"{query} ORDER BY claimed, position LIMIT 1", *row.shelf, row.entry.sha256)

    def once_with_its_bytes(self, row: Row) -> str | None:
        """Return an image of the row's shelf that had its bytes in any version."""
        return self._id(
            f"SELECT image FROM former WHERE {_SHELF} AND sha256 = ?", *row.shelf, row.entry.sha256
        )

    def ever_was(self, image_id: str, sha256: str | None) -> bool:
        query = """
            SELECT id FROM image WHERE id = ?1 AND (sha256 = ?2 OR EXISTS (
                SELECT * FROM former WHERE (owner, collection, sha256, image) = (image.owner, image.collection, ?2, id)
            ))
        """
        return bool(self._id(query, image_id, sha256))

    def guards_of(self, image_id: str, sha256: str | None) -> Guards | None:
        """Return None if the image has moved on to another picture."""
        query = f"SELECT {_GUARDS} FROM image WHERE id = ? AND sha256 = ?"
        found = self._work.db.execute(query, (image_id, sha256)).fetchone()
        return Guards(*found) if found else None

    def _id(self, query: str, *parameters: object) -> str | None:
        id: str | None = self._work.value(query, *parameters)
        return id


def is_rejected(image: Image) -> bool:
    return image.status is Status.FAILED and not image.live_version


def _fitting_a_url(values: Iterable[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    length = 0
    for value in values:
        cost = len("&source_id=" + quote(value, safe=""))
        if batch and (len(batch) == MOST_VALUES or length + cost > MOST_QUERY_BYTES):
            yield batch
            batch, length = [], 0
        batch.append(value)
        length += cost
    yield batch
