"""Which versions a worker runs, and how many at once."""

import asyncio
import time
from contextlib import suppress

from stillroom.backends.catalog import versions
from stillroom.backends.renderer import RendererPool
from stillroom.rules.errors import Unavailable
from stillroom.rules.jobs import Job
from stillroom.rules.keys import VersionId
from stillroom.telemetry import log
from stillroom.workflows.rendering.reconcile import Outcome, reconcile
from stillroom.workflows.runtime import Runtime

IDLE_SECONDS = 1.0
WITHOUT_QUEUE_SECONDS = 0.2
# A job can be stuck in a queue that looks well: it stays locked for a while if its worker dies holding it.
QUEUE_PATIENCE_SECONDS = 5


class Lane:
    """Fresh uploads and bulk work have a lane each, so that bulk work never takes a fresh upload's slot."""

    def __init__(
        self, runtime: Runtime, renderers: RendererPool, slots: int, *, behind: "Lane | None" = None
    ) -> None:
        """The bulk lane is the one `behind` another. It runs one job at a time while that one is in use."""
        self._runtime, self._renderers = runtime, renderers
        self._behind, self._bulk, self._used_at = behind, behind is not None, float("-inf")
        self.slots = slots
        self._free = asyncio.Semaphore(slots)
        self._taken: list[VersionId] = []
        self._progress = asyncio.Event()

    async def run(self, job: Job) -> None:
        self._taken.append(job.version)
        try:
            async with self._free:
                outcome = await reconcile(self._runtime, self._renderers, job.version)
        except Exception:
            log.exception("job broke")
            outcome = Outcome.OUTAGE
        finally:
            self._taken.remove(job.version)
            self._used_at = time.monotonic()
        if outcome is not Outcome.OUTAGE and (self._bulk or not self._runtime.queue.up):
            self._progress.set()

    async def pull(self) -> None:
        """Run due versions straight from the database: all bulk work, and what the queue fails to bring."""
        async with asyncio.TaskGroup() as group:
            while True:
                self._progress.clear()
                with suppress(Unavailable):  # The sweep reports it.
                    for job in await self._due():
                        group.create_task(self.run(job))
                pause = IDLE_SECONDS if self._bulk or self._runtime.queue.up else WITHOUT_QUEUE_SECONDS
                with suppress(TimeoutError):
                    async with asyncio.timeout(pause):
                        await self._progress.wait()

    @property
    def in_use(self) -> bool:
        return bool(self._taken) or time.monotonic() < self._used_at + IDLE_SECONDS

    async def _due(self) -> list[Job]:
        # Low priority only covers rendering. Fetching, storing and committing compete at full weight.
        slots = 1 if self._behind and self._behind.in_use else self.slots
        if len(self._taken) >= slots:
            return []
        runtime = self._runtime
        patience = QUEUE_PATIENCE_SECONDS if runtime.queue.up and not self._bulk else 0
        async with runtime.catalog.reading() as db:
            jobs = await versions.due(db, runtime.after(-patience), bulk=self._bulk, limit=2 * self.slots)
        return [job for job in jobs if job.version not in self._taken][: max(0, slots - len(self._taken))]
