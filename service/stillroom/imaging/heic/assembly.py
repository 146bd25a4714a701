"""Put a HEIC's picture together from its tiles, its layers and its alpha."""

from typing import BinaryIO

from PIL import Image

from stillroom.imaging import hdr
from stillroom.imaging.headers.base import Colours
from stillroom.imaging.headers.heif import MAX_DERIVATIONS
from stillroom.imaging.heic import gaps, hevc
from stillroom.imaging.heic.items import Arrangement, Coding, Items
from stillroom.imaging.heic.planes import Planes
from stillroom.imaging.resize import TURNS
from stillroom.rules.geometry import Box, Size
from stillroom.rules.limits import MAX_PIXELS

CODED = (b"hvc1", b"hev1")
# A small file can name one item many times over. These leave room for the largest picture, with alpha, in
# tiles of 256 pixels a side.
MAX_PARTS, MAX_WORK = 8_192, 5 * MAX_PIXELS
# Encoders put the television primaries in a stream beside BT.601's matrix, whatever the photo's are.
WIDE_PRIMARIES = (9, 11, 12)
OPAQUE_IS_255 = Coding(matrix=6, full_range=True, primaries=2)  # whatever an alpha picture's stream says


class Assembly:
    """Decodes a file once. Pictures are cropped to their aperture, but not turned."""

    def __init__(self, file: BinaryIO) -> None:
        self._items = Items(file)
        self._parts = self._work = 0
        self.stream_colours: Colours | None = None  # known once something is decoded

    def decoded(self) -> Planes | Image.Image:
        """Return planes where they are all that there is to the picture, as in a camera's photo."""
        item = self._items.shown
        if self._items.alpha(item) is None and self._is_planar(item):
            return self._planes(item, None)
        return self.picture()

    def picture(self) -> Image.Image:
        return self._picture(self._items.shown, None, 0)

    def _picture(self, item: int, coding: Coding | None, level: int) -> Image.Image:
        """`coding` is that of a picture which is derived from this one, and goes before its own."""
        items, header = self._items, self._items.header(item)
        if level > MAX_DERIVATIONS:
            raise ValueError("the picture is derived from itself")
        if self._is_planar(item):
            picture = self._planes(item, coding).picture()
        else:
            picture = self._derived(item, coding or items.coding(item), level + 1)
            picture = picture.crop(header.window) if header.window else picture
        if coding is OPAQUE_IS_255 or (alpha := items.alpha(item)) is None:
            return picture
        # Alpha has its own crop and turn, and may have another size.
        mask = self._upright(alpha, OPAQUE_IS_255, level + 1).getchannel(0)
        mask = _turned(mask, {6: 8, 8: 6}.get(header.orientation, header.orientation))
        picture.putalpha(mask.resize(picture.size, Image.Resampling.BILINEAR))
        if items.is_premultiplied(item):
            return Image.merge(picture.mode[:-1] + "a", picture.split()).convert(picture.mode)
        return picture

    def _upright(self, item: int, coding: Coding | None, level: int) -> Image.Image:
        return _turned(self._picture(item, coding, level), self._items.header(item).orientation)

    def _derived(self, item: int, coding: Coding | None, level: int) -> Image.Image:
        items = self._items
        kind, sources = items.types[item], items.sources(item)
        if kind == b"iden":
            (source,) = sources
            picture = self._upright(source, coding, level)
            self._spend(picture.size)
            return picture
        size, corners, background = {b"grid": items.grid, b"iovl": items.overlay}[kind](item)
        self._spend(size)
        canvas = Image.new("RGB", size, background)
        for source, corner in zip(sources, corners, strict=True):
            # An overlay is made in RGB, so its matrix says nothing of its layers.
            part = self._upright(
                source, coding if kind == b"grid" or coding is OPAQUE_IS_255 else None, level
            )
            if kind == b"grid" and part.has_transparency_data and canvas.mode == "RGB":
                canvas.putalpha(255)
            blended = kind == b"iovl" and part.has_transparency_data
            canvas.paste(part.convert(canvas.mode), corner, part.getchannel("A") if blended else None)
        return canvas

    def _is_planar(self, item: int) -> bool:
        """Whether it is a coded picture, or a grid of them that need nothing more than placing."""
        items = self._items
        if items.types[item] != b"grid":
            return items.types[item] in CODED
        tiles = items.sources(item)
        return all(
            items.types[tile] in CODED
            and items.alpha(tile) is None
            and (header.orientation, header.window) == (1, None)
            and header.width % 2 == header.height % 2 == 0
            for tile, header in zip(tiles, map(items.header, tiles), strict=True)
        )

    def _planes(self, item: int, coding: Coding | None) -> Planes:
        items, header = self._items, self._items.header(item)
        if items.types[item] == b"grid":
            tiles, (size, corners, _) = items.sources(item), items.grid(item)
        else:
            tiles, (size, corners, _) = [item], Arrangement(header.uncropped or header.stored, [(0, 0)])
        window: Box = header.window or (0, 0, *size)
        if window[2] > size[0] or window[3] > size[1]:
            raise ValueError("the picture is smaller than its aperture")
        self._spend(size, parts=0)
        coding, planes = coding or items.coding(item) or items.coding(tiles[0]), None
        for tile, corner in zip(tiles, corners, strict=True):
            tile_size, data = items.header(tile).uncropped or items.header(tile).stored, items.data(tile)
            configuration = items.configuration(tile)
            self._spend(tile_size, len(configuration) + len(data))
            units = hevc.units_of(configuration, data)
            frame = hevc.decode(units, tile_size)
            planes = planes or Planes(window, frame, coding, grey=coding is OPAQUE_IS_255)
            planes.paste(frame, corner)
            if planes.zero_is_black:
                gaps.check_rows(frame, units)
            wide = frame.color_primaries in WIDE_PRIMARIES or frame.color_trc in hdr.TRANSFERS
            if wide and coding is not OPAQUE_IS_255:
                self.stream_colours = Colours(frame.color_primaries, frame.color_trc)
        assert planes  # A grid has at least one tile.
        planes.check_whole()
        return planes

    def _spend(self, size: Size, data_bytes: int = 0, parts: int = 1) -> None:
        pixels = size[0] * size[1]
        self._parts, self._work = self._parts + parts, self._work + pixels + data_bytes
        if not 0 < pixels <= MAX_PIXELS or self._parts > MAX_PARTS or self._work > MAX_WORK:
            raise ValueError("the picture is made of too much")


def _turned(picture: Image.Image, orientation: int) -> Image.Image:
    return picture.transpose(TURNS[orientation]) if orientation in TURNS else picture
