"""The hash that finds candidates. It is stored and indexed, so it belongs to the sketch's format.

Each bit says whether one colour channel of one cell of a coarse grid lies in an odd or an even band of levels.
A small change flips few bits, and a large one flips half. Bits that compare cells with each other would be noise
wherever a picture is plain, and the same for every colour.
"""

from functools import cache
from itertools import cycle, product
from operator import getitem

from stillroom.imaging.likeness.sketch import BLACK, WHITE, Sketch, Window, read

GRID, BITS = 4, 64
# The grid keeps clear of the edges, so that a cropped copy still has all that its original's hash was made from.
MARGIN = 0.18
# The widths differ, or colours that are two bands apart would have the same hash.
BANDS = range(32, 48)
# Black and white are common, and compression moves them by a few levels, so no band ends this near to either.
CLEARANCE = 4

Cut = tuple[float, float]  # the shares that a crop takes from the two ends of one axis
UNCUT = (0.0, 0.0)
SMALL_CUTS = (UNCUT, (0.05, 0.0), (0.0, 0.05), (0.025, 0.025), (0.05, 0.05))
ONE_SIDED_CUTS = ((0.025, 0.0), (0.0, 0.025), (0.075, 0.0), (0.0, 0.075), (0.1, 0.0), (0.0, 0.1))
CROPS = (
    *product(SMALL_CUTS, SMALL_CUTS),
    *product(ONE_SIDED_CUTS, [UNCUT]),
    *product([UNCUT], ONE_SIDED_CUTS),
)
# Hard compression moves the colour of a plain area, which in a plain picture is every cell at once.
TINTS = tuple(product((-3, 3), repeat=3))


def hash_of(sketch: bytes) -> int:
    """Return a signed 64-bit number."""
    return _hash(_levels(read(sketch), _cropped(UNCUT, UNCUT)))


def probes(sketch: bytes) -> list[int]:
    """Return the sketch's own hash, then those of its likely crops, originals and recompressions."""
    opened = read(sketch)
    windows = (window(*crop) for crop in CROPS for window in (_cropped, _extended))
    own, *moved = (_levels(opened, window) for window in windows)
    tinted = (
        bytes(min(max(level + change, 0), 255) for level, change in zip(own, cycle(tint))) for tint in TINTS
    )
    return list(dict.fromkeys(map(_hash, (own, *moved, *tinted))))


def keys_of(hashed: int) -> list[int]:
    """Return the hash rotated so that each of its quarters leads in turn. The first is the hash itself.

    A copy's hash nearly always has one whole quarter in common with some probe. In an index of each key, it then
    stands next to that probe, so a few rows either side are enough however many pictures look alike.
    """
    unsigned = hashed % 2**BITS
    doubled = unsigned << BITS | unsigned
    return [_signed((doubled >> (BITS - turn)) % 2**BITS) for turn in range(0, BITS, BITS // 4)]


def _cropped(across: Cut, down: Cut) -> Window:
    """Return where the grid of such a crop lies in this picture."""
    (left, right), (top, bottom) = across, down
    x, y = MARGIN * (1 - left - right), MARGIN * (1 - top - bottom)
    return Window(left + x, top + y, 1 - right - x, 1 - bottom - y)


def _extended(across: Cut, down: Cut) -> Window:
    """Return where the original's grid lies in this picture, if this is such a crop."""
    (left, right), (top, bottom) = across, down
    x, y = 1 - left - right, 1 - top - bottom
    return Window((MARGIN - left) / x, (MARGIN - top) / y, (1 - MARGIN - left) / x, (1 - MARGIN - top) / y)


def _levels(sketch: Sketch, window: Window) -> bytes:
    return sketch.colours_in(window, GRID).convert("RGB").tobytes()


def _hash(levels: bytes) -> int:
    return _signed(sum(map(getitem, _bits_by_level(), levels)))


def _signed(unsigned: int) -> int:
    return unsigned - 2**BITS if unsigned >= 2 ** (BITS - 1) else unsigned


@cache
def _bits_by_level() -> list[list[int]]:
    """For each channel of each cell, the bits that each of its levels sets."""
    tables = [[0] * 256 for _ in range(GRID**2 * 3)]
    for bit in range(BITS):
        # Each quarter of the hash covers every cell, and has its bands in other places than the other quarters.
        quarter, cell = divmod(bit, GRID**2)
        band = BANDS[cell * 7 % len(BANDS)]
        offsets = [
            offset
            for offset in range(band)
            if all(CLEARANCE <= (level + offset) % band < band - CLEARANCE for level in (BLACK, WHITE))
        ]
        offset = offsets[(cell * 5 + quarter * len(offsets) // 4) % len(offsets)]
        table = tables[cell * 3 + (cell + quarter) % 3]
        for level in range(256):
            table[level] |= ((level + offset) // band % 2) << bit
    return tables
