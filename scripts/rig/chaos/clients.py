"""What the clients do. They share a few images and owners, so that they get in each other's way."""

import asyncio
import time
from collections import Counter
from itertools import count

from rig.chaos import resuming
from rig.chaos.deployment import HOLDING, ORDINARY
from rig.chaos.docket import NEVER
from rig.chaos.editor import Editor
from rig.chaos.journal import Erasure
from rig.chaos.visitor import Visitor

CLIENTS, OWNERS, RECENT_IMAGES = 14, 4, 10
BAD_SHARE, HOLDING_SHARE, EDITED_SHARE = 0.06, 0.3, 0.3
WEIGHTS = {
    "upload": 14,
    "upload_with_token": 4,
    "upload_in_pieces": 7,
    "abandon_pieces": 1,
    "submit_twice": 4,
    "upload_duplicate": 2,
    "replay": 6,
    "replace": 14,
    "replace_in_a_race": 6,
    "roll_back": 5,
    "view": 20,
    "visit": 14,
    "visit_in_a_race": 6,
    "fetch_original": 6,
    "list_gallery": 4,
    "attach": 4,
    "edit": 6,
    "edit_in_a_race": 8,
    "edit_and_undo": 4,
    "undo_during_delete": 3,
    "delete": 6,
    "erase": 1,
}


class Clients:
    def __init__(self, caller, proxy, journal, rng):
        self._caller, self._journal, self._rng = caller, journal, rng
        self._editor = Editor(caller, proxy, journal, rng)
        self._visitor = Visitor(caller, journal, rng)
        self._names = (f"owner:{number}" for number in count())
        self._owners = [next(self._names) for _ in range(OWNERS)]
        # By owner, the attach requests that have been sent, and those that can no longer take effect.
        self._orders_sent, self._orders_over = Counter(), Counter()

    async def run(self, pace):
        async def client():
            while await pace.next_operation():
                (name,) = self._rng.choices(list(WEIGHTS), list(WEIGHTS.values()))
                image = self.pick()
                name = name if image else "upload"
                await getattr(self, name)(image)
                self._journal.operations[name.replace("_", " ")] += 1

        async with asyncio.TaskGroup() as group:
            for _ in range(CLIENTS):
                group.create_task(client())

    def pick(self):
        """Mostly a recent image. Sometimes any, deleted ones too."""
        recent = self._rng.random() < 0.85
        known = self._present()[-RECENT_IMAGES:] if recent else list(self._journal.images.values())
        return self._rng.choice(known) if known else None

    def _present(self):
        return [image for image in self._journal.images.values() if self._journal.gone_since(image) == NEVER]

    def _swatch(self):
        return self._journal.new_swatch(good=self._rng.random() > BAD_SHARE)

    def _collection(self):
        return HOLDING if self._rng.random() < HOLDING_SHARE else ORDINARY

    def _creation(self):
        owner = self._rng.choice([*self._owners, None, None])
        params = {"collection": self._collection()} | ({"owner": owner} if owner else {})
        params |= self._rng.choice([{}, {}, {}, {"wait": 1}, {"priority": "bulk"}])
        params |= self._editor.upload_fields(EDITED_SHARE)
        return self._caller.prepare("POST", "/v1/images", self._swatch(), owner, params=params)

    def _replacement(self, image, **params):
        params |= self._editor.upload_fields(EDITED_SHARE)
        return self._caller.prepare("PUT", f"/v1/images/{image.id}/original", self._swatch(), params=params)

    async def _send_and_check(self, upload):
        if image := await self._caller.send(upload):
            await self._caller.check_original(image, upload.effect.version)
        return image

    async def _token(self, **scope):
        body = {"can": ["upload", "read"], **scope}
        return (await self._caller.ask("POST", "/v1/upload-tokens", (200,), json=body)).json["token"]

    async def _with_token(self, owner, **more):
        token = await self._token(owner=owner, collection=self._collection() if owner else ORDINARY, **more)
        upload = self._caller.prepare("POST", "/v1/images", self._swatch(), owner, token=token)
        upload.minted_at = time.monotonic() if owner else NEVER
        return upload

    async def upload(self, _):
        await self._send_and_check(self._creation())

    async def upload_as_new(self, swatch, **params):
        return await self._send_and_check(self._caller.prepare("POST", "/v1/images", swatch, params=params))

    async def upload_with_token(self, _):
        await self._send_and_check(await self._with_token(self._rng.choice(self._owners)))

    async def upload_in_pieces(self, image):
        """A creation, with a token or with the key, or a replacement."""
        owner = self._rng.choice(self._owners)
        match self._rng.randrange(3):
            case 0:
                upload = await self._with_token(owner)
            case 1:
                upload = self._creation()
            case _:
                upload = self._replacement(image, replace=image.id)
        upload.method = resuming.METHOD
        await self._send_and_check(upload)

    async def abandon_pieces(self, _):
        await resuming.abandon(self._caller, self._swatch(), self._rng.choice(self._owners))

    async def submit_twice(self, image):
        upload = self._rng.choice([self._creation, lambda: self._replacement(image)])()
        await asyncio.gather(self._send_and_check(upload), self._caller.send(upload))

    async def upload_duplicate(self, image):
        swatch = self._journal.swatches[image.checksums[max(image.checksums)]]
        path, params = f"/v1/images/{image.id}/original", self._editor.upload_fields(0.5)
        await self._send_and_check(self._caller.prepare("PUT", path, swatch, params=params))

    async def replay(self, _):
        if acknowledged := [upload for upload in self._journal.uploads if upload.effect]:
            await self._caller.send(self._rng.choice(acknowledged))

    async def replace(self, image):
        condition = {"if_version": max(image.heads)} if self._rng.random() < 0.2 else {}
        withdrawal = {"withdraw_earlier": "true"} if self._rng.random() < 0.3 else {}
        await self._send_and_check(self._replacement(image, **condition, **withdrawal))

    async def replace_in_a_race(self, image):
        async def after(seconds):
            await asyncio.sleep(seconds)
            await self._send_and_check(self._replacement(image))

        # The second tends to arrive while a worker has the first.
        await asyncio.gather(after(0), after(self._rng.uniform(0, 0.4)))

    async def roll_back(self, image):
        number = self._rng.choice(sorted(image.checksums)[-3:])
        swatch = self._journal.swatches[image.checksums[number]]
        upload = self._caller.prepare(
            "POST", f"/v1/images/{image.id}/rollback", swatch, json={"version": number}
        )
        await self._send_and_check(upload)

    async def view(self, image):
        if body := await self._caller.read(image, wait=self._rng.choice((0, 0, 1))):
            await asyncio.gather(*(self._caller.download(body, name) for name in body["variants"]))
            await asyncio.gather(*(self._caller.download_preview(body, name) for name in body["previews"]))

    async def visit(self, image):
        await self._visitor.visit(self._served() or image)

    async def visit_in_a_race(self, image):
        """The change tends to arrive while a worker has the lazy variant."""

        async def change():
            await asyncio.sleep(self._rng.uniform(0, 0.3))
            await self._rng.choice((self.edit, self.replace, self.delete))(image)

        image = self._served() or image
        await asyncio.gather(self._visitor.visit(image), change())

    def _served(self):
        served = [image for image in self._present() if image.lives]
        return self._rng.choice(served) if served else None

    async def fetch_original(self, image):
        await self._caller.check_original(image, self._rng.choice(list(image.checksums)))

    async def list_gallery(self, _):
        journal, owner = self._journal, self._rng.choice(self._owners)
        owned = [image for image in journal.images.values() if image.owner == owner]
        listed = {body["id"] for body in await self._caller.list(owner=owner)}
        for image in owned:
            if image.id not in listed:
                journal.saw_gone(image)

    async def attach(self, other):
        """Upload a draft, and attach it together with an image that may be anybody's."""
        journal = self._journal
        if other.docket.holds_all:  # An attach is within one collection.
            other = next((each for each in self._present()[::-1] if not each.docket.holds_all), None)
        scope = f"{self._rng.getrandbits(88):022x}"
        draft = await self._send_and_check(await self._with_token(None, draft_scope=scope))
        if not (draft and other) or draft is other:
            return
        owner, images = other.owner or self._rng.choice(self._owners), self._rng.sample([draft, other], 2)
        for image in images:
            image.suitors.add(owner)
        alone = self._orders_sent[owner] == self._orders_over[owner]
        self._orders_sent[owner] += 1
        turn, ids = self._orders_sent[owner], [image.id for image in images]
        answer = await self._caller.ask(
            "PUT",
            f"/v1/owners/{owner}/default",
            (200, 404, 409, 410),
            json={"ids": ids, "draft_scope": scope, "ownerless": True},
        )
        self._orders_over[owner] += answer.attempts == 1
        deleted = any(map(journal.may_be_gone, images))
        if not answer.ok:
            contested = answer.status == 409 and (
                other.draft or any(len(image.suitors) > 1 for image in images)
            )
            journal.expect(deleted or contested, "attach refused", f"{owner} {ids}: {answer.status}")
            return
        listed = [journal.saw(body, answer.sent_at).id for body in answer.json["items"]]
        if not deleted:
            undisturbed = alone and turn == self._orders_sent[owner]
            kept = listed[:2] == ids if undisturbed else set(ids) <= set(listed)
            journal.expect(kept, "attach lost", f"{owner} was given {ids}, and lists {listed}")

    async def edit(self, image):
        await self._editor.edit(image)
        await self.view(image)

    async def edit_in_a_race(self, image):
        """The edit tends to arrive while a worker has the work of the request before it."""
        if self._rng.random() < 0.6:
            await self._editor.edit(image := self._older_than(image), wait=False)
        else:
            await self._rng.choice((self.replace, self.roll_back))(image)
        await asyncio.sleep(self._rng.uniform(0, 0.1))
        await self.edit(image)

    async def edit_and_undo(self, image):
        await self._editor.edit_and_undo(self._older_than(image))

    async def undo_during_delete(self, image):
        await self._editor.undo_during_delete(image := self._older_than(image))
        await self.view(image)

    def _older_than(self, image):
        """An older image is less likely to be replaced meanwhile."""
        older = [each for each in self._present()[:-RECENT_IMAGES] if each.lives]
        return self._rng.choice(older) if older and self._rng.random() < 0.8 else image

    async def delete(self, image):
        image.deletion_asked = True
        await self._caller.ask("DELETE", f"/v1/images/{image.id}", (204, 404))
        self._journal.saw_gone(image)
        await self._caller.read(image)

    async def erase(self, _):
        """Erase an owner while an upload is on its way, and then try a token from before."""
        journal, at = self._journal, self._rng.randrange(OWNERS)
        owner, self._owners[at] = self._owners[at], next(self._names)
        racing, late = await self._with_token(owner), await self._with_token(owner)
        racing.method = self._rng.choice((racing.method, resuming.METHOD))

        async def erase():
            await asyncio.sleep(self._rng.uniform(0, 0.1))
            journal.erasures[owner] = Erasure(NEVER, NEVER)
            answer = await self._caller.ask("DELETE", f"/v1/owners/{owner}", (200,))
            journal.erasures[owner] = Erasure(answer.sent_at, time.monotonic())

        await asyncio.gather(self._caller.send(racing), erase())
        journal.expect(not await self._caller.send(late), "erasure undone", f"an old token added to {owner}")
        await self._caller.list(owner=owner)
