"""The queued job. Its name and payload are a stored format."""

from dataclasses import dataclass
from typing import Any, Self
from uuid import UUID

from stillroom.rules.keys import VersionId

RECONCILE = "reconcile"
JOB_FORMAT = 1


class UnreadableJob(Exception):
    """This release cannot run the job. A newer one may."""


@dataclass(frozen=True)
class Job:
    """A wake-up call for one version. It may be lost, late or repeated."""

    version: VersionId
    # The version's lease counter when this was sent. It only tells one call from the next.
    lease: int

    @property
    def id(self) -> str:
        return f"{RECONCILE}:{self.version.image_id}:{self.version.number}:{self.lease}"

    def payload(self) -> dict[str, Any]:
        return {
            "format": JOB_FORMAT,
            "image_id": str(self.version.image_id),
            "version": self.version.number,
            "lease": self.lease,
        }

    @classmethod
    def read(cls, name: object, payload: object) -> Self:
        """Unknown fields are ignored: one that must be understood comes with a new format number."""
        if name != RECONCILE:
            raise UnreadableJob("unknown_job")
        match payload:
            case {"format": int(number)} if number > JOB_FORMAT:
                raise UnreadableJob("newer_payload")
            case {"format": 1, "image_id": str(image_id), "version": int(version), "lease": int(lease)}:
                try:
                    return cls(VersionId(UUID(image_id), version), lease)
                except ValueError:
                    pass
        raise UnreadableJob("undecodable_payload")


def describe(name: object, payload: object) -> str:
    """Name a job's kind for an operator, whether or not this release can read it."""
    number = payload.get("format") if isinstance(payload, dict) else None
    return f"{name!r:.40} format {number}".replace("'", "") if isinstance(number, int) else "undecodable"
