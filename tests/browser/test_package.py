"""The module as an npm package: packed, installed, type-checked, bundled and run in Node."""

import json
import re
import shutil
import subprocess
import tomllib
from pathlib import Path

import httpx
import pytest

from browser.backend import API_KEY
from browser.scripts import padded
from pictures import BLUE, RED

ROOT = Path(__file__).parents[2]
SOURCE = ROOT / "service/stillroom/browser"
TOOLS = ROOT / "tests/npm/node_modules/.bin"
TSC = [TOOLS / "tsc", "--strict", "--noEmit", "--target", "es2022"]
NODENEXT = ["--module", "nodenext"]

PROGRAM = """
async function main([baseUrl, token, owner]) {
    const options = { baseUrl, token, owner };
    const small = await upload(new Blob([readFileSync("small.jpg")]), options);
    const large = await upload(await openAsBlob("large.jpg"), { ...options, replace: small });
    const original = await request("GET", `/v1/images/${large.id}/original`, { ...options, responseType: "blob" });
    const refused = await upload(new Blob(["plain words"]), options).catch((error) => error.code);
    const lost = await request("GET", "/v1/images", { token }).catch((error) => error.message);
    console.log(JSON.stringify([large.live_version, original.size, refused, lost]));
}
main(process.argv.slice(2));
"""
IMPORTS = (
    'import { openAsBlob, readFileSync } from "node:fs";\nimport { request, upload } from "stillroom";\n'
)


def output(folder, *command):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """An application that has installed the packed module."""
    folder = tmp_path_factory.mktemp("app")
    (folder / "package.json").write_text('{"type": "module"}')
    npm = ["npm", "--offline", "--no-audit", "--no-update-notifier", "--cache", folder / "cache"]
    packed = output(folder, *npm, "pack", SOURCE).split()[-1]
    output(folder, *npm, "install", f"./{packed}")
    (folder / "small.jpg").write_bytes(RED)
    (folder / "large.jpg").write_bytes(padded(BLUE, 3_000_000))
    (folder / "program.js").write_text(IMPORTS + PROGRAM)
    return folder


def test_the_package_holds_the_module_and_has_the_version_of_the_service(app):
    installed = app / "node_modules/stillroom"
    release = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]

    assert {path.name for path in installed.iterdir()} == {path.name for path in SOURCE.iterdir()}
    assert json.loads((installed / "package.json").read_text())["version"] == release


def test_each_file_imports_what_it_uses(app):
    """The service joins the files, and there a missing import would go unnoticed."""
    flags = ["--allowJs", "--checkJs", "--noEmit", "--target", "es2023", *NODENEXT]
    (app / "faulty.js").write_text("export const value = neverImported;")
    files = ["faulty.js", *SOURCE.glob("*.js")]
    checked = subprocess.run([TOOLS / "tsc", *flags, *files], cwd=app, capture_output=True, text=True)

    assert re.findall(r"Cannot find name '(\w+)'", checked.stdout) == ["neverImported"]


@pytest.mark.parametrize("program", ["program.js", "copying.js", "program.cjs"])
def test_it_uploads_in_node_as_a_package_as_a_copied_file_and_from_a_commonjs_bundle(
    app, service, owner, program
):
    if program == "copying.js":
        (app / "copied.js").write_bytes(httpx.get(f"{service.url}/stillroom.js").content)
        (app / program).write_text(IMPORTS.replace('"stillroom"', '"./copied.js"') + PROGRAM)
    if program == "program.cjs":
        flags = ["--bundle", "--format=cjs", "--platform=node", f"--outfile={program}"]
        output(app, TOOLS / "esbuild", "program.js", *flags)

    version, size, refused, lost = json.loads(output(app, "node", program, service.url, API_KEY, owner))

    assert (version, size, refused) == (2, 3_000_000, "unsupported_type")
    assert "baseUrl" in lost


@pytest.mark.parametrize(
    "resolution",
    [NODENEXT, ["--module", "esnext", "--moduleResolution", "bundler"]],
    ids=["nodenext", "bundler"],
)
def test_an_application_passes_a_strict_type_check(app, resolution):
    shutil.copy(ROOT / "tests/npm/usage.ts", app)

    output(app, *TSC, *resolution, "usage.ts")


def typescript(schema, schemas):
    """The type that an OpenAPI schema describes."""
    if "$ref" in schema:
        return typescript(schemas[schema["$ref"].rpartition("/")[2]], schemas)
    if "anyOf" in schema:
        return " | ".join(typescript(each, schemas) for each in schema["anyOf"])
    if "enum" in schema:
        return " | ".join(map(json.dumps, schema["enum"]))
    if "properties" in schema:
        fields = (f"{name}: {typescript(each, schemas)}" for name, each in schema["properties"].items())
        return f"{{ {'; '.join(fields)} }}"
    if schema["type"] == "object":
        values = schema["additionalProperties"]
        return f"Record<string, {'unknown' if values is True else typescript(values, schemas)}>"
    if schema["type"] == "array":
        return f"Array<{typescript(schema['items'], schemas)}>"
    return {"integer": "number"}.get(schema["type"], schema["type"])


def documented_options(heading):
    section = (ROOT / "docs/browser.md").read_text().partition(f"\n## `{heading}(")[2]
    table = section.partition("| Option |")[2].partition("\n\n")[0]
    return re.findall(r"`(\w+)`", "".join(row.split("|")[1] for row in table.splitlines()[1:]))


def test_the_types_match_the_exports_the_documented_options_and_the_openapi_file(app):
    schemas = json.loads((ROOT / "openapi/openapi.json").read_text())["components"]["schemas"]
    script = """import * as all from "stillroom";
        console.log(JSON.stringify([Object.keys(all), Object.keys(new all.StillroomError({}))]))"""
    exports, error_fields = json.loads(output(app, "node", "--input-type=module", "--eval", script))

    def union(names):
        return " | ".join(map(json.dumps, names))

    pairs = {
        "keyof typeof all": union(exports),
        "Exclude<keyof all.StillroomError, keyof Error> | 'name'": union(error_fields),
        "keyof all.UploadOptions": union(documented_options("upload")),
        "keyof all.PictureOptions": union(documented_options("picture")),
        "all.Image": typescript(schemas["Image"], schemas),
        "all.ImagePage": typescript(schemas["ImagePage"], schemas),
    }
    checks = (
        f"(declared: {declared}, real: {real}) => {{ declared = real; }};\n"
        f"(declared: {declared}, real: {real}) => {{ real = declared; }};\n"
        for declared, real in pairs.items()
    )
    (app / "drift.ts").write_text(f'import * as all from "stillroom";\n{"".join(checks)}')

    output(app, *TSC, *NODENEXT, "drift.ts")
