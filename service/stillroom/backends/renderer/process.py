"""One renderer, as its parent sees it."""

import asyncio
import contextlib
import json
import os
import pickle
import signal
import socket
import subprocess
import sys
from collections.abc import Callable
from typing import Self

import psutil

from stillroom.backends.renderer.wire import LENGTHS, Fields, Limits, Request, result_of
from stillroom.imaging.results import Result
from stillroom.rules.errors import ImageTooLarge, Misconfigured, Unavailable, Undecodable

# Only what the interpreter needs to find its libraries. Credentials stay with the parent.
INHERITED = (
    "PYTHONPATH",
    "PYTHONHOME",
    "PYTHONUSERBASE",
    "PYTHONDONTWRITEBYTECODE",
    "LD_LIBRARY_PATH",
    "HOME",
)
# Keep freed memory for the next photo: having the kernel clear fresh pages is a tenth of a render.
ALLOCATOR = {
    "MALLOC_MMAP_THRESHOLD_": str(32 * 2**20),
    "MALLOC_TRIM_THRESHOLD_": str(160 * 2**20),
    "MALLOC_ARENA_MAX": "1",
}
START_SECONDS = 30
READ_BYTES = 2**17
ENDS = ("done", "refused", "failed")
REFUSALS = {ImageTooLarge.code: ImageTooLarge, Misconfigured.code: Misconfigured}
# A SIGKILL that did not come from here is the kernel's, when memory has run out.
DEATHS = {-signal.SIGPROF: "render_timeout", -signal.SIGKILL: "render_out_of_memory"}
DETAILS = {
    "render_crashed": "The picture crashed its renderer. Save it again from an image editor, then upload it.",
    "render_timeout": "The picture took too long to render. Upload a smaller or shorter one.",
    "render_out_of_memory": "The picture needed more memory than its renderer has. Upload a smaller one.",
}


class RendererFailed(Exception):
    """The renderer died, hung or ran out of memory over a picture."""

    def __init__(self, code: str, detail: str | None = None) -> None:
        self.code, self.detail = code, detail or DETAILS[code]
        super().__init__(self.detail)


class Renderer:
    def __init__(self) -> None:
        self._socket, theirs = socket.socketpair()
        self._socket.setblocking(False)
        # The child inherits the mask and keeps it. So a signal to the whole group never reaches it, even
        # while it starts, and the parent decides whether its work is finished or handed back.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM})
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", f"{__package__}.child"],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                env={name: os.environ[name] for name in INHERITED if name in os.environ} | ALLOCATOR,
            )
        except OSError:
            self._socket.close()
            raise
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
            theirs.close()
        self._status = psutil.Process(self._process.pid)
        self._received = bytearray()
        self._sound = True  # False during a job, and after one that did not end in an orderly way
        self._paused = False
        self._killed_for: str | None = None
        self.jobs = 0

    @classmethod
    async def start(cls) -> Self:
        """Return a renderer that is ready for work, or raise Unavailable."""
        try:
            async with contextlib.AsyncExitStack() as on_failure, asyncio.timeout(START_SECONDS):
                on_failure.push_async_callback((renderer := cls()).stop)
                await renderer.receive()
                on_failure.pop_all()
        except (OSError, EOFError) as error:
            raise Unavailable("A renderer could not be started.") from error
        return renderer

    @property
    def ready(self) -> bool:
        return self._sound and not self._killed_for and self._process.poll() is None

    def resident_bytes(self) -> int:
        try:
            return self._status.memory_info().rss
        except psutil.Error:
            return 0

    def let_run(self, running: bool) -> None:
        if running == self._paused:
            self._paused = not running
            self._process.send_signal(signal.SIGCONT if running else signal.SIGSTOP)

    async def run(
        self, request: Request, limits: Limits, data: bytes, deliver: Callable[[Result], object]
    ) -> Fields:
        """Do one job, and return the answer that ends it."""
        self.jobs += 1
        self._sound = False
        watcher = asyncio.create_task(self._kill_if_hung(limits.seconds))
        try:
            for part in (pickle.dumps((request, limits, len(data))), data):
                await asyncio.get_running_loop().sock_sendall(self._socket, part)
            while (answer := await self.receive())[0]["is"] not in ENDS:
                deliver(result_of(request, *answer))
        except (OSError, EOFError):
            await self.stop()
            cause = DEATHS.get(self._process.returncode, "render_crashed")
            raise RendererFailed(self._killed_for or cause) from None
        except ValueError:
            raise RendererFailed("render_crashed") from None
        finally:
            watcher.cancel()
        end = answer[0]
        if end["is"] == "failed":
            raise RendererFailed(end["code"])
        self._sound = True
        if end["is"] == "refused":
            raise REFUSALS.get(end["code"], Undecodable)(end["detail"], limit=end["limit"])
        return end

    async def receive(self) -> tuple[Fields, bytes]:
        text, data = LENGTHS.unpack(await self._read(LENGTHS.size))
        return json.loads(await self._read(text)), await self._read(data)

    def kill(self, code: str) -> None:
        self._killed_for = code
        self._process.kill()

    async def stop(self) -> None:
        """Return once the process has gone, and its memory with it."""
        self._process.kill()
        try:
            await asyncio.to_thread(self._process.wait)
        finally:
            self._socket.close()

    async def _read(self, length: int) -> bytes:
        """Take whatever has come, so that a short message costs one turn of the loop."""
        while len(self._received) < length:
            if not (more := await asyncio.get_running_loop().sock_recv(self._socket, READ_BYTES)):
                raise EOFError
            self._received += more
        taken, self._received = self._received, self._received[length:]
        return bytes(memoryview(taken)[:length])

    async def _kill_if_hung(self, seconds: float) -> None:
        """Hung means using no CPU at all, which a busy machine does not cause. A Mac calls any process running.

        Ticks are counted, and not the clock, so a machine that was frozen loses only one.
        """
        tick, idle, used = min(1, seconds / 4), 0.0, 0.0
        with contextlib.suppress(psutil.Error):
            while idle < seconds:
                await asyncio.sleep(tick)
                times = self._status.cpu_times()
                before, used = used, times.user + times.system
                if used > before:
                    idle = 0
                elif not self._paused:
                    idle += tick
            self.kill("render_timeout")
