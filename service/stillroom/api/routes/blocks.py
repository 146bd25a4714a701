"""The files that have been blocked, for an export and an import."""

from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Query, Response

from stillroom import schemas
from stillroom.api.context import Call
from stillroom.api.present import json_response
from stillroom.api.problems import API, JSON_WRITE, problems
from stillroom.rules.fields import MAX_BLOCKS, Block, Blocks
from stillroom.workflows.library import review

router = APIRouter(tags=["service"])

Cursor = Annotated[
    str | None, Query(pattern=r"^[0-9a-f]{64}\.[0-9a-f]{32}$", description="The last page's `next_cursor`.")
]


@router.get("/v1/blocks", response_model=schemas.BlockPage, responses=problems(*API))
async def list_blocks(call: Call, cursor: Cursor = None) -> Response:
    """Every file that is blocked, or was when its version was replaced or deleted."""
    digest, _, image_id = (cursor or "").partition(".")
    after = Block(digest=digest, image_id=UUID(image_id)) if cursor else None
    found = await review.list_blocks(call.runtime, call.caller, after)
    end = f"{found[-1].digest}.{found[-1].image_id.hex}" if len(found) == MAX_BLOCKS else None
    return json_response({"items": [dict(block) for block in found], "next_cursor": end})


@router.post("/v1/blocks", status_code=204, responses=problems(*JSON_WRITE))
async def add_blocks(call: Call, body: Blocks) -> None:
    """Hold later uploads of these files, as another service did. Stored images stay as they are."""
    await review.add_blocks(call.runtime, call.caller, body.items)
