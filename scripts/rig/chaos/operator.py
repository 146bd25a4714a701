"""An operator who changes presets and privacy, and changes them back while clean-up is deleting the old files."""

import asyncio
import time
from itertools import cycle

from rig.chaos.deployment import HOLDING, LARGE, ORDINARY, SMALL, configuration
from rig.chaos.journal import Span

RULES = """
collections.{ordinary}.private = {private}
collections.{holding}.private = {private}
collections.{holding}.review = "hold"
"""


class Operator:
    def __init__(self, deployment, journal, rng):
        self._deployment, self._journal, self._rng = deployment, journal, rng

    async def run(self, pace):
        # Each change, and what the keys that it retires have in them.
        changes = cycle([({"private": True}, "/images/"), ({"hero": SMALL, "strip": LARGE}, "/hero-")])
        while not pace.over:
            change, retired = next(changes)
            await self.apply(**change)
            await asyncio.sleep(self._rng.uniform(2.5, 4))
            with self._deployment.proxy.holding_deletes(retired) as hold:
                self._journal.coverage["changes undone during a delete"] += await caught(hold, seconds=2)
                await self.apply()
                await asyncio.sleep(self._rng.uniform(0, 1.5))
            await asyncio.sleep(self._rng.uniform(0, 2))

    async def apply(self, private=False, **widths):
        journal = self._journal
        rules = RULES.format(ordinary=ORDINARY, holding=HOLDING, private=str(private).lower())
        toml = configuration(**widths) + rules
        if private:
            journal.maybe_private.append(Span(time.monotonic()))
        elif journal.private:
            journal.private[-1].end()
        # An outage stops it, and it is run again.
        while (result := await asyncio.to_thread(self._deployment.apply, toml)).returncode:
            journal.expect(result.returncode == 2, "apply broke", result.stderr[-500:])
            journal.coverage["applies run again"] += 1
        journal.note(f"applied {widths} private={private}")
        journal.coverage["privacy changes" if private else "applies"] += 1
        if private:
            journal.private.append(Span(time.monotonic()))
        elif journal.maybe_private:
            journal.maybe_private[-1].end()


async def caught(hold, seconds):
    """Wait a while for a delete to arrive, and return whether one has."""
    give_up = time.monotonic() + seconds
    while not hold.caught and time.monotonic() < give_up:
        await asyncio.sleep(0.05)
    return hold.caught
