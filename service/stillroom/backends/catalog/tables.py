"""The tables. Queries read them as plain rows, which these classes also describe to the type checker."""

from datetime import datetime
from typing import Any
from uuid import UUID

from sqlalchemy import BigInteger, ForeignKeyConstraint, Index, Integer, String, false, text
from sqlalchemy.dialects.postgresql import ARRAY
from sqlmodel import Field, SQLModel

# SQLite only counts up by itself in a column of exactly this type.
_SERIAL: Any = BigInteger().with_variant(Integer(), "sqlite")
# For text that code compares too. The audit merges keys with storage's listing, which is in byte order.
_BYTEWISE: Any = String().with_variant(String(collation="C"), "postgresql")
# A version that is served, and has a variant that could not be made.
LACKING = "status = 'processed' AND error_code IS NOT NULL"
# A version that somebody is waiting for.
IN_LINE = "due_at IS NOT NULL AND NOT bulk"
WITHDRAWN = "type = 'image.withdrawn'"
# Of versions.
REVIEWED = "review IS NOT NULL AND superseded_at IS NULL"
QUEUED = "review = 'held' AND superseded_at IS NULL AND status <> 'failed'"  # What has failed shows nothing.
BLOCKED = "review = 'blocked'"
UNSKETCHED = "NOT sketched AND status = 'processed'"
# Of the ledger: a public file that may not be served, and may still be in the store.
EXPOSED = "withdrawn AND state IN ('outgoing', 'retired', 'purging')"
# Of images.
UNCAPTIONED = "NOT captioned AND deleted_at IS NULL"
SKETCH_KEYS = ("key_0", "key_1", "key_2", "key_3")
# SQLite has no index on arrays, and leaves the column empty.
_GRAMS: Any = Integer().with_variant(ARRAY(Integer), "postgresql")


def _partial(name: str, *columns: str, where: str) -> Index:
    return Index(name, *columns, postgresql_where=text(where), sqlite_where=text(where))


def _only_postgresql(name: str, *columns: str, **options: Any) -> Index:
    return Index(name, *columns, info={"dialect": "postgresql"}, **options)


def _goes_with_version() -> ForeignKeyConstraint:
    return ForeignKeyConstraint(
        ["image_id", "version"], ["version.image_id", "version.number"], ondelete="CASCADE"
    )


class Image(SQLModel, table=True):
    """A deleted image keeps its id as a tombstone, and nothing that a caller wrote."""

    __table_args__ = (
        _partial("ix_image_present", "id", where="deleted_at IS NULL"),
        _partial("ix_image_collection", "collection", "id", where="deleted_at IS NULL"),
        _partial("ix_image_privacy", "collection", "private", "id", where="deleted_at IS NULL"),
        _partial("ix_image_owner", "owner", "collection", "position", where="owner IS NOT NULL"),
        _partial("ix_image_checksum", "owner", "collection", "sha256", where="owner IS NOT NULL"),
        _partial("ix_image_source", "source_id", "owner", where="source_id IS NOT NULL"),
        _partial("ix_image_draft", "draft_scope", where="draft_scope IS NOT NULL"),
        _partial("ix_image_former_owner", "former_owner", "id", where="former_owner IS NOT NULL"),
        _partial("ix_image_expiry", "expires_at", where="expires_at IS NOT NULL"),
        _partial("ix_image_created", "created_at", "id", where="deleted_at IS NULL"),
        _partial("ix_image_sha256", "sha256", where="sha256 IS NOT NULL"),
        _partial("ix_image_uncaptioned", "id", where=UNCAPTIONED),
        # A prefix is a range only in byte order, which SQLite's other index on owners has already.
        _only_postgresql(
            "ix_image_owner_prefix",
            *("owner", "collection", "position"),
            postgresql_ops={"owner": 'COLLATE "C"'},
            postgresql_where=text("owner IS NOT NULL"),
        ),
    )

    id: UUID = Field(primary_key=True)
    owner: str | None
    draft_scope: str | None
    collection: str
    position: int = Field(sa_type=BigInteger)
    source_id: str | None
    alt: str | None
    metadata_json: str
    head: int
    live: int | None
    sha256: str | None  # the head's, so that one index finds a duplicate
    created_at: datetime
    expires_at: datetime | None  # drafts only
    deleted_at: datetime | None
    former_owner: str | None  # a tombstone's, as a digest, so that an erasure can list what a CDN may hold
    private: bool = Field(sa_column_kwargs={"server_default": false()})
    captioned: bool = Field(sa_column_kwargs={"server_default": false()})
    named_by_token: bool = Field(sa_column_kwargs={"server_default": false()})  # A token chose `source_id`.
    # The last version that has lost files to a crop or to `withdraw_earlier`. Their URLs lead to the live picture.
    withdrawn_through: int = Field(sa_column_kwargs={"server_default": "0"})


class Caption(SQLModel, table=True):
    """What a search for text reads. It is apart from the image, whose row is read and rewritten far more."""

    __table_args__ = (
        _goes_with_version(),
        # Every search reads the entries that wait to be merged, so few may wait.
        _only_postgresql(
            "ix_caption_grams",
            "grams",
            postgresql_using="gin",
            postgresql_with={"gin_pending_list_limit": 64},
        ),
    )

    image_id: UUID = Field(primary_key=True)
    version: int
    text: str
    grams: list[int] | None = Field(sa_type=_GRAMS)


class Sketch(SQLModel, table=True):
    """What a current version looks like. The keys are its hash, turned so that each quarter leads in one."""

    __table_args__ = (
        _goes_with_version(),
        *(Index(f"ix_sketch_{key}", key, "image_id") for key in SKETCH_KEYS),
    )

    image_id: UUID = Field(primary_key=True)
    version: int = Field(primary_key=True)
    key_0: int = Field(sa_type=BigInteger)
    key_1: int = Field(sa_type=BigInteger)
    key_2: int = Field(sa_type=BigInteger)
    key_3: int = Field(sa_type=BigInteger)
    data: bytes


class AutoFocal(SQLModel, table=True):
    """The point that was found in a version with these edits. It never changes, since no key covers it."""

    __tablename__ = "auto_focal"
    __table_args__ = (_goes_with_version(),)

    image_id: UUID = Field(primary_key=True)
    version: int = Field(primary_key=True)
    edits: str = Field(primary_key=True)
    x: float
    y: float


class Watermark(SQLModel, table=True):
    """A file that recipes name by its checksum. It is kept for good, since a repair can come at any time."""

    sha256: str = Field(primary_key=True)
    data: bytes


class Collection(SQLModel, table=True):
    """Who may see a collection's images. Its other rules are in the configuration."""

    name: str = Field(primary_key=True)
    visibility: str
    holds: bool = Field(sa_column_kwargs={"server_default": false()})  # its uploads, for review


class BlockedBytes(SQLModel, table=True):
    """It outlasts its image, or deleting that and uploading it again would undo the block."""

    __tablename__ = "blocked_bytes"

    digest: str = Field(primary_key=True)  # of the checksum
    image_id: UUID = Field(primary_key=True)


class NamedKey(SQLModel, table=True):
    __tablename__ = "named_key"

    name: str = Field(primary_key=True)
    id: str  # the key's hash
    rights: str  # with commas between
    collections: str | None  # the same
    created_at: datetime


class Alias(SQLModel, table=True):
    """A source_id whose image goes by another, has since been given to an owner, or has been deleted."""

    __table_args__ = (_partial("ix_alias_source", "source_digest", where="source_digest IS NOT NULL"),)

    digest: str = Field(primary_key=True)  # of the shelf and the source_id
    image_id: UUID = Field(foreign_key="image.id")
    source_digest: str | None  # of the source_id alone, for listing


class Version(SQLModel, table=True):
    """One original of an image. It is also the outbox (`due_at`) and the lease."""

    __table_args__ = (
        Index("ix_version_status", "status", "image_id"),
        _partial("ix_version_lacking", "image_id", "number", where=LACKING),
        _partial("ix_version_due", "bulk", "due_at", where="due_at IS NOT NULL"),
        _partial("ix_version_line", "dear", "share", "due_at", where=IN_LINE),
        _partial("ix_version_review", "review", "image_id", where=REVIEWED),
        _partial("ix_version_queue", "created_at", "image_id", where=QUEUED),
        _partial("ix_version_blocked", "image_id", "number", where=BLOCKED),
        _partial("ix_version_unsketched", "image_id", "number", where=UNSKETCHED),
        _partial(
            "ix_version_presets", "presets_digest", "image_id", "number", where="presets_digest IS NOT NULL"
        ),
    )

    image_id: UUID = Field(primary_key=True, foreign_key="image.id")
    number: int = Field(primary_key=True)
    status: str
    original_key: str
    sha256: str
    size: int = Field(sa_type=BigInteger)
    mime_type: str
    filename: str | None
    width: int
    height: int
    # Also 1 for an animation that was stored before this column.
    frames: int = Field(sa_column_kwargs={"server_default": "1"})
    # The caller's, in the upright original, so that it stays on its subject through edits.
    focal_x: float | None
    focal_y: float | None
    edits: str = Field(sa_column_kwargs={"server_default": ""})
    placeholder_color: str | None
    placeholder_url: str | None
    placeholder_edits: str = Field(sa_column_kwargs={"server_default": ""})  # those that it shows
    error_code: str | None
    error_detail: str | None
    presets_digest: str | None  # of the configuration that its variants follow; none once superseded
    recipe_format: int  # the newest among its recipes: older workers leave it alone
    request_id: str | None
    traceparent: str | None  # of what last made it due
    bulk: bool
    share: str = Field(sa_type=_BYTEWISE, sa_column_kwargs={"server_default": ""})
    dear: bool = Field(sa_column_kwargs={"server_default": false()})
    token_retries: int = Field(sa_column_kwargs={"server_default": "0"})
    due_at: datetime | None
    lease: int
    leased_until: datetime | None
    lost_leases: int
    attempts: int
    setbacks: int
    created_at: datetime
    processing_started_at: datetime | None
    processed_at: datetime | None
    failed_at: datetime | None
    superseded_at: datetime | None
    review: str | None
    reviewed_by: str | None
    reviewed_at: datetime | None
    review_reason: str | None
    sketched: bool = Field(sa_column_kwargs={"server_default": false()})  # or found to be beyond that
    # Set by `withdraw_earlier`, until this version or a later one is live.
    withdraws_earlier: bool = Field(sa_column_kwargs={"server_default": false()})


class Blob(SQLModel, table=True):
    """The ledger of storage: a row is committed before its object is written, and outlasts it."""

    __table_args__ = (
        Index("ix_blob_version", "image_id", "version"),
        _partial("ix_blob_due", "due_at", where="due_at IS NOT NULL"),
        _partial("ix_blob_exposed", "key", where=EXPOSED),
    )

    key: str = Field(primary_key=True, sa_type=_BYTEWISE)
    image_id: UUID
    version: int | None  # none while staging
    name: str  # a variant's; empty for an original
    recipe: str
    state: str
    damaged: bool
    lazy: bool = Field(sa_column_kwargs={"server_default": false()})
    # A public file that may not be served.
    withdrawn: bool = Field(sa_column_kwargs={"server_default": false()})
    sha256: str | None
    size: int | None = Field(sa_type=BigInteger)
    width: int | None
    height: int | None
    due_at: datetime | None  # when clean-up takes its next step


class IdempotencyKey(SQLModel, table=True):
    __tablename__ = "idempotency_key"
    __table_args__ = (
        _partial("ix_idempotency_key_sender", "token_id", "image_id", where="token_id IS NOT NULL"),
    )

    digest: str = Field(primary_key=True)  # clients put file names and the like into keys
    fingerprint: str
    image_id: UUID
    version: int
    created: bool  # 202 rather than 200
    token_id: str | None  # of the token or the named key that sent this version's bytes
    expires_at: datetime = Field(index=True)


class Resumable(SQLModel, table=True):
    """An upload that comes in pieces. They are staging rows of the ledger, with this id as their `image_id`."""

    __table_args__ = (
        _partial("ix_resumable_token", "token_id", where="token_id IS NOT NULL"),
        _partial("ix_resumable_owner", "owner", where="owner IS NOT NULL"),
        _partial("ix_resumable_image", "image_id", where="image_id IS NOT NULL"),
        _partial("ix_resumable_key", "key_digest", where="key_digest IS NOT NULL"),
    )

    id: UUID = Field(primary_key=True)
    owner: str | None
    draft_scope: str | None
    collection: str
    key_digest: str | None  # of the Idempotency-Key that it was created under
    fingerprint: str  # of its creation
    known_erasure: datetime | None  # its creator's
    token_id: str | None  # of the token whose files it counts against, until it has finished
    upload_metadata: str  # the header, as it came
    length: int = Field(sa_type=BigInteger)
    received: int = Field(sa_type=BigInteger)
    pieces: int
    writer: UUID | None  # the one request that may move `received`
    pulse: int  # 0 until the writer is asked to stop or starts to finish. Then it raises this while it lives.
    image_id: UUID | None  # the image to replace, and then the one that it made or matched
    version: int | None  # none until it has finished
    expires_at: datetime = Field(index=True)


class Erasure(SQLModel, table=True):
    owner_digest: str = Field(primary_key=True)
    erased_at: datetime = Field(index=True)


class Event(SQLModel, table=True):
    __table_args__ = (
        _partial("ix_event_unplaced", "serial", where="position IS NULL"),
        _partial("ix_event_withdrawn", "position", where=WITHDRAWN),
    )

    # Serial numbers commit out of order, so the feed reads `position`, which is given after the commit.
    serial: int = Field(primary_key=True, sa_type=_SERIAL)
    position: int | None = Field(sa_type=BigInteger, index=True, unique=True)
    id: UUID
    type: str
    image_id: UUID
    version: int
    created_at: datetime = Field(index=True)
    traceparent: str | None
    actor: str | None


class Delivery(SQLModel, table=True):
    __table_args__ = (Index("ix_delivery_due", "endpoint", "due_at"),)

    position: int = Field(
        primary_key=True, sa_type=BigInteger, foreign_key="event.position", ondelete="CASCADE"
    )
    endpoint: str = Field(primary_key=True)
    attempts: int
    due_at: datetime


class Bookmark(SQLModel, table=True):
    """How far a long walk has come."""

    name: str = Field(primary_key=True)
    value: str


class Usage(SQLModel, table=True):
    """Changes to the totals. Appending takes no lock, and the sweeper folds the rows into one."""

    serial: int = Field(primary_key=True, sa_type=_SERIAL)
    images: int = Field(sa_type=BigInteger)
    original_bytes: int = Field(sa_type=BigInteger)
    variant_bytes: int = Field(sa_type=BigInteger)


class Heartbeat(SQLModel, table=True):
    worker: str = Field(primary_key=True)
    release: str
    job_format: int
    recipe_format: int
    concurrency: int
    seen_at: datetime


METADATA = SQLModel.metadata
image = METADATA.tables["image"]
collection = METADATA.tables["collection"]
caption = METADATA.tables["caption"]
sketch = METADATA.tables["sketch"]
auto_focal = METADATA.tables["auto_focal"]
watermark = METADATA.tables["watermark"]
blocked_bytes = METADATA.tables["blocked_bytes"]
named_key = METADATA.tables["named_key"]
alias = METADATA.tables["alias"]
version = METADATA.tables["version"]
blob = METADATA.tables["blob"]
idempotency_key = METADATA.tables["idempotency_key"]
resumable = METADATA.tables["resumable"]
erasure = METADATA.tables["erasure"]
event = METADATA.tables["event"]
delivery = METADATA.tables["delivery"]
bookmark = METADATA.tables["bookmark"]
usage = METADATA.tables["usage"]
heartbeat = METADATA.tables["heartbeat"]
