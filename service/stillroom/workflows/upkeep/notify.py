"""The event feed, and webhooks to the endpoints that the operator configured."""

import asyncio
import json
from datetime import UTC, datetime
from typing import Any

import httpx
from standardwebhooks.webhooks import Webhook as Signer

from stillroom import RELEASE
from stillroom.backends.catalog import bookmarks, events
from stillroom.backends.catalog.tables import Event
from stillroom.rules.access import Caller, Right
from stillroom.rules.config import Webhook
from stillroom.rules.errors import Gone
from stillroom.rules.keys import public_prefix
from stillroom.rules.retries import WEBHOOK_PATIENCE, after_webhook_failure
from stillroom.rules.states import WITHDRAWALS
from stillroom.telemetry import WEBHOOKS, log, start_at_zero
from stillroom.workflows.runtime import Runtime

# Standard Webhooks suggests 15 to 30 seconds.
ANSWER_SECONDS = 15
# When another worker takes over an attempt whose worker died.
TAKEOVER_SECONDS = ANSWER_SECONDS + 5
AT_ONCE = 16

start_at_zero(WEBHOOKS, ("delivered", "failed", "abandoned"))


async def place_events(runtime: Runtime) -> bool:
    """Put one batch of new events into the feed, and return whether there may be more."""
    async with runtime.catalog.transaction() as db:
        return await events.place(db, runtime.now()) == events.BATCH


async def feed(runtime: Runtime, caller: Caller, after: int, limit: int) -> tuple[list[Event], int]:
    """Return a page, and the cursor of the next. The cursor 0 is the start of what is kept."""
    caller.require(Right.ADMIN)
    while True:
        more = await place_events(runtime)
        async with runtime.catalog.reading() as db:
            found = await events.after(db, after, limit)
            # Read last, so that an expiry between the two reads cannot go unnoticed.
            expired = await events.last_expired(db)
        if 0 < after < expired:
            raise Gone(
                "Events after this cursor have expired. Catch up from the images, and start with no `after`."
            )
        if len(found) == limit or not more:
            # Never 0, which could not tell later that events have been missed.
            return found, (found and found[-1].position) or after or expired or 1


def message(event: Event, media_url: str) -> dict[str, Any]:
    """An event as the feed and webhooks both show it."""
    data: dict[str, object] = {"image_id": str(event.image_id), "version": event.version}
    if event.type in WITHDRAWALS:
        data["url_prefixes"] = [f"{media_url}/{public_prefix(event.image_id)}"]
    return {
        "id": str(event.id),
        "type": event.type,
        "timestamp": event.created_at.isoformat().replace("+00:00", "Z"),
        "data": data,
    }


def webhook_client() -> httpx.AsyncClient:
    # Redirects are not followed: they would lead somewhere that the operator did not configure.
    return httpx.AsyncClient(headers={"User-Agent": f"Stillroom/{RELEASE}"}, timeout=ANSWER_SECONDS)


class Courier:
    """Delivers to one endpoint, at least once and in no promised order."""

    def __init__(self, runtime: Runtime, client: httpx.AsyncClient, webhook: Webhook) -> None:
        self._runtime, self._client, self._webhook = runtime, client, webhook
        self._signer = Signer(webhook.secret.get_secret_value())
        # An endpoint that is new is not sent the past.
        self._started_at = runtime.now()

    async def deliver(self) -> bool:
        """Make one round of attempts, and return whether there may be more."""
        more = await self._collect()
        runtime, endpoint = self._runtime, self._webhook.id
        async with runtime.catalog.transaction() as db:
            owed = await events.lock_due(db, endpoint, runtime.now(), AT_ONCE)
            for event in owed:
                await events.postpone(
                    db, endpoint, event.position, runtime.after(TAKEOVER_SECONDS), event.attempts
                )
        for failure in await asyncio.gather(*map(self._attempt, owed), return_exceptions=True):
            if failure:
                raise failure
        return more or len(owed) == AT_ONCE

    async def _collect(self) -> bool:
        runtime, name = self._runtime, f"webhook:{self._webhook.id}"
        more = await place_events(runtime)
        async with runtime.catalog.transaction() as db:
            await db.lock(name)
            mark = await bookmarks.get(db, name)
            if mark is None and more:
                return (
                    True  # A new endpoint starts behind the past, so all of that must have its place first.
                )
            last = await events.last_before(db, self._started_at) if mark is None else int(mark)
            fresh = await events.after(db, last, events.BATCH)
            wanted = [event for event in fresh if event.type in self._webhook.events]
            await events.owe(db, self._webhook.id, wanted, runtime.now())
            if fresh or mark is None:
                await bookmarks.put(db, name, fresh[-1].position if fresh else last)
        return len(fresh) == events.BATCH

    async def _attempt(self, event: Any) -> None:
        failure, now = await self._post(event), self._runtime.now()
        expired = now - event.created_at > WEBHOOK_PATIENCE
        outcome = "delivered" if not failure else "abandoned" if expired else "failed"
        WEBHOOKS.labels(outcome).inc()
        if failure:
            log.warning(
                f"webhook {outcome}", host=self._webhook.url.host, event_id=str(event.id), cause=failure
            )
        async with self._runtime.catalog.transaction() as db:
            if outcome == "failed":
                until = now + after_webhook_failure(event.attempts + 1)
                await events.postpone(db, self._webhook.id, event.position, until, event.attempts + 1)
            else:
                await events.forget_delivery(db, self._webhook.id, event.position)

    async def _post(self, event: Event) -> str | None:
        """Return what went wrong, if anything."""
        body = json.dumps(message(event, self._runtime.settings.media_url()), separators=(",", ":"))
        sent_at = datetime.now(UTC)
        headers = {
            "content-type": "application/json",
            "webhook-id": str(event.id),
            "webhook-timestamp": str(int(sent_at.timestamp())),
            "webhook-signature": self._signer.sign(str(event.id), sent_at, body),
        }
        try:
            # The answer's body is never read, so it can be neither large nor slow.
            async with (
                asyncio.timeout(ANSWER_SECONDS),
                self._client.stream("POST", str(self._webhook.url), content=body, headers=headers) as answer,
            ):
                return None if answer.is_success else f"status {answer.status_code}"
        except (httpx.HTTPError, TimeoutError) as error:
            return type(error).__name__
