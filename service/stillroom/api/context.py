"""What a route is handed: the service's resources, and who is calling."""

import asyncio
import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any

from cachetools import cached
from fastapi import Depends, Request
from fastapi.openapi.utils import get_openapi
from fastapi.routing import APIRoute

from stillroom.api.credentials import Credentials, link_text
from stillroom.api.shares import Share, Shares
from stillroom.rules.access import Caller
from stillroom.rules.errors import InvalidRequest, PreconditionFailed
from stillroom.rules.keys import in_private_folder
from stillroom.rules.views import View
from stillroom.workflows.library.fallbacks import Fallbacks
from stillroom.workflows.library.heads import Heads
from stillroom.workflows.library.links import Links
from stillroom.workflows.library.named_keys import Keyring
from stillroom.workflows.library.serve import Showcase
from stillroom.workflows.library.sightings import Sightings
from stillroom.workflows.library.watch import Watch
from stillroom.workflows.library.withdrawals import Withdrawals
from stillroom.workflows.runtime import Runtime

_HOST = re.compile(r"[A-Za-z0-9._-]+(:[0-9]+)?|\[[0-9A-Fa-f:.]+\](:[0-9]+)?")
_PREFIX = re.compile(r"(/[A-Za-z0-9._~-]+)+/?")
_SCHEME = re.compile("https?")


@dataclass
class Service:
    runtime: Runtime
    credentials: Credentials
    # Until start-up has ended, what it is waiting for.
    waiting_for: str | None = None
    # With no configuration file, until the database has said that it needs none.
    config_in_doubt: bool = False
    watch: Watch = field(init=False)
    withdrawals: Withdrawals = field(init=False)
    showcase: Showcase = field(init=False)
    links: Links = field(init=False)
    keyring: Keyring = field(init=False)
    shares: Shares = field(default_factory=Shares)
    body_turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    fallbacks: Fallbacks = field(init=False)

    def __post_init__(self) -> None:
        runtime = self.runtime
        self.watch, self.keyring, self.withdrawals = Watch(runtime), Keyring(runtime), Withdrawals(runtime)
        sightings = Sightings(runtime, Heads(runtime.catalog).read)
        self.showcase = Showcase(runtime, sightings, self.withdrawals)
        self.links = Links(runtime, sightings, self.watch, self.withdrawals)
        self.fallbacks = Fallbacks(runtime)


class Context:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.service: Service = request.app.state.service
        # The gate sets both for a token.
        self.share: Share | None = request.scope.get("share")
        self.runtime: Runtime = request.scope.get("runtime") or self.service.runtime

    @property
    def caller(self) -> Caller:
        """Set by the gate for every path that it guards."""
        caller: Caller = self.request.scope["caller"]
        return caller

    @cached_property
    def base_url(self) -> str:
        """Where the caller reached the service.

        Forwarded headers are believed whoever sent them. They only shape answers that no shared cache keeps,
        so a caller who lies misleads nobody else.
        """
        if stated := self.runtime.settings.base_url:
            return stated
        scheme = self._header("x-forwarded-proto", _SCHEME) or self.request.scope["scheme"]
        host = self._header("x-forwarded-host", _HOST) or self._header("host", _HOST) or "localhost"
        return f"{scheme}://{host}{self._header('x-forwarded-prefix', _PREFIX).rstrip('/')}"

    def media_url(self, key: str, *, as_blocked: bool = False) -> str:
        if in_private_folder(key):
            query = self.service.credentials.signed_query(key, self.runtime.now(), as_blocked=as_blocked)
            return f"{self.base_url}/media/{key}?{query}"
        return f"{self.runtime.settings.media_url(self.base_url)}/{key}"

    def link_ends(self, view: View, preset: str) -> tuple[str, str]:
        """Return what stands before and after a variant's name in the links to a lazy preset."""
        query = f"?v={(stamp := view.live_stamp)}"
        if view.private:
            query += "&" + self.service.credentials.signed_query(
                link_text(view.id, preset, stamp), self.runtime.now()
            )
        return f"{self.base_url}/i/{view.id}/", query

    def signed_for(self, text: str, *, as_blocked: bool = False) -> int:
        """Return how many more seconds the request's signature is good for this key or link, or raise."""
        expires, signature = (self.request.query_params.get(name, "") for name in ("expires", "signature"))
        return self.service.credentials.seconds_left(
            text, expires, signature, self.runtime.now(), as_blocked=as_blocked
        )

    def _header(self, name: str, shape: re.Pattern[str]) -> str:
        first = self.request.headers.get(name, "").partition(",")[0].strip()
        return first if shape.fullmatch(first) else ""


def described_query(*names: str) -> dict[str, Any]:
    """For the busiest routes, which read these and make their context by themselves, to save a third of their CPU."""
    return {"parameters": [{"name": name, "in": "query", "schema": {"type": "string"}} for name in names]}


@cached({}, key=lambda route: (route.path, *route.methods))
def _query_names(route: APIRoute) -> set[str]:
    """Return the query parameters that the route's OpenAPI description lists."""
    paths = get_openapi(title="Route", version="1", routes=[route])["paths"]
    listed = (each.get("parameters", ()) for operations in paths.values() for each in operations.values())
    return {each["name"] for parameters in listed for each in parameters if each["in"] == "query"}


def _refuse_what_would_be_passed_over(request: Request) -> None:
    """A route that passed over `?owner=` or If-Match would do, or tell, far more than was asked."""
    # Neither of these two changes what a request does. jQuery adds the second to get past caches.
    known = {"wait", "_", *_query_names(request.scope["route"])}
    if unknown := [name for name in request.query_params if name not in known]:
        raise InvalidRequest(f"{unknown[0][:100]}: this route has no such query parameter.")
    if request.scope["caller"].if_match not in ("", "*") and "image_id" not in request.path_params:
        raise PreconditionFailed("Only an image has an ETag, so If-Match cannot match at this path.")


async def _context(request: Request) -> Context:
    scope = request.scope
    if (
        "caller" in scope
        and scope["path"].startswith("/v1/")
        and (scope["query_string"] or scope["caller"].if_match)
    ):
        _refuse_what_would_be_passed_over(request)
    return Context(request)


Call = Annotated[Context, Depends(_context)]
