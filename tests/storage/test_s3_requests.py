"""What goes over the wire: one checksum, under the signature."""

import base64
import hashlib
import os
import ssl
import tempfile
import threading
from datetime import UTC, datetime, timedelta

import pytest
import trustme
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from stillroom.backends.storage import open_storage
from stillroom.rules.errors import Unavailable

CALCULATIONS = [None, "when_required", "WHEN_REQUIRED"]


def agreement(request, **answer):
    """A store repeats the checksum that it has checked."""
    checked = {name: request.headers[name] for name in ["x-amz-checksum-sha256"] if name in request.headers}
    return web.Response(headers=checked, **answer)


@pytest.fixture(params=["http", "https"])
async def received(request, aws, tmp_path, monkeypatch):
    """The headers and body of each request to a store that agrees to everything."""
    authority, context, received = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), []
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")

    async def agree(request):
        received.append(({k.lower(): v for k, v in request.headers.items()}, await request.read()))
        return agreement(request, text="<DeleteResult/>")

    server = RawTestServer(agree)
    await server.start_server(ssl=context if request.param == "https" else None)
    async with server:
        monkeypatch.setenv("AWS_ENDPOINT_URL", f"{request.param}://127.0.0.1:{server.port}")
        monkeypatch.setenv("AWS_CA_BUNDLE", str(tmp_path / "authority.pem"))
        yield received


@pytest.fixture(params=CALCULATIONS)
def calculation(request, aws, monkeypatch):
    if request.param:
        monkeypatch.setenv("AWS_REQUEST_CHECKSUM_CALCULATION", request.param)
    return (request.param or "when_supported").lower()


def checksums(headers):
    return {k: v for k, v in headers.items() if any(word in k for word in ("md5", "checksum", "trailer"))}


def encoded(algorithm, body):
    return base64.b64encode(hashlib.new(algorithm, body).digest()).decode()


async def test_a_delete_carries_one_checksum(received, calculation, tmp_path):
    async with open_storage("s3://bucket", tmp_path) as storage:
        await storage.delete(["a", "b"])

    [(headers, body)] = received
    assert checksums(headers) == {"content-md5": encoded("md5", body)}
    assert "content-md5" in headers["authorization"]


async def test_a_put_carries_one_checksum_which_is_signed(received, calculation, put, tmp_path):
    async with open_storage("s3://bucket", tmp_path) as storage:
        await put(storage, "key", b"as it is")

    [(headers, body)] = received
    assert body == b"as it is"
    assert checksums(headers) == (
        {"content-md5": encoded("md5", body)}
        if calculation == "when_required"
        else {"x-amz-checksum-sha256": encoded("sha256", body)}
    )
    assert all(name in headers["authorization"] for name in checksums(headers))


async def test_a_real_store_takes_both_and_no_body_is_read_on_the_event_loop(aws, calculation, put, tmp_path):
    content, readers, url = os.urandom(700_000), set(), aws.fresh_url()

    class Watched(tempfile.SpooledTemporaryFile):
        def read(self, size=-1):
            readers.add(threading.current_thread())
            return super().read(size)

    async with open_storage(url, tmp_path) as storage:
        with Watched(1) as file:
            file.write(content)
            await put(storage, "kept", content, body=file)
        await put(storage, "deleted")
        await storage.delete(["deleted"])
        with pytest.raises(Unavailable):
            await put(storage, "damaged", b"picture", body=b"pasture")

    assert aws.objects(url) == {"kept": len(content)}
    assert readers and threading.current_thread() not in readers


async def test_a_put_is_signed_for_its_region_and_session(received, put, tmp_path, monkeypatch):
    monkeypatch.setenv("AWS_DEFAULT_REGION", "eu-north-1")
    monkeypatch.setenv("AWS_SESSION_TOKEN", "a-token")
    async with open_storage("s3://bucket", tmp_path) as storage:
        await put(storage, "key")

    [(headers, _)] = received
    assert "/eu-north-1/s3/aws4_request" in headers["authorization"]
    assert headers["x-amz-security-token"] == "a-token"


@pytest.fixture
async def store(aws, monkeypatch):
    """A store that notes each request, and gives the `answers` in turn before it agrees to everything.

    It never sends "100 Continue".
    """

    async def answer(request):
        headers = {name.lower(): value for name, value in request.headers.items()}
        server.seen.append((request.method, request.raw_path, headers, await request.read()))
        return server.answers.pop(0) if server.answers else agreement(request)

    async with RawTestServer(answer) as server:
        server.seen, server.answers = [], []
        monkeypatch.setenv("AWS_ENDPOINT_URL", str(server.make_url("")))
        yield server


def refusal(status, code, more=""):
    return web.Response(status=status, text=f"<Error><Code>{code}</Code>{more}</Error>")


async def test_a_large_put_does_not_wait_for_100_continue(store, put, tmp_path):
    content = os.urandom(700_000)
    async with open_storage("s3://bucket", tmp_path) as storage:
        await put(storage, "key", content)

    assert [body for *_, body in store.seen] == [content]


async def test_a_file_is_sent_in_small_reads_and_again_from_its_start(store, put, tmp_path):
    content, reads = os.urandom(700_000), []
    store.answers.append(refusal(500, "InternalError"))

    class Watched(tempfile.SpooledTemporaryFile):
        def read(self, size):
            reads.append(size)
            return super().read(size)

    async with open_storage("s3://bucket", tmp_path) as storage:
        with Watched(1) as file:
            file.write(content)
            await put(storage, "key", content, body=file)

    assert [body for *_, body in store.seen] == [content, content]
    assert 0 < min(reads) <= max(reads) <= 64 * 1024


async def test_a_store_that_ignores_sha256_is_sent_md5(store, put, tmp_path):
    store.answers.append(web.Response())
    async with open_storage("s3://bucket", tmp_path) as storage:
        await put(storage, "first", b"one")
        await put(storage, "second", b"two")

    assert [(path, checksums(headers)) for _, path, headers, _ in store.seen] == [
        ("/bucket/first", {"x-amz-checksum-sha256": encoded("sha256", b"one")}),
        ("/bucket/first", {"content-md5": encoded("md5", b"one")}),
        ("/bucket/second", {"content-md5": encoded("md5", b"two")}),
    ]


async def test_later_calls_go_to_the_region_that_the_first_was_sent_on_to(store, put, tmp_path):
    store.answers.append(refusal(400, "AuthorizationHeaderMalformed", "<Region>eu-north-1</Region>"))
    async with open_storage("s3://bucket", tmp_path) as storage:
        await put(storage, "first")
        await put(storage, "second")

    assert ["/eu-north-1/" in headers["authorization"] for _, _, headers, _ in store.seen] == [
        False,
        True,
        True,
    ]


async def test_a_read_follows_a_redirect(store, tmp_path):
    async def send_file(_):
        return web.Response(body=b"picture")

    async with RawTestServer(send_file) as other, open_storage("s3://bucket", tmp_path) as storage:
        store.answers.append(web.Response(status=307, headers={"Location": str(other.make_url("/file"))}))

        assert await storage.get("key") == b"picture"


async def test_later_calls_use_credentials_that_have_been_refreshed(store, put, tmp_path, monkeypatch):
    monkeypatch.setenv("AWS_SESSION_TOKEN", "old")
    # This close to their end, they are read again for each call.
    monkeypatch.setenv("AWS_CREDENTIAL_EXPIRATION", (datetime.now(UTC) + timedelta(minutes=5)).isoformat())
    async with open_storage("s3://bucket", tmp_path) as storage:
        await put(storage, "key")
        monkeypatch.setenv("AWS_SESSION_TOKEN", "new")
        await put(storage, "key")

    assert [headers["x-amz-security-token"] for _, _, headers, _ in store.seen] == ["old", "new"]


@pytest.mark.parametrize(
    ("status", "code", "cause"), [(403, "ExpiredToken", "session token"), (503, "SlowDown", "SlowDown")]
)
async def test_a_refusal_is_named(store, put, tmp_path, status, code, cause):
    store.answers += [refusal(status, code) for _ in range(3)]
    async with open_storage("s3://bucket", tmp_path) as storage:
        with pytest.raises(Unavailable, match=cause):
            await put(storage, "key")


@pytest.mark.parametrize("status", [200, 500])
async def test_a_put_that_fails_is_sent_again_whole(store, put, tmp_path, status):
    store.answers.append(refusal(status, "InternalError"))
    async with open_storage("s3://bucket", tmp_path) as storage:
        await put(storage, "key")

    assert [body for *_, body in store.seen] == [b"picture", b"picture"]
