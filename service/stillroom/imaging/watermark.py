"""Laying a watermark over a variant."""

import io
from functools import lru_cache

from PIL import Image

from stillroom.imaging import plan
from stillroom.imaging.first_frame import first_frame
from stillroom.imaging.probe import probe
from stillroom.imaging.samples import ALPHA_MODES
from stillroom.rules.geometry import inside
from stillroom.rules.limits import MAX_PRESET_SIDE
from stillroom.rules.recipes import Watermark

# Between a corner's mark and the edges, as a fraction of the variant's shorter side. No key covers it.
MARGIN = 0.03


def marked(picture: Image.Image, mark: Watermark) -> Image.Image:
    """The picture that is given is not changed."""
    margin = 0 if mark.corner == "centre" else round(MARGIN * min(picture.size))
    room = (picture.width - 2 * margin, picture.height - 2 * margin)
    stamp = _stamp(mark, max(1, min(round(mark.width * picture.width), room[0])))
    if stamp.height > room[1]:
        stamp = _stamp(mark, max(1, stamp.width * room[1] // stamp.height))
    left, top = (
        margin + (0 if near in mark.corner else spare if far in mark.corner else spare // 2)
        for near, far, spare in (
            ("left", "right", room[0] - stamp.width),
            ("top", "bottom", room[1] - stamp.height),
        )
    )
    if picture.mode in ALPHA_MODES:
        result = picture.convert("RGBA")
        result.alpha_composite(stamp, (left, top))
    else:
        result = picture.convert("RGB")
        result.paste(stamp, (left, top), stamp)
    return result


@lru_cache(maxsize=16)
def _stamp(mark: Watermark, width: int) -> Image.Image:
    header = probe(io.BytesIO(mark.data))
    layout = inside(plan.grid(header), (width, MAX_PRESET_SIDE), enlarge=True)
    stamp = first_frame(mark.data, header, plan.shrinking(header, [layout])).draw(layout).convert("RGBA")
    stamp.putalpha(stamp.getchannel("A").point([round(level * mark.opacity) for level in range(256)]))
    return stamp
