"""One seed, from starting the servers to removing them."""

import asyncio
import random
import tempfile
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import aiohttp

from rig.chaos import faults
from rig.chaos.aftermath import Aftermath
from rig.chaos.caller import Caller
from rig.chaos.clients import Clients
from rig.chaos.deployment import deployed
from rig.chaos.journal import Journal
from rig.chaos.onlooker import Onlooker
from rig.chaos.operator import Operator
from rig.chaos.review_promises import check_public_writes
from rig.chaos.reviewers import Reviewers
from rig.chaos.visitor import Visitor
from rig.chaos.withdrawer import Withdrawer

OPERATIONS, FAULTS = 520, 28
# The end of a run that is stuck. One that is only slow stays far below it.
LONGEST_SECONDS = 900
# What the service logs for an exception that it did not foresee, and how its jobs end when they lose a race.
BROKEN = ('"job broke"', '"request broke"')
OVERTAKEN = '"outcome": "overtaken"'


class Result(NamedTuple):
    seed: int
    journal: Journal
    seconds: float
    logs: Path | None


def run_seed(seed, operations=OPERATIONS, fault_count=FAULTS, keep_logs=False):
    started, logs = time.monotonic(), None
    with deployed() as deployment:
        journal = Journal(deployment.delete_asked_at)
        try:
            asyncio.run(_run(deployment, journal, seed, operations, fault_count))
        except Exception as error:
            journal.note(traceback.format_exc())
            journal.expect(False, "run did not finish", repr(error)[:500])
        check_public_writes(journal, deployment.public_writes())
        for name, process in deployment.processes.items():
            journal.expect(process.running, "process ended", f"{name} is not running")
            log = process.log()
            journal.expect(not any(mark in log for mark in BROKEN), "unforeseen exception", f"see {name}.log")
            journal.coverage["jobs overtaken"] += log.count(OVERTAKEN)
        if journal.violations or keep_logs:
            logs = Path(tempfile.mkdtemp(prefix=f"chaos-seed-{seed}-"))
            (logs / "journal.log").write_text("\n".join(journal.lines) + "\n")
            deployment.save(logs)
    return Result(seed, journal, time.monotonic() - started, logs)


async def _run(deployment, journal, seed, operations, fault_count):
    # A thread for each target, so that a slow restart never keeps another fault from ending.
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(8))
    rng, pace = random.Random(f"clients {seed}"), faults.Pace(operations, fault_count)
    async with asyncio.timeout(LONGEST_SECONDS), aiohttp.ClientSession() as session:
        caller, operator = Caller(session, deployment, journal, rng), Operator(deployment, journal, rng)
        clients = Clients(caller, deployment.proxy, journal, rng)
        # This first `apply` is what makes the holding collection hold.
        key, _ = await asyncio.gather(asyncio.to_thread(deployment.create_reviewer_key), operator.apply())
        reviewers = Reviewers(caller, clients, key, journal, rng)
        withdrawer = Withdrawer(clients, reviewers, journal, rng)
        async with asyncio.TaskGroup() as group:
            group.create_task(clients.run(pace))
            group.create_task(reviewers.run(pace))
            group.create_task(operator.run(pace))
            group.create_task(Onlooker(session, deployment, journal, rng).run(pace))
            group.create_task(
                faults.inflict(faults.plan(deployment, journal, seed, fault_count), pace, journal, withdrawer)
            )
        if seed % 2:
            await operator.apply(private=True)
        await Aftermath(caller, Visitor(caller, journal, rng), deployment, journal).check()
