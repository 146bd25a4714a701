"""uvicorn's HTTP/1.1, mended for clients that offer to switch to another protocol.

Java's HttpClient and `curl --http2` send `Upgrade: h2c`. httptools then takes the body for the new protocol's
bytes, and uvicorn, which does not switch, drops it. Its other parser, h11, keeps the body and is much slower.
So this file, alone, extends parts of uvicorn that are not documented. uvicorn 0.59 still needs it.
"""

from typing import Any

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol


class HttpProtocol(HttpToolsProtocol):
    """A request that offers an upgrade is not started, but parsed again without the offer."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.parser = _Parser(self)

    def on_headers_complete(self) -> None:
        if not self.offers_upgrade():
            super().on_headers_complete()

    def on_message_complete(self) -> None:
        if not self.offers_upgrade():
            super().on_message_complete()

    def offers_upgrade(self) -> bool:
        return self.parser.should_upgrade() and any(name == b"upgrade" for name, _ in self.headers)

    def head_without_offer(self) -> bytes:
        line = b"%s %s HTTP/%s" % (
            self.parser.get_method(),
            self.url,
            self.parser.get_http_version().encode(),
        )
        fields = (b"%s: %s" % field for field in self.headers if field[0] != b"upgrade")
        return b"\r\n".join([line, *fields, b"", b""])


class _Parser(httptools.HttpRequestParser):
    def __init__(self, protocol: HttpProtocol) -> None:
        super().__init__(protocol)
        self.set_dangerous_leniencies(lenient_data_after_close=True)  # as uvicorn sets its own
        self._protocol = protocol

    def feed_data(self, data: Any) -> None:
        protocol = self._protocol
        while True:
            try:
                return httptools.HttpRequestParser.feed_data(protocol.parser, data)
            except httptools.HttpParserUpgrade as stop:
                if not protocol.offers_upgrade():
                    raise
                data = protocol.head_without_offer() + data[stop.args[0] :]
                protocol.parser = _Parser(protocol)
