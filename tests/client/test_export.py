import json
from uuid import UUID

import pytest

from client.files import tiny
from client.origin import answer
from pictures import BLUE, CUT_OFF, GREEN, RED, YELLOW, picture
from rig import processes
from stillroom.cli.transfer.manifest import read_manifest
from stillroom.client import Client
from stillroom.rules.fields import MAX_BLOCKS, Block

# A block holds every later upload of its bytes, so each test that blocks has pictures of its own.
PHOTOS = [tiny(number) for number in range(100, 104)]


@pytest.fixture(scope="module")
def new(start_site):
    """The service that is moved to."""
    with start_site(more_config="vault = {}") as site:
        yield site


def listed(folder):
    return list(read_manifest(folder / "manifest.csv", "utf-8-sig", ignore_other_columns=False))


def facts(image):
    return [
        image[name]
        for name in ("owner", "collection", "alt", "metadata", "focal", "rotate", "crop", "original")
    ]


def test_moving_from_embedded_to_the_main_stack_keeps_everything(
    start_site, postgres, redis_server, s3, tmp_path
):
    main = processes.Stack(postgres, redis_server, s3).env()
    assert processes.run(["migrate"], main).returncode == 0
    owners = ["../../shop", "=1+1 ", "listing:42"]
    with start_site() as old, start_site(main) as new:
        gallery = [old.upload(picture((n, 0, 0), (8, 8), "PNG"), owner=owners[2], wait=0) for n in range(14)]
        for alt in ("A copy", "Another"):
            gallery.append(old.upload(picture((3, 0, 0), (8, 8), "PNG"), alt=alt))
        old.arrange(owners[2], gallery[::-1])
        said = {"metadata": json.dumps({"crédit": ["a", 1.5, None]}), "focal": '{"x": 0.1, "y": 1}'}
        said |= {"rotate": 270, "crop": json.dumps({"x": 1 / 3, "y": 0, "width": 0.5, "height": 0.7})}
        old.upload(RED, owner=owners[0], alt='=HYPERLINK("x")\r\nOak, 6"', filename="-é.jpg", **said)
        old.upload(GREEN, owner=owners[1], collection="avatar", alt="", source_id="'crm/7")
        old.upload(BLUE, alt="No owner", filename="manifest.csv")
        old.upload(BLUE, alt="No owner, and the same bytes")

        assert old.run("export", tmp_path / "out").returncode == 0
        runs = [new.run("import", tmp_path / "out").stdout for _ in range(2)]

        assert runs == [
            "20 imported, 0 already there, 0 refused\n",
            "0 imported, 20 already there, 0 refused\n",
        ]
        for owner in owners:
            assert list(map(facts, new.images(owner=owner))) == list(map(facts, old.images(owner=owner)))
        assert sorted(map(facts, new.images()), key=str) == sorted(map(facts, old.images()), key=str)
        assert new.images(owner=owners[1])[0]["source_id"] == "'crm/7"
    assert [path.name for path in tmp_path.iterdir()] == ["out"]


def test_drafts_are_left_out_and_a_failed_replacement_gives_way_to_what_is_served(site, owner, tmp_path):
    token = site.http.post("upload-tokens").json()["token"]
    draft = site.upload(YELLOW, headers={"Authorization": f"Bearer {token}"})
    served = site.upload(RED, owner=owner, filename="good.jpg", focal='{"x": 0, "y": 0}')
    site.upload(CUT_OFF, f"images/{served['id']}/original", "PUT", filename="torn.jpg")
    site.upload(CUT_OFF, owner=f"{owner}b", filename="only.jpg")

    result = site.run("export", tmp_path)

    assert draft["id"] not in (tmp_path / "manifest.csv").read_text()
    entries = [each for each in listed(tmp_path) if each.owner in (owner, f"{owner}b")]
    assert [(each.filename, each.file.read_bytes()) for each in entries] == [
        ("good.jpg", RED),
        ("only.jpg", CUT_OFF),
    ]
    assert entries[0].focal.pair == (0, 0)
    assert "1 draft(s) left out" in result.stdout


def test_damage_is_noticed_on_either_side_and_intact_files_are_not_fetched_again(site, owner, tmp_path):
    images = [site.upload(data, owner=owner) for data in (RED, GREEN, BLUE)]
    site.run("export", tmp_path, "--owner", owner)
    _, green, blue = (entry.file for entry in listed(tmp_path))
    green.write_bytes(YELLOW)
    assert "is not the manifest's sha256" in site.run("import", tmp_path).stdout
    blue.unlink()
    [stored] = site.folder.glob(f"**/originals/{images[2]['id']}/*")
    stored.write_bytes(BLUE[::-1])

    result = site.run("export", tmp_path, "--owner", owner)

    assert result.returncode == 1 and images[2]["id"] in result.stdout
    assert result.stdout.endswith("1 downloaded, 1 already there, 1 not exported\n")
    assert [entry.file.read_bytes() for entry in listed(tmp_path)] == [RED, GREEN]
    assert len(list((tmp_path / "originals").iterdir())) == 2


def test_a_picture_that_changed_since_an_earlier_import_is_reported_and_not_doubled(
    new, site, owner, tmp_path
):
    images = [site.upload(RED, owner=owner), site.upload(GREEN, owner=owner, source_id="sku")]
    site.run("export", tmp_path, "--owner", owner)
    new.run("import", tmp_path, "--wait")
    before = new.images()
    for image, data in zip(images, (BLUE, YELLOW), strict=True):
        site.upload(data, f"images/{image['id']}/original", "PUT")
    site.run("export", tmp_path, "--owner", owner)

    result = new.run("import", tmp_path)

    assert result.returncode == 1 and "has another picture" in result.stdout
    assert result.stdout.endswith("0 imported, 0 already there, 2 refused\n")
    assert new.images() == before


def test_an_export_imported_into_its_own_service_adds_nothing(site, owner, tmp_path):
    site.arrange(owner, [site.upload(data) for data in (RED, BLUE, RED)])
    site.run("export", tmp_path, "--owner", owner)
    for _ in range(2):
        assert site.run("import", tmp_path).stdout == "0 imported, 3 already there, 0 refused\n"
    assert len(site.images(owner=owner)) == 3


@pytest.mark.parametrize("text", ["mine", "path,alt\noriginals/a.jpg,Mine\n"])
def test_somebody_elses_manifest_is_not_overwritten(site, tmp_path, text):
    (tmp_path / "originals").mkdir()
    (tmp_path / "manifest.csv").write_text(text)
    assert site.run("export", tmp_path).returncode == 2
    assert (tmp_path / "manifest.csv").read_text() == text


def test_a_backup_is_not_cut_down_by_a_narrower_export_or_another_service_s(new, site, owner, tmp_path):
    for name in (owner, f"{owner}b"):
        site.upload(RED, owner=name)
    site.run("export", tmp_path, "--owner", owner, "--owner", f"{owner}b")

    assert "other owners" in site.run("export", tmp_path, "--owner", owner).stderr
    assert "other images" in new.run("export", tmp_path).stderr
    assert len(listed(tmp_path)) == 2


def test_a_move_with_named_keys_publishes_nothing_that_is_held_or_blocked(site, new, owner, tmp_path):
    blocked, served = site.upload(tiny(1), owner=owner), site.upload(GREEN, owner=owner)
    site.http.post(f"images/{blocked['id']}/review", json={"version": 1, "decision": "block"})
    site.upload(BLUE, f"images/{served['id']}/original", "PUT", hold=True)
    site.upload(YELLOW, owner=owner, hold=True, metadata='{"a": 1}')
    export = ("export", tmp_path, "--owner", owner)

    refused = site.run(*export, STILLROOM_API_KEY=site.key("read,originals,review"))
    assert refused.returncode == 2 and "lacks metadata" in refused.stderr
    assert site.run(*export, STILLROOM_API_KEY=site.key("read,metadata,originals,review")).returncode == 0
    new.imported(tmp_path, "--wait", STILLROOM_API_KEY=new.key("upload,read,edit,metadata,originals,review"))
    assert [
        (image["review"], image["original"]["bytes"], image["metadata"]) for image in new.images(owner=owner)
    ] == [("blocked", len(tiny(1)), {}), (None, len(GREEN), {}), ("held", len(YELLOW), {"a": 1})]


def test_a_move_keeps_what_is_private_blocked_or_named_by_a_token(start_site, new, tmp_path):
    def block(site, image, **body):
        body = {"version": image["version"], "decision": "block", **body}
        site.http.post(f"images/{image['id']}/review", params={"wait": 30}, json=body).raise_for_status()

    with start_site(more_config="vault.private = true") as old:
        old.upload(PHOTOS[0], owner="private", collection="vault")
        token = old.http.post("upload-tokens", json={"owner": "user", "collection": "named"}).json()["token"]
        old.upload(PHOTOS[0], source_id="logo", headers={"Authorization": f"Bearer {token}"})
        old.upload(PHOTOS[0], source_id="banner", owner="shop", collection="named")
        block(old, old.upload(PHOTOS[1], owner="blocked"), reason="=Stolen")
        block(old, deleted := old.upload(PHOTOS[2]))
        old.delete(deleted)
        served = old.upload(PHOTOS[0], owner="served", hold=True)
        block(old, served, decision="approve")
        block(old, old.upload(PHOTOS[3], f"images/{served['id']}/original", "PUT", hold=True))

        assert old.run("export", tmp_path).returncode == 0
        for _ in range(2):
            new.imported(tmp_path, "--wait")

        [private], [blocked] = new.images(owner="private"), new.images(owner="blocked")
        assert private["private"] and "signature" in private["url"]
        assert not list(new.folder.glob(f"**/images/{private['id']}"))
        by_name = f"{new.url}/by/named/thumb"
        asked = ({"source_id": "logo"}, {"source_id": "logo", "owner": "user"}, {"source_id": "banner"})
        assert [new.http.get(by_name, params=name).status_code for name in asked] == [404, 302, 302]
        assert (blocked["review"], blocked["reviewed"]["reason"]) == ("blocked", "=Stolen")
        assert [new.upload(photo)["review"] for photo in PHOTOS] == [None, "held", "held", "held"]
        block(new, blocked, decision="approve", was="blocked")
        assert new.upload(PHOTOS[1])["review"] is None

        (tmp_path / "blocks.json").write_text("[")
        assert "blocks.json is not as" in new.run("import", tmp_path).stderr


def test_an_import_does_not_pass_over_a_picture_that_has_been_blocked_since_the_last(
    site, new, owner, tmp_path
):
    image = site.upload(tiny(2), owner=owner)
    assert site.run("export", tmp_path, "--owner", owner).returncode == 0
    new.imported(tmp_path, "--wait")
    site.http.post(f"images/{image['id']}/review", json={"version": 1, "decision": "block"})
    assert site.run("export", tmp_path, "--owner", owner).returncode == 0

    again, [there] = new.run("import", tmp_path), new.images(owner=owner)
    assert again.returncode == 1 and "is not blocked" in again.stdout and there["id"] in again.stdout

    new.http.post(f"images/{there['id']}/review", json={"version": 1, "decision": "block"})
    new.imported(tmp_path)


async def test_blocks_come_back_whole_over_several_pages(new):
    added = [Block(digest=f"{n:064x}", image_id=UUID(int=n)) for n in range(MAX_BLOCKS + 1)]
    async with Client(new.url, new.env["STILLROOM_API_KEY"]) as client:
        before = [block async for block in client.blocks()]
        await client.add_blocks(added)
        assert [block async for block in client.blocks()] == added + before


def test_nothing_is_exported_from_a_service_that_cannot_list_its_blocks(site, origin, tmp_path):
    for path in ("collections", "me"):
        origin.serve(f"/v1/{path}", site.http.get(path).content)
    origin.serve("/v1/blocks", answer(404, site.http.get("nowhere").content))

    result = site.run("export", tmp_path, "--url", origin.url)

    assert result.returncode == 2 and "too old" in result.stderr
    assert not list(tmp_path.iterdir())
