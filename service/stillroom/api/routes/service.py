"""What a backend or an operator asks about the service as a whole."""

from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Query, Response

from stillroom import schemas
from stillroom.api.context import Call
from stillroom.api.present import json_response
from stillroom.api.problems import API, WRITE, problems
from stillroom.api.routes.listing import Owners
from stillroom.rules.errors import Gone
from stillroom.rules.fields import Label
from stillroom.workflows.library.callers import introduce
from stillroom.workflows.upkeep import notify, overview

router = APIRouter(tags=["service"])


@router.get("/v1/events", response_model=schemas.EventPage, responses=problems(*WRITE, Gone))
async def list_events(
    call: Call,
    after: Annotated[int, Query(ge=0, lt=2**63, description="The last page's `next_cursor`.")] = 0,
    limit: Annotated[int, Query(ge=1, le=1000)] = 100,
) -> Response:
    """The feed, oldest first. Following `next_cursor` never skips an event: a cursor that would is a 410."""
    found, cursor = await notify.feed(call.runtime, call.caller, after, limit)
    media_url = call.runtime.settings.media_url(call.base_url)
    return json_response(
        {"items": [notify.message(event, media_url) for event in found], "next_cursor": str(cursor)}
    )


@router.get("/v1/stats", response_model=schemas.Stats, responses=problems(*API))
async def get_stats(
    call: Call,
    owner: Annotated[Owners, Query(default_factory=list)],
    owner_prefix: Annotated[Label | None, Query()] = None,
) -> Response:
    """The backlog, failures and storage used: of the whole service, or of some owners' images, for a quota."""
    return json_response(asdict(await overview.stats(call.runtime, call.caller, owner, owner_prefix)))


@router.get("/v1/me", response_model=schemas.Me, responses=problems(*API))
async def get_me(call: Call) -> Response:
    """What this credential may do."""
    return json_response(introduce(call.runtime, call.caller))


@router.get("/v1/collections", response_model=schemas.Collections, responses=problems(*API))
async def list_collections(call: Call) -> Response:
    """The configured collections that this key reaches, with the rules in force."""
    return json_response({"items": await overview.collection_rules(call.runtime, call.caller)})
