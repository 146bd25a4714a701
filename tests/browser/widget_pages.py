"""Each widget's page: the recipe in docs/widgets.md, or the widget with nothing but a URL and a token."""

import re
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[2]
NPM = ROOT / "tests" / "npm"
ESBUILD = [NPM / "node_modules/.bin/esbuild", "--bundle", "--format=esm", "--log-level=error"]
SERVICE = "https://images.example"
HEAD = '<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="/page.css">'

# Each follows its recipe's imports, in place of the rest.
_UPPY = 'new Uppy({ autoProceed: true }).use(Dashboard, { target: "#photos", inline: true })'
BARE = {
    "Uppy": _UPPY + ".use(XHRUpload, { endpoint: `${service}/v1/images`, headers });",
    "Uppy with tus": _UPPY + ".use(Tus, { endpoint: `${service}/v1/uploads`, headers });",
    "tus-js-client": """
        const say = (text) => () => (document.querySelector("output").value = text);
        document.querySelector("input").onchange = ({ target }) => new Upload(target.files[0], {
            endpoint: `${service}/v1/uploads`, headers, onSuccess: say("Uploaded"), onError: say("Failed"),
        }).start();""",
    "FilePond": 'create(document.querySelector("input"), { server: { url: `${service}/v1/images`, headers } });',
    "Dropzone": 'new Dropzone("#photos", { url: `${service}/v1/images`, headers });',
    "CKEditor 5": """
        await ClassicEditor.create({
            attachTo: document.querySelector("textarea"),
            licenseKey: "GPL",
            plugins: [Essentials, Paragraph, Image, ImageUpload, SimpleUploadAdapter],
            toolbar: ["uploadImage"],
            simpleUpload: { uploadUrl: `${service}/v1/images`, headers },
        });""",
}


def blocks(heading, language):
    sections = (ROOT / "docs" / "widgets.md").read_text(encoding="utf-8").split("\n## ")
    [section] = (text for text in sections if text.startswith(f"{heading}\n"))
    return re.findall(rf"^```{language}\n(.*?)^```", section, re.MULTILINE | re.DOTALL)


def script(name, bare):
    recipe = blocks(name, "js")
    if bare:
        recipe = [*re.findall("^import .*", recipe[-1], re.MULTILINE), BARE[name]]
    elif name == "tus-js-client":
        recipe.append(blocks("Uppy with tus", "js")[0])
    return "\n".join([*blocks("For every widget", "js"), *recipe, "window.kept = photos;"])


@cache
def files(name, bare):
    """Return the text and type of each path, with SERVICE still to be replaced."""
    with TemporaryDirectory() as folder:
        subprocess.run(
            [*ESBUILD, f"--outfile={folder}/page.js"],
            input=script(name, bare).encode(),
            cwd=NPM,
            check=True,
        )
        built = {path.suffix: path.read_text(encoding="utf-8") for path in Path(folder).iterdir()}
    [form] = blocks(name, "html")
    return {
        "/": (f'{HEAD}{form}<script type="module" src="/page.js"></script>', "text/html"),
        "/page.js": (built[".js"], "text/javascript"),
        "/page.css": (built.get(".css", ""), "text/css"),
    }
