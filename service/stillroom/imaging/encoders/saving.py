"""The one call of Pillow's encoders."""

import io
from typing import Any

from PIL import AvifImagePlugin, Image, JpegImagePlugin, PngImagePlugin, WebPImagePlugin

from stillroom.rules.recipes import Format

# Naming the plugins spares Pillow loading all its others.
PLUGINS = {
    "webp": WebPImagePlugin.WebPImageFile.format,
    "avif": AvifImagePlugin.AvifImageFile.format,
    "jpeg": JpegImagePlugin.JpegImageFile.format,
    "png": PngImagePlugin.PngImageFile.format,
}


def saved(picture: Image.Image, format: Format, **options: Any) -> bytes:
    file = io.BytesIO()
    if picture.info:  # Some encoders publish what they find there.
        picture = picture.copy()
        picture.info = {}
    picture.save(file, PLUGINS[format], **options)
    return file.getvalue()
