"""The checks that are made once the faults have stopped."""

import asyncio
import json
import time
from collections import Counter, defaultdict

from yarl import URL

from rig.chaos.clients import focal_x
from rig.chaos.journal import NEVER
from rig.servers import MARKER

# Several times the longest pause that the service takes after an outage.
PATIENCE_SECONDS = 120
AT_ONCE = 8
QUEUE = "stillroom:jobs"
UNSETTLED = ("pending", "processing")
WRITES = ("PUT", "POST", "DELETE")


class Aftermath:
    def __init__(self, caller, deployment, journal):
        self._caller, self._deployment, self._journal = caller, deployment, journal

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
        listed = await caller.list()
        await self._check_images(listed)
        await self._check_events(listed)
        await self._check_storage(listed)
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
            rows = await self._rows(
                "SELECT key, state FROM blob WHERE due_at IS NOT NULL OR state NOT IN ('stored', 'purged') "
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
        journal, present = self._journal, {body["id"] for body in listed}
        makers = defaultdict(list)
        for upload in journal.uploads:
            if upload.effect and upload.effect.status == 202:
                makers[upload.effect.image_id, upload.effect.version].append(upload.key)
        for (id, number), keys in makers.items():
            journal.expect(len(keys) == 1, "two keys made one version", f"{id} v{number}: {keys}")
        await _each(lambda body: self._check_image(body, makers), listed)
        absent = [image for image in journal.images.values() if image.id not in present]
        for image, body in zip(absent, await _each(self._caller.read, absent), strict=True):
            journal.expect(not body, "image lost", f"{image.id} is not listed")
        for (id, number), colours in journal.colours_shown.items():
            # A deleted image may have taken with it the only word on what this version was.
            if swatch := journal.swatches.get(journal.images[id].checksums.get(number)):
                detail = f"{id} v{number} is colour {swatch.colour}, and showed {sorted(colours)}"
                journal.expect(colours == {swatch.colour}, "URL shows another picture", detail)

    async def _check_image(self, body, makers):
        journal, caller = self._journal, self._caller
        image, head = journal.image(body["id"]), body["version"]
        history = (await caller.ask("GET", f"/v1/images/{image.id}/versions", (200,))).json["items"]
        found = [(version["version"], version["status"], version["retained"]) for version in history]
        wanted = [*((number, "superseded", False) for number in range(1, head)), (head, "processed", True)]
        journal.expect(
            found == wanted and body["live_version"] == head,
            "history is wrong",
            f"{image.id} serves v{body['live_version']} of {found}",
        )
        for version in history:
            journal.saw_version(image, version)
            name = f"{image.id} v{version['version']}"
            journal.expect(
                (image.id, version["version"]) in makers, "key had two effects", f"no answer names {name}"
            )
        await caller.check_original(image, head)
        for name in body["variants"]:
            seen = await caller.download(body, name)
            if seen and name == "thumb":
                detail = f"{image.id} is cut at {seen.focal_x}, and its focal point is {body['focal']}"
                journal.expect(seen.focal_x == focal_x(body), "crop is stale", detail)

    async def _check_events(self, listed):
        journal, told, to_purge, cursor = self._journal, Counter(), defaultdict(list), 0
        while True:
            params = {"after": cursor, "limit": 1000}
            page = (await self._caller.ask("GET", "/v1/events", (200,), params=params)).json
            if not page["items"]:
                break
            cursor = page["next_cursor"]
            for event in page["items"]:
                to_purge[event["data"]["image_id"]] += event["data"].get("url_prefixes", [])
                version = None if event["type"] == "image.deleted" else event["data"]["version"]
                if event["type"] != "image.withdrawn":
                    told[event["type"], event["data"]["image_id"], version] += 1
        present = {body["id"] for body in listed}
        owed = [("image.processed", image.id, n) for image in journal.images.values() for n in image.lives]
        owed += [("image.deleted", id, None) for id in journal.images.keys() - present]
        for image in journal.images.values():
            prefixes = tuple(URL(prefix).path for prefix in to_purge[image.id])
            for path, listed_at in image.public.items():
                closed = any(listed_at < span.start for span in journal.private)
                withdrawn = closed or image.id not in present
                journal.expect(path.startswith(prefixes) or not withdrawn, "withdrawal has no event", path)
        for event in {*owed, *told}:
            journal.expect(
                told[event] == 1, "event lost or repeated", f"{event} was told {told[event]} times"
            )

    async def _check_storage(self, listed):
        journal = self._journal
        objects, stored = await asyncio.to_thread(self._deployment.objects), await self._stored()
        for key in objects.keys() | stored.keys():
            detail = f"{key}: {objects.get(key)} bytes in the bucket, {stored.get(key)} in the database"
            journal.expect(objects.get(key) == stored.get(key), "bucket differs from database", detail)

        if journal.private and journal.private[-1].stop == NEVER:
            public = [key for key in objects if key.startswith("images/")]
            journal.expect(not public, "withdrawn picture served", f"the bucket still has {public[:5]}")

        # The API does not show an original's key, so those are compared by their folder.
        held = Counter(
            (key.rpartition("/")[0] if key.startswith("originals/") else key, size)
            for key, size in objects.items()
        )
        shown = Counter((f"originals/{body['id']}", body["original"]["bytes"]) for body in listed)
        shown += Counter(
            (URL(variant["url"]).path.removeprefix("/media/"), variant["bytes"])
            for body in listed
            for variant in body["variants"].values()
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
