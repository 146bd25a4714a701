"""Jobs through arq, and announcements through Redis's publish and subscribe."""

import asyncio
import json
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta
from typing import Any
from uuid import uuid4

from arq import ArqRedis, Retry, Worker, func
from redis.asyncio.client import PubSub
from redis.exceptions import RedisError

from stillroom.backends.queue.protocol import Handler, Queue, Topic
from stillroom.backends.queue.redis_url import TIMEOUT_SECONDS, connections, wrong_scheme, wrong_setting
from stillroom.backends.tasks import cancel_all, wait_at_most
from stillroom.rules.errors import Misconfigured
from stillroom.rules.jobs import RECONCILE, Job, UnreadableJob, describe
from stillroom.rules.retries import UNREADABLE_DELAY
from stillroom.telemetry import QUEUE_UP, UNREADABLE, log

# Where jobs are kept is a stored format.
QUEUE, PROBE, JOB_KEY = "stillroom:jobs", "stillroom:jobs:probe", b"arq:job:"
# A stream, so that a process which was away, or has just started, hears of these too. It takes about 2 MB.
WITHDRAWN, KEPT_WITHDRAWN = "stillroom:withdrawn", 20_000
# How often an idle process tries its connections, and a worker looks for jobs that were put off.
RECHECK_SECONDS = 60
RECONNECT_SECONDS = 1.0
# A job that is dated ahead of a worker's clock would wait, so jobs are dated this far back.
CLOCK_SKEW = timedelta(minutes=1)
# Handing a job over takes one query at most. A job that a dead worker held stays locked for 10 seconds more.
HAND_OVER_SECONDS = 20
MAX_UNSENT, PAGE, JOBS_AT_ONCE = 1000, 1000, 50
# A WRONGTYPE or OOM reply is a RedisError too.
OUTAGES = (RedisError, OSError, TimeoutError)


class RedisQueue(Queue):
    def __init__(self, url: str) -> None:
        super().__init__(reaches_others=True)
        self._redis = ArqRedis(connections(url), job_serializer=_serialize, default_queue_name=QUEUE)
        self._unsent: asyncio.Queue[Callable[[], Awaitable[object]]] = asyncio.Queue(MAX_UNSENT)
        # Unlike other messages, these are sent again after an outage.
        self._unsent_withdrawn: list[str] = []
        self._last_withdrawn = b"0"

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[Queue]:
        tasks = [asyncio.create_task(self._send()), asyncio.create_task(self._subscribe())]
        try:
            yield self
        finally:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._unsent.join(), TIMEOUT_SECONDS)
            await cancel_all(*tasks)
            with suppress(*OUTAGES):
                await self._redis.connection_pool.disconnect()

    def submit(self, job: Job) -> None:
        async def send() -> None:
            due, payload = datetime.now(UTC) - CLOCK_SKEW, job.payload()
            await self._redis.enqueue_job(RECONCILE, _job_id=job.id, _defer_until=due, **payload)
            await self._redis.publish(Topic.SUBMITTED, "")

        self._send_later(send)

    async def consume(self, handler: Handler) -> None:
        async def hand_over(_: object, name: object, payload: object) -> None:
            try:
                job = Job.read(name, payload)
            except UnreadableJob as reason:
                UNREADABLE.labels(str(reason)).inc()
                log.warning("left for a newer worker", reason=str(reason), job=describe(name, payload))
                raise Retry(defer=UNREADABLE_DELAY) from None
            await handler(job)

        async def take_due() -> None:
            while True:
                now_ms = datetime.now(UTC).timestamp() * 1000
                ids = await self._redis.zrangebyscore(QUEUE, "-inf", now_ms, start=0, num=JOBS_AT_ONCE)
                if not await self._run_jobs(QUEUE, ids, hand_over) or len(ids) < JOBS_AT_ONCE:
                    return

        await self._on_each(Topic.SUBMITTED, take_due, RECHECK_SECONDS)

    async def _run_jobs(self, queue: str, ids: list[bytes], function: Callable[..., Awaitable[None]]) -> int:
        """Have arq's worker run the jobs that no other worker has locked, and count them.

        Its own loop is not used: that polls, and begins with INFO, which the ACL that we document denies.
        `tasks` is the one undocumented name here. Nothing else tells when the jobs end, or that Redis failed.
        """
        worker = Worker(
            [func(function, name=RECONCILE)],  # type: ignore[arg-type]
            redis_pool=self._redis,
            queue_name=queue,
            job_deserializer=_deserialize,
            handle_signals=False,
            max_jobs=JOBS_AT_ONCE,
            job_timeout=HAND_OVER_SECONDS,
            max_tries=2**31,  # An unreadable job waits for a newer worker, however long that takes.
            keep_result=0,
        )
        try:
            await worker.start_jobs(ids)
            _stop_if_cancelled()
            return len(await asyncio.gather(*worker.tasks.values()))
        finally:
            await cancel_all(*worker.tasks.values())

    async def waiting(self) -> dict[str, int] | None:
        counts: Counter[str] = Counter()
        async with self._watching():
            for start in range(0, await self._redis.zcard(QUEUE), PAGE):
                ids = await self._redis.zrange(QUEUE, start, start + PAGE - 1)
                jobs = await self._redis.mget([JOB_KEY + id for id in ids])
                counts.update(describe(*_deserialize(job)["a"]) for job in jobs if job)
            return dict(counts)
        return None

    async def check(self) -> None:
        """Run a job that does nothing, on a queue that nobody reads, and try the other kinds of command."""

        async def nothing(*_: object) -> None:
            pass

        try:
            await self._redis.ping()
            await self._redis.enqueue_job(RECONCILE, _job_id=(id := uuid4().hex), _queue_name=PROBE)
            await self._run_jobs(PROBE, [id.encode()], nothing)
            await self._redis.xread({WITHDRAWN: "$"})
            await self._redis.publish(Topic.SUBMITTED, "")
            async with self._redis.pubsub() as subscription:
                await subscription.subscribe(*Topic)
                await _next_message(subscription)
        except OUTAGES as error:
            if cause := wrong_setting(error) or await wrong_scheme(self._redis.connection_pool):
                raise Misconfigured(cause) from None
            self._report(error)

    def announce_withdrawn(self, keys: Sequence[str]) -> None:
        super().announce_withdrawn(keys)
        self._unsent_withdrawn += keys[: KEPT_WITHDRAWN - len(self._unsent_withdrawn)]
        self._send_later(self._send_withdrawn)

    async def _send_withdrawn(self) -> None:
        keys = self._unsent_withdrawn.copy()
        async with self._redis.pipeline(transaction=False) as commands:
            for key in keys:
                commands.xadd(WITHDRAWN, {"key": key}, maxlen=KEPT_WITHDRAWN)
            commands.publish(Topic.WITHDRAWN, "")
            await commands.execute()
        del self._unsent_withdrawn[: len(keys)]

    async def listen_for_withdrawn(self, heard: Callable[[Sequence[str]], None]) -> None:
        self._heard_withdrawn, self._last_withdrawn = heard, b"0"
        await self._on_each(Topic.WITHDRAWN, self._read_withdrawn)

    async def _read_withdrawn(self) -> None:
        streams = await self._redis.xread({WITHDRAWN: self._last_withdrawn})
        entries = streams[0][1] if streams else []
        self._heard_withdrawn([fields[b"key"].decode() for _, fields in entries])
        self._last_withdrawn = entries[-1][0] if entries else self._last_withdrawn

    async def _on_each(
        self, topic: Topic, step: Callable[[], Awaitable[None]], or_seconds: float | None = None
    ) -> None:
        """Do the step at once, after each message on the topic, and again if it fails."""
        heard = asyncio.Event()
        with self.listening(topic, lambda _: heard.set()):
            while True:
                async with self._watching():
                    while True:
                        heard.clear()
                        await step()
                        _stop_if_cancelled()
                        await wait_at_most(heard, or_seconds)
                await asyncio.sleep(RECONNECT_SECONDS)

    async def _subscribe(self) -> None:
        """Keep this process's one subscription. Any failure ends it, and Redis is up again once it is back."""
        await self._listened_to.wait()
        echo = f"stillroom:echo:{uuid4().hex}"
        while True:
            async with self._watching(), self._redis.pubsub() as subscription:
                await subscription.subscribe(*Topic, echo)
                await _next_message(subscription)
                self._report(None)
                for topic in Topic:
                    self._hear(topic)
                self._send_later(self._send_withdrawn)  # It also wakes those who missed our other messages.
                await self._relay(subscription, echo)
            await asyncio.sleep(RECONNECT_SECONDS)

    async def _relay(self, subscription: PubSub, echo: str) -> None:
        clock = asyncio.get_running_loop().time
        tried_at = clock()
        while self.up:
            _stop_if_cancelled()
            if clock() < tried_at + RECHECK_SECONDS:
                message = await subscription.get_message(timeout=TIMEOUT_SECONDS)
            else:
                # A message to ourselves tries the connection that sends and the one that listens.
                await self._redis.publish(echo, "")
                message, tried_at = await _next_message(subscription), clock()
            if message and message["type"] == "message" and (channel := message["channel"].decode()) != echo:
                self._hear(Topic(channel), message["data"].decode(errors="replace"))

    def _publish(self, topic: Topic, message: str = "") -> None:
        self._send_later(lambda: self._redis.publish(topic, message))

    def _send_later(self, send: Callable[[], Awaitable[object]]) -> None:
        with suppress(asyncio.QueueFull):
            self._unsent.put_nowait(send)

    async def _send(self) -> None:
        while True:
            send, sent = await self._unsent.get(), False
            async with self._watching():
                await send()
                sent = True
            self._unsent.task_done()
            # What piled up behind a failure is stale, and workers take whatever is due from the database.
            while not sent and not self._unsent.empty():
                self._unsent.get_nowait()
                self._unsent.task_done()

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
        self.pace.stir()


async def _next_message(subscription: PubSub) -> Any:
    if not (message := await subscription.get_message(timeout=TIMEOUT_SECONDS)):
        raise TimeoutError
    return message


def _stop_if_cancelled() -> None:
    """redis-py can turn a cancellation into one of its own errors, or swallow it."""
    if (task := asyncio.current_task()) and task.cancelling():
        raise asyncio.CancelledError


def _serialize(envelope: dict[str, Any]) -> bytes:
    return json.dumps(envelope, sort_keys=True, separators=(",", ":")).encode()


def _deserialize(data: bytes) -> dict[str, Any]:
    """Address everything to our one function, since arq would drop what it cannot read or find."""
    try:
        envelope = json.loads(data)
        name, payload = envelope["f"], envelope["k"]
    except (ValueError, TypeError, KeyError, RecursionError):
        name, payload = RECONCILE, None
    return {"f": RECONCILE, "a": [name, payload], "k": {}, "t": None, "et": 0}
