"""Which heads and subjects a `cover` crop keeps, in a folder of photos that has a `boxes.tsv`."""

import csv
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from stillroom.rules.edits import Focal
from stillroom.rules.geometry import Size, lay_out
from stillroom.rules.presets import Preset

# A box counts as kept if no edge is cut by more than this much of the picture.
TOLERANCE = 0.01


class Verdict(NamedTuple):
    file: str
    kind: str  # "face" for a whole head, or "subject"
    kept: bool


def kept(folder: Path, focal_of: Callable[[Path], Focal], shape: Size) -> list[Verdict]:
    """Judge each row of `boxes.tsv`: `file`, `kind`, and `x0`, `y0`, `x1`, `y1` in fractions of the picture."""
    (cover,), verdicts = Preset(width=shape[0], height=shape[1], fit="cover").recipes("").values(), []
    for row in csv.DictReader((folder / "boxes.tsv").read_text().splitlines(), delimiter="\t"):
        path = folder / row["file"]
        with Image.open(path) as photo:
            width, height = photo.size
        left, top, right, bottom = lay_out(cover.with_focal(focal_of(path)), (width, height)).crop
        x0, y0, x1, y1 = (float(row[edge]) for edge in ("x0", "y0", "x1", "y1"))
        cut = max(left / width - x0, top / height - y0, x1 - right / width, y1 - bottom / height)
        verdicts.append(Verdict(row["file"], row["kind"], cut <= TOLERANCE))
    return verdicts
