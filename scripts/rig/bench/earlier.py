"""An earlier commit of the service, installed from this repository's history with its own pinned packages."""

import subprocess
import sys
import tempfile
from pathlib import Path

from rig.bench import inputs
from rig.processes import Service

REPOSITORY = Path(__file__).parents[3]


def install(commit):
    """Return the class that runs that commit's `stillroom`."""
    home = inputs.CACHE / f"stillroom-{_git('rev-parse', '--verify', commit).decode().strip()}"
    if not (installed := home / "installed").exists():
        uv = Path(sys.executable).with_name("uv")
        with tempfile.TemporaryDirectory() as source:
            subprocess.run(["tar", "-x"], input=_git("archive", commit), cwd=source, check=True)
            subprocess.run([uv, "venv", "-q", "--clear", "--python", sys.executable, home], check=True)
            wanted = ["--compile-bytecode", "--requirement=requirements/runtime.txt", "."]
            subprocess.run([uv, "pip", "install", "-q", "--python", home, *wanted], cwd=source, check=True)
        installed.touch()

    class EarlierService(Service):
        def command(self):
            return [home / "bin/python", "-m", "stillroom", *self.args]

        def options(self):
            env = super().options()["env"]
            # It could put today's code ahead of the installed one.
            env.pop("PYTHONPATH", None)
            return {"env": env}

    return EarlierService


def _git(*args):
    return subprocess.check_output(["git", *args], cwd=REPOSITORY)
