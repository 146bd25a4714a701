"""How clients turn, crop and move focal points, and undo that while clean-up is after the first files."""

import asyncio
import json
import time

from yarl import URL

from rig.chaos.deployment import GRACE_SECONDS
from rig.chaos.docket import NEVER
from rig.chaos.edit_promises import Edit
from rig.chaos.operator import caught
from rig.chaos.swatches import CROPS, alike

# None undoes each. The points move a crop along a swatch whichever way it is turned.
VALUES = {
    "rotate": (None, 90, 180, 270),
    "crop": (None, *CROPS),
    "focal": (None, *({"x": at, "y": at} for at in (0, 0.3, 0.6, 1))),
}


class Editor:
    def __init__(self, caller, proxy, journal, rng):
        self._caller, self._proxy, self._journal, self._rng = caller, proxy, journal, rng

    def upload_fields(self, share):
        """Return edits for this share of uploads, and none for the rest."""
        changes = self._changes() if self._rng.random() < share else {}
        return {name: json.dumps(value) for name, value in changes.items() if value}

    def _changes(self, unlike=None):
        names = self._rng.sample(list(VALUES), self._rng.choice((1, 1, 2, 3)))
        return {
            name: self._rng.choice([each for each in VALUES[name] if not unlike or each != unlike[name]])
            for name in names
        }

    async def edit(self, image, wait=True):
        await (self._patch_and_wait if wait else self._patch)(image, self._changes())

    async def edit_and_undo(self, image):
        """Come back before clean-up reaches the first crop, about when it does, or just after."""
        first = await self._caller.read(image, wait=1)
        before = first and first["variants"] and await self._caller.download(first, "thumb")
        if not first or not await self._patch_and_wait(image, self._changes(unlike=first)):
            return
        for _ in range(self._rng.choice((0, GRACE_SECONDS, GRACE_SECONDS + 1, 12, 12))):
            await asyncio.sleep(1)
            if not (before and await self._caller.download(first, "thumb")):
                break
        last = await self._patch_and_wait(image, {name: first[name] for name in VALUES})
        if before and last and last["variants"]:
            after = await self._caller.download(last, "thumb")
            if after and last["live_version"] == first["live_version"] and alike(before, after):
                same = _thumb(first).name == _thumb(last).name
                self._journal.coverage["crops kept" if same else "crops made anew"] += 1

    async def undo_during_delete(self, image):
        """Want the first crop again while its delete is on the way, and let that land once the crop is back."""
        first = await self._caller.read(image, wait=1)
        if not (first and first["variants"]):
            return
        with self._proxy.holding_deletes(_thumb(first).path.removeprefix("/media")) as hold:
            await self._patch_and_wait(image, self._changes(unlike=first))
            self._journal.coverage["crops wanted during a delete"] += await caught(hold, GRACE_SECONDS + 4)
            await self._patch_and_wait(image, {name: first[name] for name in VALUES})
        await asyncio.sleep(0.3)

    async def _patch(self, image, changes):
        image.edits.append(edit := Edit(changes, time.monotonic()))
        answer = await self._caller.ask("PATCH", f"/v1/images/{image.id}", (200, 404), json=changes)
        edit.over_at = NEVER if answer.timed_out else time.monotonic()
        body = self._caller.heard(image, answer)
        if body and image.heads[body["version"]] < answer.sent_at:
            edit.version, edit.last_sent_at = body["version"], answer.sent_at
            edit.acknowledged_at = time.monotonic()
        self._journal.coverage["turns and crops"] += answer.ok and changes.keys() != {"focal"}
        return body

    async def _patch_and_wait(self, image, changes):
        """Give the workers a few seconds to follow."""
        body = await self._patch(image, changes)
        for _ in range(6):
            if (
                body
                and body["status"] == "processed"
                and body["progress"]["done"] < body["progress"]["total"]
            ):
                await asyncio.sleep(0.5)
                body = await self._caller.read(image)
        return body


def _thumb(body):
    return URL(body["variants"]["thumb"]["url"])
