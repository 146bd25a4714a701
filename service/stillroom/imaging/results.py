"""What a render gives back."""

from dataclasses import dataclass, field

from stillroom.rules.edits import Edits, Focal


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
    # For finding copies, with `imaging.likeness`. It is of the whole original.
    sketch: bytes = field(repr=False)
    edits: Edits  # those that the colour and the picture show


@dataclass(frozen=True)
class Found:
    """An automatic focal point. It comes before any file that is cropped round it."""

    edits: Edits
    focal: Focal


Result = Rendered | Placeholder | Found
