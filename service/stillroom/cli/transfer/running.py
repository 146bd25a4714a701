"""What both commands do: reach the service, keep several files moving and write files whole."""

import asyncio
import os
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import IO, Any, TypeVar

from rich.progress import MofNCompleteColumn

from stillroom.cli.terminal import progress_bar
from stillroom.client import Client, Refused, StillroomError
from stillroom.rules.errors import BadSetting
from stillroom.schemas import CollectionRules

FIRST_ANSWER_SECONDS = 10
# Long enough for the service to be restarted or deployed, and for most rate limits' windows.
RETRY_SECONDS = 120

T = TypeVar("T")
Collections = dict[str, CollectionRules]


@asynccontextmanager
async def connected(url: str) -> AsyncIterator[tuple[Client, Collections]]:
    """Yield a client and the collections. What stops the command leaves the block as a `BadSetting`."""
    if not (key := os.environ.get("STILLROOM_API_KEY", "").strip()):
        raise BadSetting("Set STILLROOM_API_KEY to an API key of the service.")
    try:
        client = Client(url, key, retry_seconds=0)  # So that a wrong URL is told at once.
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
        except OSError as error:
            raise BadSetting(f"{error.filename or 'A file cannot be used'}: {error.strerror}.") from None


async def unless_not_found(call: Awaitable[T]) -> T | None:
    """Return the answer, or None if there is no such thing, as when somebody has just deleted an image."""
    try:
        return await call
    except Refused as refusal:
        if refusal.code != "not_found":
            raise
        return None


async def for_each(
    label: str,
    items: Iterable[T],
    work: Callable[[T], Awaitable[object]],
    at_once: int,
    total: int | None = None,
) -> None:
    """Start the items in order, under a progress bar. The first error stops them all, and is raised as it is."""
    remaining = enumerate(items)

    async def take_turns() -> None:
        for number, item in remaining:
            await work(item)
            bar.advance(task)
            # The work may wait for nothing, and Ctrl-C only acts on a task that waits.
            if number % 100 == 0:
                await asyncio.sleep(0)

    with progress_bar(MofNCompleteColumn()) as bar:
        task = bar.add_task(label, total=total)
        try:
            async with asyncio.TaskGroup() as group:
                for _ in range(at_once):
                    group.create_task(take_turns())
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None


@asynccontextmanager
async def replacing(file: Path, mode: str, **options: Any) -> AsyncIterator[IO[Any]]:
    """Yield a new file, which takes this one's place only when it is whole."""
    part = file.with_name(f".{file.name}.part")
    try:
        with part.open(mode, **options) as opened:
            yield opened
            opened.flush()
            await asyncio.to_thread(os.fsync, opened)
        part.replace(file)
    except OSError as error:
        raise BadSetting(f"{file} cannot be written: {error.strerror}.") from None
    finally:
        part.unlink(missing_ok=True)
