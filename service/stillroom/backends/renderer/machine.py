"""What the system says about memory."""

import contextlib
from pathlib import Path

import psutil

CGROUPS = Path("/sys/fs/cgroup")


def usable_memory(cgroups: Path = CGROUPS, membership: Path = Path("/proc/self/cgroup")) -> int:
    """Return the machine's memory, or the tightest limit of any control group that holds this process."""
    files = [cgroups / "memory.max", cgroups / "memory/memory.limit_in_bytes"]
    with contextlib.suppress(OSError):
        for line in membership.read_text().splitlines():
            _, controllers, path = line.split(":", 2)
            for group in (own := Path(path.lstrip("/")), *own.parents):
                if not controllers:
                    files.append(cgroups / group / "memory.max")
                elif "memory" in controllers.split(","):
                    files.append(cgroups / "memory" / group / "memory.limit_in_bytes")
    limits = [psutil.virtual_memory().total]
    for file in files:
        with contextlib.suppress(OSError, ValueError):  # No limit is written as "max".
            limits.append(int(file.read_text()))
    return min(limits)
