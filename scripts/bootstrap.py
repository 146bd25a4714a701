"""What the entry scripts share: a virtual environment and the servers' programs, from a bare Python."""

import fcntl
import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from rig.programs import find_program

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
BIN = VENV / "bin"
NPM = ROOT / "tests" / "npm"
UV = "uv==0.14.0"
# Each program, and the Debian package that has it.
SERVERS = {"initdb": "postgresql", "redis-server": "redis-server"}


def install(*names):
    """Install Stillroom and the pins in requirements/NAME.txt into .venv, unless they are there already."""
    pins = [ROOT / "requirements" / f"{name}.txt" for name in names]
    wanted = hashlib.sha256(b"".join(path.read_bytes() for path in [ROOT / "pyproject.toml", *pins]))
    stamp = VENV / f"installed-{'-'.join(names)}"
    with Path(__file__).open() as lock:
        # scripts/dev and scripts/test may be started together.
        fcntl.flock(lock, fcntl.LOCK_EX)
        if (BIN / "python").exists() and stamp.exists() and stamp.read_text() == wanted.hexdigest():
            return
        say(f"Installing the {' and '.join(names)} packages into {VENV}")
        requirements = [f"--requirement={path}" for path in pins]
        uv("pip", "install", "--compile-bytecode", "--python", BIN / "python", "-e", ".", *requirements)
        stamp.write_text(wanted.hexdigest())


def install_newest():
    """Install the newest releases that pyproject.toml allows into .venv-newest, and use that from here on."""
    global VENV, BIN
    VENV = ROOT / ".venv-newest"
    BIN = VENV / "bin"
    say(f"Installing the newest releases into {VENV}")
    wanted = ["-e", ".", "--requirement=pyproject.toml", "--all-extras", "--group=dev"]
    uv("pip", "install", "--compile-bytecode", "--python", BIN / "python", "--upgrade", *wanted)


def uv(*args):
    if not ((BIN / "python").exists() and (BIN / "uv").exists()):
        require_python(sys.version_info)
        if subprocess.call([sys.executable, "-m", "venv", VENV]):
            sys.exit("Python could not make a virtual environment. On Debian, install python3-venv.")
        run(BIN / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", UV)
    run(BIN / "uv", "--quiet", *args)


def require_python(version):
    # Read with a pattern, since a Python that is too old has no tomllib.
    stated = re.search(r'requires-python = ">=3\.(\d+),<3\.(\d+)"', (ROOT / "pyproject.toml").read_text())
    first, last = int(stated[1]), int(stated[2]) - 1
    if not (3, first) <= version[:2] <= (3, last):
        sys.exit(
            f"Stillroom installs on Python 3.{first} to 3.{last}, and this is {version[0]}.{version[1]}. "
            f"Run it with one of those, as in `python3.{last} {sys.argv[0]}`."
        )


def install_servers(**others):
    """Install PostgreSQL, Redis, SeaweedFS and any `program="debian-package"` that are missing."""
    missing = [package for program, package in {**SERVERS, **others}.items() if not find_program(program)]
    if missing and not _apt_install(missing):
        sys.exit(f"Install these, as Debian names them, and run this again: {' '.join(missing)}")
    if not find_program("weed", BIN):
        install("seaweedfs")


def install_npm_packages():
    """Install the pins in tests/npm into its node_modules, unless they are there already."""
    pins = [NPM / "package.json", NPM / "package-lock.json"]
    wanted = hashlib.sha256(b"".join(path.read_bytes() for path in pins)).hexdigest()
    stamp = NPM / "node_modules" / ".installed"
    with pins[0].open() as lock:
        # `npm ci` empties the folder first, so two runs must not overlap.
        fcntl.flock(lock, fcntl.LOCK_EX)
        if stamp.exists() and stamp.read_text() == wanted:
            return
        say(f"Installing the npm packages into {stamp.parent}")
        run("npm", "ci", "--prefix", NPM, "--include=dev", "--loglevel=error")
        stamp.write_text(wanted)


def enter():
    """Run the calling script again in .venv, unless it is there already."""
    if Path(sys.prefix).resolve() != VENV.resolve():
        become("python", *sys.argv)


def become(program, *args):
    """Replace this process with one of .venv's programs, so that signals reach it."""
    os.execv(BIN / program, [BIN / program, *args])


def run(*command):
    """Run a command in the checkout, and stop here if it fails."""
    if code := subprocess.call(command, cwd=ROOT):
        sys.exit(code)


def say(message):
    print(f"==> {message}", file=sys.stderr, flush=True)


def _apt_install(packages):
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    if not all(map(shutil.which, [*as_root, "apt-get"])):
        return False
    say(f"Installing {', '.join(packages)} with apt-get")
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.call([*apt, "update"])
    return subprocess.call([*apt, "install", "--no-install-recommends", *packages]) == 0
