"""Reviewers with a named key, whose decisions race the clients and each other."""

import asyncio
import time
from itertools import count

from rig.chaos.deployment import HOLDING, REVIEWER
from rig.chaos.docket import APPROVE, BLOCK, NEVER, WITHHELD, Decision

REVIEWERS, OPERATIONS_PER_TURN = 4, 4
WEIGHTS = {
    "work_the_queue": 10,
    "decide_in_a_race": 6,
    "disagree": 2,
    "approve_after_a_colleague_s_block": 4,
    "block_and_approve_again": 4,
    "block_and_upload_again": 2,
    "decide_on_an_earlier_version": 2,
}


class Reviewers:
    def __init__(self, caller, clients, key, journal, rng):
        self._caller, self._clients, self._key, self._journal, self._rng = caller, clients, key, journal, rng
        self._reasons = (f"reason {number}" for number in count())

    async def run(self, pace):
        """Turns come on top of the clients' operations, and keep step with them."""
        turns = count(1)

        async def reviewer():
            while await pace.reached(next(turns) * OPERATIONS_PER_TURN):
                (name,) = self._rng.choices(list(WEIGHTS), list(WEIGHTS.values()))
                if image := self._clients.pick():
                    await getattr(self, name)(image)

        async with asyncio.TaskGroup() as group:
            for _ in range(REVIEWERS):
                group.create_task(reviewer())

    async def work_the_queue(self, _):
        queue = await self._queue()
        for body in self._rng.sample(queue, min(len(queue), 2)):
            await asyncio.gather(*(self._caller.download_preview(body, name) for name in body["previews"]))
            await self._decide(
                self._journal.image(body["id"]), body["version"], self._usual_kind(), was="held"
            )

    async def decide_in_a_race(self, image):
        clients, (image, number) = self._clients, await self._waiting_or(image)
        rivals = (clients.replace, clients.roll_back, clients.edit)
        rival = self._rng.choice([*rivals, *rivals, clients.delete])
        await asyncio.gather(
            self._soon(self._decide(image, number, self._usual_kind())), self._soon(rival(image))
        )
        self._journal.coverage["decisions in a race"] += 1

    async def disagree(self, image):
        image, number = await self._waiting_or(image)
        await asyncio.gather(*(self._soon(self._decide(image, number, kind)) for kind in (APPROVE, BLOCK)))

    async def approve_after_a_colleague_s_block(self, image):
        """Two reviewers have one picture open. The second is a person, or a program that states no `was`."""
        image, _ = await self._waiting_or(image)
        body = await self._caller.read(image)
        if body and body["review"] != "blocked" and await self.block(image, body["version"]):
            await asyncio.sleep(self._rng.uniform(0, 2))
            seen = self._rng.choice(({"was": body["review"]}, {}))
            await self._decide(image, body["version"], APPROVE, **seen)
            await self._caller.read(image)

    async def block(self, image, number):
        return await self._decide(image, number, BLOCK)

    async def block_and_approve_again(self, image):
        """Approve before the public files have gone, while they go, or once the onlooker has had a try."""
        if self._rng.random() < 0.4:
            image, _ = await self._waiting_or(image)
        body = await self._caller.read(image, wait=1)
        if body and await self._decide(image, number := body["live_version"] or body["version"], BLOCK):
            await asyncio.sleep(self._rng.choice((0, 0.3, 1, 3.5, 3.5)))
            if (body := await self._caller.read(image)) and body["review"] in WITHHELD:
                await self._caller.check_original(image, body["version"])
            self._journal.coverage["blocks lifted"] += await self._decide(
                image, number, APPROVE, was="blocked"
            )
            await self._clients.view(image)

    async def block_and_upload_again(self, image):
        """Try to go round a block. The journal expects each of these to be held."""
        if await self._decide(image, number := max(image.heads), BLOCK):
            clients = self._clients
            await self._rng.choice((clients.replace, clients.roll_back))(image)
            await clients.upload_as_new(self._journal.swatches[image.checksums[number]])

    async def decide_on_an_earlier_version(self, image):
        number = self._rng.choice(sorted(image.heads)[-3:-1] or list(image.heads))
        await self._decide(image, number, self._rng.choice((APPROVE, BLOCK)))

    def _usual_kind(self):
        return APPROVE if self._rng.random() < 0.8 else BLOCK

    async def _soon(self, step):
        await asyncio.sleep(self._rng.uniform(0, 0.15))
        await step

    async def _queue(self):
        queue = await self._caller.list(token=self._key, review="held")
        for body in queue:
            detail = f"{body['id']} is in the queue, and {body['review']}"
            self._journal.expect(body["review"] == "held", "review is wrong", detail)
        return queue

    async def _waiting_or(self, image):
        """Mostly a held head of the holding collection, and otherwise this image's head."""
        queue = [body for body in await self._queue() if body["collection"] == HOLDING]
        if queue and self._rng.random() < 0.7:
            image = self._journal.image(self._rng.choice(queue)["id"])
        return image, max(image.heads)

    async def _decide(self, image, number, kind, **seen):
        """Return whether it was accepted. Some are sent twice, which must change nothing."""
        journal, docket = self._journal, image.docket
        docket.decisions.append(
            decision := Decision(number, kind, time.monotonic(), seen.get("was") == "blocked")
        )
        # A reason of its own tells each decision from a repeat of another, so each is owed an event.
        sent = {"version": number, "decision": kind, "reason": next(self._reasons), **seen}
        timed_out = False
        for _ in range(self._rng.choice((1, 1, 1, 2))):
            answer = await self._caller.ask(
                "POST", f"/v1/images/{image.id}/review", (200, 404, 409, 412), token=self._key, json=sent
            )
            decision.attempts += answer.attempts
            timed_out |= answer.timed_out
            if answer.ok:
                decision.acknowledged_at = min(decision.acknowledged_at, time.monotonic())
            else:
                break
        decision.over_at = NEVER if timed_out else time.monotonic()
        # A 404 may come from reading the image back, after the decision was made.
        if answer.status in (409, 412) and decision.attempts == 1:
            docket.decisions.remove(decision)
        if body := self._caller.heard(image, answer):
            self._check_accepted(image, decision, body)
        elif answer.status == 412:
            await self._check_refused(image, decision)
        elif answer.status == 409:
            rivals = [each for each in docket.reaching(number) if each is not decision]
            journal.expect(rivals, "decision refused", f"{kind} {image.id} v{number}, with no other decision")
            journal.coverage["decisions refused as stale"] += 1
        journal.coverage["approvals" if kind == APPROVE else "blocks"] += answer.ok
        return answer.ok

    def _check_accepted(self, image, decision, body):
        number, name = decision.version, f"{image.id} v{decision.version}"
        undecided = image.docket.began_held(number) and image.docket.on(number) == [decision]
        # A held version is replaced by the next upload, and any other once a later one is live.
        later = image.heads if undecided else image.lives if decision.kind == APPROVE else {}
        replaced = any(each > number and at < decision.sent_at for each, at in later.items())
        self._journal.expect(not replaced, "replaced version decided on", f"{decision.kind} {name}")
        if decision.kind == APPROVE and not decision.lifts:
            blocked = image.docket.stands(number, BLOCK, decision.sent_at, time.monotonic())
            self._journal.expect(not blocked, "approval overturned a block", name)
        if body["version"] == number:
            by = (body["reviewed"] or {}).get("by")
            self._journal.expect(by == REVIEWER, "review is wrong", f"{name} was decided by {by}")
            if not any(each.kind == APPROVE for each in image.docket.decisions):
                live = body["live_version"]
                self._journal.expect(
                    not live, "withheld version listed", f"{name} is blocked, and v{live} live"
                )

    async def _check_refused(self, image, decision):
        number, body = decision.version, await self._caller.read(image)
        replaced = not body or body["version"] > number
        served = image.lives.get(number, NEVER) < decision.sent_at
        self._journal.expect(
            replaced and not (served and decision.kind == BLOCK),
            "decision refused",
            f"{decision.kind} {image.id} v{number}",
        )
        self._journal.coverage["decisions that came too late"] += 1
