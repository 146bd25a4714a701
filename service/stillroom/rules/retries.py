"""When work is tried again, and when it is given up."""

from datetime import UTC, datetime, timedelta

from stillroom.rules.errors import ImageTooLarge, Undecodable

ORIGINAL_MISSING, ORIGINAL_DAMAGED = "original_missing", "original_damaged"
# The same bytes would fail in the same way.
BAD_BYTES = (Undecodable.code, ImageTooLarge.code)

# A crash can be a neighbour's doing, or the machine's. Three in a row are the picture's.
MAX_ATTEMPTS = 3
# CPU time does not depend on the neighbours, and a second attempt would use as much again.
RENDER_TIMEOUT = "render_timeout"
MAX_TOKEN_RETRIES = 2
# How long work waits for a newer worker before this one looks at it again.
UNREADABLE_DELAY = timedelta(seconds=15)
# Work is taken in the order in which it fell due. These are due before all else, and by any machine's clock.
FIRST_IN_LINE, SECOND_IN_LINE = datetime(2000, 1, 1, tzinfo=UTC), datetime(2000, 1, 2, tzinfo=UTC)
# A receiver that is down for a long weekend still gets everything.
WEBHOOK_PATIENCE = timedelta(days=4)


def gives_up(code: str, attempts: int) -> bool:
    return code in (*BAD_BYTES, RENDER_TIMEOUT) or attempts >= MAX_ATTEMPTS


def is_suspect(attempts: int, lost_leases: int) -> bool:
    """A picture that may be what kills workers or renderers must not take neighbours with it."""
    return attempts > 0 or lost_leases >= 2


def after_setback(setbacks: int) -> timedelta:
    # The cap is also how long an image can wait once an outage is over.
    return _doubling(setbacks, cap=30)


def after_lost_leases(lost_leases: int) -> timedelta:
    """Return how long past its lease a version waits, should this holder die too."""
    # With the lease itself, the cap keeps a takeover within 45 seconds.
    return _doubling(lost_leases, cap=15) if lost_leases else timedelta(0)


def after_webhook_failure(attempts: int) -> timedelta:
    return _doubling(attempts, cap=3600)


def _doubling(times: int, cap: int) -> timedelta:
    return timedelta(seconds=min(cap, 2 ** min(times - 1, 20)))
