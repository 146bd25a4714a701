import io
import json
import os
import secrets
import sys
from contextlib import closing, contextmanager, redirect_stderr, redirect_stdout
from subprocess import CompletedProcess
from unittest.mock import patch

import httpx
import pytest

from client.origin import Origin
from rig import processes
from rig.daemon import clean_environment
from stillroom.cli.main import main

KEY = "a-key-for-tests"
CONFIG = """
[presets]
thumb = { width = 16, height = 16, fit = "cover" }
web = { widths = [20, 40], lazy = true }

[collections]
avatar = { single = true }
dozen = { max_items = 12 }
small = { max_bytes = 2000 }
papers = { private = true }
on_demand = { presets = ["web"] }
logos = { types = ["png", "svg"] }
named = { public_names = true }
"""


class Site:
    """A running service, seen from outside and without the client under test."""

    def __init__(self, service):
        self.url = service.url
        self.folder = service.folder
        self.env = {"STILLROOM_URL": self.url, "STILLROOM_API_KEY": KEY}
        self.http = httpx.Client(
            base_url=f"{self.url}/v1", headers={"Authorization": f"Bearer {KEY}"}, timeout=60
        )

    def run(self, *args, **env):
        """Run a command in this process, since starting another takes longer than most commands do."""
        # Without keys, boto would ask a cloud's metadata address for some.
        env = clean_environment() | {"AWS_EC2_METADATA_DISABLED": "true"} | self.env | env
        out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
        with (
            patch.dict(os.environ, {name: str(value) for name, value in env.items()}, clear=True),
            patch.object(sys, "argv", ["stillroom", *map(str, args)]),
            redirect_stdout(out),
            redirect_stderr(err),
            pytest.raises(SystemExit) as ended,
        ):
            main()
        return CompletedProcess(
            args, ended.value.code, *(each.buffer.getvalue().decode() for each in (out, err))
        )

    def key(self, can):
        env = {"STILLROOM_DATA_DIR": self.folder / "stillroom-data"}
        return processes.run(["keys", "create", secrets.token_hex(4), "--can", can], env).stdout.strip()

    def imported(self, *args, code=0, **env):
        result = self.run("import", *args, "--json", **env)
        assert result.returncode == code, result.stdout + result.stderr
        return json.loads(result.stdout)

    def upload(self, data, path="images", method="POST", headers=None, **params):
        headers = {"Idempotency-Key": secrets.token_hex(8), **(headers or {})}
        answer = self.http.request(method, path, content=data, params={"wait": 30, **params}, headers=headers)
        return answer.raise_for_status().json()

    def images(self, **params):
        page = self.http.get("images", params={"limit": 500, **params}).raise_for_status().json()
        rest = self.images(**params | {"cursor": page["next_cursor"]}) if page["next_cursor"] else []
        return page["items"] + rest

    def names(self, owner):
        return [image["original"]["filename"] for image in self.images(owner=owner)]

    def delete(self, image):
        self.http.delete(f"images/{image['id']}").raise_for_status()

    def arrange(self, owner, images):
        ids = [image["id"] for image in images]
        self.http.put(f"owners/{owner}/default", json={"ids": ids, "ownerless": True}).raise_for_status()


@pytest.fixture(scope="session")
def start_site(tmp_path_factory):
    def start(env=None, more_config=""):
        config = tmp_path_factory.mktemp("site") / "stillroom.toml"
        config.write_text(CONFIG + more_config)
        env = {**(env or {}), "STILLROOM_API_KEYS": KEY, "STILLROOM_CONFIG": config}
        with processes.serve(env) as service:
            site = Site(service)
            with closing(site.http):
                yield site

    return contextmanager(start)


@pytest.fixture(scope="module")
def site(start_site):
    with start_site() as site:
        yield site


@pytest.fixture
def origin():
    with Origin() as server:
        yield server


@pytest.fixture
def owner():
    return f"owner:{secrets.token_hex(4)}"
