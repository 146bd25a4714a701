"""A long-running program that can be started, stopped, killed and frozen."""

import os
import signal
import subprocess
import tempfile
import time
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

import psutil

from rig import reaper
from rig.ports import HOST, claim_port

# Generous, because the machine may be small and busy.
PATIENCE = 60


def clean_environment():
    """Return this process's variables, without any that could point at someone's real service."""
    return {
        k: v
        for k, v in os.environ.items()
        if not k.startswith(("STILLROOM_", "AWS_", "PG", "WEED_", "OTEL_"))
    }


def answers(port, path):
    connection = HTTPConnection(HOST, port, timeout=2)
    try:
        connection.request("GET", path)
        return connection.getresponse().status == 200
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()


class Daemon:
    """Runs in a process group and a temporary folder of its own. Subclasses give `command` and `ready`."""

    stop_signal = signal.SIGTERM

    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix=f"stillroom-{type(self).__name__.lower()}-"))
        self._paths = []
        self.own(self.folder)
        self.log_path = self.folder / "log"
        self.process = None
        self._group = None
        self._claims = []

    def command(self):
        raise NotImplementedError

    def ready(self):
        raise NotImplementedError

    def options(self):
        """Return further arguments for Popen."""
        return {"env": clean_environment()}

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.close()
            raise

    def __exit__(self, *_):
        self.close()

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    def own(self, path):
        """Have a file or folder removed at the end."""
        self._paths.append(path)
        reaper.watch("path", str(path))

    def claim_port(self):
        self._claims.append(claim_port())
        return self._claims[-1].getsockname()[1]

    def start(self, wait=True):
        if not self.running:
            self.kill()
            with self.log_path.open("ab") as log:
                self.process = subprocess.Popen(
                    self.command(),
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    start_new_session=True,
                    **{"cwd": self.folder, **self.options()},
                )
            self._group = self.process.pid
            reaper.watch("group", self._group)
            if wait:
                self.wait_until_ready()
        return self

    def wait_until_ready(self):
        give_up = time.monotonic() + PATIENCE
        while not self.ready():
            if not self.running or time.monotonic() > give_up:
                self.kill()
                raise RuntimeError(f"{type(self).__name__} did not start:\n{self.log()[-4000:]}")
            time.sleep(0.03)

    def stop(self, timeout=PATIENCE):
        """Ask it to end, and return its exit code. If it will not, kill it and raise."""
        try:
            if self.running:
                self.thaw()
                self.process.send_signal(self.stop_signal)
            return self.process and self.process.wait(timeout)
        finally:
            self.kill()

    def kill(self):
        """Send SIGKILL to it and to all that it started."""
        if self._group:
            reaper.kill_family(self._group)
            self.process.wait()
            reaper.forget("group", self._group)
            self._group = None

    def restart(self):
        self.stop()
        return self.start()

    def freeze(self):
        if self.running:
            reaper.signal_family(self._group, signal.SIGSTOP)

    def thaw(self):
        if self.running:
            reaper.signal_family(self._group, signal.SIGCONT)

    def close(self):
        """Kill it, and give up its folder and ports."""
        self.kill()
        for path in self._paths:
            reaper.remove(path)
            reaper.forget("path", str(path))
        for claim in self._claims:
            claim.close()

    def log(self):
        return self.log_path.read_text(errors="replace")

    def pids(self):
        return [member.pid for member in self._family()]

    def cpu_seconds(self):
        """Return the CPU used since it last started, with that of its children, living and dead."""
        return self._total(lambda member: sum(member.cpu_times()[:4]))

    def rss(self):
        """Return the resident bytes of it and its children."""
        return self._total(lambda member: member.memory_info().rss)

    def _family(self):
        return reaper.family(self.process.pid) if self.running else []

    def _total(self, measure):
        if not self.running:
            raise RuntimeError(f"{type(self).__name__} is not running:\n{self.log()[-4000:]}")
        total = 0
        for member in self._family():
            with suppress(psutil.NoSuchProcess):
                total += measure(member)
        return total
