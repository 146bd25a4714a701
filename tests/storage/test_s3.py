"""What only S3 can get wrong: settings, refusals and outages."""

import asyncio
import os
import ssl
import subprocess
import sys

import pytest
import trustme
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from rig.ports import claim_port
from rig.proxy import Mode, Proxy
from stillroom.backends.storage import NotDeleted, open_storage, protocol
from stillroom.rules.errors import BadSetting, Misconfigured, Unavailable


@pytest.fixture
def proxy(aws, monkeypatch):
    with Proxy(aws) as proxy:
        monkeypatch.setenv("AWS_ENDPOINT_URL", proxy.url)
        yield proxy


@pytest.fixture
def store_url(aws, proxy):
    return aws.fresh_url()


@pytest.fixture
def failures(put):
    """Make every kind of call, and return what each raised or returned."""

    async def failures(storage):
        reads = storage.get("k"), storage.size("k"), storage.stream("k"), anext(storage.scan(), None)
        writes = put(storage, "k"), put(storage, "k", bytes(2_000_000)), storage.delete(["k"])
        return await asyncio.gather(*reads, *writes, storage.check(), return_exceptions=True)

    return failures


async def test_an_object_carries_its_headers_for_a_cdn(aws, put, tmp_path):
    bucket = aws.create_bucket()
    async with open_storage(f"s3://{bucket}", tmp_path) as storage:
        await put(storage, "a/b", cache_control="public, immutable")

    stored = aws.client().head_object(Bucket=bucket, Key="a/b")
    assert (stored["ContentType"], stored["CacheControl"]) == ("image/webp", "public, immutable")


async def test_a_prefix_does_not_reach_a_longer_one(aws, put, tmp_path):
    url = aws.fresh_url()
    async with open_storage(url + "/", tmp_path) as ours, open_storage(url + "0", tmp_path) as theirs:
        await put(ours, "ours")
        await put(theirs, "theirs")

        assert [stored.key async for stored in ours.scan()] == ["ours"]
    assert aws.objects(url) == {"ours": 7}


async def test_the_checksum_header_can_be_turned_off(aws, put, tmp_path, monkeypatch):
    monkeypatch.setenv("AWS_REQUEST_CHECKSUM_CALCULATION", "when_required")
    url = aws.fresh_url()
    async with open_storage(url, tmp_path) as storage:
        await put(storage, "key")

    key = url.rpartition("/")[2] + "/key"
    stored = aws.client().head_object(Bucket=aws.BUCKET, Key=key, ChecksumMode="ENABLED")
    assert not [name for name in stored if name.startswith("Checksum")]


@pytest.mark.parametrize("variable", ["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"])
async def test_a_wrong_credential_is_named_and_not_quoted(aws, failures, tmp_path, monkeypatch, variable):
    monkeypatch.setenv(variable, "hunter2")

    async with open_storage(aws.fresh_url(), tmp_path) as storage:
        for error in await failures(storage):
            assert isinstance(error, Misconfigured)
            assert variable in error.detail
            assert "hunter2" not in error.detail


async def test_missing_credentials_are_named(aws, failures, tmp_path, monkeypatch):
    monkeypatch.delenv("AWS_ACCESS_KEY_ID")
    monkeypatch.delenv("AWS_SECRET_ACCESS_KEY")

    async with open_storage(aws.fresh_url(), tmp_path) as storage:
        for error in await failures(storage):
            assert isinstance(error, Misconfigured)
            assert "AWS_ACCESS_KEY_ID" in error.detail


async def test_over_tls_an_untrusted_certificate_is_named_and_a_body_has_no_trailer(
    aws, failures, put, tmp_path, monkeypatch
):
    authority, context, received = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), []
    authority.issue_cert("127.0.0.1").configure_cert(context)

    async def store(request):
        received.append((request.headers.get("Content-Encoding"), await request.read()))
        return web.Response(headers={"x-amz-checksum-sha256": request.headers["x-amz-checksum-sha256"]})

    server = RawTestServer(store)
    await server.start_server(ssl=context)
    async with server:
        monkeypatch.setenv("AWS_ENDPOINT_URL", f"https://127.0.0.1:{server.port}")
        async with open_storage("s3://bucket", tmp_path) as storage:
            for error in await failures(storage):
                assert isinstance(error, Misconfigured) and "AWS_CA_BUNDLE" in error.detail

        authority.cert_pem.write_to_path(tmp_path / "authority.pem")
        monkeypatch.setenv("AWS_CA_BUNDLE", str(tmp_path / "authority.pem"))
        async with open_storage("s3://bucket", tmp_path) as storage:
            await put(storage, "k", b"as it is")
    assert received == [(None, b"as it is")]


async def test_a_missing_bucket_is_not_a_missing_key(aws, failures, tmp_path):
    async with open_storage("s3://no-such-bucket/prefix", tmp_path) as storage:
        for error in await failures(storage):
            assert isinstance(error, Misconfigured)
            assert "STILLROOM_STORAGE_URL" in error.detail


@pytest.mark.parametrize(
    "variable, value",
    [
        ("AWS_ENDPOINT_URL", "127.0.0.1:9000"),
        ("AWS_ENDPOINT_URL", "not a url"),
        ("AWS_ENDPOINT_URL", "ftp://127.0.0.1"),
        ("AWS_ENDPOINT_URL", "http://127.0.0.1:port"),
        ("AWS_SECRET_ACCESS_KEY", ""),
        ("AWS_REQUEST_CHECKSUM_CALCULATION", "never"),
    ],
)
async def test_a_malformed_variable_stops_opening(aws, tmp_path, monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)

    with pytest.raises(BadSetting, match=variable):
        async with open_storage("s3://bucket", tmp_path):
            pass


@pytest.mark.parametrize("url", ["s3://", "bucket", "s3://key:secret@bucket"])
async def test_a_malformed_url_stops_opening(aws, tmp_path, url):
    with pytest.raises(BadSetting, match="STILLROOM_STORAGE_URL"):
        async with open_storage(url, tmp_path):
            pass


async def test_a_store_that_is_down_opens_and_reports_an_outage(aws, failures, tmp_path, monkeypatch):
    with claim_port() as unused:
        monkeypatch.setenv("AWS_ENDPOINT_URL", "http://{}:{}".format(*unused.getsockname()))

        async with open_storage(aws.fresh_url(), tmp_path) as storage:
            assert {type(error) for error in await failures(storage)} == {Unavailable}


@pytest.mark.parametrize("mode", [Mode.UNAVAILABLE, Mode.HANG])
async def test_every_call_ends_in_an_outage_and_works_after_it(
    storage, proxy, failures, put, monkeypatch, mode
):
    proxy.mode = mode
    with monkeypatch.context() as impatient:
        impatient.setattr(protocol, "BASE_SECONDS", 1)
        impatient.setattr(protocol, "SLOWEST_BYTES_A_SECOND", 10**9)
        assert {type(error) for error in await failures(storage)} == {Unavailable}

    proxy.mode = Mode.PASS
    await put(storage, "after")
    assert await storage.get("after") == b"picture"


async def test_a_write_whose_reply_is_lost_is_sent_again_whole(aws, storage, store_url, proxy, put):
    content = os.urandom(700_000)
    proxy.mode = Mode.DROP_REPLY

    with pytest.raises(Unavailable):
        await put(storage, "key", content)

    assert proxy.count("PUT") >= 3
    assert await storage.get("key") == content


async def test_a_download_that_stalls_ends_in_an_outage(aws, put, tmp_path, monkeypatch):
    async with open_storage(aws.fresh_url(), tmp_path) as storage:
        await put(storage, "key", bytes(40_000_000))
        download = await storage.stream("key")
        monkeypatch.setattr(protocol, "BASE_SECONDS", 0.2)
        aws.freeze()
        try:
            with pytest.raises(Unavailable, match="in time"):
                async for _ in download.chunks():
                    pass
        finally:
            aws.thaw()
            await download.aclose()


@pytest.mark.parametrize("code, cause", [("InternalError", "InternalError"), ("AccessDenied", "denied")])
async def test_a_failed_delete_inside_a_200_names_its_key_and_cause(aws, tmp_path, monkeypatch, code, cause):
    async def answer(_):
        return web.Response(
            text=f"<DeleteResult><Error><Key>prefix/k</Key><Code>{code}</Code></Error></DeleteResult>"
        )

    async with RawTestServer(answer) as server:
        monkeypatch.setenv("AWS_ENDPOINT_URL", str(server.make_url("")))
        async with open_storage("s3://bucket/prefix", tmp_path) as storage:
            with pytest.raises(NotDeleted, match=cause) as raised:
                await storage.delete(["j", "k", "l"])

    assert raised.value.keys == ["k"]


async def test_each_write_and_read_is_one_request(storage, proxy, put):
    await put(storage, "key")
    await (await storage.stream("key", (1, 2))).aclose()
    await storage.size("key")
    await storage.size("missing")

    assert proxy.requests.total() == 4


def test_the_embedded_default_does_not_import_boto():
    check = "import sys, stillroom.backends.storage; sys.exit('botocore' in sys.modules)"

    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
