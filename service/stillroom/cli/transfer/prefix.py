"""Finding the pictures under a prefix of a bucket, as in a folder."""

from collections import Counter
from collections.abc import AsyncIterator, Iterator
from functools import partial
from sqlite3 import Connection

from stillroom.cli.transfer import bucket, manifest
from stillroom.cli.transfer.address import S3Address
from stillroom.cli.transfer.downloads import Downloads
from stillroom.cli.transfer.entry import Entry, Unusable
from stillroom.cli.transfer.folder import HIDDEN, is_hidden, natural, unwanted_suffix
from stillroom.rules.errors import BadSetting

NOTHING_BELOW = "No object is below it."


async def read_prefix(
    address: S3Address, downloads: Downloads, db: Connection, skipped: Counter[str], *, drawings: bool = False
) -> Iterator[Entry]:
    """Return the pictures below the address, or else the object that it names."""
    # With the slash, photos does not match photos-old/.
    prefix = S3Address(address.bucket, address.key and address.key.removesuffix("/") + "/")
    # S3 lists 10.jpg before 2.jpg, and a bucket can be too large to sort in memory.
    db.execute("CREATE TABLE object (place BLOB PRIMARY KEY, path TEXT, etag TEXT) WITHOUT ROWID")
    listed, fault = 0, None
    has_manifest = has_originals = False
    try:
        async for key, size, etag in _objects(prefix, downloads):
            listed += 1
            path = key.removeprefix(prefix.key)
            names = path.split("/")
            has_manifest |= path == manifest.NAME
            has_originals |= path.startswith("originals/")
            if not size and key.endswith(("/", "_$folder$")):  # How consoles and Hadoop write a folder.
                continue
            if (
                kind := HIDDEN
                if any(map(is_hidden, names))
                else unwanted_suffix(names[-1], drawings=drawings)
            ):
                skipped[kind] += 1
            else:
                place = "\0".join(map(natural, names)).encode()
                db.execute("INSERT OR REPLACE INTO object VALUES (?, ?, ?)", (place, path, etag))
    except Unusable as error:
        if listed:
            raise BadSetting(f"{address.shown}: {error}") from None
        fault = str(error)  # The right to read one object is enough to import it.
    if has_manifest and has_originals:
        raise BadSetting(
            f"{address.shown} is an export. Copy it to a folder, and import that with its manifest."
        )
    if listed:
        found = db.execute("SELECT path, etag FROM object ORDER BY place")
        return (Entry(S3Address(prefix.bucket, prefix.key + path), path, etag=etag) for path, etag in found)
    if address != prefix:
        try:
            tag = await downloads.retried(address, partial(bucket.etag_of, await downloads.s3(), address))
        except Unusable as error:
            fault = fault or f"{NOTHING_BELOW} {error}"
        else:
            return iter([Entry(address, address.name, etag=tag)])
    raise BadSetting(f"{address.shown}: {fault or NOTHING_BELOW}")


async def _objects(prefix: S3Address, downloads: Downloads) -> AsyncIterator[bucket.Listed]:
    s3, token = await downloads.s3(), None
    while True:
        page, token = await downloads.retried(prefix, partial(bucket.list_page, s3, prefix, token))
        for listed in page:
            yield listed
        if not token:
            return
