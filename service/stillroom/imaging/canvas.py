"""From a picture of the right size to the variant's: rotation, padding, background and watermark."""

from PIL import Image, ImageColor

from stillroom.imaging.resize import rotated
from stillroom.imaging.samples import ALPHA_MODES
from stillroom.imaging.watermark import marked
from stillroom.rules.geometry import Layout, Size
from stillroom.rules.recipes import Recipe


def finished(picture: Image.Image, layout: Layout, recipe: Recipe) -> Image.Image:
    picture = _on_canvas(rotated(picture, layout), layout.canvas, recipe)
    return marked(picture, recipe.watermark) if recipe.watermark else picture


def _on_canvas(picture: Image.Image, canvas: Size, recipe: Recipe) -> Image.Image:
    """Centre the picture on its canvas, and flatten it if the format has no alpha."""
    background = ImageColor.getrgb(recipe.background)
    flatten = recipe.format == "jpeg" and picture.mode in ALPHA_MODES
    if picture.size == canvas and not flatten:
        return picture
    clear = recipe.format != "jpeg" and (picture.mode in ALPHA_MODES or background[-1] < 255)
    result = Image.new("RGBA" if clear else "RGB", canvas, background if clear else background[:3])
    corner = ((canvas[0] - picture.width) // 2, (canvas[1] - picture.height) // 2)
    result.paste(picture, corner, picture if flatten else None)
    return result
