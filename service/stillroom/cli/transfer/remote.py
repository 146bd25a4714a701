"""Reaching the service, and keeping several requests in flight."""

import asyncio
import os
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from typing import TypeVar

from stillroom.client import Client, Refused, StillroomError
from stillroom.rules.errors import BadSetting
from stillroom.schemas import CollectionRules

FIRST_ANSWER_SECONDS = 10
# Long enough for the service to be restarted or deployed.
RETRY_SECONDS = 120

T = TypeVar("T")


@asynccontextmanager
async def connected(url: str) -> AsyncIterator[tuple[Client, dict[str, CollectionRules]]]:
    """Yield a client and the collections. The first request is not retried, so a wrong URL is told at once."""
    if not (key := os.environ.get("STILLROOM_API_KEY", "").strip()):
        raise BadSetting("Set STILLROOM_API_KEY to an API key of the service.")
    try:
        client = Client(url, key, retry_seconds=0)
    except ValueError as error:
        raise BadSetting(f"{error} Check --url or STILLROOM_URL, and STILLROOM_API_KEY.") from None
    async with client:
        try:
            collections = await asyncio.wait_for(client.collections(), FIRST_ANSWER_SECONDS)
        except (StillroomError, TimeoutError) as error:
            if isinstance(error, Refused) and error.status in (401, 403):
                raise BadSetting(f"STILLROOM_API_KEY is not an API key of {url}.") from None
            cause = f"There is no API under {url}" if isinstance(error, Refused) else str(error)
            cause = cause.rstrip(".") or f"{url} did not answer in {FIRST_ANSWER_SECONDS} s"
            raise BadSetting(f"{cause}. Check --url or STILLROOM_URL.") from None
        client.retry_seconds = RETRY_SECONDS
        try:
            yield client, {rules.name: rules for rules in collections}
        except StillroomError as error:
            raise BadSetting(f"{str(error).rstrip('.')}. Run the command again to go on.") from None


async def for_each(items: Iterable[T], work: Callable[[T], Awaitable[object]], at_once: int) -> None:
    """Start the items in order, so many at a time. The first error stops them all, and is raised as it is."""
    remaining = iter(items)

    async def take_turns() -> None:
        for item in remaining:
            await work(item)

    try:
        async with asyncio.TaskGroup() as group:
            for _ in range(at_once):
                group.create_task(take_turns())
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None


async def unless_not_found(call: Awaitable[T]) -> T | None:
    """Return the answer, or None if there is no such thing, as when somebody has just deleted an image."""
    try:
        return await call
    except Refused as refusal:
        if refusal.code != "not_found":
            raise
        return None
