"""Small files that take long to render."""

import io
import random
import struct

from PIL import Image


def dear_gif(side=700, frames=1000):
    """A noisy picture in which two far corners flicker, so that each frame is resized and encoded whole."""
    first = Image.frombytes("P", (side, side), random.Random(side).randbytes(side * side))
    first.putpalette(random.Random(0).randbytes(768))
    first.save(file := io.BytesIO(), "GIF", optimize=False)

    def dot(at, colour):
        # A clear code, one pixel and an end code, of three bits each.
        pixels = struct.pack("<H", 4 | colour << 3 | 5 << 6)
        control = b"!\xf9\x04\x04\x04\0\0\0"
        return control + b"," + struct.pack("<HHHHB", at, at, 1, 1, 0) + b"\x02\x02" + pixels + b"\0"

    dots = (dot(number % 2 * (side - 1), number // 2 % 4) for number in range(frames - 1))
    return file.getvalue().removesuffix(b";") + b"".join(dots) + b";"
