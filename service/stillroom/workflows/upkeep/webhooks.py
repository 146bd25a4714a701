"""Webhooks to the endpoints that the operator configured."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import Any

import httpx
from opentelemetry.trace import SpanKind
from standardwebhooks.webhooks import Webhook as Signer

from stillroom import RELEASE, tracing
from stillroom.backends.catalog import bookmarks, events
from stillroom.backends.catalog.tables import Event
from stillroom.backends.tasks import cancel_all
from stillroom.rules.config import Webhook
from stillroom.rules.retries import WEBHOOK_PATIENCE, after_webhook_failure
from stillroom.telemetry import WEBHOOKS, log, start_at_zero
from stillroom.workflows.runtime import Runtime
from stillroom.workflows.upkeep.notify import message, place_events

# Standard Webhooks suggests 15 to 30 seconds.
ANSWER_SECONDS = 15
# When another worker takes over an attempt whose worker died.
TAKEOVER_SECONDS = ANSWER_SECONDS + 5
AT_ONCE = 16
# A round waits this long for its attempts, so that quick ones make room in batches. Slower ones go on meanwhile.
ROUND_SECONDS = 0.25

start_at_zero(WEBHOOKS, ("delivered", "failed", "abandoned"))


@asynccontextmanager
async def open_courier(runtime: Runtime, webhook: Webhook) -> AsyncIterator["Courier"]:
    """Each endpoint has connections of its own, so one that hangs holds up no other."""
    # Redirects are not followed: they would lead somewhere that the operator did not configure.
    async with httpx.AsyncClient(
        headers={"User-Agent": f"Stillroom/{RELEASE}"}, timeout=ANSWER_SECONDS
    ) as client:
        courier = Courier(runtime, client, webhook)
        try:
            yield courier
        finally:
            await cancel_all(*courier.attempts)


class Courier:
    """Delivers to one endpoint, at least once and in no promised order."""

    def __init__(self, runtime: Runtime, client: httpx.AsyncClient, webhook: Webhook) -> None:
        self._runtime, self._client, self._webhook = runtime, client, webhook
        self._signers = [Signer(secret.get_secret_value()) for secret in webhook.secret]
        self.attempts: set[asyncio.Task[None]] = set()
        # An endpoint that is new is not sent the past.
        self._started_at = runtime.now()

    async def deliver(self) -> bool:
        """Start what is due and has room, and return whether there may be more."""
        if len(self.attempts) == AT_ONCE:
            await asyncio.wait(self.attempts, return_when=asyncio.FIRST_COMPLETED)
        self._forget_ended()
        more, room = await self._collect(), AT_ONCE - len(self.attempts)
        runtime, endpoint = self._runtime, self._webhook.id
        async with runtime.catalog.transaction() as db:
            owed = await events.lock_due(db, endpoint, runtime.now(), room)
            for event in owed:
                await events.postpone(
                    db, endpoint, event.position, runtime.after(TAKEOVER_SECONDS), event.attempts
                )
        if started := [asyncio.create_task(self._attempt(event)) for event in owed]:
            self.attempts.update(started)
            await asyncio.wait(started, timeout=ROUND_SECONDS)
        return more or len(owed) == room

    def _forget_ended(self) -> None:
        ended = {attempt for attempt in self.attempts if attempt.done()}
        self.attempts -= ended
        if failures := [failure for attempt in ended if (failure := attempt.exception())]:
            raise failures[0]

    async def _collect(self) -> bool:
        runtime, name = self._runtime, f"webhook:{self._webhook.id}"
        more = await place_events(runtime)
        async with runtime.catalog.transaction() as db:
            await db.lock(name)
            mark = await bookmarks.get(db, name)
            if mark is None and more:
                # A new endpoint skips earlier events, so all of those must be in the feed before it starts.
                return True
            last = await events.last_before(db, self._started_at) if mark is None else int(mark)
            fresh = await events.after(db, last, events.BATCH)
            wanted = [event for event in fresh if event.type in self._webhook.events]
            await events.owe(db, self._webhook.id, wanted, runtime.now())
            if fresh or mark is None:
                await bookmarks.put(db, name, fresh[-1].position if fresh else last)
        return len(fresh) == events.BATCH

    async def _attempt(self, event: Any) -> None:
        with tracing.span("webhook", event.traceparent, SpanKind.CLIENT) as span:
            span.set_attributes({"server.address": self._webhook.url.host or "", "event": event.type})
            if failure := await self._post(event):
                tracing.mark_failed(span, failure)
        now = self._runtime.now()
        expired = now - event.created_at > WEBHOOK_PATIENCE
        outcome = "delivered" if not failure else "abandoned" if expired else "failed"
        WEBHOOKS.labels(outcome).inc()
        if failure:
            log.warning(
                f"webhook {outcome}", host=self._webhook.url.host, event_id=str(event.id), cause=failure
            )
        async with self._runtime.catalog.transaction() as db:
            if outcome == "failed":
                self._runtime.queue.pace.stir()  # The first retries are due within seconds.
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
            "webhook-signature": " ".join(
                signer.sign(str(event.id), sent_at, body) for signer in self._signers
            ),
        }
        if traceparent := tracing.traceparent():
            headers["traceparent"] = traceparent
        try:
            # The answer's body is never read, so it can be neither large nor slow.
            async with (
                asyncio.timeout(ANSWER_SECONDS),
                self._client.stream("POST", str(self._webhook.url), content=body, headers=headers) as answer,
            ):
                return None if answer.is_success else f"status {answer.status_code}"
        except (httpx.HTTPError, TimeoutError) as error:
            return type(error).__name__
