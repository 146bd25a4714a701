"""The service inside the test's process, on real backends, with a clock and a worker that the test drives."""

import asyncio
import hashlib
import tomllib
import uuid
from contextlib import asynccontextmanager, nullcontext
from datetime import UTC, datetime, timedelta

import httpx
import pytest
from sqlalchemy import text

from pictures import colour_name
from resuming import Tus
from stillroom.api.app import create_app
from stillroom.api.context import Service
from stillroom.api.credentials import Credentials
from stillroom.backends.catalog import versions
from stillroom.backends.catalog.schema import migrate
from stillroom.backends.renderer import RendererPool
from stillroom.rules.access import Right
from stillroom.rules.claims import CLAIM_KEYS
from stillroom.rules.config import Config
from stillroom.rules.keys import VersionId
from stillroom.workflows.library import named_keys
from stillroom.workflows.rendering.config_files import with_files
from stillroom.workflows.rendering.reconcile import reconcile
from stillroom.workflows.runtime import open_runtime
from stillroom.workflows.upkeep import backfill
from stillroom.workflows.upkeep.cleanup import clean_up

API_KEY = "a-key-for-tests"
ORIGIN = "https://shop.example"
CREDENTIALS = Credentials([API_KEY], [], url_window=3600)
# In a `main_stack_only` file: for a race, or for a statement that no other test runs on SQLite.
both_stacks = pytest.mark.parametrize("settings", ["main", "embedded"], indirect=True)


def bearer(credential):
    return {"Authorization": f"Bearer {credential}"}


def version_id(image):
    return VersionId(uuid.UUID(image["id"]), image["version"])


def key_of(variant):
    return variant["url"].partition("/media/")[2].partition("?")[0]


class World:
    """No job runs until `drain` or `run` is called."""

    def __init__(self, runtime, renderers):
        self.runtime, self.renderers, self.storage = runtime, renderers, runtime.storage
        self._ahead = timedelta(0)
        runtime.now = lambda: datetime.now(UTC) + self._ahead
        self.service = Service(runtime, CREDENTIALS)
        self.app = create_app(self.service, [ORIGIN])
        transport = httpx.ASGITransport(self.app)
        self.http = httpx.AsyncClient(transport=transport, base_url="http://test", headers=bearer(API_KEY))
        self.browser = httpx.AsyncClient(transport=transport, base_url="http://test")
        self.writes = []  # the key of every put that went through
        put = self.storage.put

        async def counted_put(key, *args, **options):
            await put(key, *args, **options)
            if key not in CLAIM_KEYS:
                self.writes.append(key)

        self.storage.put = counted_put

    def configure(self, toml):
        self.runtime.config = with_files(Config.model_validate(tomllib.loads(toml)), None)

    def set(self, **settings):
        self.runtime.settings = self.runtime.settings.model_copy(update=settings)

    def advance(self, **duration):
        self._ahead += timedelta(**duration)

    async def post(self, data, key=None, token=API_KEY, **params):
        headers = {"Idempotency-Key": key or str(uuid.uuid4()), **bearer(token)}
        return await self.http.post("/v1/images", content=data, params=params, headers=headers)

    async def put(self, image, data, key=None, token=API_KEY, **params):
        headers = {"Idempotency-Key": key or str(uuid.uuid4()), **bearer(token)}
        return await self.http.put(
            f"/v1/images/{image['id']}/original", content=data, params=params, headers=headers
        )

    def tus(self, token=API_KEY):
        return Tus(self.browser, token)

    async def upload(self, data, **options):
        return (await self.post(data, **options)).raise_for_status().json()

    async def replace(self, image, data, **options):
        return (await self.put(image, data, **options)).raise_for_status().json()

    async def processed(self, data, **options):
        image = await self.upload(data, **options)
        await self.drain()
        return await self.get(image)

    async def get(self, image, token=API_KEY):
        return (
            (await self.http.get(f"/v1/images/{image['id']}", headers=bearer(token)))
            .raise_for_status()
            .json()
        )

    async def patch(self, image, **body):
        return (await self.http.patch(f"/v1/images/{image['id']}", json=body)).raise_for_status().json()

    async def delete(self, image):
        (await self.http.delete(f"/v1/images/{image['id']}")).raise_for_status()

    async def listed(self, token=API_KEY, **params):
        answer = await self.http.get("/v1/images", params=params, headers=bearer(token))
        return answer.raise_for_status().json()["items"]

    async def history(self, image):
        return (await self.http.get(f"/v1/images/{image['id']}/versions")).raise_for_status().json()["items"]

    async def token(self, **body):
        return (await self.http.post("/v1/upload-tokens", json=body)).raise_for_status().json()

    async def key(self, name, *rights, collections=()):
        return await named_keys.create(self.runtime, name, [Right(right) for right in rights], collections)

    async def decide(self, image, decision, token=API_KEY, **body):
        body = {"version": image["version"], "decision": decision, **body}
        return await self.browser.post(f"/v1/images/{image['id']}/review", json=body, headers=bearer(token))

    async def reviewed(self, image, decision, **body):
        (await self.decide(image, decision, **body)).raise_for_status()
        await self.drain()
        return await self.get(image)

    async def colour_of(self, image, variant="hero"):
        url = (await self.get(image))["variants"][variant]["url"]
        return colour_name((await self.browser.get(url)).raise_for_status().content)

    async def shows(self, url):
        """Return the colour that somebody with no credential gets, or else the status."""
        answer = await self.browser.get(url, follow_redirects=True)
        return colour_name(answer.content) if answer.is_success else answer.status_code

    async def run(self, image):
        return await reconcile(self.runtime, self.renderers, version_id(image))

    async def due(self):
        async with self.runtime.catalog.reading() as db:
            now = self.runtime.now()
            return [
                job for bulk in (False, True) for job in await versions.due(db, now, bulk=bulk, limit=1000)
            ]

    async def drain(self):
        """Run what is due now, and return the outcomes."""
        return [await reconcile(self.runtime, self.renderers, job.version) for job in await self.due()]

    async def apply(self, toml):
        """Do what `presets apply` does with this configuration, and return the keys that it lists."""
        self.configure(toml)
        async for _ in backfill.apply(self.runtime):
            pass
        withdrawn = []
        await backfill.list_withdrawn(self.runtime, withdrawn.append)
        return withdrawn

    async def events(self, type):
        items = (await self.http.get("/v1/events", params={"limit": 1000})).raise_for_status().json()["items"]
        return [event["data"] for event in items if event["type"] == type]

    async def clean(self):
        while await clean_up(self.runtime):
            pass

    async def settle_for_good(self):
        """Let every lease, backoff, grace period and second look run out."""
        for _ in range(4):
            self.advance(days=8)
            await self.drain()
            await self.clean()

    async def plant(self, key, data):
        await self.storage.put(key, data, content_type="image/webp", sha256=hashlib.sha256(data).hexdigest())

    async def objects(self):
        return [stored.key async for stored in self.storage.scan() if stored.key not in CLAIM_KEYS]

    async def sql(self, statement):
        async with self.runtime.catalog.transaction() as db:
            reads = statement.lower().startswith("select")
            return await (db.all if reads else db.run)(text(statement))

    @asynccontextmanager
    async def paused(self, work, owner, name, call=1):
        """Start `work`, and hold it just before its `call`th call of `owner.name` for the length of the block."""
        reached, resume, real, calls = asyncio.Event(), asyncio.Event(), getattr(owner, name), 0

        async def held(*args, **options):
            nonlocal calls
            calls += 1
            if calls == call:
                setattr(owner, name, real)
                reached.set()
                await resume.wait()
            return await real(*args, **options)

        setattr(owner, name, held)
        task = asyncio.ensure_future(work)
        try:
            await asyncio.wait_for(reached.wait(), 30)
            yield task
        finally:
            setattr(owner, name, real)
            resume.set()
            await asyncio.wait([task])


class Borrowed:
    """Passes everything on to a pool that tests share, so that what one of them patches ends with it."""

    def __init__(self, pool):
        self._pool = pool

    def __getattr__(self, name):
        return getattr(self._pool, name)


@asynccontextmanager
async def open_world(settings, shared_renderers=None):
    pool = nullcontext(Borrowed(shared_renderers)) if shared_renderers else RendererPool(2)
    async with open_runtime(settings, Config()) as runtime, pool as renderers:
        await migrate(runtime.catalog)
        yield World(runtime, renderers)
