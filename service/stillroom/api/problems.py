"""Errors as RFC 9457 answers, and as entries in the OpenAPI file."""

from collections import defaultdict
from typing import Any

import orjson
from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.routing import Match
from starlette.types import Scope

from stillroom.api import tus
from stillroom.rules import errors
from stillroom.rules.errors import Problem
from stillroom.rules.fields import invalid

MEDIA_TYPE = "application/problem+json"
RETRY_AFTER_SECONDS = 2


def _body(kind: type[Problem], detail: str) -> dict[str, Any]:
    title = kind.__doc__
    return {
        "type": f"urn:stillroom:{kind.code}",
        "title": title,
        "status": kind.status,
        "code": kind.code,
        "detail": detail,
    }


def problem_response(problem: Problem, request: Scope) -> Response:
    kind = next(kind for kind in type(problem).__mro__ if "code" in vars(kind))
    kind = tus.as_clients_expect(kind, request)
    # A detail can quote the caller, half of a surrogate pair included.
    body = _body(kind, problem.detail.encode(errors="replace").decode())
    if problem.limit is not None:
        body["limit"] = problem.limit
    media_type = MEDIA_TYPE
    if from_widget(asked := Headers(scope=request)):
        body["error"] = {"message": body["detail"]}  # CKEditor takes any answer without it for a success.
        # Dropzone sends this header, reads no other type, and shows `error` as text.
        if "x-requested-with" in asked:
            body["error"], media_type = body["detail"], "application/json"
    headers = {"cache-control": "no-store"}
    match problem:
        case errors.Unauthorized():
            headers["www-authenticate"] = "Bearer"
        case errors.Busy() | errors.Unavailable() | errors.UploadLocked():
            headers["retry-after"] = str(RETRY_AFTER_SECONDS)
        case errors.RateLimited():
            headers["retry-after"] = str(problem.retry_after)
        case errors.MethodNotAllowed(limit=list(allowed)):
            headers["allow"] = ", ".join(allowed)
        case errors.BodyTimeout():
            headers["connection"] = "close"
        case errors.UnsupportedTusVersion():
            headers["tus-version"] = tus.VERSION
        case errors.RangeNotSatisfiable():
            headers["content-range"] = f"bytes */{problem.limit}"
    return Response(orjson.dumps(body), kind.status, headers, media_type)


def from_widget(headers: Headers) -> bool:
    """Stock widgets post forms, and can make no Idempotency-Key."""
    return "idempotency-key" not in headers and headers.get("content-type", "").startswith("multipart/")


async def on_invalid_request(request: Request, error: Exception) -> Response:
    assert isinstance(error, RequestValidationError)
    return problem_response(invalid(error.errors()), request.scope)


async def on_framework_error(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return problem_response(_framework_problem(request, error), request.scope)


def _framework_problem(request: Request, error: HTTPException) -> Problem:
    if isinstance(error.__cause__, Problem):  # FastAPI wraps whatever reading a body raises.
        return error.__cause__
    if error.status_code == errors.MethodNotAllowed.status:
        allowed = _methods_of(request)
        return errors.MethodNotAllowed(f"This path takes {', '.join(allowed)}.", limit=allowed)
    if error.status_code == errors.NotFound.status:
        return errors.NotFound("There is nothing at this path. /docs lists what there is.")
    return errors.BadBody("The body is not valid JSON, or is nested too deeply.")


def _methods_of(request: Request) -> list[str]:
    return [
        method
        for method in ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE")
        if any(
            route.matches({**request.scope, "method": method})[0] is Match.FULL
            for route in request.app.routes
        )
    ]


def problems(*kinds: type[Problem]) -> dict[int | str, dict[str, Any]]:
    """Describe a route's errors. Any route can also meet an outage, or a fault of ours."""
    by_status: dict[int, list[type[Problem]]] = defaultdict(list)
    listed: list[type[Problem]] = [*kinds, errors.Unavailable, errors.InternalError]
    for kind in dict.fromkeys(listed):
        by_status[kind.status].append(kind)
    return {
        status: {
            "description": "; ".join(f"`{kind.code}`: {kind.__doc__}" for kind in group),
            "content": {
                MEDIA_TYPE: {
                    "schema": {"$ref": "#/components/schemas/Problem"},
                    "examples": {kind.code: {"value": _body(kind, "The cause, in words.")} for kind in group},
                }
            },
        }
        for status, group in sorted(by_status.items())
    }


# What every route under /v1 can answer, and what every route with a JSON body adds.
API = (errors.Unauthorized, errors.Forbidden, errors.InvalidRequest, errors.RateLimited)
WRITE = (*API, errors.PreconditionFailed, errors.DiskFull)
JSON_WRITE = (*WRITE, errors.BadBody, errors.BodyTimeout, errors.TooLarge)
