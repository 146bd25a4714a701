"""Two API processes and two workers, on servers of their own."""

import math
import shutil
import tempfile
from contextlib import ExitStack, contextmanager

from rig.processes import Service, Stack, run
from rig.proxy import Proxy

# Short enough that leases run out, and clean-up acts, while the clients are still at work.
LEASE_SECONDS, GRACE_SECONDS = 3, 2
SETTINGS = {
    "STILLROOM_LEASE_SECONDS": LEASE_SECONDS,
    "STILLROOM_GRACE_SECONDS": GRACE_SECONDS,
    "STILLROOM_STAGING_SECONDS": 4,
    "STILLROOM_SECOND_LOOK_SECONDS": 4,
}
ORDINARY, HOLDING, REVIEWER = "default", "screened", "reviewer"
PRESETS = {ORDINARY: {"thumb", "card", "hero"}, HOLDING: {"thumb", "strip"}}
# The small width is less than a swatch's, and too little for a reviewer to judge by.
LARGE, SMALL = 1920, 150


def configuration(hero=LARGE, strip=SMALL):
    """The presets and collections. Only the operator's `apply` says which are private, and which holds."""
    return f"""
presets.thumb = {{ width = 320, height = 320, fit = "cover" }}
presets.card = {{ width = 800, height = 800 }}
presets.hero = {{ width = {hero}, height = {LARGE} }}
presets.strip = {{ width = {strip}, height = {LARGE} }}
collections.{ORDINARY}.presets = ["thumb", "card", "hero"]
collections.{HOLDING}.presets = ["thumb", "strip"]
"""


class Deployment:
    def __init__(self, stack, proxy, env, apis, workers):
        self.postgres, self.redis, self.s3, self.proxy = stack.postgres, stack.redis, stack.s3, proxy
        self.api_key, self.apis, self.workers = stack.api_key, apis, workers
        self.database_url, self._env = env["STILLROOM_DATABASE_URL"], env
        self._prefix = env["STILLROOM_STORAGE_URL"].rpartition("/")[2] + "/"

    @property
    def processes(self):
        kinds = {"api": self.apis, "worker": self.workers}
        return {f"{kind}-{n}": each for kind, group in kinds.items() for n, each in enumerate(group, 1)}

    def rows(self, query):
        return [line.split("|") for line in self.postgres.sql(query, self.database_url)]

    def objects(self):
        return self.s3.objects(self._env["STILLROOM_STORAGE_URL"])

    def delete_asked_at(self, key):
        return self.proxy.deletes_asked.get(self._prefix + key, math.inf)

    def public_writes(self):
        """Return when a PUT first named each public key, whether or not it went through."""
        puts = {key.removeprefix(self._prefix): at for key, at in dict(self.proxy.puts_asked).items()}
        return {key: at for key, at in puts.items() if key.startswith("images/")}

    def create_reviewer_key(self):
        return _must_run(["keys", "create", REVIEWER, "--can", "read,review"], self._env).strip()

    def apply(self, toml):
        """Run `presets apply` with this configuration. The API processes and workers keep their own."""
        with tempfile.NamedTemporaryFile("w") as config:
            config.write(toml)
            config.flush()
            return run(["presets", "apply"], {**self._env, "STILLROOM_CONFIG": config.name})

    def save(self, folder):
        """Keep the logs and the tables."""
        for name, daemon in {**self.processes, "postgres": self.postgres, "redis": self.redis}.items():
            shutil.copy(daemon.log_path, folder / f"{name}.log")
        self.postgres.start()
        for table in ("image", "version", "blob", "collection", "resumable"):
            rows = self.rows(f"SELECT to_json(t) FROM {table} t")
            (folder / f"{table}.jsonl").write_text("".join("|".join(row) + "\n" for row in rows))


def _must_run(args, env):
    if (result := run(args, env)).returncode:
        raise RuntimeError(f"{args[0]} failed:\n{result.stderr}")
    return result.stdout


@contextmanager
def deployed():
    with Stack() as stack, Proxy(stack.s3) as proxy, ExitStack() as started:
        config = started.enter_context(tempfile.NamedTemporaryFile("w"))
        print(configuration(), file=config, flush=True)
        env = {**stack.env(), **proxy.env, **SETTINGS, "STILLROOM_CONFIG": config.name}
        _must_run(["migrate"], env)
        commands = 2 * [["serve"]] + 2 * [["worker", "--concurrency", 1]]
        services = [Service(command, env, listens=True) for command in commands]
        for service in services:
            started.callback(service.close)
            service.start(wait=False)
        for service in services:
            service.wait_until_ready()
        yield Deployment(stack, proxy, env, services[:2], services[2:])
