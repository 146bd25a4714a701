"""Join decoded tiles while they are still planes of brightness and colour, and turn those into pixels."""

from functools import cached_property, partial

import av
from av.video.reformatter import ChromaLocation, ColorRange, Interpolation
from PIL import Image

from stillroom.imaging.frame import depth_of, planes_of
from stillroom.imaging.heic import gaps, matrices
from stillroom.imaging.heic.items import Coding
from stillroom.rules.geometry import Box, Size

# Without these FFmpeg repeats each colour sample, and on some CPUs comes out a level or two dark.
EXACT = Interpolation.FULL_CHR_H_INT | Interpolation.ACCURATE_RND
WIDENED = [min(255, max(0, round((level - 16) * 255 / 219))) for level in range(256)]
BAND_ROWS = 32  # Copying a plane in one piece would take twice its memory again.


class Planes:
    """A window of a picture. Every tile that reaches into it must be pasted before it is read."""

    def __init__(self, window: Box, first: av.VideoFrame, coding: Coding | None, *, grey: bool) -> None:
        """The tiles are like `first`, and `coding` is the container's. `grey` drops their colour."""
        self._coding = _coding_of(first, coding)
        self._like = _sampling(first)
        bits, across, down = self._like
        self._grey = grey or not across
        self._steps = [(1, 1)] if self._grey else [(1, 1), (across, down), (across, down)]
        across, down = self._steps[-1]
        # The planes hold whole colour samples, so they can be a pixel larger than the window on each side.
        left, top, right, bottom = window
        self._corner = x, y = left - left % across, top - top % down
        self.size = right - left, bottom - top
        self._window = (left - x, top - y, right - x, bottom - y)
        self._whole = width, height = right + -right % across - x, bottom + -bottom % down - y
        mode = "L" if bits == 8 else "I;16"
        self._planes = [Image.new(mode, (width // across, height // down)) for across, down in self._steps]
        self.zero_is_black = self._grey or self._coding.matrix == matrices.IDENTITY

    @property
    def resizable(self) -> bool:
        return self._window == (0, 0, *self._whole)

    def paste(self, tile: av.VideoFrame, corner: tuple[int, int]) -> None:
        if _sampling(tile) != self._like:
            raise ValueError("the tiles are not alike")
        x, y = corner[0] - self._corner[0], corner[1] - self._corner[1]
        for plane, source, (across, down) in zip(self._planes, planes_of(tile), self._steps, strict=False):
            plane.paste(source, (x // across, y // down))

    def check_whole(self) -> None:
        if not self.zero_is_black:
            gaps.check_colours(self._planes)

    def picture(self) -> Image.Image:
        """Return the window as L or RGB."""
        picture = self._converted(self._whole, Interpolation.BILINEAR)
        return picture if self.resizable else picture.crop(self._window)

    def resized(self, size: Size) -> Image.Image:
        """The same at another size, if `resizable`. A matrix is linear, so it may as well come after Lanczos."""
        return self._converted(size, Interpolation.LANCZOS)

    @cached_property
    def _frame(self) -> av.VideoFrame:
        """The planes, moved to where FFmpeg's scaler can read them."""
        bits, across, down = self._like
        name = (
            "gray" if self._grey else {(2, 2): "yuv420p", (2, 1): "yuv422p", (1, 1): "yuv444p"}[across, down]
        )
        frame = av.VideoFrame(*self._whole, name if bits == 8 else f"{name}{bits}le")
        frame.chroma_location = ChromaLocation.CENTER  # as libheif takes it
        for target in frame.planes:
            source, padded_width = self._planes.pop(0), target.line_size // (1 if bits == 8 else 2)
            for top in range(0, source.height, BAND_ROWS):
                bottom = min(top + BAND_ROWS, source.height)
                band = source.crop((0, top, padded_width, bottom)).tobytes()
                memoryview(target)[top * target.line_size : bottom * target.line_size] = band
        return frame

    def _converted(self, size: Size, interpolation: Interpolation) -> Image.Image:
        frame, coding = self._frame, self._coding
        # Pillow applies a matrix in less time, but deep samples would be rounded to 8 bits before it and after.
        direct = self._grey or (depth_of(frame) > 8 and coding.matrix in matrices.SHARES)
        frame.colorspace = coding.matrix if direct and not self._grey else matrices.BT_601
        frame.color_range = ColorRange.JPEG if coding.full_range or self._grey else ColorRange.MPEG
        scaled = partial(frame.reformat, *size, interpolation=interpolation | EXACT, threads=1)
        if not direct:
            picture = Image.merge("RGB", planes_of(scaled("yuv444p", dst_color_range=frame.color_range)))
            return picture.convert("RGB", matrices.to_rgb(coding))
        mode, name = ("L", "gray") if self._grey else ("RGB", "rgb24")
        (plane,) = scaled(name, dst_color_range=ColorRange.JPEG).planes
        picture = Image.frombytes(mode, size, plane, "raw", mode, plane.line_size)  # type: ignore[arg-type]
        # FFmpeg widens the range of colour, but not of grey.
        return picture.point(WIDENED) if self._grey and not coding.full_range else picture


def _coding_of(frame: av.VideoFrame, declared: Coding | None) -> Coding:
    """The container goes before the stream, unless only the stream names a matrix."""
    silent = frame.colorspace == matrices.UNSPECIFIED
    if declared and (silent or declared.matrix != matrices.UNSPECIFIED):
        # Sony's cameras declare the limited range for full-range pictures, and only their stream is right.
        sony = declared.matrix == matrices.BT_470 and depth_of(frame) == 10
        return (
            declared._replace(full_range=True) if sony and frame.color_range == ColorRange.JPEG else declared
        )
    # HEVC's default is the limited range, but libheif shows grey of which nothing is said as it is.
    full_range = frame.color_range == ColorRange.JPEG or (silent and len(frame.planes) == 1)
    return Coding(frame.colorspace, full_range, frame.color_primaries)


def _sampling(frame: av.VideoFrame) -> tuple[int, int, int]:
    """Return the bits of a sample, and the pixels across and down for each colour sample: 0 if there is none."""
    if len(frame.planes) < 3:
        return depth_of(frame), 0, 0
    return depth_of(frame), 2 // frame.format.chroma_width(2), 2 // frame.format.chroma_height(2)
