"""Wake-up calls between processes: arq on Redis, or none needed when there is one process."""

from contextlib import AbstractAsyncContextManager, nullcontext

from stillroom.backends.queue.local import LocalQueue
from stillroom.backends.queue.protocol import Queue, Topic
from stillroom.backends.queue.redis import RedisQueue
from stillroom.telemetry import QUEUE_UP

__all__ = ["Queue", "Topic", "open_queue"]


def open_queue(url: str | None) -> AbstractAsyncContextManager[Queue]:
    QUEUE_UP.set(1)
    return RedisQueue(url).opened() if url else nullcontext(LocalQueue())
