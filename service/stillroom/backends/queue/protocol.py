"""What every queue owes its callers."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol
from uuid import UUID

from stillroom.rules.jobs import Job

Handler = Callable[[Job], Awaitable[object]]


class Queue(Protocol):
    """Wake-up calls. Any may be lost, so sending never waits and never raises."""

    @property
    def up(self) -> bool:
        """Whether the last exchange worked."""

    def submit(self, job: Job) -> None:
        """Wake one worker. A job that is already waiting is not added again."""

    def pass_on(self) -> None:
        """Tell every worker that a job was taken off the queue, and left due for one that has room."""

    def wake_bulk(self) -> None:
        """Tell every worker that background work is due. A burst of calls sends few messages."""

    def announce(self, image_id: UUID) -> None:
        """Tell every listener that a version of the image has settled or gone."""

    def announce_withdrawn(self, keys: Sequence[str]) -> None:
        """Tell every listener, this process's first, of public files that may no longer be served.

        Call it before the commit, which can go through and still raise.
        """

    async def waiting(self) -> dict[str, int] | None:
        """Count the queued jobs by name and format, or return None if the queue is down."""

    async def check(self) -> None:
        """Raise Misconfigured if no job could ever be delivered. An outage is no error."""

    async def consume(self, handler: Handler, slots: int, passed_on: Callable[[], object]) -> None:
        """Run jobs until cancelled, through any outage."""

    async def listen_for_bulk(self, heard: Callable[[], object]) -> None:
        """Pass on the calls of `wake_bulk` until cancelled, through any outage."""

    async def listen(self, heard: Callable[[UUID], None]) -> None:
        """Pass on announcements until cancelled, through any outage."""

    async def listen_for_withdrawn(self, heard: Callable[[Sequence[str]], None]) -> None:
        """The same for `announce_withdrawn`, starting with the recent ones if the queue keeps those."""
