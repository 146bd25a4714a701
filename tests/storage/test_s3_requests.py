"""What goes over the wire: one checksum, and a signature of the known hash."""

import base64
import hashlib
import io
import os
import ssl
import threading

import pytest
import trustme
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from botocore import auth

from stillroom.backends.storage import open_storage
from stillroom.rules.errors import Unavailable

CALCULATIONS = [None, "when_supported", "when_required", "WHEN_REQUIRED"]


@pytest.fixture(params=["http", "https"])
async def received(request, aws, tmp_path, monkeypatch):
    """The headers and body of each request to a store that agrees to everything."""
    authority, context, received = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), []
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")

    async def agree(request):
        received.append(({k.lower(): v for k, v in request.headers.items()}, await request.read()))
        return web.Response(text="<DeleteResult/>")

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


async def test_a_put_carries_one_checksum_and_signs_its_hash(received, calculation, put, tmp_path):
    async with open_storage("s3://bucket", tmp_path) as storage:
        await put(storage, "key", b"as it is")

    [(headers, body)] = received
    assert body == b"as it is"
    assert checksums(headers) == (
        {"content-md5": encoded("md5", body)}
        if calculation == "when_required"
        else {"x-amz-checksum-sha256": encoded("sha256", body)}
    )
    assert headers["x-amz-content-sha256"] == hashlib.sha256(body).hexdigest()
    assert "x-amz-content-sha256" in headers["authorization"]


async def test_a_real_store_takes_both_and_no_body_is_read_on_the_event_loop(aws, calculation, put, tmp_path):
    content, readers, url = os.urandom(700_000), set(), aws.fresh_url()

    class Watched(io.BytesIO):
        def read(self, size=-1):
            readers.add(threading.current_thread())
            return super().read(size)

    async with open_storage(url, tmp_path) as storage:
        await put(storage, "kept", content, body=Watched(content))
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


async def test_other_clients_keep_the_signers_that_botocore_came_with(aws, put, tmp_path):
    async with open_storage(aws.fresh_url(), tmp_path) as storage:
        await put(storage, "key")

    assert {signer.__module__.partition(".")[0] for signer in auth.AUTH_TYPE_MAPS.values()} == {"botocore"}
