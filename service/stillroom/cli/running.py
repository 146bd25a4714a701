"""What the commands that reach the backends share."""

import asyncio
import os
import resource
import sys
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import uvloop

from stillroom.cli.terminal import say
from stillroom.rules.errors import BadSetting
from stillroom.settings import Settings, load_config, load_settings
from stillroom.telemetry import configure_logging
from stillroom.workflows.runtime import Runtime, open_runtime
from stillroom.workflows.upkeep import claim

T = TypeVar("T")

# A Mac calls its hard limit infinite, and may refuse more than the first of these.
OPEN_FILES = (10_240, 65_536)


def run(main: Coroutine[Any, Any, T]) -> T:
    _allow_more_open_files()
    with asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner:
        return runner.run(main)


def _allow_more_open_files() -> None:
    """A Mac starts a process with 256, and Linux often with 1,024. Each upload takes three."""
    for wanted in OPEN_FILES:
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            if 0 <= soft < most:
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


def require_database(settings: Settings) -> None:
    """Only `serve` and `migrate` may start a new embedded service."""
    if not settings.database_url and not (settings.data_dir / "stillroom.db").exists():
        raise BadSetting(
            f"There is no database in {settings.data_dir}. Set STILLROOM_DATABASE_URL or STILLROOM_DATA_DIR."
        )


@asynccontextmanager
async def command_runtime() -> AsyncIterator[Runtime]:
    """For a command that runs to an end. It stops, and does not wait, if a backend is down."""
    settings = load_settings()
    configure_logging("warning")
    require_database(settings)
    async with open_runtime(settings, load_config(settings.config)) as runtime:
        yield runtime


@asynccontextmanager
async def checked_runtime() -> AsyncIterator[Runtime]:
    async with command_runtime() as runtime:
        if unclaimed := await claim.check_reading(runtime):
            say(unclaimed.detail)
        yield runtime


def usable_cpus() -> int:
    """Count the CPUs that affinity and a container's quota allow."""
    cpus = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    with suppress(OSError, ValueError):  # No quota is written as "max".
        quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_text().split())
        return max(1, min(cpus, round(quota / period)))
    return cpus
