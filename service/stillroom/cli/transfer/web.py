"""Reading a picture from a web server."""

import socket
import ssl
from contextlib import aclosing
from http.cookiejar import CookieJar, DefaultCookiePolicy

import httpx

from stillroom import RELEASE
from stillroom.cli.transfer.address import WebAddress
from stillroom.cli.transfer.entry import Unusable
from stillroom.cli.transfer.spool import Passing, Spool
from stillroom.client.retrying import PASSING_STATUSES, retry_after

MAX_REDIRECTS = 10
# A host that picks the format by Accept would send a recompressed copy to one who names WebP or AVIF.
HEADERS = {"user-agent": f"stillroom/{RELEASE}", "accept": "*/*", "accept-encoding": "identity"}
DENIED = " Access is denied: if the URL is signed, it may have expired."


def web_client() -> httpx.AsyncClient:
    """A client of its own, which never holds the API key and keeps no cookies. The spool keeps the time."""
    no_cookies = CookieJar(DefaultCookiePolicy(allowed_domains=[]))
    return httpx.AsyncClient(headers=HEADERS, cookies=no_cookies, timeout=httpx.Timeout(None, connect=10))


async def read_url(http: httpx.AsyncClient, address: WebAddress, spool: Spool) -> None:
    try:
        request = http.build_request("GET", address.url)
        # httpx would follow redirects too, but it reads the body of each into memory, with no limit.
        for _ in range(MAX_REDIRECTS + 1):
            async with aclosing(await http.send(request, stream=True)) as response:
                if not response.next_request:
                    return await _read(response, spool)
                request = response.next_request
            if (request.url.port or 0) >= 2**16:
                raise httpx.InvalidURL("httpx does not check the port, and fails oddly on it.")
    except (httpx.UnsupportedProtocol, httpx.InvalidURL, UnicodeError):
        raise Unusable(
            f"A URL of {address.host} is not a web address, or redirects to one that is not."
        ) from None
    except httpx.RequestError as error:
        raise _explained(error, request.url.netloc.decode()) from None
    raise Unusable(f"{address.host} redirects more than {MAX_REDIRECTS} times.")


async def _read(response: httpx.Response, spool: Spool) -> None:
    status, host = response.status_code, response.url.netloc.decode()
    if status != httpx.codes.OK:
        answered = f"{host} answered {status} {httpx.codes.get_reason_phrase(status)}".strip() + "."
        if status in PASSING_STATUSES or 520 <= status <= 524:  # Cloudflare's, for an origin that is down.
            raise Passing(answered, retry_after(response))
        raise Unusable(answered + DENIED * (status in (401, 403)))
    await spool.fill(response.aiter_bytes(), int(response.headers.get("content-length", 0)))
    spool.file.seek(0)
    # The type alone does not tell, since careless servers give it to pictures too.
    if "html" in response.headers.get("content-type", "") and spool.file.read(1024).lstrip()[:1] == b"<":
        raise Unusable(f"{host} sent a web page (HTML), such as a login or a preview, and not the picture.")


def _explained(error: httpx.RequestError, host: str) -> Unusable | Passing:
    """httpx's own messages are not passed on, since they can quote the URL."""
    cause: BaseException | None = error
    while cause:
        if isinstance(cause, ssl.SSLCertVerificationError):
            return Unusable(
                f"The certificate of {host} is not trusted: {cause.verify_message.rstrip('.')}. "
                "For a private authority, set SSL_CERT_FILE."
            )
        if isinstance(cause, ssl.SSLError) and getattr(cause, "reason", "") == "WRONG_VERSION_NUMBER":
            return Unusable(f"{host} does not speak HTTPS.")
        if isinstance(cause, socket.gaierror):
            return Passing(f"The name of {host} cannot be resolved.", unreachable=True)
        cause = cause.__cause__ or cause.__context__
    if isinstance(error, httpx.ConnectError | httpx.ConnectTimeout | httpx.ProxyError):
        return Passing(f"{host} cannot be reached.", unreachable=True)
    return Passing(f"The answer from {host} broke off, or was malformed.")
