"""Tell screenshots, logos, charts and pixel art from photos, by their pixels alone."""

from PIL import Image, ImageChops

SAMPLED_ROWS = 32
FEW_COLOURS = 64
HARD_STEP = 24  # levels between neighbouring pixels


def is_graphic(picture: Image.Image) -> bool:
    """A graphic changes seldom and abruptly. A photo changes nearly everywhere, and mostly a little.

    So a product on a plain background is a photo: where it does change, it changes a little.
    """
    rows = visible(
        picture.resize((picture.width, min(picture.height, SAMPLED_ROWS)), Image.Resampling.NEAREST)
    )
    if rows.getcolors(FEW_COLOURS):
        return True
    width, height = rows.size
    steps = differences(rows.crop((0, 0, width - 1, height)), rows.crop((1, 0, width, height)))
    changes = sum(steps[1:])
    return sum(steps[HARD_STEP + 1 :]) / changes >= changes / sum(steps) if changes else True


def visible(picture: Image.Image) -> Image.Image:
    """Return RGB as it looks on mid grey, where black and white both show."""
    if not picture.has_transparency_data:
        return picture.convert("RGB")
    result = Image.new("RGB", picture.size, "grey")
    result.paste(picture, mask=picture)
    return result


def differences(one: Image.Image, other: Image.Image) -> list[int]:
    """Return how many samples differ by each number of levels."""
    counts = ImageChops.difference(one, other).histogram()
    return [sum(counts[level::256]) for level in range(256)]
