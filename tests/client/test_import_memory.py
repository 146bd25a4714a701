"""Python's own allocations are counted, since SQLite's fixed cache would hide a small run's growth."""

import gc
import json
import re
import tracemalloc
from contextlib import redirect_stdout
from functools import partial
from uuid import uuid4

import httpx
import pytest
from rich.progress import Progress

from pictures import RED
from stillroom.cli.transfer import running
from stillroom.cli.transfer.importing import import_files
from stillroom.cli.transfer.sources import Source
from stillroom.client import Client

OWNERS = {
    "one": lambda _: "shop",
    "many": lambda number: f"user:{number // 4 * 2 + number % 2}",
    "none": lambda _: "",
}


@pytest.fixture
def forgetful(site, owner, monkeypatch):
    """A service that takes every upload and keeps nothing. Its answers are copies of the real one's."""
    image, collections = site.upload(RED, owner=owner), site.http.get("collections").json()

    def respond(request):
        gc.collect()  # httpx leaves cycles behind, and how many are waiting is chance.
        if request.method == "POST":
            said = {name: request.url.params.get(name) for name in ("owner", "source_id")}
            return httpx.Response(202, json=image | said | {"id": str(uuid4()), "status": "pending"})
        if id := re.search("images/(.+)", request.url.path):
            return httpx.Response(200, json=image | {"id": id[1]})
        nothing = {"items": [], "next_cursor": None}
        return httpx.Response(200, json=collections if request.url.path.endswith("collections") else nothing)

    monkeypatch.setattr(running, "Client", partial(Client, transport=httpx.MockTransport(respond)))
    # A bar keeps its last thousand steps, which a small run has not reached.
    monkeypatch.setattr(running, "progress_bar", partial(Progress, disable=True, speed_estimate_period=0))
    monkeypatch.setenv("STILLROOM_API_KEY", "key")
    gc.freeze()  # It makes those collections quick.
    yield
    gc.unfreeze()


@pytest.mark.parametrize("owners", OWNERS)
async def test_memory_does_not_grow_with_the_rows(forgetful, tmp_path, owners):
    # pathlib interns names. If they came and went, Python would now and then rebuild its table of them.
    present, absent = tmp_path / "a.jpg", tmp_path / "absent.jpg"
    present.write_bytes(b"x")

    async def peak(count):
        with (tmp_path / "list.csv").open("w") as file:
            print("path,owner,source_id", file=file)
            for number in range(count):
                path = absent.name if number % 5 else present.name
                print(path, OWNERS[owners](number), f"sku-{number}", sep=",", file=file)
        source = Source(str(tmp_path / "list.csv"), None, None, "utf-8", False)
        # One job, since it is chance whether two would hold their buffers for hashing at the same time.
        options = {"jobs": 1, "wait": True, "as_json": True, "restore_deleted": False}
        with (tmp_path / "report").open("w") as output, redirect_stdout(output):
            tracemalloc.start()
            await import_files(source, "http://stillroom.test", map_file=tmp_path / "map", **options)
            most = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
        report = json.loads((tmp_path / "report").read_text())
        assert (report["imported"], len(report["refused"])) == (count / 5, count * 4 / 5)
        return most

    await peak(100)  # What is loaded at first use is not growth.
    small, large = await peak(500), await peak(1500)

    assert (large - small) / 1000 < 40
