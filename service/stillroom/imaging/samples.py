"""Bring any decoded pixels to one of the 8-bit modes that can be resized: L, LA, RGB, RGBA or CMYK."""

from PIL import Image

PLAIN_MODES = {"L", "LA", "RGB", "RGBA", "CMYK"}
ALPHA_MODES = {"LA", "RGBA"}


def plain(picture: Image.Image) -> Image.Image:
    """Works pixel by pixel, so it may be given one band of a large picture at a time."""
    if "transparency" in picture.info and picture.mode not in ALPHA_MODES:
        return picture.convert("LA" if picture.mode in ("1", "L") else "RGBA")
    if picture.mode in PLAIN_MODES:
        return picture
    if picture.mode in ("1", "La"):
        return picture.convert("L" if picture.mode == "1" else "LA")
    return picture.convert("RGBA" if picture.has_transparency_data else "RGB")


def without_idle_alpha(picture: Image.Image) -> Image.Image:
    """Screenshots often carry an alpha channel that is opaque throughout, and it slows every later step."""
    if picture.mode in ALPHA_MODES and picture.getchannel("A").getextrema()[0] == 255:
        return picture.convert(picture.mode[:-1])
    return picture


def flattened(picture: Image.Image, background: str) -> Image.Image:
    """Return RGB as it looks on this colour."""
    if not picture.has_transparency_data:
        return picture.convert("RGB")
    result = Image.new("RGB", picture.size, background)
    result.paste(picture, mask=picture)
    return result


def narrowed(picture: Image.Image, black: float = 0, white: float = 65_535) -> Image.Image:
    """Scale deep grey to 8 bits. `convert` alone would clip it."""
    key, gain = picture.info.get("transparency"), 255 / (white - black)
    result = Image.new("L" if key is None else "LA", picture.size)
    # In bands, because the 32-bit copies of a large scan would be several times its size.
    for top in range(0, picture.height, 256):
        band = picture.crop((0, top, picture.width, min(top + 256, picture.height)))
        band = band if band.mode == "F" else band.convert("I")
        grey = band.point(lambda value: value * gain + (0.5 - black * gain))
        grey.info.clear()
        grey = grey.convert("L")
        if key is not None:
            grey.putalpha(band.point([255] * key + [0] + [255] * (65_535 - key), "L"))
        result.paste(grey, (0, top))
    return result
