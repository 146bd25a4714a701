"""Jobs through arq, and announcements through Redis's publish and subscribe."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any
from uuid import UUID, uuid4

from arq import ArqRedis, Retry, func
from arq.constants import abort_jobs_ss, in_progress_key_prefix, job_key_prefix, retry_key_prefix
from redis.exceptions import RedisError

from stillroom.backends.queue.arq_jobs import (
    JOB_SECONDS,
    KEEP_SECONDS,
    LOCK_SECONDS,
    MAX_TRIES,
    MIN_POLL_SECONDS,
    NudgedWorker,
    deserialize,
    enqueue,
    lock,
    serialize,
    stop_if_cancelled,
)
from stillroom.backends.queue.protocol import Handler
from stillroom.backends.queue.redis_url import TIMEOUT_SECONDS, connections, wrong_scheme, wrong_setting
from stillroom.backends.tasks import cancel_all
from stillroom.rules.errors import Misconfigured
from stillroom.rules.jobs import RECONCILE, Job, UnreadableJob, describe
from stillroom.rules.retries import UNREADABLE_DELAY
from stillroom.telemetry import QUEUE_UP, UNREADABLE, log

QUEUE, SUBMITTED, SETTLED = "stillroom:jobs", "stillroom:submitted", "stillroom:settled"
BULK_DUE, BULK_SECONDS = "stillroom:bulk", 0.1
PROBE, PASSED_ON = f"{QUEUE}:probe", b"passed on"
# A stream, so that a process which was away, or has just started, hears of these too. It takes about 2 MB.
WITHDRAWN, KEPT_WITHDRAWN = "stillroom:withdrawn", 20_000
RECONNECT_SECONDS = 1.0
MAX_UNSENT = PAGE = 1000
# A WRONGTYPE or OOM reply is a RedisError too.
OUTAGES = (RedisError, OSError, TimeoutError)


class RedisQueue:
    def __init__(self, url: str) -> None:
        self._redis = ArqRedis(connections(url), job_serializer=serialize, default_queue_name=QUEUE)
        self._unsent: asyncio.Queue[Callable[[], Awaitable[object]]] = asyncio.Queue(MAX_UNSENT)
        self._bulk_due = asyncio.Event()
        self._heard_withdrawn: Callable[[Sequence[str]], None] = lambda _: None
        self.up = True

    def submit(self, job: Job) -> None:
        async def send() -> None:
            async with self._redis.pipeline(transaction=True) as commands:
                enqueue(commands, QUEUE, job.id, job.payload(), KEEP_SECONDS)
                commands.publish(SUBMITTED, "")
                await commands.execute()

        self._send_later(send)

    def pass_on(self) -> None:
        self._send_later(lambda: self._redis.publish(SUBMITTED, PASSED_ON))

    def wake_bulk(self) -> None:
        self._bulk_due.set()

    async def check(self) -> None:
        try:
            await self._rehearse()
        except OUTAGES as error:
            if cause := wrong_setting(error) or await wrong_scheme(self._redis.connection_pool):
                raise Misconfigured(cause) from None
            self._report(error)

    async def _rehearse(self) -> None:
        """Send the commands that a job's life takes, on a queue that nobody reads. arq hides their refusal."""
        await self._redis.ping()
        id = uuid4().hex
        keys = [prefix + id for prefix in (job_key_prefix, retry_key_prefix, in_progress_key_prefix)]
        commands: Any  # redis-py's types do not know that a pipeline's calls chain.
        async with self._redis.pipeline(transaction=True) as commands:
            enqueue(commands, PROBE, id, {}, LOCK_SECONDS)
            lock(commands, PROBE, id)
            commands.zrangebyscore(PROBE, 0, 0).zcard(PROBE).zincrby(PROBE, 1, id)
            commands.get(keys[0]).incr(keys[1]).expire(keys[1], 1).zrem(abort_jobs_ss, id)
            commands.delete(PROBE).xadd(PROBE, {"key": ""}).xread({PROBE: 0})
            await commands.delete(PROBE, *keys).publish(SUBMITTED, "").execute()
        async with self._redis.pubsub() as subscription:
            await subscription.subscribe(SETTLED)
            await subscription.get_message(timeout=TIMEOUT_SECONDS)

    def announce(self, image_id: UUID) -> None:
        self._send_later(lambda: self._redis.publish(SETTLED, str(image_id)))

    def announce_withdrawn(self, keys: Sequence[str]) -> None:
        async def send() -> None:
            async with self._redis.pipeline(transaction=False) as commands:
                for key in keys:
                    commands.xadd(WITHDRAWN, {"key": key}, maxlen=KEPT_WITHDRAWN)
                await commands.execute()

        if keys:
            self._heard_withdrawn(keys)
            self._send_later(send)

    async def waiting(self) -> dict[str, int] | None:
        counts: Counter[str] = Counter()
        async with self._watching():
            for start in range(0, await self._redis.zcard(QUEUE), PAGE):
                ids = await self._redis.zrange(QUEUE, start, start + PAGE - 1)
                jobs = await self._redis.mget([job_key_prefix.encode() + id for id in ids])
                counts.update(describe(*deserialize(job)["a"]) for job in jobs if job)
            return dict(counts)
        return None

    async def consume(self, handler: Handler, slots: int, passed_on: Callable[[], object]) -> None:
        async def run(_: object, name: object, payload: object) -> None:
            if stopping:  # Its cancellation was swallowed on the way here.
                raise Retry
            try:
                job = Job.read(name, payload)
            except UnreadableJob as reason:
                UNREADABLE.labels(str(reason)).inc()
                log.warning("left for a newer worker", reason=str(reason), job=describe(name, payload))
                raise Retry(defer=UNREADABLE_DELAY) from None
            await handler(job)

        # Jobs outlive the arq worker that started them, which ends whenever Redis does.
        running: set[asyncio.Task[Any]] = set()
        stopping, nudge = False, asyncio.Event()
        hearing = self._subscribe(
            SUBMITTED, lambda message: passed_on() if message == PASSED_ON else nudge.set()
        )
        running.add(asyncio.create_task(hearing))
        try:
            while True:
                worker = NudgedWorker(
                    nudge,
                    [func(run, name=RECONCILE)],  # type: ignore[arg-type]
                    redis_pool=self._redis,
                    queue_name=QUEUE,
                    job_deserializer=deserialize,
                    handle_signals=False,
                    max_jobs=slots,
                    poll_delay=MIN_POLL_SECONDS,
                    job_timeout=JOB_SECONDS,
                    max_tries=MAX_TRIES,
                    keep_result=0,
                    log_results=False,
                )
                try:
                    async with self._watching():
                        await self._ping()
                        await worker.main()
                finally:
                    running.update(worker.tasks.values())
                    for task in [task for task in running if task.done()]:
                        running.remove(task)
                        await asyncio.gather(task, return_exceptions=True)
                await asyncio.sleep(RECONNECT_SECONDS)
        finally:
            stopping = True
            await cancel_all(*running)

    async def listen_for_bulk(self, heard: Callable[[], object]) -> None:
        await self._subscribe(BULK_DUE, lambda _: heard())

    async def listen(self, heard: Callable[[UUID], None]) -> None:
        def relay(message: bytes) -> None:
            with suppress(ValueError):
                heard(UUID(message.decode()))

        await self._subscribe(SETTLED, relay)

    async def listen_for_withdrawn(self, heard: Callable[[Sequence[str]], None]) -> None:
        self._heard_withdrawn, last, wait_ms = heard, b"0", None
        while True:
            async with self._watching():
                while True:
                    stop_if_cancelled()
                    streams = await self._redis.xread({WITHDRAWN: last}, block=wait_ms)
                    entries = streams[0][1] if streams else []
                    heard([fields[b"key"].decode() for _, fields in entries])
                    last, wait_ms = entries[-1][0] if entries else last, int(TIMEOUT_SECONDS * 750)
            await asyncio.sleep(RECONNECT_SECONDS)

    async def _subscribe(self, channel: str, heard: Callable[[bytes], object]) -> None:
        while True:
            async with self._watching(), self._redis.pubsub() as subscription:
                await subscription.subscribe(channel)
                while True:
                    stop_if_cancelled()
                    message = await subscription.get_message(timeout=5)
                    if message is None:
                        await self._ping()
                        await subscription.ping()
                    elif message["type"] == "message":
                        heard(message["data"])
            await asyncio.sleep(RECONNECT_SECONDS)

    def _send_later(self, send: Callable[[], Awaitable[object]]) -> None:
        with suppress(asyncio.QueueFull):
            self._unsent.put_nowait(send)

    async def _send(self) -> None:
        while True:
            send = await self._unsent.get()
            async with self._watching():
                await send()
                self._report(None)
            self._unsent.task_done()
            # What piled up behind a failure is stale, and workers take whatever is due from the database.
            while not self.up and not self._unsent.empty():
                self._unsent.get_nowait()
                self._unsent.task_done()

    async def _send_bulk_wakes(self) -> None:
        while await self._bulk_due.wait():
            self._bulk_due.clear()
            self._send_later(lambda: self._redis.publish(BULK_DUE, ""))
            await asyncio.sleep(BULK_SECONDS)

    async def _ping(self) -> None:
        await self._redis.ping()
        self._report(None)

    @asynccontextmanager
    async def _watching(self) -> AsyncIterator[None]:
        try:
            yield
        except OUTAGES as error:
            self._report(error)
            await self._redis.connection_pool.disconnect(inuse_connections=False)
        stop_if_cancelled()

    def _report(self, error: Exception | None) -> None:
        if error and self.up:
            cause = wrong_setting(error) or repr(error)
            log.warning("Redis (STILLROOM_REDIS_URL) is unavailable; working from the database", cause=cause)
        elif not error and not self.up:
            log.info("Redis is back")
        self.up = error is None
        QUEUE_UP.set(self.up)


@asynccontextmanager
async def open_redis(url: str) -> AsyncIterator[RedisQueue]:
    queue = RedisQueue(url)
    senders = [asyncio.create_task(queue._send()), asyncio.create_task(queue._send_bulk_wakes())]
    try:
        yield queue
    finally:
        with suppress(TimeoutError):
            await asyncio.wait_for(queue._unsent.join(), TIMEOUT_SECONDS)
        await cancel_all(*senders)
        with suppress(*OUTAGES):
            await queue._redis.connection_pool.disconnect()
