"""What a backend or an operator asks about the service as a whole."""

from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Query, Response

from stillroom import schemas
from stillroom.api.context import OperatorCall
from stillroom.api.present import json_response
from stillroom.api.problems import WRITE, problems
from stillroom.rules.errors import Forbidden, Gone, Unauthorized
from stillroom.rules.limits import INPUT_TYPES
from stillroom.workflows.upkeep import notify
from stillroom.workflows.upkeep.overview import read_totals

router = APIRouter(tags=["service"])


@router.get("/v1/events", response_model=schemas.EventPage, responses=problems(*WRITE, Forbidden, Gone))
async def list_events(
    call: OperatorCall,
    after: Annotated[int, Query(ge=0, lt=2**63, description="The last page's `next_cursor`.")] = 0,
    limit: Annotated[int, Query(ge=1, le=1000)] = 100,
) -> Response:
    """The feed, oldest first. Following `next_cursor` never skips an event: a cursor that would is a 410."""
    found, cursor = await notify.feed(call.runtime, after, limit)
    return json_response({"items": [notify.message(event) for event in found], "next_cursor": str(cursor)})


@router.get("/v1/stats", response_model=schemas.Stats, responses=problems(Unauthorized, Forbidden))
async def get_stats(call: OperatorCall) -> Response:
    """The backlog, failures and storage used."""
    return json_response(asdict(await read_totals(call.runtime)))


@router.get(
    "/v1/collections", response_model=schemas.Collections, responses=problems(Unauthorized, Forbidden)
)
async def list_collections(call: OperatorCall) -> Response:
    """The configured collections, with the rules in force."""
    config, max_bytes = call.runtime.config, call.runtime.settings.max_upload_bytes
    items = [
        {
            "name": name,
            **rules.model_dump(),
            "presets": rules.presets or list(config.presets),
            "max_bytes": min(max_bytes, rules.max_bytes or max_bytes),
            "types": rules.types or list(INPUT_TYPES.values()),
        }
        for name, rules in config.collections.items()
    ]
    return json_response({"items": items})
