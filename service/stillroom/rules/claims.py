"""Which database may delete from a store. Its claim and the store's marker are stored formats.

A copy of a database holds the same claim as its source. What gives it away is that it is somewhere else, or
that it has missed a renewal which the marker shows.
"""

from datetime import datetime, timedelta

from pydantic import BaseModel

from stillroom.rules.errors import Unavailable

MARKER_KEY = "stillroom.json"
# Only `storage claim` writes this, so no renewal that was on its way can take its place.
HANDOVER_KEY = f"{MARKER_KEY}.claim"
CLAIM_KEYS = (MARKER_KEY, HANDOVER_KEY)
# A snapshot that is put back in place is told from the database by the renewals that it has missed.
RENEW_SECONDS = 10
# A failover may lose a minute, after a renewal that was up to one round old. Renewals are two seconds apart at least.
MOST_LOST, MOST_RENEWALS_LOST = timedelta(seconds=60 + RENEW_SECONDS), 35
# A marker that has missed three renewals has no other live database.
ABANDONED = timedelta(seconds=3 * RENEW_SECONDS)


class Unclaimed(Unavailable):
    """This database does not hold the claim on its store"""

    status, code = 503, "unclaimed"

    @classmethod
    def because(cls, cause: str) -> "Unclaimed":
        return cls(
            f"{cause}, so it deletes and repairs nothing in this store. If it is the store's one live database, "
            "run `stillroom storage claim`. If it is a copy for staging, give it a store of its own."
        )


class Marker(BaseModel):
    store: str  # The same for as long as the objects stay where they are.
    claim: str
    renewals: int
    location: str
    renewed_at: datetime | None = None


def marker_in_force(marker: Marker | None, handover: Marker | None) -> Marker | None:
    """A marker that names another claim than the last handover is a late renewal by the holder before."""
    return handover if marker and handover and marker.claim != handover.claim else marker


class Whereabouts(BaseModel):
    identity: str  # A restore from a dump, or a copy within one server, changes this.
    server: str  # A restart or a failover changes this, and keeps the address.
    address: str  # A pooler changes this, and keeps the server. A snapshot that runs elsewhere changes both.


class Claim(BaseModel):
    marker: Marker  # It is committed here before it is written. No marker is known to exist until renewal 1.
    whereabouts: Whereabouts
    renewed_at: datetime

    def is_for(self, marker: Marker, location: str) -> bool:
        return (marker.store, marker.location) == (self.marker.store, location)

    def doubt(self, marker: Marker | None, here: Whereabouts) -> str | None:
        """Return why this may not be the live database.

        Read the marker before the claim, or a renewal between the two reads makes the claim look stale.
        """
        then = self.whereabouts
        if marker and marker.claim != self.marker.claim:
            return "This database is not the one that holds the claim"
        if here.identity != then.identity:
            return "This database has been restored or copied"
        if here.server != then.server and here.address != then.address:
            return "This database has been copied or moved to another server"
        if marker and marker.renewals > max(self.marker.renewals, 1):
            return "This database is older than the store, as a snapshot is"
        return None

    def may_resume(self, marker: Marker, here: Whereabouts, now: datetime, *, own_store: bool) -> bool:
        """Whether, despite a doubt, no other database can be live on this store. `own_store` moved along with it."""
        if marker.claim != self.marker.claim:
            return False  # Somebody has given the claim to another.
        return own_store or self._survived_failover(marker, here, now)

    def _survived_failover(self, marker: Marker, here: Whereabouts, now: datetime) -> bool:
        """Whether this is the holder less its last minute, and whatever had that minute has since stopped."""
        then = self.whereabouts
        if (here.identity, here.address) != (then.identity, then.address) or not marker.renewed_at:
            return False
        lost, renewals_lost = marker.renewed_at - self.renewed_at, marker.renewals - self.marker.renewals
        return (
            lost <= MOST_LOST and renewals_lost <= MOST_RENEWALS_LOST and now - marker.renewed_at >= ABANDONED
        )
