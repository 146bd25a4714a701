"""The refusals that several checks share, in words for whoever picked the file."""

from stillroom.rules.errors import ImageTooLarge, Undecodable


def quoted(text: str) -> str:
    # A CSS escape can make half a character, which JSON cannot hold.
    text = "".join(filter(str.isprintable, " ".join(text[:500].split())))
    return f'"{text[:60]}…"' if len(text) > 60 else f'"{text}"'


def outside(target: str) -> Undecodable:
    return Undecodable(
        f"The SVG refers to {quoted(target)}, which is outside the file. "
        "Export it again with its images embedded and no linked styles or fonts."
    )


def undrawable(what: str, remedy: str = "Export it again without that") -> Undecodable:
    return Undecodable(f"The SVG uses {what}, which cannot be drawn here. {remedy}, or upload a PNG.")


def too_complex(what: str, limit: int) -> ImageTooLarge:
    return ImageTooLarge(
        f"The SVG has more than the limit of {limit:,} {what}. Simplify it, or upload a PNG.", limit=limit
    )


class Allowance:
    """Counts work that a small file can multiply, and refuses the file once there is too much."""

    def __init__(self, what: str, limit: int) -> None:
        self._what, self._limit, self._spent = what, limit, 0

    def spend(self, amount: int = 1) -> None:
        self._spent += amount
        if self._spent > self._limit:
            raise too_complex(self._what, self._limit)
