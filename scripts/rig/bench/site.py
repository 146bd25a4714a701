"""One deployment under measurement: a database, a store, its processes, and a client."""

import asyncio
import secrets
import time
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from typing import NamedTuple

import aiohttp
import asyncpg
import psutil

from rig.bench import inputs
from rig.processes import Service, Stack
from rig.tus import creation, piece_at

COLLECTIONS = "[collections.avatar]\n[collections.banner]\n"


def eager_presets(thumb=320):
    """Return the default presets that are made at upload, with this side for `thumb`."""
    return f"""
[presets]
thumb = {{ width = {thumb}, height = {thumb}, fit = "cover" }}
card = {{ width = 800, height = 800, fit = "inside" }}
hero = {{ width = 1920, height = 1920, fit = "inside" }}
"""


CHANGED_THUMB = eager_presets(thumb=300)


class Bench:
    """The options, and the servers, which start when a section first needs them."""

    def __init__(self, options, folder):
        self.photo_folder, self.quick, self.folder = options.photos, options.quick, folder
        self.subjects, self.face_model = options.subjects, options.face_model
        self.against = options.against
        self._servers, self._stack = ExitStack(), None

    def size(self, full, quick):
        return quick if self.quick else full

    @property
    def photos(self):
        return inputs.camera_jpegs(self.photo_folder)[: self.size(None, 2)]

    @property
    def small_pictures(self):
        return inputs.small_jpegs(self.photos)

    @property
    def stack(self):
        self._stack = self._stack or self._servers.enter_context(Stack())
        return self._stack

    def stop_servers(self):
        self._servers.close()
        self._stack = None

    def config(self, presets=""):
        """Return the variable that names a configuration with these presets."""
        path = self.folder / f"{secrets.token_hex(4)}.toml"
        path.write_text(presets + COLLECTIONS)
        return {"STILLROOM_CONFIG": str(path)}

    def folder_of(self, bodies):
        """Return a new folder with these JPEGs."""
        (folder := self.folder / secrets.token_hex(4)).mkdir()
        for number, body in enumerate(bodies):
            (folder / f"{number}.jpg").write_bytes(body)
        return folder

    @asynccontextmanager
    async def site(self, program=Service, redis_database=0):
        """Yield an empty, migrated deployment on the main stack, with nothing running."""
        self.stack.redis.flush()
        env = self.stack.env() | self.config()
        env["STILLROOM_REDIS_URL"] += f"/{redis_database}"
        url = env["STILLROOM_DATABASE_URL"]
        async with Site(env, program) as site:
            await site.command("migrate")
            site.db = await asyncpg.connect(url)
            site.exits.callback(site.db.terminate)
            yield site
        self.stack.postgres.drop_database(url)


class Finished(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_bytes: int
    output: str


class Site:
    def __init__(self, env, program=Service):
        self.env, self._program, self.exits = env, program, AsyncExitStack()
        self.headers = {"Authorization": f"Bearer {env['STILLROOM_API_KEYS']}"}
        self.api = self.worker = self.db = None

    async def __aenter__(self):
        session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0), headers=self.headers)
        self.http = await self.exits.enter_async_context(session)
        self.anonymous = await self.exits.enter_async_context(aiohttp.ClientSession())
        return self

    async def __aexit__(self, _, error, __):
        for process in filter(None, (self.api, self.worker)) if error else ():
            ending = "\n".join(process.log().splitlines()[-15:])
            error.add_note(f"`{process.args[0]}` {'runs' if process.running else 'has ended'}:\n{ending}")
        await self.exits.aclose()

    async def start(self, *, api=None, worker=None, slots=None):
        """Start, or replace, the API and the worker. Each is given as its further variables."""
        started = []
        if api is not None:
            if self.api:
                self.api.kill()
            self.api = self.launch(["serve"], api)
            started.append(self.api)
        if worker is not None:
            if self.worker:
                self.worker.kill()
            self.worker = self.launch(["worker", "--concurrency", slots] if slots else ["worker"], worker)
            started.append(self.worker)
        for process in started:
            await asyncio.to_thread(process.wait_until_ready)

    def launch(self, args, env=None):
        """Start a process that listens and ends with the site. It is not ready yet."""
        process = self._program(args, self.env | (env or {}), listens=True)
        self.exits.callback(process.close)
        return process.start(wait=False)

    async def command(self, *args, env=None):
        """Run `stillroom ARGS` to its end. The CPU includes its children's, and the memory is its own."""
        process = self._program(args, self.env | (env or {}))
        began, peak = time.perf_counter(), 0
        with process:
            watched = psutil.Process(process.process.pid)
            # It is not waited for until it has been read, since its figures go with it.
            while watched.status() != psutil.STATUS_ZOMBIE:
                peak = max(peak, watched.memory_info().rss)
                await asyncio.sleep(0.02)
            seconds, cpu = time.perf_counter() - began, sum(watched.cpu_times()[:4])
            if process.process.wait():
                raise RuntimeError(f"stillroom {args[0]} failed:\n{process.log()[-2000:]}")
            return Finished(seconds, cpu, peak, process.log())

    async def get(self, path):
        async with self.http.get(path if "://" in path else self.api.url + path) as answer:
            answer.raise_for_status()
            return await (answer.json() if answer.content_type == "application/json" else answer.read())

    async def post(self, body, key=None, url=None, token=None, **query):
        """Upload, and return the status and the answer."""
        headers = {"Idempotency-Key": key or secrets.token_hex(12)}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        data = _chunks(body)
        headers["Content-Length"] = str(len(body))
        url = f"{url or self.api.url}/v1/images"
        async with self.http.post(url, data=data, headers=headers, params=query) as answer:
            return answer.status, await answer.json(content_type=None)

    async def upload(self, body, **options):
        status, image = await self.post(body, **options)
        if status != 202:
            raise RuntimeError(f"An upload was answered {status}: {image}")
        return image

    async def resume(self, body, piece_bytes=None, **fields):
        """Upload by tus as its clients do by default: a creation, and then the file."""
        async with self.http.post(
            f"{self.api.url}/v1/uploads", headers=creation(len(body), **fields)
        ) as answer:
            answer.raise_for_status()
            url = answer.headers["Location"]
        for offset in range(0, len(body), piece_bytes or len(body)):
            piece = memoryview(body)[offset : offset + (piece_bytes or len(body))]
            headers = {**piece_at(offset), "Content-Length": str(len(piece))}
            async with self.http.patch(url, data=_chunks(piece), headers=headers) as answer:
                answer.raise_for_status()
        if int(answer.headers["Upload-Offset"]) != len(body):
            raise RuntimeError("A tus upload did not finish.")

    async def token(self, **asked):
        async with self.http.post(f"{self.api.url}/v1/upload-tokens", json=asked) as answer:
            return (await answer.json())["token"]

    async def process(self, body, **options):
        """Upload, and return the image once it is processed."""
        image = await self.upload(body, wait=30, **options)
        if image["status"] != "processed":
            raise RuntimeError(f"An image is {image['status']} after 30 s: {image['error']}")
        return image

    async def due(self):
        return await self.db.fetchval("SELECT count(*) FROM version WHERE due_at IS NOT NULL")

    async def drain(self, leaving=0):
        while await self.due() > leaving:
            await asyncio.sleep(0.1)


async def _chunks(body):
    # Slices of a view, so that fifty large uploads share one copy.
    for start in range(0, len(body), 2**20):
        yield memoryview(body)[start : start + 2**20]


async def each(work, items, at_once):
    """Return `work(item)` for each item, in order."""
    results, numbered = {}, enumerate(items)

    async def lane():
        for index, item in numbered:
            results[index] = await work(item)

    async with asyncio.TaskGroup() as group:
        for _ in range(at_once):
            group.create_task(lane())
    return [results[index] for index in sorted(results)]


async def timed(awaitable):
    began = time.perf_counter()
    await awaitable
    return time.perf_counter() - began


async def cpu_of(process, awaitable):
    before = process.cpu_seconds()
    await awaitable
    return process.cpu_seconds() - before


@asynccontextmanager
async def meanwhile(step, pause):
    """Repeat `step` while the block runs, and yield the list that its results go into."""
    results, over = [], asyncio.Event()

    async def repeat():
        while not over.is_set():
            results.append(await step())
            await asyncio.sleep(pause)

    async with asyncio.TaskGroup() as group:
        group.create_task(repeat())
        yield results
        over.set()
