"""How far a variant looks from a Lanczos resize of the full-size original. It shares no code with the renderer."""

import io
import subprocess
import tempfile
from bisect import bisect_right
from itertools import accumulate
from pathlib import Path

from PIL import Image, ImageCms, ImageOps, ImageSequence

# An animation is judged at these shares of its length, so that a fault which builds up is seen.
MOMENTS = (0, 1 / 3, 2 / 3, 0.999)


def distance(variant: bytes, reference: list[Image.Image]) -> float:
    """Return Butteraugli's 3-norm for an uncropped variant. At 1, a difference can just be seen."""
    seen = shown(variant)
    wanted = [picture.resize(seen[0].size, Image.Resampling.LANCZOS) for picture in reference]
    with tempfile.TemporaryDirectory() as folder:
        paths = Path(folder, "wanted.ppm"), Path(folder, "seen.ppm")
        for path, pictures in zip(paths, (wanted, seen), strict=True):
            _stacked(pictures).save(path)
        report = subprocess.run(["butteraugli_main", *paths, "--pnorm", "3"], capture_output=True, check=True)
    return float(report.stdout.split()[-1])


def shown(data: bytes) -> list[Image.Image]:
    """Return a still's picture, or an animation's at each of MOMENTS: upright, in sRGB and on white."""
    file = Image.open(io.BytesIO(data))
    if file.format == "MPO" or not getattr(file, "is_animated", False):
        return [_on_screen(file)]
    frames = [(_on_screen(frame), frame.info["duration"]) for frame in ImageSequence.Iterator(file)]
    ends = list(accumulate(milliseconds for _, milliseconds in frames))
    return [frames[bisect_right(ends, moment * ends[-1])][0] for moment in MOMENTS]


def _on_screen(picture: Image.Image) -> Image.Image:
    picture = ImageOps.exif_transpose(picture)
    if profile := picture.info.get("icc_profile"):
        srgb, mode = ImageCms.createProfile("sRGB"), "RGBA" if picture.mode == "RGBA" else "RGB"
        picture = ImageCms.profileToProfile(picture, io.BytesIO(profile), srgb, outputMode=mode)
    if picture.has_transparency_data:
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
    return picture.convert("RGB")


def _stacked(pictures: list[Image.Image]) -> Image.Image:
    width, height = pictures[0].size
    result = Image.new("RGB", (width, height * len(pictures)))
    for number, picture in enumerate(pictures):
        result.paste(picture, (0, height * number))
    return result
