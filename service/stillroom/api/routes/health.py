"""Probes and metrics. The worker answers these too."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from stillroom import schemas
from stillroom.api.context import Call
from stillroom.api.present import json_response
from stillroom.api.problems import problems
from stillroom.rules.claims import Unclaimed
from stillroom.rules.errors import DiskFull, Forbidden, Unauthorized, Unavailable
from stillroom.workflows.upkeep import claim
from stillroom.workflows.upkeep.overview import stats

router = APIRouter(tags=["health"])

# A probe that gets no answer learns less than one that gets a 503.
READY_SECONDS = 4
HELP = {
    "images": "Images that are not deleted",
    "original_bytes": "Bytes of originals in storage",
    "variant_bytes": "Bytes of variants in storage",
    "backlog": "Versions that are pending or processing",
    "background_backlog": "Served versions with a repair, a new crop or a changed preset to come",
    "failed": "Images whose head has failed",
    "held": "Images that wait for a reviewer",
    "webhook_backlog": "Webhook deliveries that are owed",
    "oldest_unfinished_seconds": "Age of the oldest version that is pending or processing",
}


class _Totals(Collector):
    def __init__(self, values: dict[str, float]) -> None:
        self._values = values

    def collect(self) -> Iterator[GaugeMetricFamily]:
        yield GaugeMetricFamily("stillroom_database_up", "Whether the database answered", bool(self._values))
        for name, value in self._values.items():
            yield GaugeMetricFamily(f"stillroom_{name}", HELP[name], value)


@router.get("/healthz", response_model=schemas.Health)
async def alive() -> Response:
    """The process is alive, whatever its backends are."""
    return json_response({"status": "ok"})


@router.get("/readyz", response_model=schemas.Health, responses=problems())
async def ready(call: Call) -> Response:
    """The process has started, and is not stopping. It stays ready through an outage, to serve pictures."""
    if call.runtime.stopping.is_set():
        raise Unavailable("This process is stopping.")
    if call.service.waiting_for:
        raise Unavailable(call.service.waiting_for)
    return json_response({"status": "ok"})


@router.get("/statusz", response_model=schemas.Health, responses=problems(DiskFull, Unclaimed))
async def working(call: Call) -> Response:
    """For alerts: the database takes writes and holds the claim, and storage answers. Redis is not needed."""
    try:
        async with asyncio.timeout(READY_SECONDS):
            unclaimed = await claim.check(call.runtime)
    except TimeoutError:
        raise Unavailable("The database or the storage did not answer in time.") from None
    if unclaimed:
        raise unclaimed
    return json_response({"status": "ok"})


@router.get(
    "/metrics",
    response_class=Response,
    responses={200: {"content": {"text/plain": {}}}, **problems(Unauthorized, Forbidden)},
)
async def metrics(call: Call) -> Response:
    """Prometheus metrics: this process's counters, and totals from the database.

    It needs an API key, except on a worker's port and on `--metrics-port`.
    """
    values = {}
    with suppress(Unavailable, TimeoutError):
        async with asyncio.timeout(READY_SECONDS):
            values = asdict(await stats(call.runtime, call.caller))
    return Response(generate_latest() + generate_latest(_Totals(values)), media_type=CONTENT_TYPE_PLAIN_0_0_4)
