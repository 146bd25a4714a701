"""The parts of a guide that can be run."""

import json
import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"
SERVE = "stillroom serve\n"


class Guide:
    def __init__(self, name):
        text = (DOCS / name).read_text(encoding="utf-8")
        self._blocks = re.findall(r"^```(\w+)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)

    def blocks(self, language):
        return [text for kind, text in self._blocks if kind == language]

    @property
    def commands(self):
        """All but the one that starts the service."""
        return "".join(text for text in self.blocks("sh") if not text.endswith(SERVE))

    @property
    def token_request(self):
        return json.loads(re.search("upload-tokens --json '(.*?)'", self.commands)[1])

    def configure(self, folder, shop="https://shop.example"):
        """Save the configuration in `folder`, and return the variables that the service is started with."""
        [start] = (text for text in self.blocks("sh") if text.endswith(SERVE))
        words = start.removesuffix(SERVE).replace("https://shop.example", shop).split()
        env = dict(word.split("=") for word in words)
        config = folder / env["STILLROOM_CONFIG"]
        config.write_text("".join(self.blocks("toml")))
        return env | {"STILLROOM_CONFIG": config}

    def page(self, service):
        return self.blocks("html")[0].replace("https://images.example", service)
