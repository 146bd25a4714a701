"""The queue of the embedded service, where API and worker are one process."""

import asyncio

from stillroom.backends.queue.protocol import Handler, Queue, Topic
from stillroom.rules.jobs import Job


class LocalQueue(Queue):
    def __init__(self) -> None:
        super().__init__(reaches_others=False)
        self._jobs: asyncio.Queue[Job] = asyncio.Queue()

    def submit(self, job: Job) -> None:
        self._jobs.put_nowait(job)

    async def consume(self, handler: Handler) -> None:
        while True:
            await handler(await self._jobs.get())

    async def waiting(self) -> dict[str, int]:
        """Jobs are handed over as they come, and then wait in the database."""
        return {}

    async def check(self) -> None:
        """There is nothing to configure."""

    def _publish(self, topic: Topic, message: str = "") -> None:
        self._hear(topic, message)
