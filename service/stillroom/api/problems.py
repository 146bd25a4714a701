"""Errors as RFC 9457 answers, and as entries in the OpenAPI file."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import orjson
from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.routing import Match

from stillroom.rules import errors
from stillroom.rules.errors import Problem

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


def problem_response(problem: Problem) -> Response:
    kind = errors.Unavailable if isinstance(problem, errors.Misconfigured) else type(problem)
    # A detail can quote the caller, half of a surrogate pair included.
    body = _body(kind, problem.detail.encode(errors="replace").decode())
    if problem.limit is not None:
        body["limit"] = problem.limit
    headers = {"cache-control": "no-store"}
    match problem:
        case errors.Unauthorized():
            headers["www-authenticate"] = "Bearer"
        case errors.Busy() | errors.Unavailable():
            headers["retry-after"] = str(RETRY_AFTER_SECONDS)
        case errors.RateLimited():
            headers["retry-after"] = str(problem.retry_after)
        case errors.MethodNotAllowed(limit=list(allowed)):
            headers["allow"] = ", ".join(allowed)
        case errors.BodyTimeout():
            headers["connection"] = "close"
        case errors.RangeNotSatisfiable():
            headers["content-range"] = f"bytes */{problem.limit}"
    return Response(orjson.dumps(body), problem.status, headers, MEDIA_TYPE)


def invalid(faults: Sequence[Any]) -> Problem:
    """Word the first of pydantic's errors."""
    fault = faults[0]
    if fault["type"] == "json_invalid":
        return errors.BadBody("The body is not valid JSON.")
    if isinstance(fault.get("input"), bytes):
        return errors.InvalidRequest("Send the body as JSON, with `Content-Type: application/json`.")
    where = ".".join(str(part)[:100] for part in fault["loc"] if part not in ("body", "query", "path"))
    reason = fault["msg"].removeprefix("Value error, ")
    if fault["type"] == "string_pattern_mismatch" and "x00" in reason:
        reason = "must not hold control characters"
    return errors.InvalidRequest(f"{where or 'The body, which is JSON'}: {reason}.")


async def on_invalid_request(_: Request, error: Exception) -> Response:
    assert isinstance(error, RequestValidationError)
    return problem_response(invalid(error.errors()))


async def on_framework_error(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    if isinstance(error.__cause__, Problem):  # FastAPI wraps whatever reading a body raises.
        return problem_response(error.__cause__)
    if error.status_code == errors.MethodNotAllowed.status:
        allowed = _methods_of(request)
        return problem_response(
            errors.MethodNotAllowed(f"This path takes {', '.join(allowed)}.", limit=allowed)
        )
    if error.status_code == errors.NotFound.status:
        return problem_response(errors.NotFound("There is nothing at this path. /docs lists what there is."))
    return problem_response(errors.BadBody("The body is not valid JSON, or is nested too deeply."))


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
