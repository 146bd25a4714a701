"""How often a worker's loops ask the database: often while the service is busy, and rarely while it is idle."""

import asyncio
import random
from collections.abc import Callable

from stillroom.backends.tasks import wait_at_most

# Longer than a transaction can last, since a withdrawal is announced before it is committed.
BUSY_SECONDS = 10
IDLE_SECONDS = 300


class Pace:
    def __init__(self, hears_others: Callable[[], bool]) -> None:
        """A process that would not hear of other processes' work never counts as idle."""
        self._hears_others, self._stirred = hears_others, asyncio.Event()
        self._clock = asyncio.get_running_loop().time
        self.stir()

    def stir(self) -> None:
        """Count the service as busy for the next BUSY_SECONDS."""
        self._busy_until = self._clock() + BUSY_SECONDS
        self._stirred.set()

    async def pause(self, seconds: float, idle_seconds: float = IDLE_SECONDS) -> None:
        """Wait between two rounds of a loop."""
        if self._hears_others() and self._clock() > self._busy_until:
            self._stirred.clear()
            # Loops that ran in step would each need a connection.
            await wait_at_most(self._stirred, (idle_seconds - seconds) * random.uniform(0.9, 1))
        # Also after a stir, or every loop would run at once and delay the upload that caused it.
        await asyncio.sleep(seconds)
