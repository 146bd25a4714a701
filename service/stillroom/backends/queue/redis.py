"""Jobs through arq, and announcements through Redis's publish and subscribe."""

import asyncio
import json
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any
from uuid import UUID, uuid4

from arq import ArqRedis, Retry, Worker, func
from arq.constants import abort_jobs_ss, in_progress_key_prefix, job_key_prefix, retry_key_prefix
from arq.utils import poll
from redis.exceptions import RedisError

from stillroom.backends.queue.protocol import Handler
from stillroom.backends.queue.redis_url import TIMEOUT_SECONDS, connections, wrong_scheme, wrong_setting
from stillroom.rules.errors import Misconfigured
from stillroom.rules.jobs import RECONCILE, Job, UnreadableJob, describe
from stillroom.rules.retries import UNREADABLE_DELAY
from stillroom.telemetry import QUEUE_UP, UNREADABLE, log

QUEUE, SUBMITTED, SETTLED = "stillroom:jobs", "stillroom:submitted", "stillroom:settled"
PROBE, PASSED_ON = f"{QUEUE}:probe", b"passed on"
RECONNECT_SECONDS = 1.0
# arq only polls, so it is nudged when there is a reason to. These bound the time between two polls.
MIN_POLL_SECONDS, MAX_POLL_SECONDS = 0.01, 0.5
# arq's own limits must never end a job: the lease and the renderer's limits do that.
JOB_SECONDS, MAX_TRIES = 3600, 2**31
# How long a job that a dead worker held stays locked. A live holder has the lease, so this can be short.
LOCK_SECONDS = 30
MAX_UNSENT = PAGE = 1000
# A WRONGTYPE or OOM reply is a RedisError too.
OUTAGES = (RedisError, OSError, TimeoutError)


def serialize(envelope: dict[str, Any]) -> bytes:
    return json.dumps(envelope, sort_keys=True, separators=(",", ":")).encode()


def deserialize(data: bytes) -> dict[str, Any]:
    """Address everything to our one function, since arq would drop what it cannot read or find."""
    try:
        envelope = json.loads(data)
        name, payload = envelope["f"], envelope["k"]
    except (ValueError, TypeError, KeyError, RecursionError):
        name, payload = RECONCILE, None
    return {"f": RECONCILE, "a": [name, payload], "k": {}, "t": None, "et": 0}


def _stop_if_cancelled() -> None:
    """redis-py can turn a cancellation into one of its own errors, or swallow it."""
    if (task := asyncio.current_task()) and task.cancelling():
        raise asyncio.CancelledError


class _Worker(Worker):
    def __init__(self, nudge: asyncio.Event, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._nudge = nudge

    async def main(self) -> None:
        # arq's own begins with INFO, only to log the answer, and a provider's ACL may deny that.
        async for _ in poll(self.poll_delay_s):
            await self._poll_iteration()

    async def _poll_iteration(self) -> None:
        _stop_if_cancelled()
        with suppress(TimeoutError):
            async with asyncio.timeout(MAX_POLL_SECONDS):
                await self._nudge.wait()
        self._nudge.clear()
        await super()._poll_iteration()

    def _release_sem_dec_counter_on_complete(self) -> None:
        super()._release_sem_dec_counter_on_complete()
        self._nudge.set()  # A slot is free.

    async def start_jobs(self, job_ids: list[bytes]) -> None:
        # arq would lock for JOB_SECONDS. Each poll asks about every locked job, and sees only a hundred.
        self.in_progress_timeout_s = LOCK_SECONDS
        # A long job outlasts its lock, and arq cannot run one id twice in one worker.
        await super().start_jobs([id for id in job_ids if id.decode() not in self.tasks])


class RedisQueue:
    def __init__(self, url: str) -> None:
        self._redis = ArqRedis(connections(url), job_serializer=serialize, default_queue_name=QUEUE)
        self._unsent: asyncio.Queue[Callable[[], Awaitable[object]]] = asyncio.Queue(MAX_UNSENT)
        self.up = True

    def submit(self, job: Job) -> None:
        payload: dict[str, Any] = job.payload()

        async def send() -> None:
            if await self._redis.enqueue_job(RECONCILE, _job_id=job.id, **payload):
                await self._redis.publish(SUBMITTED, "")

        self._send_later(send)

    def pass_on(self) -> None:
        self._send_later(lambda: self._redis.publish(SUBMITTED, PASSED_ON))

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
        await self._redis.enqueue_job(RECONCILE, _job_id=id, _queue_name=PROBE, _expires=LOCK_SECONDS)
        commands: Any  # redis-py's types do not know that a pipeline's calls chain.
        async with self._redis.pipeline(transaction=True) as commands:
            commands.zrangebyscore(PROBE, 0, 0).zscore(PROBE, id).zcard(PROBE).zincrby(PROBE, 1, id)
            commands.get(keys[0]).incr(keys[1]).expire(keys[1], 1).zrem(abort_jobs_ss, id)
            await commands.delete(PROBE, *keys).publish(SUBMITTED, "").execute()
        async with self._redis.pubsub() as subscription:
            await subscription.subscribe(SETTLED)
            await subscription.get_message(timeout=TIMEOUT_SECONDS)

    def announce(self, image_id: UUID) -> None:
        self._send_later(lambda: self._redis.publish(SETTLED, str(image_id)))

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
                worker = _Worker(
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
            for task in running:
                task.cancel()
            await asyncio.gather(*running, return_exceptions=True)

    async def listen(self, heard: Callable[[UUID], None]) -> None:
        def relay(message: bytes) -> None:
            with suppress(ValueError):
                heard(UUID(message.decode()))

        await self._subscribe(SETTLED, relay)

    async def _subscribe(self, channel: str, heard: Callable[[bytes], object]) -> None:
        while True:
            async with self._watching(), self._redis.pubsub() as subscription:
                await subscription.subscribe(channel)
                while True:
                    _stop_if_cancelled()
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
        _stop_if_cancelled()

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
    sender = asyncio.create_task(queue._send())
    try:
        yield queue
    finally:
        with suppress(TimeoutError):
            await asyncio.wait_for(queue._unsent.join(), TIMEOUT_SECONDS)
        sender.cancel()
        await asyncio.gather(sender, return_exceptions=True)
        with suppress(*OUTAGES):
            await queue._redis.connection_pool.disconnect()
