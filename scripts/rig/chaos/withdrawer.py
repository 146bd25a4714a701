"""Somebody who takes pictures down just before the database goes away, and as it goes."""

import asyncio
import time

from rig.chaos.docket import NEVER


class Withdrawer:
    """Workers get no time to delete the files, so only the API processes stand between them and the onlooker."""

    def __init__(self, clients, reviewers, journal, rng):
        self._clients, self._reviewers, self._journal, self._rng = clients, reviewers, journal, rng

    async def before_outage(self, group):
        """Return once two withdrawals have been answered. Two more are left to race the outage, in `group`."""
        # The newest are likeliest to have URLs that were listed lately, and files that are still there.
        served = [image for image in self._journal.images.values() if self._is_served(image)][-4:]
        for image in served:
            await self._clients.view(image)
        self._rng.shuffle(served)
        ways = (self._clients.delete, self._block)
        await asyncio.gather(*(withdraw(image) for withdraw, image in zip(ways, served, strict=False)))
        for withdraw, image in zip(ways, served[2:], strict=False):
            group.create_task(self._soon(withdraw(image)))
        self._journal.coverage["withdrawals round an outage"] += len(served)

    def _is_served(self, image):
        present = image.lives and self._journal.gone_since(image) == NEVER
        return present and not image.docket.may_be_taken_down(time.monotonic())

    async def _block(self, image):
        await self._reviewers.block(image, max(image.lives))

    async def _soon(self, withdrawal):
        await asyncio.sleep(self._rng.uniform(0, 0.1))
        await withdrawal
