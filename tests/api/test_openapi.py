import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from pictures import BLUE, CUT_OFF, RED
from rig.processes import serve
from stillroom import schemas
from stillroom.api.app import create_app
from stillroom.rules import errors

pytestmark = pytest.mark.main_stack_only


FILE = Path(__file__).parents[2] / "openapi" / "openapi.json"


def test_the_file_matches_the_code():
    assert json.loads(FILE.read_text(encoding="utf-8")) == create_app(None).openapi(), "run scripts/openapi"


def test_every_error_is_in_the_file_and_in_the_manual():
    codes = {kind.code for kind in vars(errors).values() if hasattr(kind, "code")}
    for file in (FILE, FILE.parents[1] / "docs" / "api.md"):
        assert [code for code in codes if f"`{code}`" not in file.read_text(encoding="utf-8")] == []


async def test_answers_in_every_state_have_the_described_shape(world):
    image = await world.processed(RED, owner="a", focal='{"x": 0, "y": 1}')
    await world.run(await world.replace(image, CUT_OFF))
    await world.delete(await world.upload(RED))
    await world.upload(BLUE, token=(await world.token())["token"])
    for path, shape in {
        "/v1/images": schemas.ImagePage,
        f"/v1/images/{image['id']}/versions": schemas.History,
        "/v1/events": schemas.EventPage,
        "/v1/collections": schemas.Collections,
        "/v1/upload-limits?owner=a": schemas.UploadLimits,
        "/v1/stats": schemas.Stats,
    }.items():
        answer = await world.http.get(path)
        assert (
            shape.model_validate_json(answer.content).model_dump(mode="json", exclude_unset=True)
            == answer.json()
        )


def test_schemathesis_finds_no_fault(tmp_path):
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    (tmp_path / "hooks.py").write_text(
        "import schemathesis\n"
        "schemathesis.serializer.alias('application/offset+octet-stream', 'application/octet-stream')"
    )
    env = {**os.environ, "SCHEMATHESIS_HOOKS": "hooks"}
    with serve({"STILLROOM_API_KEYS": "fuzz"}) as api:
        command = [
            sys.executable,
            "-m",
            "schemathesis.cli",
            "run",
            str(FILE),
            "--url",
            api.url,
            "--checks",
            checks,
        ]
        options = [
            "-H",
            "Authorization: Bearer fuzz",
            "--seed",
            "1",
            "-n",
            "10",
            "--phases",
            "examples,fuzzing",
        ]
        result = subprocess.run(
            [*command, *options], cwd=tmp_path, env=env, capture_output=True, text=True, timeout=600
        )
    assert result.returncode == 0 and " passed" in result.stdout, result.stdout + result.stderr
