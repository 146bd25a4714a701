"""The checks that are made once the faults have stopped."""

import asyncio
import json
import time
from collections import Counter, defaultdict

from yarl import URL

from rig.chaos.deployment import LAZY, LAZY_TYPES, MARKED
from rig.chaos.docket import NEVER, WITHHELD
from rig.chaos.feed import check_feed
from rig.chaos.history import check_history, files_of
from rig.chaos.review_promises import version_of
from rig.servers import MARKER

# Several times the longest pause that the service takes after an outage.
PATIENCE_SECONDS = 120
AT_ONCE = 8
QUEUE = "stillroom:jobs"
UNSETTLED = ("pending", "processing")
WRITES = ("PUT", "POST", "DELETE")


class Aftermath:
    def __init__(self, caller, visitor, deployment, journal):
        self._caller, self._visitor, self._deployment, self._journal = caller, visitor, deployment, journal

    async def check(self):
        journal, caller = self._journal, self._caller
        # Before any further request, since images must settle with no help from a client.
        if not await self._settled():
            return
        await _each(caller.send, [each for each in journal.uploads if each.effect or each.in_doubt])
        if not await self._settled():
            return
        # A failed head keeps the versions before it. With a good one on top, only what is listed may remain.
        await _each(self._replace_failed, await caller.list(status="failed"))
        if not await self._settled():
            return
        await self._cleaned_up()
        kept = await self._check_images(await caller.list())
        await self._lose_files(kept, await self._lazy_files(kept))
        await self._lazy_files(kept)
        await self._cleaned_up()
        listed = await caller.list()
        kept = await self._check_images(listed)
        await check_feed(caller, journal, listed)
        await self._check_storage(listed, kept)
        await self._check_redelivery()

    async def _until_none(self, find, kind):
        give_up = time.monotonic() + PATIENCE_SECONDS
        while (left := await find()) and time.monotonic() < give_up:
            await asyncio.sleep(0.5)
        for each in left:
            self._journal.expect(False, kind, each)
        return not left

    async def _rows(self, query):
        return await asyncio.to_thread(self._deployment.rows, query)

    async def _settled(self):
        async def unsettled():
            return [
                f"{body['id']} v{body['version']} is {body['status']}, {body['progress']}"
                for body in await self._caller.list()
                if body["status"] in UNSETTLED
                or (body["status"] != "failed" and body["progress"]["done"] < body["progress"]["total"])
            ]

        self._journal.note("waiting for images to settle")
        return await self._until_none(unsettled, "image never settled")

    async def _replace_failed(self, body):
        await asyncio.gather(*(self._caller.download(body, name) for name in body["variants"]))
        path = f"/v1/images/{body['id']}/original"
        await self._caller.send(self._caller.prepare("PUT", path, self._journal.new_swatch()))

    async def _cleaned_up(self):
        async def outstanding():
            # A failed version under a withheld head keeps its wanted rows, for a retry.
            rows = await self._rows(
                "SELECT key, state FROM blob WHERE (due_at IS NOT NULL OR state NOT IN ('stored', 'purged')) "
                "AND NOT (state = 'wanted' AND (image_id, blob.version) IN "
                "(SELECT image_id, number FROM version WHERE status = 'failed')) "
                "UNION ALL SELECT image_id || ' v' || number, 'due' FROM version WHERE due_at IS NOT NULL"
            )
            if rows:
                return [f"{name} is {state}" for name, state in rows]
            # What a stale writer left behind is for the workers' own audit to find.
            objects = await asyncio.to_thread(self._deployment.objects)
            return [f"{key} has no stored row" for key in objects.keys() - (await self._stored()).keys()]

        self._journal.note("waiting for clean-up")
        await self._until_none(outstanding, "clean-up never ended")

    async def _stored(self):
        return {
            key: int(size)
            for key, size in await self._rows("SELECT key, size FROM blob WHERE state = 'stored'")
        }

    async def _check_images(self, listed):
        """Return the JSON of each version that is not superseded."""
        journal, present = self._journal, {body["id"] for body in listed}
        makers = defaultdict(list)
        for upload in journal.uploads:
            if upload.effect and upload.effect.status == 202:
                makers[upload.effect.image_id, upload.effect.version].append(upload.key)
        for (id, number), keys in makers.items():
            journal.expect(len(keys) == 1, "two keys made one version", f"{id} v{number}: {keys}")
        kept = await _each(lambda body: check_history(self._caller, journal, body, makers), listed)
        absent = [image for image in journal.images.values() if image.id not in present]
        for image, body in zip(absent, await _each(self._caller.read, absent), strict=True):
            journal.expect(not body, "image lost", f"{image.id} is not listed")
        for (id, number), colours in journal.colours_shown.items():
            # A deleted image may have taken with it the only word on what this version was.
            if swatch := journal.swatches.get(journal.images[id].checksums.get(number)):
                detail = f"{id} v{number} is colour {swatch.colour}, and showed {sorted(colours)}"
                journal.expect(colours == {swatch.colour}, "URL shows another picture", detail)
        return [version for versions in kept for version in versions]

    async def _lazy_files(self, kept):
        """Ask each live version for one width and all that was ever asked of its image. Return the files' URLs."""
        live = [body for body in kept if body["version"] == body["live_version"]]
        images, urls = self._journal.images, set()
        left = [(body, *each) for body in live for each in {(LAZY_TYPES[0], 1), *images[body["id"]].asked}]

        async def unmade():
            found = await _each(lambda each: self._visitor.made(*each), left)
            urls.update(filter(None, found))
            left[:] = [each for each, url in zip(left, found, strict=True) if not url]
            return [f"{body['id']}: {kind} at {width}" for body, kind, width in left]

        await self._until_none(unmade, "lazy variant never made")
        return urls

    async def _lose_files(self, kept, lazy):
        """Take the cropped, the marked and the lazy files from the bucket, and ask for them until they are repaired."""
        files = (each for body in kept for name, each in files_of(body).items() if name in ("thumb", MARKED))
        lost = [URL(each["url"]) for each in files] + list(lazy)
        for url in lost:
            await asyncio.to_thread(self._deployment.lose, url.path.removeprefix("/media/"))
        self._journal.coverage["files lost and repaired"] += len(lost)

        async def missing():
            answers = await _each(self._caller.fetch, lost)
            lost[:] = [url for url, answer in zip(lost, answers, strict=True) if not answer.ok]
            return [url.path for url in lost]

        await self._until_none(missing, "file never repaired")

    async def _check_storage(self, listed, kept):
        journal = self._journal
        objects, stored = await asyncio.to_thread(self._deployment.objects), await self._stored()
        for key in objects.keys() | stored.keys():
            detail = f"{key}: {objects.get(key)} bytes in the bucket, {stored.get(key)} in the database"
            journal.expect(objects.get(key) == stored.get(key), "bucket differs from database", detail)

        if journal.private and journal.private[-1].stop == NEVER:
            public = [key for key in objects if key.startswith("images/")]
            journal.expect(not public, "withdrawn picture served", f"the bucket still has {public[:5]}")

        withheld = {(body["id"], body["version"]) for body in kept if body["review"] in WITHHELD}
        for key in objects:
            exposed = key.startswith("images/") and version_of(key) in withheld
            journal.expect(not exposed, "withheld version is in public", key)

        # The API lists no lazy file, and only a live version may have any.
        live = {(body["id"], body["live_version"]) for body in listed}
        lazy = {key for key in objects if f"/{LAZY}." in key and version_of(key) in live}
        # The API does not show an original's key, so those are compared by their folder.
        held = Counter(
            (key.rpartition("/")[0] if key.startswith("originals/") else key, size)
            for key, size in objects.items()
            if key not in lazy
        )
        shown = Counter((f"originals/{body['id']}", body["original"]["bytes"]) for body in kept)
        shown += Counter(
            (URL(variant["url"]).path.removeprefix("/media/"), variant["bytes"])
            for body in kept
            for variant in files_of(body).values()
        )
        for each in held | shown:
            detail = f"{each}: {held[each]} in the bucket, {shown[each]} listed"
            journal.expect(held[each] == shown[each], "bucket differs from API", detail)

        stats = (await self._caller.ask("GET", "/v1/stats", (200,))).json
        counted = stats["images"], stats["original_bytes"] + stats["variant_bytes"]
        true = len(listed), sum(objects.values())
        journal.expect(counted == true, "totals are wrong", f"images and bytes are {true}, not {counted}")

    async def _check_redelivery(self):
        journal, proxy = self._journal, self._deployment.proxy
        # A row's xmin changes with any write, even of the same values.
        snapshot = " UNION ALL ".join(
            f"SELECT '{table}', xmin::text, ctid::text FROM {table}" for table in ("image", "version", "blob")
        )
        before = sorted(await self._rows(snapshot))
        proxy.reset_counts()
        jobs = {
            f"again:{image.id}:{number}": {"format": 1, "image_id": image.id, "version": number, "lease": 0}
            for image in journal.images.values()
            for number in image.heads
        }
        handled_before = await self._jobs_handled()
        with self._deployment.redis.client() as redis:
            envelope = {"f": "reconcile", "a": [], "t": None, "et": 0}
            redis.mset({f"arq:job:{id}": json.dumps({**envelope, "k": job}) for id, job in jobs.items()})
            redis.zadd(QUEUE, dict.fromkeys(jobs, 1))
            redis.publish("stillroom:submitted", "")

            async def waiting():
                return [id for id in map(bytes.decode, redis.zrange(QUEUE, 0, -1)) if id in jobs]

            await self._until_none(waiting, "job never taken")
        handled = await self._jobs_handled() - handled_before
        journal.expect(handled >= len(jobs), "job never taken", f"workers ran {handled} of {len(jobs)}")
        journal.coverage["jobs delivered again"] += len(jobs)
        writes = [
            (method, key) for method, key in proxy.requests if method in WRITES and not key.endswith(MARKER)
        ]
        journal.expect(not writes, "repeated job wrote", f"to storage: {writes[:5]}")
        journal.expect(sorted(await self._rows(snapshot)) == before, "repeated job wrote", "to the database")

    async def _jobs_handled(self):
        pages = [await self._caller.metrics(worker) for worker in self._deployment.workers]
        lines = "\n".join(pages).splitlines()
        return sum(float(line.split()[-1]) for line in lines if line.startswith("stillroom_jobs_total"))


async def _each(check, things):
    turns = asyncio.Semaphore(AT_ONCE)

    async def in_turn(thing):
        async with turns:
            return await check(thing)

    return await asyncio.gather(*map(in_turn, things))
