"""A file's first frame at any size, whether it is made of pixels or is a drawing."""

from collections.abc import Sequence
from typing import Protocol

from PIL import Image

from stillroom.imaging import decode, plan, samples
from stillroom.imaging.headers.base import Header
from stillroom.imaging.planes import PlaneSizes
from stillroom.imaging.resize import Sizes
from stillroom.rules.geometry import Layout
from stillroom.rules.recipes import Recipe


class DrawingSizes:
    """Each size is rasterised by itself, and so is sharp."""

    def __init__(self, data: bytes, header: Header) -> None:
        from stillroom.imaging.svg.drawing import Drawing

        self._drawing, self._grid = Drawing(data), plan.grid(header)
        self._drawn: dict[Layout, Image.Image] = {}

    def draw(self, layout: Layout, *, rough: bool = False) -> Image.Image:
        if layout not in self._drawn:
            left, top, right, bottom = (
                edge / whole for edge, whole in zip(layout.crop, self._grid * 2, strict=True)
            )
            self._drawn[layout] = samples.without_idle_alpha(
                self._drawing.draw((left, top, right, bottom), layout.size)
            )
        return self._drawn[layout]


class FirstFrame(Protocol):
    def draw(self, layout: Layout, *, rough: bool = False) -> Image.Image:
        """As `Sizes.draw`."""


def first_frame(
    data: bytes, header: Header, shrinking: plan.Shrinking, recipes: Sequence[Recipe] = ()
) -> FirstFrame:
    """`recipes` are those that it will be drawn for."""
    if header.kind == "svg":
        return DrawingSizes(data, header)
    if header.kind == "heic":
        from stillroom.imaging.heic.sizes import sizes_of

        return sizes_of(data, header, shrinking.averaged)
    if plan.in_planes(header, shrinking, recipes) and (
        planes := decode.planes(data, header, shrinking.divisor)
    ):
        return PlaneSizes(planes, header, shrinking.averaged)
    return Sizes(next(decode.frames(data, header, shrinking.divisor)), header, shrinking.averaged)
