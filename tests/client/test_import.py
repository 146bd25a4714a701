import os
import random
import subprocess
import time
from contextlib import closing

import pytest

from client.files import fill, manifest, reasons
from drawings import svg
from pictures import BLUE, CUT_OFF, GREEN, RED, picture
from rig.daemon import clean_environment
from rig.ports import HOST, claim_port
from rig.processes import STILLROOM
from stillroom.cli.transfer.rows import Row
from stillroom.client import calls


def killed_import(site, folder, owner, after):
    command = [*STILLROOM, "import", folder, "--owner", owner]
    before = site.http.get("stats").json()["images"]
    with subprocess.Popen(command, env=clean_environment() | site.env) as process:
        while process.poll() is None and site.http.get("stats").json()["images"] < before + after:
            time.sleep(0.02)
        process.kill()


@pytest.fixture(scope="module")
def idle_site(start_site, redis_server):
    """With a queue and no worker, no time goes to rendering."""
    with start_site({"STILLROOM_REDIS_URL": redis_server.url}) as site:
        yield site


def test_a_folder_killed_halfway_and_run_again_is_each_file_once_and_in_order(
    idle_site, owner, tmp_path, monkeypatch
):
    monkeypatch.setattr(calls, "PAGE", 50)  # So that the first run's images fill several pages.
    names = fill(tmp_path, range(300))
    killed_import(idle_site, tmp_path, owner, after=150)
    assert 150 <= len(idle_site.images(owner=owner)) < 300

    report = idle_site.imported(tmp_path, "--owner", owner)

    assert report["imported"] + report["already_there"] == 300
    assert idle_site.names(owner) == names
    assert {(image["version"], image["source_id"][:7]) for image in idle_site.images(owner=owner)} == {
        (1, "import:")
    }


def test_a_later_run_leaves_what_users_did_and_appends_new_files(site, owner, tmp_path):
    fill(tmp_path, range(10, 30))
    site.imported(tmp_path, "--owner", owner)
    # Order of arrival is the order that is hardest to tell from an unfinished import.
    first, second, *rest = sorted(site.images(owner=owner), key=lambda image: image["created_at"])
    site.arrange(owner, [first, second, *rest])
    site.upload(RED, f"images/{first['id']}/original", "PUT")
    site.http.patch(f"images/{second['id']}", json={"alt": "Edited"})
    before = [(image["id"], image["version"], image["alt"]) for image in site.images(owner=owner)]
    added = fill(tmp_path, [*range(5), *range(30, 40)])

    report = site.imported(tmp_path, "--owner", owner)

    assert (report["imported"], report["already_there"]) == (15, 20)
    assert [(image["id"], image["version"], image["alt"]) for image in site.images(owner=owner)][
        :20
    ] == before
    assert site.names(owner)[20:] == added


def test_an_order_set_between_a_kill_and_the_next_run_stays(idle_site, owner, tmp_path):
    site, names = idle_site, fill(tmp_path, range(80))
    killed_import(site, tmp_path, owner, after=20)
    site.arrange(owner, site.images(owner=owner)[9::-1])
    chosen = site.names(owner)[:10]

    site.imported(tmp_path, "--owner", owner)

    assert site.names(owner)[:10] == chosen
    assert sorted(site.names(owner)) == sorted(names)


def test_a_manifest_sets_the_order_and_the_first_rows_get_the_room(site, owner, tmp_path):
    names = fill(tmp_path, range(16))
    random.Random(1).shuffle(names)
    rows = [f"{name};{owner};dozen" for name in names] + [f"{name};{owner}b;" for name in names[:4]]
    (tmp_path / "list.csv").write_text("\r\n".join(["Path;Owner;Collection", *rows]), encoding="utf-8-sig")

    report = site.imported(tmp_path / "list.csv", code=1)

    assert (site.names(owner), site.names(f"{owner}b")) == (names[:12], names[:4])
    assert {each["path"] for each in report["refused"]} == set(names[12:])


@pytest.mark.parametrize("numbers", [range(300, 302), range(400, 420)])
def test_files_with_no_owner_are_known_again_after_the_folder_moves(site, tmp_path, numbers):
    (first := tmp_path / "first").mkdir()
    names = fill(first, numbers)
    site.imported(first)

    assert site.imported(first.rename(tmp_path / "moved"))["already_there"] == len(names)
    assert sum(image["original"]["filename"] in names for image in site.images()) == len(names)


def test_files_with_no_owner_are_known_again_after_they_were_attached(site, owner, tmp_path):
    names = fill(tmp_path, range(500, 503))
    site.imported(tmp_path)
    site.arrange(owner, [image for image in site.images() if image["original"]["filename"] in names])

    assert site.imported(tmp_path)["already_there"] == 3
    assert sum(image["original"]["filename"] in names for image in site.images()) == 3


def test_a_file_that_the_owner_already_had_does_not_return_after_a_replacement(site, owner, tmp_path):
    image = site.upload(RED, owner=owner, source_id="sku")
    (tmp_path / "0.jpg").write_bytes(RED)
    site.imported(tmp_path, "--owner", owner)
    site.upload(BLUE, f"images/{image['id']}/original", "PUT")
    fill(tmp_path, range(1, 13))

    report = site.imported(tmp_path, "--owner", owner)

    assert (report["imported"], report["already_there"], len(site.images(owner=owner))) == (12, 1, 13)


def test_an_avatar_is_not_overwritten(site, owner, tmp_path):
    avatar = site.upload(RED, owner=owner, collection="avatar")
    (file := tmp_path / "old.jpg").write_bytes(BLUE)

    [refused] = site.imported(file, "--owner", owner, "--collection", "avatar", code=1)["refused"]

    assert "has another" in refused["reason"]
    assert site.images(owner=owner) == [avatar]


def test_an_untidy_folder_is_imported_and_the_summary_says_what_was_not(site, owner, tmp_path):
    files = {
        **dict.fromkeys([".DS_Store", "._b.JPG", "Thumbs.db", "@eaDir/b.jpg", "b.xmp", "b.NEF"], GREEN),
        **{"b.JPG": RED, "copy of b.jpg": RED, "2019/a": BLUE, "torn.jpg": CUT_OFF},
        **{"[red]\x1b[2J.jpg": b"not a picture", os.fsdecode(b"caf\xe9.jpg"): picture("yellow")},
    }
    for name, data in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(data)
    (tmp_path / "loop").symlink_to(tmp_path)
    (tmp_path / "dangling.jpg").symlink_to("nowhere")
    os.mkfifo(tmp_path / "pipe.jpg")

    result = site.run("import", tmp_path, "--owner", owner, "--wait")

    assert site.names(owner) == ["a", "b.JPG", "caf?.jpg", "torn.jpg"]
    assert (result.returncode, result.stderr) == (1, "")
    assert "(unsupported_type)\n  [red]\\x1b[2J.jpg\n" in result.stdout
    assert "(undecodable)\n  torn.jpg\n" in result.stdout
    assert result.stdout.endswith(
        "Skipped: 4 hidden or system, 1 .nef, 1 .xmp, 1 linked folder\n"
        "4 imported, 1 already there, 3 refused, 1 not rendered\n"
    )


def test_a_folder_s_svgs_are_imported_only_where_they_are_accepted(site, owner, tmp_path):
    (tmp_path / "a.png").write_bytes(picture("red", format="PNG"))
    (tmp_path / "b.SVG").write_bytes(svg())
    ordinary = site.run("import", tmp_path, "--owner", owner)
    logos = site.run("import", tmp_path, "--owner", owner, "--collection", "logos")

    assert (ordinary.returncode, ordinary.stdout) == (
        0,
        "Skipped: 1 .svg\n1 imported, 0 already there, 0 refused\n",
    )
    assert (logos.returncode, logos.stdout) == (0, "2 imported, 0 already there, 0 refused\n")


def test_files_added_anywhere_in_the_folder_go_to_the_end(site, owner, tmp_path):
    site.delete(site.upload(RED, owner=owner, filename="deleted.jpg"))
    site.upload(BLUE, owner=owner, filename="own.jpg")
    first = fill(tmp_path, range(10, 30, 2))
    site.imported(tmp_path, "--owner", owner)
    site.delete(site.images(owner=owner)[3])
    second = fill(tmp_path, [1, 15, 21, 40])
    site.imported(tmp_path, "--owner", owner)
    third = fill(tmp_path, [0, 25, 35])
    site.imported(tmp_path, "--owner", owner)

    assert site.names(owner) == ["own.jpg", *first[:2], *first[3:], *second, *third]


@pytest.mark.parametrize("earlier", [[], [3, 5]])
def test_rows_that_did_not_get_in_take_their_places_in_the_next_run(site, owner, tmp_path, earlier):
    had = fill(tmp_path, earlier)
    site.imported(manifest(tmp_path, "path", *had), "--owner", owner)
    file = manifest(tmp_path, "path", *(f"{number}.png" for number in range(12)))
    fill(tmp_path, [6, 7, 10])
    site.imported(file, "--owner", owner, code=1)
    names = fill(tmp_path, range(12))

    site.imported(file, "--owner", owner)

    assert site.names(owner) == had + [name for name in names if name not in had]


def test_what_was_deleted_or_erased_stays_so_until_it_is_asked_for(site, owner, tmp_path):
    names = fill(tmp_path, range(600, 605))
    (tmp_path / "copy.png").write_bytes((tmp_path / names[1]).read_bytes())
    rows = [f"{name},{owner}" for name in (*names[:3], "copy.png")] + [f"{names[3]},{owner}b", f"{names[4]},"]
    file = manifest(tmp_path, "path,owner", *rows)
    site.imported(file)
    for image in site.images():
        if image["original"]["filename"] in (names[1], names[4]):
            site.delete(image)
    site.http.delete(f"owners/{owner}b").raise_for_status()
    before = [image["id"] for image in site.images()]

    result = site.run("import", file)

    assert result.returncode == 0 and "--restore-deleted" in result.stdout
    assert result.stdout.endswith("0 imported, 2 already there, 4 deleted earlier, 0 refused\n")
    assert [image["id"] for image in site.images()] == before
    assert site.imported(file, "--restore-deleted")["imported"] == 3
    assert (site.names(owner), site.names(f"{owner}b")) == (names[:3], names[3:4])
    assert site.imported(file)["already_there"] == 6


def test_a_renamed_file_does_not_bring_its_deleted_image_back(site, owner, tmp_path):
    [name] = fill(tmp_path, [1])
    site.imported(tmp_path, "--owner", owner)
    (tmp_path / name).rename(tmp_path / "renamed.png")
    assert site.imported(tmp_path, "--owner", owner)["already_there"] == 1
    site.delete(site.images(owner=owner)[0])

    assert site.imported(tmp_path, "--owner", owner)["deleted"] == 1
    assert site.images(owner=owner) == []


def test_images_that_have_no_source_id_or_have_been_replaced_are_known_by_their_bytes(site, owner, tmp_path):
    names = fill(tmp_path, range(3))
    nameless, replaced = (site.upload((tmp_path / name).read_bytes(), owner=owner) for name in names[:2])
    site.upload(BLUE, f"images/{replaced['id']}/original", "PUT")

    report = site.imported(tmp_path, "--owner", owner)

    first, second, _ = site.images(owner=owner)
    assert (report["imported"], first["id"], second["id"]) == (1, nameless["id"], replaced["id"])
    assert first["source_id"].startswith("import:") and second["version"] == 2


def test_a_source_id_that_comes_twice_is_one_image_and_keeps_its_first_file(site, owner, tmp_path):
    first, second = fill(tmp_path, [1, 2])
    file = manifest(tmp_path, "path,source_id", "absent.png,a", f"{first},a", f"{second},a", f"{first},a")

    report = site.imported(file, "--owner", owner, code=1)

    assert (report["imported"], report["already_there"], site.names(owner)) == (1, 1, [first])
    assert [each["path"] for each in report["refused"]] == [second, "absent.png"]


@pytest.mark.parametrize("owned", [True, False])
def test_rows_that_repeat_an_address_are_the_first_one_s_image(site, origin, owner, tmp_path, owned):
    url, other = origin.serve("/a.jpg", RED), origin.serve("/b.jpg", BLUE)
    rows = [f"{url},{owner},{owner * owned},Text {number}" for number in range(10)]
    file = manifest(tmp_path, "path,source_id,owner,alt", *rows, f"{other},{owner},{owner * owned},")

    runs = [site.imported(file, code=1) for _ in range(2)]

    assert [(run["imported"], run["already_there"], list(reasons(run))) for run in runs] == [
        (1, 9, [other]),
        (0, 10, [other]),
    ]
    assert [image["alt"] for image in site.images(source_id=owner)] == ["Text 0"]
    assert origin.targets() == ["/a.jpg"]


def test_a_summary_lists_the_first_files_for_each_reason(site, tmp_path):
    (tmp_path / "folder").mkdir()
    names = [f"{number}.png" for number in range(10, 33)]

    result = site.run("import", manifest(tmp_path, "path", *names[::-1], "folder"))

    assert result.stdout.splitlines() == [
        "Refused: It cannot be read: No such file or directory.",
        *(f"  {name}" for name in names[:20]),
        "  and 3 more, which --json lists",
        "Refused: It is not a file.",
        "  folder",
        "0 imported, 0 already there, 24 refused",
    ]


def test_a_malformed_last_row_stops_the_import_before_any_upload(site, owner, tmp_path):
    file = manifest(tmp_path, "path,focal", *fill(tmp_path, range(40)), "a.jpg,middle")
    result = site.run("import", file, "--owner", owner)
    assert (result.returncode, site.images(owner=owner)) == (2, [])
    assert "line 42: focal" in result.stderr


def test_more_long_owners_and_source_ids_than_one_url_holds_are_all_looked_up(site, origin, owner, tmp_path):
    labels = [f"{number}{'é&' * 100}{owner}" for number in range(12)]
    url = origin.serve("/a.jpg", RED)
    rows = [f"{url},{label}," for label in labels] + [f"{url},,{label}" for label in labels]
    file = manifest(tmp_path, "path,owner,source_id", *rows)

    assert (site.imported(file)["imported"], site.imported(file)["already_there"]) == (24, 24)
    assert len(origin.requests) == 24


def test_a_mistake_is_explained_in_one_line(site, tmp_path):
    fill(tmp_path, [1])
    with closing(claim_port()) as unused:
        mistakes = [
            (["import", tmp_path], {"STILLROOM_API_KEY": "wrong-key"}, "is not an API key"),
            (["export", tmp_path], {"STILLROOM_API_KEY": ""}, "Set STILLROOM_API_KEY"),
            (
                ["export", tmp_path, "--url", f"http://{HOST}:{unused.getsockname()[1]}"],
                {},
                "is not available",
            ),
            (["import", tmp_path, "--url", f"{site.url}/console"], {}, "Check --url"),
            (["import", tmp_path, "--url", site.url.removeprefix("http://")], {}, "must look like"),
            (["import", tmp_path, "--collection", "avatars"], {}, "It has default, avatar"),
            (["import", tmp_path / "absent"], {}, "No such file"),
        ]
        for args, env, words in mistakes:
            result = site.run(*args, **env)
            [line] = (result.stdout + result.stderr).splitlines()
            assert result.returncode == 2 and words in line and "wrong-key" not in line


def test_a_source_id_follows_path_and_bytes_and_not_the_spelling_of_accents(tmp_path):
    def source_id(path, sha256="0" * 64):
        return Row(path, file=tmp_path, sha256=sha256).derived_source_id()

    assert source_id("caf\u00e9.jpg") == source_id("cafe\u0301.jpg")
    assert len({source_id("a.jpg"), source_id("b/a.jpg"), source_id("a.jpg", "1" * 64)}) == 3
    assert source_id("a.jpg") == "import:f734a723d9841747237c3c0026ed8a7fd43f51b2796670a606bbb83eb1d4047b"
