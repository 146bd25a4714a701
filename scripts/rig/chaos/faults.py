"""The faults. Each begins, lasts a while and is undone. Faults on different targets overlap."""

import asyncio
import random
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from rig.chaos import read_only
from rig.chaos.deployment import LEASE_SECONDS
from rig.chaos.journal import Span
from rig.proxy import Mode

# Between the starts of two faults, so that a fast machine does not have them all at once.
GAP_SECONDS = 0.6
CALM_SECONDS = 2


class Fault(NamedTuple):
    kind: str
    target: str
    begin: Callable
    end: Callable
    seconds: float
    follows_withdrawals: bool = False


def plan(deployment, journal, seed, count):
    """Deal from a shuffled deck, so that every kind comes up before any comes up again."""
    rng, faults = random.Random(f"faults {seed}"), []
    while len(faults) < count:
        deck = _deck(deployment, journal, rng)
        faults += rng.sample(deck, len(deck))
    return faults[:count]


def _deck(deployment, journal, rng):
    redis, postgres, proxy = deployment.redis, deployment.postgres, deployment.proxy

    def on_process(verb, role, begin, end, longest):
        name = f"{role}-{rng.choice((1, 2))}"
        process = deployment.processes[name]

        def begin_if_alive():
            journal.expect(process.running, "process ended", f"{name} ended by itself")
            begin(process)

        seconds = rng.uniform(longest / 3, longest)
        return Fault(f"{verb} {role}", name, begin_if_alive, getattr(process, end), seconds)

    def on_server(kind, target, begin, end, longest):
        return Fault(kind, target, begin, end, rng.uniform(longest / 5, longest))

    def on_s3(kind, mode, longest):
        begin, end = (partial(setattr, proxy, "mode", each) for each in (mode, Mode.PASS))
        return on_server(kind, "s3", begin, end, longest)

    def terminate(process):
        code = process.terminate()
        journal.expect(code == 0, "unclean exit", f"SIGTERM ended a worker with {code}")

    return [
        on_process("kill", "api", lambda process: process.kill(), "start", 0.3),
        on_process("kill", "worker", lambda process: process.kill(), "start", 0.3),
        on_process("terminate", "worker", terminate, "start", 0.3),
        # Often past the lease and the staging deadline, so that it wakes as a stale writer.
        on_process("freeze", "api", lambda process: process.freeze(), "thaw", 7),
        on_process("freeze", "worker", lambda process: process.freeze(), "thaw", 2.5 * LEASE_SECONDS),
        on_server("restart redis", "redis", redis.kill, redis.start, 3),
        on_server("flush redis", "redis", redis.flush, lambda: None, 0),
        on_server("freeze redis", "redis", redis.freeze, redis.thaw, 4),
        # Well past the two seconds for which a withdrawn picture may still be served.
        Fault("stop postgres", "postgres", postgres.stop, postgres.start, 5, follows_withdrawals=True),
        on_server("kill postgres", "postgres", postgres.kill, postgres.start, 0.5),
        on_server(
            "postgres read-only",
            "postgres",
            partial(read_only.begin, deployment),
            partial(read_only.end, deployment, journal),
            3,
        ),
        on_s3("s3 answers 503", Mode.UNAVAILABLE, 1.5),
        on_s3("s3 hangs", Mode.HANG, 4),
        on_s3("s3 drops replies", Mode.DROP_REPLY, 1.5),
    ]


class Pace:
    """Keeps faults and operations in step, so that each fault meets traffic however fast the machine is."""

    def __init__(self, operations, faults):
        self._operations, self._faults = operations, faults
        self._operations_begun = self._faults_begun = 0

    async def next_operation(self):
        """Wait until an operation may begin. Return False once all have."""
        while self._operations_begun < self._operations:
            if self._operations_begun < self._share(self._faults_begun + 1):
                self._operations_begun += 1
                return True
            await asyncio.sleep(0.02)
        return False

    @property
    def over(self):
        return self._operations_begun >= self._operations

    async def reached(self, operations):
        """Wait until so many operations have begun. Return False once all have."""
        while self._operations_begun < operations and not self.over:
            await asyncio.sleep(0.02)
        return not self.over

    async def next_fault(self):
        # Halfway through a share, the clients are still busy with it.
        while self._operations_begun < self._share(self._faults_begun + 0.5):
            await asyncio.sleep(0.02)

    def fault_began(self):
        self._faults_begun += 1

    def _share(self, faults):
        return self._operations * faults / (self._faults + 1)


async def inflict(faults, pace, journal, withdrawer):
    """Return once every fault has been undone."""
    busy = defaultdict(asyncio.Lock)

    async def run(fault):
        journal.outages[fault.target].append(span := Span(time.monotonic()))
        try:
            journal.note(f"fault begins: {fault.kind} ({fault.target})")
            await asyncio.to_thread(fault.begin)
            journal.faults[fault.kind] += 1
            await asyncio.sleep(fault.seconds)
            await asyncio.to_thread(fault.end)
            journal.note(f"fault ends: {fault.kind} ({fault.target})")
        finally:
            span.end()
            busy[fault.target].release()

    async with asyncio.TaskGroup() as group:
        for fault in faults:
            await pace.next_fault()
            if fault.follows_withdrawals:
                # Another fault could keep the pictures from being made, or excuse serving them.
                while journal.faulty_since(time.monotonic() - CALM_SECONDS, *journal.outages):
                    await asyncio.sleep(0.1)
                await withdrawer.before_outage(group)
            await busy[fault.target].acquire()
            group.create_task(run(fault))
            pace.fault_began()
            await asyncio.sleep(GAP_SECONDS)
