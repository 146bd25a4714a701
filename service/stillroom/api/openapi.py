"""What FastAPI cannot work out about the API by itself."""

from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi

from stillroom import schemas
from stillroom.api.gate import GUARDED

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
        for operation in operations.values():
            if path.startswith(GUARDED):
                operation["security"] = [{"bearer": []}]
            for parameter in operation.get("parameters", ()):
                _correct(parameter)
    return document


def _correct(parameter: dict[str, Any]) -> None:
    schema = parameter["schema"]
    # A parameter can be left out, but it cannot be null.
    schema.update(*[option for option in schema.pop("anyOf", ()) if option != {"type": "null"}])
    if parameter["name"] == "Idempotency-Key":
        # Checked by hand, because its absence has a status and a code of its own.
        parameter["required"] = True
        schema.update(minLength=1, maxLength=255, pattern="^[ -~]+$")
