import gzip
import subprocess
import threading
import time
from hashlib import sha256

import pytest
import trustme

from client.files import manifest, reasons, tiny
from client.origin import Origin, after, answer
from pictures import BLUE, CUT_OFF, GREEN, RED
from rig import processes
from rig.daemon import clean_environment
from rig.ports import HOST, claim_port
from stillroom import retrying
from stillroom.cli.transfer import downloads, order
from stillroom.cli.transfer.address import parse_address
from stillroom.cli.transfer.rows import Row


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(retrying, "FIRST_PAUSE_SECONDS", 0.001)


def until(condition):
    give_up_at = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < give_up_at
        time.sleep(0.05)


def test_urls_are_read_as_people_paste_them_and_only_once(site, origin, owner, tmp_path):
    pasted = {
        "/oak chair.png": ("/oak%20chair.png", "oak chair.png"),
        "/elm%20chair.png": ("/elm%20chair.png", "elm chair.png"),
        "/café.png": ("/caf%C3%A9.png", "café.png"),
        "/100% wool.png": ("/100%25%20wool.png", "100% wool.png"),
        "/a+b.png": ("/a+b.png", "a+b.png"),
        "/photo #2.png": ("/photo%20%232.png", "photo #2.png"),
        "/c.png#top": ("/c.png", "c.png"),
        "/what%3F.png": ("/what%3F.png", "what?.png"),
        "/get?id=1&s=a+b%2F": ("/get?id=1&s=a+b%2F", "get"),
        "/get?id=2": ("/get?id=2", "get"),
    }
    for number, (target, _) in enumerate(pasted.values()):
        origin.serve(target, tiny(number))
    file = manifest(tmp_path, "path", *(origin.url + text for text in pasted))

    assert site.imported(file, "--owner", owner)["imported"] == len(pasted)
    assert site.names(owner) == [name for _, name in pasted.values()]
    assert site.imported(file, "--owner", owner)["already_there"] == len(origin.requests) == len(pasted)


def test_https_is_checked_and_no_credential_follows_a_redirect(site, origin, owner, tmp_path):
    (authority := trustme.CA()).cert_pem.write_to_path(tmp_path / "ca.pem")
    with Origin(authority) as secure:
        moved = answer(302, location=secure.serve("/b.jpg", RED), set_cookie="session=1")
        url = origin.serve("/a.jpg", moved).replace("//", "//user:hunter2@")
        file = manifest(tmp_path, "path", url)

        [(path, reason)] = reasons(site.imported(file, "--owner", owner, code=1)).items()
        # A process reads its certificates once.
        processes.run(["import", file, "--owner", owner], site.env | {"SSL_CERT_FILE": tmp_path / "ca.pem"})

    assert path == f"{origin.url}/a.jpg" and f"certificate of {secure.host} is not trusted" in reason
    assert site.names(owner) == ["a.jpg"]
    assert [request.headers["authorization"] for request in origin.requests] == ["Basic dXNlcjpodW50ZXIy"] * 2
    [request] = secure.requests
    assert not {"authorization", "cookie", "referer"} & set(map(str.lower, request.headers))


def test_each_refusal_names_its_cause_and_no_secret(site, origin, owner, tmp_path):
    def endless(request):
        answer(content_length=None)(request)
        while True:
            request.wfile.write(RED)

    causes = {
        "/missing": (answer(404), "404 Not Found"),
        "/denied": (answer(403), "may have expired"),
        "/login": (answer(body=b"\n<!doctype html><p>Log in", content_type="text/html"), "web page (HTML)"),
        "/text": (b"Hello there", "unsupported_type"),
        "/announced": (answer(content_length=10**9), "too_large"),
        "/endless": (endless, "too_large"),
        "/packed": (answer(body=gzip.compress(bytes(10**5)), content_encoding="gzip"), "too_large"),
        "/loop": (answer(302, location="/loop?token=hunter2"), "redirects more than"),
        "/away": (answer(302, location="file:///a.jpg"), "not a web address"),
        "/port": (answer(302, location=f"http://{HOST}:99999/"), "not a web address"),
        "/later": (answer(429, retry_after=3600), "longer pause"),
    }
    urls = [origin.serve(f"{path}?token=hunter2", given) for path, (given, _) in causes.items()]
    changed = origin.serve("/changed", tiny(1))
    good = origin.serve(
        "/good", answer(body=gzip.compress(tiny(2)), content_type="text/html", content_encoding="gzip")
    )
    file = manifest(tmp_path, "path,sha256", *urls, f"{changed},{'0' * 64}", good)

    report = site.imported(file, "--owner", owner, "--collection", "small", code=1)

    found = reasons(report)
    for line, (path, (_, words)) in enumerate(causes.items(), 2):
        assert words in found[f"{origin.url}{path} (line {line})"]
    assert "not the manifest's sha256" in found[changed]
    assert "hunter2" not in str(report) and site.names(owner) == ["good"]
    assert not any("authorization" in request.headers for request in origin.requests)
    assert origin.targets().count("/missing?token=hunter2") == 1


def test_passing_failures_are_tried_again_after_the_pause_that_was_asked_for(site, origin, owner):
    times = []

    def timed(given):
        return lambda request: times.append(time.monotonic()) or given(request)

    cut = answer(body=RED + bytes(5000), content_length=10**6)
    url = origin.serve("/a.jpg", cut, timed(answer(503, retry_after=1)), timed(answer(body=RED)))

    site.imported(url, "--owner", owner)

    assert [image["original"]["bytes"] for image in site.images(owner=owner)] == [len(RED)]
    assert times[1] - times[0] >= 1


def test_a_host_that_trickles_costs_only_its_first_file_the_retries(
    site, origin, owner, tmp_path, monkeypatch
):
    def trickle(request):
        answer(content_length=10**5)(request)
        while True:
            request.wfile.write(b"x")
            time.sleep(0.02)

    monkeypatch.setattr(downloads, "SILENCE_SECONDS", 0.3)
    monkeypatch.setattr(downloads, "TRIES", 2)
    urls = [origin.serve("/a", trickle), origin.serve("/b", trickle), origin.serve("/c", RED)]
    file = manifest(tmp_path, "path", *urls, origin.serve("/d", answer(503), BLUE))

    found = reasons(site.imported(file, "--owner", owner, "--jobs", 1, code=1))

    assert list(found) == urls[:2] and all("too slowly" in reason for reason in found.values())
    assert origin.targets() == ["/a", "/a", "/b", "/c", "/d", "/d"]


def test_a_host_that_is_down_refuses_its_rows(site, tmp_path):
    with claim_port() as unused:
        url = f"http://{HOST}:{unused.getsockname()[1]}/a.jpg"
        assert "cannot be reached" in reasons(site.imported(url, code=1))[url]


def test_a_slow_first_row_keeps_its_place_its_text_and_its_room(site, origin, owner, tmp_path, monkeypatch):
    downloaded, wait = [], order.Turns.wait
    monkeypatch.setattr(order.Turns, "wait", lambda *args: downloaded.append(args) or wait(*args))

    def slow(request):
        until(
            lambda: len(downloaded) >= 7
        )  # Each of the other jobs would have sent its row by now, if it were let.
        answer(body=tiny(0))(request)

    urls = [origin.serve("/0.png", slow), origin.serve("/copy.png", tiny(0))]
    urls += [origin.serve(f"/{number}.png", tiny(number)) for number in range(1, 15)]

    report = site.imported(
        manifest(tmp_path, "path", *urls), "--owner", owner, "--collection", "dozen", code=1
    )

    assert site.names(owner) == [f"{number}.png" for number in range(12)]
    assert (report["already_there"], sorted(reasons(report))) == (1, urls[-3:])


@pytest.mark.parametrize("killed", [False, True])
def test_an_overtaken_row_keeps_its_place_through_a_kill_and_somebody_elses_upload(
    site, origin, owner, tmp_path, killed
):
    late, names = threading.Event(), [f"{number}.png" for number in range(6)]
    bodies = {name: tiny(number) for number, name in enumerate(names)}
    held = (names[0], names[2], names[5])
    # With their checksums in the manifest, later rows need not wait to see whether they are copies.
    rows = [
        f"{origin.serve(f'/{name}', after(late, body) if name in held else body)},{sha256(body).hexdigest()}"
        for name, body in bodies.items()
    ]
    args = ["import", manifest(tmp_path, "path,sha256", *rows), "--owner", owner]
    with subprocess.Popen([*processes.STILLROOM, *args], env=clean_environment() | site.env) as process:
        until(lambda: len(site.images(owner=owner)) == 3)
        site.upload(GREEN, owner=owner, filename="theirs.jpg")
        if killed:
            process.kill()
        late.set()
    site.imported(*args[1:])

    assert site.names(owner) == [*names[:5], "theirs.jpg", names[5]]


def test_a_url_that_was_signed_again_is_known_without_a_download(site, origin, owner, tmp_path):
    for signature in ("first", "second"):
        url = origin.serve(f"/{owner}.jpg?X-Amz-Date={signature}&X-Amz-Signature={signature}", BLUE)
        site.imported(manifest(tmp_path, "path", url))

    assert len(origin.requests) == 1
    assert sum(image["original"]["filename"] == f"{owner}.jpg" for image in site.images()) == 1


def test_a_url_s_source_id_follows_what_names_the_picture():
    def source_id(url):
        return Row("", file=parse_address(url)).derived_source_id()

    plain = source_id("https://host.example/a b.jpg")
    assert plain == f"import:{sha256(b'https://host.example/a%20b.jpg').hexdigest()}"
    for same in ("HTTPS://u:p@Host.example:443/a%20b.jpg#x", "https://host.example/a b.jpg?sv=1&se=2&sig=3"):
        assert source_id(same) == plain
    queries = ("id=1", "id=2", "expires=1", "id=3&Signature=x", "id=4&Signature=x", "st=1&sig=x")
    assert len({plain, *(source_id(f"https://host.example/a b.jpg?{query}") for query in queries)}) == 7


@pytest.mark.parametrize(
    "paths",
    [
        ("a+b.jpg", "a%2Bb.jpg"),
        ("x/y.jpg", "x%2Fy.jpg"),
        ("r?sig=1", "r?sig=2"),
        ("St. Ives #1.jpg", "St. Ives #2.jpg"),
    ],
)
def test_urls_that_may_be_different_files_are_not_taken_for_one(paths):
    first, second = (parse_address(f"https://host.example/{path}").identity for path in paths)

    assert first != second


def test_a_url_with_no_scheme_is_refused_without_its_signature(site, tmp_path):
    result = site.run("import", manifest(tmp_path, "path", "//host.example/a.jpg?X-Amz-Signature=secret"))

    assert (
        result.returncode == 2 and "line 2" in result.stderr and "secret" not in result.stdout + result.stderr
    )


def test_a_mended_file_takes_the_place_of_its_rejected_image(site, origin, owner, tmp_path):
    file = manifest(tmp_path, "path,source_id", f"{origin.url}/a.jpg,s")
    origin.serve("/a.jpg", CUT_OFF)
    for _ in range(2):
        assert len(site.imported(file, "--owner", owner, "--wait", code=1)["failed"]) == 1
    origin.serve("/a.jpg", RED)

    assert site.imported(file, "--owner", owner, "--wait")["imported"] == 1
    assert [(image["version"], image["status"]) for image in site.images(owner=owner)] == [(2, "processed")]
