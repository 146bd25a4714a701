"""What a decoder gives."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from PIL import Image

from stillroom.rules.geometry import Size

if TYPE_CHECKING:  # FFmpeg is loaded only for a picture that needs it.
    import av


@dataclass(frozen=True)
class Frame:
    """Pixels as stored: not yet turned, and in the file's own colours."""

    picture: Image.Image
    profile: bytes | None
    shrink: float = 1  # stored pixels for each of these, along a side
    milliseconds: float = 0
    subsampling: Size = (1, 1)  # of a plane of colour: how much further it is shrunk, across and down


def depth_of(frame: "av.VideoFrame") -> int:
    return frame.format.components[0].bits


def planes_of(frame: "av.VideoFrame") -> list[Image.Image]:
    """Return each plane of FFmpeg's frame as a picture, without copying it."""
    mode = "L" if depth_of(frame) == 8 else "I;16"
    return [
        Image.frombuffer(mode, (plane.width, plane.height), plane, "raw", mode, plane.line_size, 1)  # type: ignore[arg-type]
        for plane in frame.planes
    ]
