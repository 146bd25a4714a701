"""Requests as a careful client makes them: sent again, to either API process, until one is answered."""

import asyncio
import hashlib
import json
import time
from itertools import count
from typing import NamedTuple

import aiohttp
from yarl import URL

from rig.chaos import resuming
from rig.chaos.docket import BLOCK
from rig.chaos.framing import check_picture
from rig.chaos.journal import Upload
from rig.chaos.swatches import decode

# A first attempt that is given up early is still running when its retry arrives.
FIRST_PATIENCE_SECONDS, LONGEST_PATIENCE_SECONDS = 1.5, 30


class Answer(NamedTuple):
    status: int
    headers: dict
    body: bytes
    sent_at: float
    attempts: int
    timed_out: bool  # An earlier attempt did, and may still be running.

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def ok(self):
        return self.status < 300


class Caller:
    """Everything that it hears goes into the journal."""

    def __init__(self, session, deployment, journal, rng):
        self._session, self._deployment, self._journal, self._rng = session, deployment, journal, rng

    async def ask(self, method, path, allowed, *, token=None, key=None, headers=None, **options):
        journal, apis = self._journal, self._deployment.apis
        headers = self._headers(token, headers) | ({"Idempotency-Key": key} if key else {})
        first, request = (
            self._rng.randrange(len(apis)),
            f"{method} {path} {key or _asked(options)}".strip(),
        )
        timed_out = False
        for attempt in count():
            at = (first + attempt) % len(apis)
            patience = min(FIRST_PATIENCE_SECONDS * (attempt + 1), LONGEST_PATIENCE_SECONDS)
            timeout = aiohttp.ClientTimeout(patience + options.get("params", {}).get("wait", 0))
            sent_at = time.monotonic()
            try:
                async with self._session.request(
                    method, apis[at].url + path, headers=headers, timeout=timeout, **options
                ) as reply:
                    body = await reply.read()
                    answer = Answer(reply.status, reply.headers, body, sent_at, attempt + 1, timed_out)
            except (aiohttp.ClientError, TimeoutError) as error:
                timed_out |= isinstance(error, TimeoutError)
                journal.note(f"api-{at + 1} {request}: {type(error).__name__}")
            else:
                journal.note(f"api-{at + 1} {request}: {answer.status} {_gist(answer)}")
                if answer.status not in (423, 503):
                    said = f"{request}: {answer.status} {_gist(answer)}"
                    journal.expect(answer.status in allowed, "unexpected answer", said)
                    return answer
                journal.expect(
                    "Retry-After" in answer.headers,
                    "unexpected answer",
                    f"{answer.status} with no Retry-After",
                )
            journal.coverage["requests sent again"] += 1
            await asyncio.sleep(self._rng.uniform(0, min(0.1 * 2**attempt, 0.6)))
        raise AssertionError

    def _headers(self, token, others):
        return {"Authorization": f"Bearer {token or self._deployment.api_key}", **(others or {})}

    async def break_off(self, path, data, token, headers):
        """Send a PATCH that promises more than `data`, and return its connection, still open."""
        url = URL(self._rng.choice(self._deployment.apis).url)
        fields = self._headers(token, {**headers, "Host": url.authority, "Content-Length": len(data) + 1})
        head = "".join(f"{name}: {value}\r\n" for name, value in fields.items())
        _, connection = await asyncio.open_connection(url.host, url.port)
        connection.write(f"PATCH {path} HTTP/1.1\r\n{head}\r\n".encode() + data)
        return connection

    async def metrics(self, process):
        async with self._session.get(f"{process.url}/metrics") as reply:
            return await reply.text()

    def prepare(self, method, path, swatch, owner=None, **options):
        uploads = self._journal.uploads
        if "json" not in options:
            options["data"] = swatch.data
        uploads.append(Upload(f"key-{len(uploads)}", method, path, swatch, options, owner))
        return uploads[-1]

    async def send(self, upload):
        """Return the image, or None if the upload was refused. A refusal must have a cause."""
        journal, earlier = self._journal, upload.effect
        if upload.method == resuming.METHOD:
            answer = await resuming.send(self, journal, self._rng, upload)
        else:
            answer = await self.ask(
                upload.method, upload.path, (200, 202, 401, 404, 410, 412), key=upload.key, **upload.options
            )
        upload.in_doubt |= answer.attempts > 1
        if answer.ok:
            replayed = "Idempotent-Replayed" in answer.headers
            journal.expect(replayed or not earlier, "key had two effects", f"{upload.key} was forgotten")
            journal.coverage["lost answers replayed"] += (
                replayed and not upload.effect and answer.attempts > 1
            )
            return journal.saw_receipt(upload, answer)
        journal.expect(
            self._excused(upload, earlier, answer),
            "upload refused",
            f"{upload.key}: {upload.method} {upload.path}: {answer.status} {_gist(answer)}",
        )
        return None

    def _excused(self, upload, earlier, answer):
        journal = self._journal
        target = journal.images.get(
            earlier.image_id if earlier else upload.path.removeprefix("/v1/images/")[:36]
        )
        if answer.status == 412:
            expected = upload.options.get("params", {}).get("if_version")
            return expected and not earlier
        if upload.owner in journal.erasures or (target and journal.may_be_gone(target)):
            return True
        if upload.path.endswith("/rollback"):
            return answer.status == 410 and not earlier
        if "token" in upload.options and not upload.owner:
            return target and target.suitors  # A draft that was attached has left its token's scope.
        # Another client may have listed and deleted the image before its uploader heard of it.
        return not target and any(
            upload.swatch.sha256 in image.checksums.values() and journal.may_be_gone(image)
            for image in journal.images.values()
        )

    async def read(self, image, wait=0):
        """Return the image's JSON, or None if it is gone."""
        answer = await self.ask("GET", f"/v1/images/{image.id}", (200, 404), params={"wait": wait})
        return self.heard(image, answer)

    def heard(self, image, answer):
        if answer.ok:
            self._journal.saw(answer.json, answer.sent_at)
            return answer.json
        if answer.status == 404:
            self._journal.saw_gone(image)
        return None

    async def list(self, token=None, **filters):
        items, cursor = [], {}
        while True:
            params = {"limit": 500, **filters, **cursor}
            answer = await self.ask("GET", "/v1/images", (200,), token=token, params=params)
            page = answer.json
            for body in page["items"]:
                self._journal.saw(body, answer.sent_at)
            items += page["items"]
            if not page["next_cursor"]:
                return items
            cursor = {"cursor": page["next_cursor"]}

    async def fetch(self, url):
        """A file that a crop or a replacement has withdrawn redirects, which counts as its being gone."""
        answer = await self.ask("GET", url.path_qs, (200, 302, 404), allow_redirects=False)
        self._journal.coverage["withdrawn files that redirected"] += answer.status == 302
        return answer

    async def download(self, body, name):
        """Return what a listed URL shows. It may only be missing if it is no longer listed."""
        journal, variant = self._journal, body["variants"][name]
        image, url, began = journal.image(body["id"]), URL(variant["url"]), time.monotonic()
        answer, path = await self.fetch(url), url.path
        if not answer.ok:
            again = await self.read(image)
            listed = again and path in [URL(each["url"]).path for each in again["variants"].values()]
            # It may have been private in between, or be remembered as such by a process with no database.
            closed = any(span.stop > began for span in journal.maybe_private) or (
                journal.maybe_private and journal.faulty_since(began, "postgres")
            )
            excused = (closed and not url.query) or image.docket.may_be_taken_down(began)
            if listed and not excused:
                excused = self._remembered_as_blocked(image, began)
                journal.coverage["approved URLs refused in an outage"] += excused
            journal.expect(not listed or excused, "listed URL is missing", path)
            return None
        journal.coverage["variants downloaded"] += 1
        return self._look(answer, body, name, variant, body["live_version"])

    async def download_preview(self, body, name):
        """The same for a preview, whose URL a decision can end."""
        journal, preview, number = self._journal, body["previews"][name], body["version"]
        image, url, began = journal.image(body["id"]), URL(preview["url"]), time.monotonic()
        answer = await self.fetch(url)
        if not answer.ok:
            again = await self.read(image)
            listed = again and _unsigned(preview) in map(_unsigned, again["previews"].values())
            decided = any(each.over_at > began for each in image.docket.reaching(number))
            excused = decided or self._remembered_as_blocked(image, began)
            journal.expect(not listed or excused, "listed URL is missing", url.path)
            return None
        journal.coverage["previews downloaded"] += 1
        return self._look(answer, body, name, preview, number)

    def _remembered_as_blocked(self, image, since):
        """A process with no database refuses what was withdrawn lately, though it may have been approved since."""
        blocked = any(each.kind == BLOCK for each in image.docket.decisions)
        return blocked and self._journal.faulty_since(since, "postgres")

    def _look(self, answer, body, name, variant, number):
        journal, seen, path = self._journal, decode(answer.body), URL(variant["url"]).path
        described = seen and seen.size == (variant["width"], variant["height"])
        if journal.expect(described and len(answer.body) == variant["bytes"], "variant is damaged", path):
            journal.saw_picture(body["id"], number, path, answer.body, seen)
            # Until the progress is complete, files from before an edit stand in.
            if number == body["version"] and body["progress"]["done"] == body["progress"]["total"]:
                check_picture(journal, body, name, seen)
        return seen

    async def check_original(self, image, number):
        """It may only be missing once the image is deleted, or a later version is live or under review."""
        journal, name = self._journal, f"{image.id} v{number}"
        answer = await self.ask(
            "GET", f"/v1/images/{image.id}/original", (200, 404, 410), params={"version": number}
        )
        if answer.ok:
            intact = hashlib.sha256(answer.body).hexdigest() == image.checksums[number]
            journal.expect(intact, "original changed", name)
            journal.coverage["originals downloaded"] += 1
        elif body := await self.read(image):
            live, later = body["live_version"] or 0, range(number + 1, body["version"] + 1)
            # Once a withheld version is rendered, those that it replaced start their grace period.
            replaced = live > number or (live != number and any(map(image.docket.may_be_reviewed, later)))
            journal.expect(answer.status == 410 and replaced, "original lost", name)


def _unsigned(preview):
    url = URL(preview["url"])
    return url.path, url.query.get("blocked")


def _asked(options):
    sent = options.get("json", {})
    edits = {name: sent[name] for name in ("rotate", "crop", "focal") if name in sent}
    return f"{sent['decision']} v{sent['version']}" if "decision" in sent else edits or ""


def _gist(answer):
    if not answer.body or "json" not in answer.headers.get("Content-Type", ""):
        return ""
    body = answer.json
    return " ".join(
        f"{name}={body[name]}"
        for name in ("id", "version", "review", "live_version", "detail")
        if name in body
    )
