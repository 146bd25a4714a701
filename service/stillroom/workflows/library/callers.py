"""Granting tokens, and the checks on a caller that need the catalog."""

import secrets
from dataclasses import replace

from stillroom.backends.catalog import erasures, receipts, versions
from stillroom.backends.catalog.connection import Db
from stillroom.rules.access import DEFAULT_MAX_FILES, Caller, Right, token_rights
from stillroom.rules.errors import RateLimited, Unauthorized
from stillroom.rules.fields import TokenRequest
from stillroom.rules.shares import share_of
from stillroom.rules.uploads import check_allowance
from stillroom.workflows.runtime import Runtime

TOKEN_SECONDS = 3600
# Long enough for a worker to finish a few dozen photos.
FULL_LINE_SECONDS = 10


async def grant(runtime: Runtime, caller: Caller, asked: TokenRequest) -> Caller:
    """Return the caller that a new token will stand for."""
    caller.require(Right.ADMIN)
    draft_scope = None if asked.owner else asked.draft_scope or secrets.token_urlsafe(16)
    scope = caller.shelf(asked.owner, asked.collection)._replace(draft_scope=draft_scope)
    runtime.config.collection(scope.collection)
    async with runtime.catalog.reading() as db:
        known_erasure = await erasures.of_owner(db, scope.owner) if scope.owner else None
    return Caller(
        name=secrets.token_urlsafe(16),
        rights=token_rights(scope, asked.can),
        scope=scope,
        key_id=caller.key_id,
        max_files=asked.max_files or DEFAULT_MAX_FILES,
        max_bytes=asked.max_bytes,
        expires_at=runtime.after(asked.expires_in or TOKEN_SECONDS),
        known_erasure=known_erasure,
    )


def introduce(runtime: Runtime, caller: Caller) -> dict[str, object]:
    """Say what a caller may do, so that a page can offer just that."""
    return {
        "name": caller.actor,
        "can": [right for right in Right if caller.may(right)],
        "collections": [name for name in runtime.config.collections if caller.reaches_collection(name)],
        "all_collections": not caller.scope and caller.collections is None,
    }


async def let_in(runtime: Runtime, caller: Caller, *, may_add: bool) -> Caller:
    """Call this before a body is read: the owner that it names may be erased while it arrives."""
    if caller.scope and caller.scope.owner:
        async with runtime.catalog.reading() as db:
            if caller.predates(await erasures.of_owner(db, caller.scope.owner)):
                raise Unauthorized("The token's owner was erased after it was minted.")
    elif may_add and not caller.scope:
        async with runtime.catalog.reading() as db:
            return replace(caller, known_erasure=await erasures.latest(db))
    return caller


async def check_files_left(db: Db, caller: Caller, unfinished: int = 0) -> None:
    """Call this under the token's lock. `unfinished` uploads count beside the versions that it has made."""
    if caller.max_files:
        made, failed = await receipts.made_with(db, caller.name)
        check_allowance(caller.max_files, made + unfinished, failed)


async def check_room_in_line(runtime: Runtime, db: Db, caller: Caller) -> None:
    """Call this before a request gives the workers one more version."""
    limit = runtime.settings.scope_backlog
    if caller.scope and await versions.count_in_line(db, share_of(caller.scope), limit) >= limit:
        raise RateLimited(
            f"{limit} of your pictures are still being prepared. Try again in a moment.",
            limit=limit,
            retry_after=FULL_LINE_SECONDS,
        )
