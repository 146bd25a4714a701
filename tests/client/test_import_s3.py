import secrets
from hashlib import sha256

import pytest

from client.files import manifest, reasons, tiny
from client.origin import answer
from pictures import BLUE, RED
from stillroom.cli.transfer import bucket
from stillroom.cli.transfer.address import parse_address
from stillroom.cli.transfer.rows import Row


@pytest.fixture
def put(s3):
    """Store objects under a new prefix, and return its address."""
    root = secrets.token_hex(8)

    def put(objects):
        for key, body in objects.items():
            # A client for each, since an empty PUT leaves boto's connection unusable.
            s3.client().put_object(Bucket=s3.BUCKET, Key=f"{root}/{key}", Body=body)
        return f"s3://{s3.BUCKET}/{root}"

    return put


def test_a_prefix_is_imported_like_a_folder(site, s3, put, owner, monkeypatch):
    monkeypatch.setattr(bucket, "PAGE", 3)
    keys = ["2.png", "10.png", "100% a+b #1?.png", "a/b", "a%20b.png", "a-b/café.png"]
    clutter = dict.fromkeys([".DS_Store", "@eaDir/b.jpg", "b.xmp"], RED) | {"empty/": b""}
    files = clutter | {key: tiny(number) for number, key in enumerate(keys)}
    root = put({"photos-old/1.jpg": BLUE} | {f"photos/{key}": body for key, body in files.items()})

    report = site.imported(f"{root}/photos", "--owner", owner, **s3.env)

    assert site.names(owner) == [key.rpartition("/")[2] for key in keys]
    assert report["skipped"] == {"hidden or system": 2, ".xmp": 1}

    put({"photos/2.png": BLUE})
    report = site.imported(f"{root}/photos/", "--owner", owner, **s3.env)
    assert (report["imported"], report["already_there"], site.names(owner)[-1]) == (1, 5, "2.png")


def test_one_object_is_the_same_image_by_itself_and_under_its_prefix(site, s3, put):
    root = put({"a.jpg": RED, "a.jpg.old": BLUE})
    assert site.imported(f"{root}/a.jpg", **s3.env)["imported"] == 1
    report = site.imported(root, **s3.env)
    assert (report["imported"], report["already_there"]) == (0, 1)


def test_a_manifest_s_objects_are_read_once_and_their_keys_letter_for_letter(site, s3, put, owner, tmp_path):
    root = put({"é +%20#?.png": tiny(1), "large.jpg": RED})
    paths = [f"{root}/{key}" for key in ("é +%20#?.png", "large.jpg", "absent.jpg")]
    args = ["--owner", owner, "--collection", "small"]

    found = reasons(site.imported(manifest(tmp_path, "path", *paths), *args, code=1, **s3.env))

    assert site.names(owner) == ["é +%20#?.png"]
    assert "too_large" in found[paths[1]] and "no such object" in found[paths[2]]
    wrong_key = s3.env | {"AWS_SECRET_ACCESS_KEY": "wrong"}
    assert site.imported(manifest(tmp_path, "path", paths[0]), *args, **wrong_key)["already_there"] == 1


def test_what_would_stop_every_object_stops_the_import(site, s3, put, owner, tmp_path):
    root = put({"a.jpg": RED, "backup/manifest.csv": b"path", "backup/originals/a.jpg": RED})
    listed = manifest(tmp_path, "path", f"{root}/a.jpg")
    no_keys = {"AWS_ACCESS_KEY_ID": "", "AWS_SECRET_ACCESS_KEY": "", "HOME": tmp_path}
    for path, env, words in [
        ("s3://no-such-bucket/photos", {}, "no bucket named no-such-bucket"),
        (f"{root}/absent", {}, "No object is below it. There is no such object"),
        (f"{root}/backup", {}, "is an export"),
        (listed, no_keys, "no credentials"),
        (listed, {"AWS_SECRET_ACCESS_KEY": "wrong"}, "check AWS_SECRET_ACCESS_KEY"),
    ]:
        result = site.run("import", path, "--owner", owner, **s3.env | env)
        [line] = result.stderr.splitlines()
        assert result.returncode == 2 and words in line
    assert site.images(owner=owner) == []


def test_one_object_that_is_denied_or_busy_does_not_stop_the_others(site, s3, origin, owner, tmp_path):
    def error(status, code):
        return answer(status, f"<Error><Code>{code}</Code></Error>".encode())

    origin.serve("/bucket/denied.jpg", error(403, "AccessDenied"))
    origin.serve("/bucket/cold.jpg", error(403, "InvalidObjectState"))
    origin.serve("/bucket/busy.jpg", error(503, "SlowDown"), answer(body=BLUE, content_length=10**6), RED)
    paths = [f"s3://bucket/{name}.jpg" for name in ("denied", "cold", "busy")]
    env = s3.env | {"AWS_ENDPOINT_URL": origin.url}

    found = reasons(site.imported(manifest(tmp_path, "path", *paths), "--owner", owner, code=1, **env))

    assert "Access is denied" in found[paths[0]] and "archived" in found[paths[1]]
    assert [image["original"]["bytes"] for image in site.images(owner=owner)] == [len(RED)]


def test_the_source_ids_of_objects_are_a_stored_format():
    address = parse_address("s3://bucket/photos/a.jpg")
    for entry, text in [
        (Row(address.shown, file=address), b"s3://bucket/photos/a.jpg"),
        (Row("a.jpg", file=address, etag="1f"), b"photos/a.jpg\netag:1f"),
    ]:
        assert entry.derived_source_id() == f"import:{sha256(text).hexdigest()}"
