"""What a render gives back."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Rendered:
    index: int  # into the recipes that were asked for
    data: bytes = field(repr=False)
    width: int
    height: int


@dataclass(frozen=True)
class Placeholder:
    color: str  # #rrggbb
    data_url: str
    sketch: bytes = field(repr=False)  # for finding copies, with `imaging.likeness`
