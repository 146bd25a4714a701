"""Telling the person who runs a command."""

import sys

from rich.console import Console
from rich.progress import Progress, ProgressColumn


def progress_bar(*further_columns: ProgressColumn) -> Progress:
    console = Console(stderr=True)
    return Progress(
        *Progress.get_default_columns(),
        *further_columns,
        console=console,
        transient=True,
        redirect_stdout=Console().is_terminal,
        disable=not console.is_terminal,
    )


def show(text: str) -> None:
    # A redirected output on Windows cannot spell every file name.
    print(_printable(text).encode(sys.stdout.encoding, "backslashreplace").decode(sys.stdout.encoding))


def say(text: str) -> None:
    """Tell the person, and leave standard output to results."""
    print(_printable(text), file=sys.stderr, flush=True)


def _printable(text: str) -> str:
    """File names and servers' messages must not reach the terminal as escape codes."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
