"""The renderer's own program. Its standard input is a socket to the pool."""

import contextlib
import ctypes
import json
import os
import pickle
import resource
import signal
import socket
import sys
import traceback
from functools import cache
from pathlib import Path
from typing import BinaryIO

from stillroom.backends.renderer.wire import LENGTHS, Fields, Limits, Request, answer_of
from stillroom.imaging.render import measure, render
from stillroom.imaging.subjects import check_model
from stillroom.rules.errors import Misconfigured, Problem

PR_SET_PDEATHSIG = 1
# Answering a request or committing a row takes a moment, and should not wait behind a render.
NICENESS = 10


def main() -> None:
    _become_expendable()
    pool = socket.socket(fileno=0)
    pool.setblocking(True)
    requests, answers = pool.makefile("rb"), pool.makefile("wb")
    # If the parent died before the request above to die with it, this is where that shows.
    _send(answers, {"is": "ready"})
    while True:
        request, limits, length = pickle.load(requests)
        _limit(limits)
        end = _attempt(answers, request, requests.read(length))
        signal.setitimer(signal.ITIMER_PROF, 0)
        _send(answers, end)


def _become_expendable() -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.signal(signal.SIGPROF, signal.SIG_DFL)
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
        # When memory runs out, the kernel should take a renderer and not its worker.
        with contextlib.suppress(OSError):
            Path("/proc/self/oom_score_adj").write_text("1000")
    os.nice(NICENESS)


def _limit(limits: Limits) -> None:
    # The timer counts CPU time, and its signal ends the process even in the middle of native code.
    signal.setitimer(signal.ITIMER_PROF, limits.seconds)
    hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
    with contextlib.suppress(ValueError, OSError):  # Not every system has this limit.
        soft = limits.memory if hard == resource.RLIM_INFINITY else min(limits.memory, hard)
        resource.setrlimit(resource.RLIMIT_DATA, (soft, hard))


def _attempt(answers: BinaryIO, request: Request, data: bytes) -> Fields:
    """Send each result, and return the answer that ends the job."""
    recipes, model = request.recipes or (), request.face_model
    try:
        if request.task == "measure":
            return {"is": "done", "size": measure(data)}
        if model and (request.task == "check_model" or not all(recipe.focal for recipe in recipes)):
            _require_model(model)
        if request.task == "render":
            for result in render(
                data, recipes, placeholder=request.placeholder, edits=request.edits, face_model=model
            ):
                _send(answers, *answer_of(result))
        return {"is": "done"}
    except Problem as problem:
        return {"is": "refused", "code": problem.code, "detail": problem.detail, "limit": problem.limit}
    except MemoryError:
        return {"is": "failed", "code": "render_out_of_memory"}
    except BaseException:  # A panic in a Rust library is not an Exception.
        traceback.print_exc()
        return {"is": "failed", "code": "render_crashed"}


@cache
def _require_model(path: str) -> None:
    """A model that has gone is no picture's fault, and a point that was found without it would stay for good."""
    try:
        check_model(path)
    except ValueError as error:
        raise Misconfigured(f"STILLROOM_FACE_MODEL: {error}") from None


def _send(answers: BinaryIO, fields: Fields, data: bytes = b"") -> None:
    text = json.dumps(fields).encode()
    answers.writelines([LENGTHS.pack(len(text), len(data)), text, data])
    answers.flush()


if __name__ == "__main__":
    with contextlib.suppress(ConnectionError, EOFError):  # The pool has gone.
        main()
