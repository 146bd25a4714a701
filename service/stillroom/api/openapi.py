"""What FastAPI cannot work out about the API by itself."""

from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi

from stillroom import schemas
from stillroom.api.gate import is_guarded

DESCRIPTION = (
    "Upload a picture under an `Idempotency-Key`, poll or wait, and show its variants. "
    "To try it here, press **Authorize** and give an API key."
)


def describe(app: FastAPI) -> dict[str, Any]:
    document = get_openapi(title=app.title, version=app.version, description=DESCRIPTION, routes=app.routes)
    components = document["components"]
    components["schemas"]["Problem"] = schemas.Problem.model_json_schema()
    components["securitySchemes"] = {
        "bearer": {"type": "http", "scheme": "bearer", "description": "An API key, or an upload token."}
    }
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            if is_guarded(method.upper(), path):
                operation["security"] = [{"bearer": []}]
            for parameter in operation.get("parameters", ()):
                _correct(parameter, path)
    return document


def _correct(parameter: dict[str, Any], path: str) -> None:
    schema = parameter["schema"]
    # A parameter can be left out, but it cannot be null.
    schema.update(*[option for option in schema.pop("anyOf", ()) if option != {"type": "null"}])
    # These headers are checked by hand, because their absence has a status and a code of its own.
    if parameter["name"] in ("tus-resumable", "upload-length", "upload-offset"):
        parameter["required"] = True
    if parameter["name"] == "Idempotency-Key":
        parameter["required"] = path.endswith("/rollback")
        schema.update(minLength=1, maxLength=255, pattern="^[ -~]+$")
