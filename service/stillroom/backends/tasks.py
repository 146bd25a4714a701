"""Waking and stopping background tasks."""

import asyncio
from contextlib import suppress
from typing import Any


async def wait_at_most(event: asyncio.Event, seconds: float | None) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()


async def cancel_all(*tasks: asyncio.Task[Any]) -> None:
    """Return once each has tidied up. What they raise on the way is dropped."""
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
