"""The renderer's own program. Its standard input is a socket to the pool."""

import contextlib
import ctypes
import json
import os
import resource
import signal
import socket
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path

from stillroom.backends.renderer.wire import LENGTHS, Fields, preamble
from stillroom.imaging.render import measure, render
from stillroom.imaging.results import Rendered
from stillroom.rules.errors import Problem
from stillroom.rules.recipes import Recipe

PR_SET_PDEATHSIG = 1
# Answering a request or committing a row takes a moment, and should not wait behind a render.
NICENESS = 10


def main() -> None:
    _become_expendable()
    with socket.socket(fileno=0) as pool, pool.makefile("rb") as requests:
        pool.setblocking(True)
        # If the parent died before the request above to die with it, this is where that shows.
        pool.sendall(preamble({"is": "ready"}, b""))
        while lengths := requests.read(LENGTHS.size):
            text, data = LENGTHS.unpack(lengths)
            for fields, answer in _answers(json.loads(requests.read(text)), requests.read(data)):
                pool.sendall(preamble(fields, answer))
                pool.sendall(answer)


def _become_expendable() -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.signal(signal.SIGPROF, signal.SIG_DFL)
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
        # When memory runs out, the kernel should take a renderer and not its worker.
        with contextlib.suppress(OSError):
            Path("/proc/self/oom_score_adj").write_text("1000")
    os.nice(NICENESS)


def _answers(request: Fields, data: bytes) -> Iterator[tuple[Fields, bytes]]:
    _limit(request["seconds"], request["memory"])
    try:
        if request["is"] == "measure":
            yield {"is": "size", "size": measure(data)}, b""
        else:
            recipes = [Recipe.loads(text) for text in request["recipes"]]
            for result in render(data, recipes, placeholder=request["placeholder"]):
                if isinstance(result, Rendered):
                    size = [result.width, result.height]
                    yield {"is": "variant", "index": result.index, "size": size}, result.data
                else:
                    looks = {"color": result.color, "data_url": result.data_url}
                    yield {"is": "placeholder", **looks}, result.sketch
        end: Fields = {"is": "done"}
    except Problem as problem:
        end = {"is": "refused", "code": problem.code, "detail": problem.detail, "limit": problem.limit}
    except MemoryError:
        end = {"is": "failed", "code": "render_out_of_memory"}
    except Exception:
        traceback.print_exc()
        end = {"is": "failed", "code": "render_crashed"}
    signal.setitimer(signal.ITIMER_PROF, 0)
    yield end, b""


def _limit(seconds: float, memory: int) -> None:
    # The timer counts CPU time, and its signal ends the process even in the middle of native code.
    signal.setitimer(signal.ITIMER_PROF, seconds)
    hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
    with contextlib.suppress(ValueError, OSError):  # Not every system has this limit.
        soft = memory if hard == resource.RLIM_INFINITY else min(memory, hard)
        resource.setrlimit(resource.RLIMIT_DATA, (soft, hard))


if __name__ == "__main__":
    with contextlib.suppress(ConnectionError):
        main()
