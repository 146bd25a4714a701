"""What every storage owes its callers."""

import hashlib
from collections.abc import AsyncIterator, Iterator, Sequence
from enum import Enum, auto
from typing import BinaryIO, NamedTuple, Protocol

from stillroom.rules.errors import Unavailable

# Large enough that thread hops are cheap beside the copying, small enough to hold for hundreds of transfers.
CHUNK_BYTES = 256 * 1024
# Far above a healthy store's slowest answer, and short enough that a client still hears the 503.
BASE_SECONDS = 8.0
# A transfer's share of a link that many others are using.
SLOWEST_BYTES_A_SECOND = 1_000_000
# S3 allows 1,024 bytes, prefix included.
LONGEST_KEY = 800


def deadline(size: int = 0) -> float:
    """Return the seconds allowed to a call that moves `size` bytes."""
    return BASE_SECONDS + size / SLOWEST_BYTES_A_SECOND


def is_key(text: str) -> bool:
    """Say whether an object could have this name. File systems and some stores read "a/../b" as "b"."""
    return (
        text.isprintable()
        and len(text.encode()) <= LONGEST_KEY
        and not {"", ".", ".."} & set(text.split("/"))
    )


def checked_chunks(file: BinaryIO, sha256: str) -> Iterator[bytes]:
    """Yield a file from its start, and raise at the end if it does not match the hex `sha256`."""
    digest = hashlib.sha256()
    file.seek(0)
    while chunk := file.read(CHUNK_BYTES):
        digest.update(chunk)
        yield chunk
    if digest.hexdigest() != sha256:
        raise Unavailable("The file did not match its checksum when it was stored.")


class NotDeleted(Unavailable):
    """The store kept some objects of a delete, and removed all the others"""

    def __init__(self, keys: Sequence[str], cause: Unavailable) -> None:
        super().__init__(f"{len(keys)} object(s) could not be deleted, such as {keys[0]}. {cause.detail}")
        self.keys = keys


class StoredObject(NamedTuple):
    key: str
    size: int


class OldVersions(Enum):
    """What becomes of an object's bytes when it is deleted."""

    NOT_KEPT = auto()
    EXPIRE = auto()
    KEPT = auto()
    KEPT_UNLESS_A_HIDDEN_RULE_EXPIRES_THEM = auto()


class Download(Protocol):
    """An open object. The caller owes `aclose`, whether or not it reads."""

    @property
    def size(self) -> int:
        """The length of the whole object, even when a range was asked for."""

    def chunks(self) -> AsyncIterator[bytes]:
        """Yield the bytes, once. The deadline is for each chunk, so the reader may be as slow as it likes."""

    async def aclose(self) -> None: ...


class Storage(Protocol):
    """Objects by key.

    Every call has a deadline, and fails only with Unavailable or one of its subclasses.
    A write that failed may still have happened, or happen later. None means that the store said that this
    key is missing: a refusal or a missing bucket is never None. Text that fails `is_key` names no object,
    and to put under it is a ValueError.
    """

    async def put(
        self,
        key: str,
        body: bytes | BinaryIO,
        *,
        content_type: str,
        sha256: str,
        cache_control: str | None = None,
    ) -> None:
        """Store the whole body durably, or nothing. Bytes that do not match the hex `sha256` are refused.

        A file is read from its start and left open, at any position.
        """

    async def get(self, key: str) -> bytes | None: ...

    async def size(self, key: str) -> int | None: ...

    async def stream(self, key: str, byte_range: tuple[int, int] | None = None) -> Download | None:
        """Open an object. The range is inclusive, and the caller has checked it."""

    async def delete(self, keys: Sequence[str]) -> None:
        """Remove the objects. A missing one is fine, and one that is refused does not keep the others."""

    def scan(self, after: str = "") -> AsyncIterator[StoredObject]:
        """Yield every object whose key sorts after `after`, in bytewise order. `is_litter` says what is left out.

        Resume from a whole key. SeaweedFS skips a folder that `after` names without its slash, and lists
        "a/b" before "a-b"; the service's own keys never differ in that way.
        """

    async def check(self) -> None:
        """Raise unless the store looks ready. Nothing is written."""

    async def old_versions(self, sample_key: str) -> OldVersions:
        """Nothing is written. A store that will not tell its settings is judged by one recent object."""

    async def drop_stale_temporaries(self, older_than: float) -> None:
        """Remove what killed writers left more than `older_than` seconds ago."""
