"""The guides' configuration and commands, run as they are written."""

import json
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
from PIL import Image

from docs.guide import Guide
from pictures import BLUE, RED, colour_name, picture
from rig import processes
from rig.daemon import clean_environment

KEY = "a-key-for-tests"


@contextmanager
def followed(name, folder):
    """Follow the guide in `folder`, and yield a client of the service as the guide leaves it."""
    guide = Guide(name)
    (folder / "first.jpg").write_bytes(RED)
    (folder / "second.jpg").write_bytes(BLUE)
    settings = {"STILLROOM_API_KEYS": KEY, "STILLROOM_DATA_DIR": folder / "stillroom-data"}
    with processes.serve(guide.configure(folder) | settings) as service:
        env = clean_environment() | {"STILLROOM_URL": service.url, "STILLROOM_API_KEY": KEY}
        env["PATH"] = f"{Path(sys.executable).parent}:{env['PATH']}"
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


def test_moderation(tmp_path):
    with followed("moderation.md", tmp_path) as http:
        first, third = (saved(tmp_path / f"{name}.json") for name in ("held", "third"))
        assert colour_name(http.get(f"/i/{first['id']}/hero", follow_redirects=True).content) == "red"
        assert http.get("/v1/images?review=held").json()["items"] == []

    steps = ("held", "approved", "replaced", "refused", "blocked", "third", "classified")
    assert [
        (step["review"], step["live_version"])
        for step in (saved(tmp_path / f"{name}.json") for name in steps)
    ] == [
        *(("held", None), ("approved", 1), ("held", 1), ("blocked", 1), ("blocked", None)),
        *(("held", None), ("approved", 1)),
    ]
    assert {colour_name((tmp_path / name).read_bytes()) for name in ("preview.webp", "served.webp")} == {
        "red"
    }
    assert (tmp_path / "status.txt").read_text() == "404"
    assert (
        saved(tmp_path / "refused.json")["reviewed"].items() > {"by": "ann", "reason": "Not the item"}.items()
    )
    assert saved(tmp_path / "look-alikes.json") == {"items": []}
    assert saved(tmp_path / "classified.json")["id"] == third["id"]


def test_link_previews_and_a_sellers_crop(tmp_path):
    (tmp_path / "logo.png").write_bytes(picture("green", (40, 20), "PNG"))
    with followed("cropping.md", tmp_path) as http:
        uploaded, focused, cropped, undone, second = (
            saved(tmp_path / f"{name}.json")
            for name in ("uploaded", "focused", "cropped", "undone", "second")
        )
        (url,) = re.findall(r'content="(http.*?)"', Guide("cropping.md").page(str(http.base_url)))
        preview = http.get(url.replace("IMAGE_ID", uploaded["id"]), follow_redirects=True)

    assert (preview.headers["content-type"], str(preview.url)) == (
        "image/jpeg",
        undone["variants"]["preview"]["url"],
    )
    assert Image.open(tmp_path / "preview.jpg").size == (1200, 630) and uploaded["auto_focal"] == {
        "x": 0.5,
        "y": 0.5,
    }
    hero = Image.open(tmp_path / "cropped.webp")
    assert hero.size == (300, 200) and hero.getpixel((265, 180))[1] > 150 > hero.getpixel((150, 100))[1]
    assert (tmp_path / "earlier.webp").read_bytes() == (tmp_path / "cropped.webp").read_bytes()
    assert cropped["variants"]["hero"]["width"] < undone["variants"]["hero"]["width"]
    assert undone["variants"]["hero"]["bytes"] == focused["variants"]["hero"]["bytes"]
    assert (second["variants"]["hero"]["width"], second["variants"]["hero"]["height"]) == (200, 300)
