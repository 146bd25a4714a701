"""Putting the application together."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from fastapi import APIRouter, FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.telemetry import TelemetryConfig
from fastapi_offline import FastAPIOffline
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from stillroom import RELEASE
from stillroom.api import problems
from stillroom.api.context import Service
from stillroom.api.gate import Gate
from stillroom.api.limits import BodyLimits
from stillroom.api.openapi import describe
from stillroom.api.routes import (
    blocks,
    console,
    health,
    images,
    links,
    listing,
    media,
    owners,
    reference,
    resumable,
    service,
    uploads,
)
from stillroom.api.tus import Tus
from stillroom.rules.access import Caller, Right

# Routes are tried in order, so the busiest come first.
ROUTERS = (
    images.router,
    media.router,
    links.router,
    uploads.router,
    resumable.router,
    listing.router,
    owners.router,
    service.router,
    blocks.router,
    health.router,
    console.router,
    reference.router,
)
# FastAPI's own spans would hold paths and queries, with callers' text and signatures in them.
NO_TELEMETRY = TelemetryConfig(tracing=False, metrics=False, logs=False)


class _ApiCors:
    """Public files allow every origin, and must not vary by it in a CDN."""

    def __init__(self, app: ASGIApp, /, **options: Any) -> None:
        self._app, self._with_cors = app, CORSMiddleware(app, **options)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        public = scope["path"].startswith(("/media/images/", "/i/", "/by/")) and scope["method"] != "OPTIONS"
        app = self._app if public else self._with_cors
        await app(scope, receive, send)


def create_app(resources: Service | None, origins: Sequence[str] = ()) -> FastAPI:
    """With no resources, the application can only describe itself."""
    app = FastAPIOffline(
        docs_url=None,
        redoc_url=None,
        static_url=f"/{reference.ASSETS}",
        title="Stillroom",
        version=RELEASE,
        redirect_slashes=False,
        telemetry=NO_TELEMETRY,
    )
    _assemble(app, resources, ROUTERS)
    app.add_middleware(Tus)
    app.openapi = cache(partial(describe, app))  # type: ignore[method-assign]
    if origins:
        # Outside the gate, so that a preflight needs no credential and errors get the headers too.
        app.add_middleware(
            _ApiCors,
            allow_origins=origins,
            allow_methods=("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"),
            allow_headers=("*",),  # Widgets add headers of their own.
            expose_headers=(
                *("ETag", "Idempotent-Replayed", "Location", "Retry-After", "X-Request-Id"),
                *("Tus-Extension", "Tus-Max-Size", "Tus-Resumable", "Tus-Version"),
                *("Upload-Expires", "Upload-Length", "Upload-Matched", "Upload-Metadata", "Upload-Offset"),
            ),
            max_age=7200,
        )
    return app


def create_probe_app(resources: Service) -> FastAPI:
    """What a worker answers, and an API process on its metrics port."""
    app = FastAPI(openapi_url=None, telemetry=NO_TELEMETRY)
    _assemble(app, resources, [health.router], anyone=Caller("anyone", frozenset([Right.METRICS])))
    return app


def _assemble(
    app: FastAPI, resources: Service | None, routers: Sequence[APIRouter], anyone: Caller | None = None
) -> None:
    app.state.service = resources
    for router in routers:
        app.include_router(router, generate_unique_id_function=lambda route: route.name)
    app.add_exception_handler(RequestValidationError, problems.on_invalid_request)
    app.add_exception_handler(HTTPException, problems.on_framework_error)
    app.add_middleware(BodyLimits)
    app.add_middleware(Gate, anyone)
