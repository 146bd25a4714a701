"""Somebody who takes pictures down just before the database goes away, and as it goes."""

import asyncio


class Withdrawer:
    """Workers get no time to delete the files, so only the API processes stand between them and the onlooker."""

    def __init__(self, clients, reviewers, journal, rng):
        self._clients, self._reviewers, self._journal, self._rng = clients, reviewers, journal, rng

    async def before_outage(self, group):
        """Return once two withdrawals have been answered. Two more are left to race the outage, in `group`."""
        uploaded = await asyncio.gather(*(self._upload() for _ in range(4)))
        served = [image for image in uploaded if image and image.lives]
        ways = (self._clients.delete, self._block)
        await asyncio.gather(*(withdraw(image) for withdraw, image in zip(ways, served, strict=False)))
        for withdraw, image in zip(ways, served[2:], strict=False):
            group.create_task(self._soon(withdraw(image)))
        self._journal.coverage["withdrawals round an outage"] += len(served)

    async def _upload(self):
        """The others' images may all be held or gone. A view gives the onlooker its URLs."""
        swatch = self._journal.new_swatch(good=True)
        if image := await self._clients.upload_as_new(swatch, wait=5):
            await self._clients.view(image)
        return image

    async def _block(self, image):
        await self._reviewers.block(image, max(image.lives))

    async def _soon(self, withdrawal):
        await asyncio.sleep(self._rng.uniform(0, 0.1))
        await withdrawal
