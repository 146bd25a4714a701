"""Downloading a picture from somebody else's web server, for `?url=` and for `import`."""

import zlib
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing
from functools import cache
from http.client import responses
from http.cookiejar import CookieJar, DefaultCookiePolicy

import httpx

from stillroom import RELEASE
from stillroom.retrying import Transient, Unreachable
from stillroom.rules.errors import FetchRefused
from stillroom.rules.uploads import too_large

# A host that picks the format by Accept would send a recompressed copy to one who names WebP or AVIF.
HEADERS = {"user-agent": f"stillroom/{RELEASE}", "accept": "*/*", "accept-encoding": "identity"}
UNPACKED_BYTES = 64 * 1024
_tls = cache(httpx.create_ssl_context)  # Reading the certificates costs more than most downloads.


def open_client() -> httpx.AsyncClient:
    """It holds no credential and keeps no cookies. The deadline for a download is the caller's to set."""
    no_cookies = CookieJar(DefaultCookiePolicy(allowed_domains=[]))
    timeout = httpx.Timeout(None, connect=10)
    return httpx.AsyncClient(headers=HEADERS, cookies=no_cookies, timeout=timeout, verify=_tls())


async def download(
    http: httpx.AsyncClient,
    url: httpx.URL | str,
    max_bytes: int,
    *,
    redirects: int,
    check_redirect: Callable[[httpx.URL], None] = lambda _: None,
) -> AsyncGenerator[bytes]:
    """Yield the file in small pieces, or raise a `Problem` or a `Transient` that names no more than the host.

    A file that is announced as over `max_bytes` is refused here. The caller counts the bytes that do arrive.
    """
    request = http.build_request("GET", url)
    # httpx would follow redirects too, but it reads the body of each into memory, with no limit.
    for _ in range(redirects + 1):
        host = request.url.netloc.decode()
        try:
            async with aclosing(await http.send(request, stream=True)) as answer:
                if not answer.next_request:
                    async for chunk in _body(answer, host, max_bytes):
                        yield chunk
                    return
            request = answer.next_request
            if (request.url.port or 0) >= 2**16:
                raise httpx.InvalidURL("httpx does not check the port, and fails oddly on it.")
        except (httpx.UnsupportedProtocol, httpx.InvalidURL, UnicodeError):
            raise FetchRefused(f"{host} redirects to something that is not a web address.") from None
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            cause = str(error) or "it does not answer"
            if "CERTIFICATE_VERIFY_FAILED" in cause:
                advice = "For a private authority, set SSL_CERT_FILE."
                raise FetchRefused(f"The certificate of {host} is not trusted: {cause}. {advice}") from None
            raise Unreachable(f"{host} cannot be reached: {cause}.") from None
        except (httpx.RequestError, zlib.error):  # These can quote the URL, with its signature.
            raise Transient(f"The answer from {host} broke off, or was malformed.") from None
        check_redirect(request.url)
    raise FetchRefused(f"The URL redirects more than {redirects} times.", limit=redirects)


def _body(answer: httpx.Response, host: str, max_bytes: int) -> AsyncIterator[bytes]:
    if (status := answer.status_code) != httpx.codes.OK:
        answered = f"{host} answered {status} {responses.get(status, '')}".strip() + "."
        if status >= 500 or status in (408, 429):
            raise Transient(answered, answer)
        advice = " If the URL is signed, it may have expired." if status in (401, 403) else ""
        raise FetchRefused(answered + advice)
    # A bucket sends an object as it was stored, whatever Accept-Encoding says.
    if any(name in answer.headers.get("content-encoding", "").lower() for name in ("gzip", "deflate")):
        return _unpacked(answer.aiter_raw())
    if (size := int(answer.headers.get("content-length", 0))) > max_bytes:
        raise too_large(max_bytes, size)
    return answer.aiter_raw()


async def _unpacked(chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    """httpx would unpack each chunk whole, to as much as a thousand times its size."""
    unpacker = zlib.decompressobj(zlib.MAX_WBITS + 32)  # It takes gzip's header or deflate's.
    async for chunk in chunks:
        while piece := unpacker.decompress(chunk, UNPACKED_BYTES):
            yield piece
            chunk = unpacker.unconsumed_tail
        if unpacker.unused_data:
            raise FetchRefused("The answer is compressed, and goes on after the end of its file.")
    if not unpacker.eof:
        raise zlib.error("The end is missing.")
