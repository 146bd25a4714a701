"""The guides' configuration and commands, run as they are written."""

import json
import subprocess
from contextlib import contextmanager

import httpx

from docs.guide import Guide
from pictures import BLUE, RED, colour_name
from rig import processes
from rig.daemon import clean_environment

KEY = "a-key-for-tests"


@contextmanager
def followed(name, folder):
    """Follow the guide in `folder`, and yield a client of the service as the guide leaves it."""
    guide = Guide(name)
    (folder / "first.jpg").write_bytes(RED)
    (folder / "second.jpg").write_bytes(BLUE)
    with processes.serve(guide.configure(folder) | {"STILLROOM_API_KEYS": KEY}) as service:
        env = clean_environment() | {"STILLROOM_URL": service.url, "STILLROOM_API_KEY": KEY}
        subprocess.run(
            ["bash", "-euo", "pipefail", "-c", guide.commands], cwd=folder, env=env, check=True, timeout=120
        )
        with httpx.Client(base_url=service.url, headers={"Authorization": f"Bearer {KEY}"}) as http:
            yield http


def saved(file):
    return json.loads(file.read_text())


def test_avatars(tmp_path):
    with followed("avatars.md", tmp_path) as http:
        assert http.get("/v1/images").json()["items"] == []

    assert [colour_name((tmp_path / name).read_bytes()) for name in ("before.webp", "after.webp")] == [
        "red",
        "blue",
    ]
    replaced = saved(tmp_path / "replaced.json")
    assert (replaced["owner"], replaced["version"], replaced["variants"]["avatar"]["width"]) == (
        "user:7",
        2,
        256,
    )
    assert saved(tmp_path / "cropped.json")["focal"] == {"x": 0.5, "y": 0.2}
    (prefix,) = (tmp_path / "purge.txt").read_text().split()
    assert replaced["variants"]["avatar"]["url"].startswith(prefix) and prefix.endswith(f"/{replaced['id']}/")


def test_a_product_gallery(tmp_path):
    with followed("gallery.md", tmp_path) as http:
        [left] = http.get("/v1/images").json()["items"]
        front, back = saved(tmp_path / "page.json")
        assert colour_name(http.get(front["srcset"].split()[0]).content) == "blue"

    assert (left["owner"], left["expires_at"], left["alt"]) == ("listing:42", None, front["alt"])
    assert "front" in front["alt"] and "behind" in back["alt"] and front["color"] != back["color"]
    assert [image["alt"] for image in saved(tmp_path / "attached.json")["items"]] == [
        front["alt"],
        back["alt"],
    ]
    assert len(saved(tmp_path / "covers.json")["items"]) == 1
    assert colour_name((tmp_path / "cover.webp").read_bytes()) == "blue"
