"""What every queue does for its callers."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from uuid import UUID

from stillroom.backends.queue.pace import Pace
from stillroom.rules.jobs import Job

Handler = Callable[[Job], Awaitable[object]]
BULK_SECONDS = 0.1


class Topic(StrEnum):
    """The values are Redis's channels, so a rolling upgrade needs them to stay."""

    SUBMITTED = "stillroom:submitted"
    PASSED_ON = "stillroom:passed-on"
    BULK_DUE = "stillroom:bulk"
    SETTLED = "stillroom:settled"
    WITHDRAWN = "stillroom:withdrawn"


class Queue(ABC):
    """Wake-up calls. Any may be lost, so sending never waits and never raises."""

    up = True

    def __init__(self, *, reaches_others: bool) -> None:
        self.pace = Pace(lambda: reaches_others and self.up)
        self._listeners: dict[Topic, list[Callable[[str], object]]] = {topic: [] for topic in Topic}
        self._listened_to = asyncio.Event()
        self._heard_withdrawn: Callable[[Sequence[str]], None] = lambda _: None
        self._bulk_woken_at = float("-inf")

    @abstractmethod
    def submit(self, job: Job) -> None:
        """Wake one worker."""

    def pass_on(self) -> None:
        """Tell every worker that a job was taken off the queue, and left due for one that has room."""
        self._publish(Topic.PASSED_ON)

    def wake_bulk(self) -> None:
        """Tell every worker that background work is due. One message in a burst is enough, as they keep looking."""
        if time.monotonic() > self._bulk_woken_at + BULK_SECONDS:
            self._bulk_woken_at = time.monotonic()
            self._publish(Topic.BULK_DUE)

    def announce(self, image_id: UUID) -> None:
        """Tell every listener that a version of the image has settled or gone."""
        self._publish(Topic.SETTLED, str(image_id))

    def announce_withdrawn(self, keys: Sequence[str]) -> None:
        """Tell every listener, this process's first, of public files that may no longer be served.

        Call it before the commit, which can go through and still raise.
        """
        if keys:
            self._heard_withdrawn(keys)

    @contextmanager
    def listening(self, topic: Topic, heard: Callable[[str], object]) -> Iterator[None]:
        """Pass on the topic's messages. After an outage, an empty one stands for those that were missed."""
        self._listeners[topic].append(heard)
        self._listened_to.set()
        try:
            yield
        finally:
            self._listeners[topic].remove(heard)

    async def listen_for_withdrawn(self, heard: Callable[[Sequence[str]], None]) -> None:
        """Pass on withdrawn keys until cancelled, starting with the recent ones if the queue keeps those."""
        self._heard_withdrawn = heard

    @abstractmethod
    async def consume(self, handler: Handler) -> None:
        """Hand over jobs until cancelled, through any outage. The handler starts a job, and does not wait for it."""

    @abstractmethod
    async def waiting(self) -> dict[str, int] | None:
        """Count the queued jobs by name and format, or return None if the queue is down."""

    @abstractmethod
    async def check(self) -> None:
        """Raise Misconfigured if no job could ever be delivered. An outage is no error."""

    @abstractmethod
    def _publish(self, topic: Topic, message: str = "") -> None: ...

    def _hear(self, topic: Topic, message: str = "") -> None:
        self.pace.stir()
        for heard in self._listeners[topic]:
            heard(message)
