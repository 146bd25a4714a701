"""Made-up sketches: unrelated pictures, and two crowds that look alike, of plain colours and of products on white."""

import random
from functools import cache

from PIL import Image, ImageDraw

from stillroom.imaging.likeness import hash_of, keys_of, sketch_of

SIZE = (48, 48)
# By the last digit of an image's number. The other digits are unrelated pictures with random hashes.
KINDS = {"a plain picture": 0, "a product on white": 1, "a photo": 2}
DISTINCT = 20_000


def sketch(number):
    """Return the four keys and the sketch of image `number`."""
    which, kind = divmod(number, 10)
    if kind in KINDS.values():
        return _drawn(kind, which % DISTINCT)
    return (*keys_of(random.Random(number).getrandbits(64) - 2**63), _drawn(2, which % DISTINCT)[-1])


@cache
def _drawn(kind, seed):
    rng = random.Random(f"{kind} {seed}")
    picture = Image.new("RGB", SIZE, "white" if kind == 1 else tuple(rng.randbytes(3)))
    if kind == 1:
        left, top = rng.randint(8, 18), rng.randint(4, 14)
        ImageDraw.Draw(picture).rounded_rectangle(
            (left, top, 48 - left, 48 - top), 4, tuple(rng.randbytes(3))
        )
    elif kind == 2:
        picture = Image.frombytes("RGB", (4, 4), rng.randbytes(48)).resize(SIZE)
    data = sketch_of(picture, SIZE)
    return (*keys_of(hash_of(data)), data)
