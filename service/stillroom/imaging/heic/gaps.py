"""Find the blocks of an HEVC picture that no slice covers.

FFmpeg reports nothing when a slice other than the first is missing, or when damage ends one early, whatever its
`err_detect` option says. It leaves those blocks as they were, and a new decoder's picture starts as zeros.

FFmpeg does not document those zeros, so this is an exception to using only what libraries promise. Without it, a
damaged photo would be published with a green band. A test checks the zeros in memory that has been dirtied.
"""

import contextlib
import math
import re
from functools import reduce

import av
from PIL import Image, ImageChops

from stillroom.imaging.frame import planes_of
from stillroom.imaging.heic import hevc


def check_colours(planes: list[Image.Image]) -> None:
    """Refuse planes of brightness and colour that are all zero at one place, since no colour is coded so."""
    if planes[1].getextrema()[0] != 0:
        return
    alike = (plane.resize(planes[1].size, Image.Resampling.NEAREST).convert("L") for plane in planes)
    if reduce(ImageChops.lighter, alike).getextrema()[0] == 0:
        raise ValueError("a part of the picture is missing")


def check_rows(frame: av.VideoFrame, units: list[bytes]) -> None:
    """For grey, alpha and RGB, in which zeros may be true: refuse slices that span too few rows of blocks.

    A slice's header counts its rows only if they can be decoded in parallel, as Apple's can, and x265's by default.
    """
    if planes_of(frame)[0].getextrema()[0] != 0:
        return
    match _header_fields(units):
        case {
            "entropy_coding_sync_enabled_flag": [1],
            "pic_height_in_luma_samples": [height],
            "log2_min_luma_coding_block_size_minus3": [least],
            "log2_diff_max_min_luma_coding_block_size": [doublings],
            "num_entry_point_offsets": further_rows,
        }:
            if len(further_rows) + sum(further_rows) < math.ceil(height / (8 << least + doublings)):
                raise ValueError("a slice is missing")


def _header_fields(units: list[bytes]) -> dict[str, list[int]]:
    """Return each field's values by its name in H.265, as FFmpeg's `trace_headers` filter logs them."""
    fields: dict[str, list[int]] = {}
    level = av.logging.get_level()
    av.logging.set_level(av.logging.INFO)
    # The filter refuses some headers that the decoder takes. Then nothing is known.
    with contextlib.suppress(av.FFmpegError), av.logging.Capture() as logs:
        try:
            av.BitStreamFilterContext("trace_headers", "hevc").filter(hevc.packet_of(units))
        finally:
            av.logging.set_level(level)
        for name, value in re.findall(r" (\w+) +[01]+ = (\d+)", "".join(line for _, _, line in logs)):
            fields.setdefault(name, []).append(int(value))
    return fields
