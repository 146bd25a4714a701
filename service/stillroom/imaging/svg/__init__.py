"""SVG, which is checked in Python and then drawn from a copy that holds only what was checked."""

from stillroom.imaging.svg.drawing import DRAWING_BYTES, DRAWING_SECONDS, Drawing

__all__ = ["DRAWING_BYTES", "DRAWING_SECONDS", "Drawing"]
