"""Real processes that share one database and one store."""

import asyncio
from contextlib import ExitStack, contextmanager
from pathlib import Path

from faults.outside import API_KEY, Client
from rig.processes import Service, Stack
from rig.proxy import Proxy
from stillroom.backends.catalog.database import Catalog
from stillroom.backends.catalog.schema import migrate


class Site(ExitStack):
    """With no variables, it is the embedded service. Leaving the block kills what it started."""

    def __init__(self, env=None):
        super().__init__()
        self.env = {**(env or {}), "STILLROOM_API_KEYS": API_KEY}

    def serve(self, wait=True, **env):
        return self._start(["serve"], env, wait)

    def worker(self, wait=True, concurrency=2, **env):
        return self._start(["worker", "--concurrency", concurrency], env, wait)

    def client(self, process):
        return self.enter_context(Client(process))

    def _start(self, args, env, wait):
        process = Service(args, {**self.env, **env}, listens=True)
        self.callback(process.close)
        return process.start(wait)


@contextmanager
def main_site(postgres, redis, s3):
    """Its processes reach storage through `site.proxy`, unless they are given `s3.env`."""
    env = Stack(postgres, redis, s3).env()
    asyncio.run(_migrate(env["STILLROOM_DATABASE_URL"]))
    redis.flush()
    with Proxy(s3) as proxy, Site({**env, **proxy.env}) as site:
        site.postgres, site.redis, site.proxy = postgres, redis, proxy
        yield site


async def _migrate(url):
    catalog = Catalog(url, Path(), connections=2)
    try:
        await migrate(catalog)
    finally:
        await catalog.close()
