"""What `ingest` takes and gives, and the receipt that makes a repeat of it harmless."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import NamedTuple

from stillroom.backends.catalog import images, receipts
from stillroom.backends.catalog.connection import Db
from stillroom.rules import uploads
from stillroom.rules.access import Caller, Right
from stillroom.rules.edits import Edits, Focal
from stillroom.rules.errors import Gone, KeyReused
from stillroom.rules.jobs import Job
from stillroom.rules.keys import VersionId, digest
from stillroom.rules.uploads import Details, Intent, Original, Replace
from stillroom.workflows.runtime import Runtime


class Receipt(NamedTuple):
    version: VersionId
    created: bool
    replayed: bool = False
    job: Job | None = None


@dataclass(frozen=True)
class Submission:
    """An upload, before its file is in hand."""

    caller: Caller
    key_digest: str
    intent: Intent
    details: Details
    # Where the file is fetched from. It stands for the bytes, so that a replay needs no second fetch.
    url: str | None = None
    # Runs in the transaction that decides the upload, and undoes it by raising.
    on_receipt: Callable[[Db, Receipt], Awaitable[None]] | None = None


@dataclass(frozen=True, kw_only=True)
class Upload(Submission):
    original: Original
    # Writes the bytes under a storage key. A replay or a duplicate never calls it.
    store: Callable[[str], Awaitable[None]]

    @property
    def edits(self) -> Edits:
        return self.details.edits or self.original.edits

    @property
    def focal(self) -> Focal | None:
        """The caller's point, in the original."""
        return self.edits.in_original(self.details.focal) if self.details.focal else self.original.focal

    @property
    def bulk(self) -> bool:
        """The bulk lane is the operator's. A token's bulk upload stands in its own share's dear line."""
        return self.details.bulk and not self.caller.scope


def digest_of_key(caller: Caller, idempotency_key: str) -> str:
    return digest(*caller.key_space, idempotency_key)


def _fingerprint(upload: Submission) -> str:
    content = upload.url or (isinstance(upload, Upload) and upload.original.sha256)
    return uploads.fingerprint(upload.intent, upload.details, content)


async def lock_replay(runtime: Runtime, db: Db, upload: Submission) -> Receipt | None:
    """Lock the upload's key, and return what it was answered if it has been seen."""
    await db.lock("key", upload.key_digest)
    if not (seen := await receipts.get(db, upload.key_digest)):
        return None
    if seen.fingerprint != _fingerprint(upload):
        raise KeyReused("This Idempotency-Key was used with another file or other parameters. Use a new key.")
    image = await images.get(db, seen.image_id)
    if image is None or image.deleted_at:
        raise Gone("The image that this Idempotency-Key made has been deleted.")
    if not upload.caller.reaches(image):
        raise Gone(
            "The image that this Idempotency-Key made has been attached, and has left this token's scope."
        )
    if isinstance(upload.intent, Replace):
        upload.intent.check_meant(image)
    id, name = VersionId(seen.image_id, seen.version), upload.caller.sender
    if (
        not upload.caller.may(Right.ADMIN)
        and seen.token_id not in (None, name)
        and not await receipts.sent_with(db, name, id)
    ):
        # A refreshed credential has now sent these bytes too, which costs it no file.
        await record(
            runtime, db, upload, digest(upload.key_digest, name), Receipt(id, created=False), sent=True
        )
    return Receipt(id, seen.created, replayed=True)


async def record(
    runtime: Runtime, db: Db, upload: Submission, key_digest: str, receipt: Receipt, *, sent: bool
) -> Receipt:
    """`sent` is whether the version's bytes are those of this upload, so that its sender may see them."""
    caller, expires_at = upload.caller, runtime.after(runtime.settings.key_seconds)
    await receipts.add(
        db,
        digest=key_digest,
        fingerprint=_fingerprint(upload),
        image_id=receipt.version.image_id,
        version=receipt.version.number,
        created=receipt.created,
        token_id=caller.sender if sent and not caller.may(Right.ADMIN) else None,
        # These rows are also the token's count of files, so they last as long as it does.
        expires_at=max(expires_at, caller.expires_at or expires_at),
    )
    return receipt
