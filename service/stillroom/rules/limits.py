"""What a picture may be. Each limit is above what phones and cameras make."""

from collections.abc import Iterable

MAX_PIXELS = 250_000_000
MAX_FRAMES = 1_000
# Width x height x frames: ten seconds of full HD at 24 frames a second.
MAX_ANIMATION_PIXELS = 500_000_000
# Memory is also spent by the row and by the column, so a strip needs a limit of its own.
MAX_SIDE = 1_000_000
# The longest side that every output format can hold. WebP sets it.
MAX_PRESET_SIDE = 16_383

# An SVG is read whole by the API, so it has limits of its own. A detailed illustration is within them.
MAX_SVG_BYTES = 10 * 2**20
MAX_SVG_ELEMENTS = 25_000
MAX_SVG_ATTRIBUTES = 200_000
MAX_SVG_DEPTH = 100
# Elements, each counted as often as it is drawn through <use>, a pattern, a mask or a marker.
MAX_SVG_DRAWN = 250_000
# Of all embedded photos together, each counted as often as it is drawn.
MAX_SVG_PHOTO_PIXELS = 50_000_000

# What a collection accepts unless it lists its `types`.
PHOTO_TYPES: dict[str, str] = {
    "jpeg": "image/jpeg",
    "png": "image/png",
    "webp": "image/webp",
    "gif": "image/gif",
    "avif": "image/avif",
    "heic": "image/heic",
    "tiff": "image/tiff",
    "bmp": "image/bmp",
}
SVG = "image/svg+xml"
INPUT_TYPES = PHOTO_TYPES | {"svg": SVG}
KINDS = {mime_type: kind for kind, mime_type in INPUT_TYPES.items()}


def type_names(mime_types: Iterable[str]) -> str:
    """Name the types as people know them: "JPEG, PNG or WebP"."""
    *others, last = (KINDS[each].upper().replace("WEBP", "WebP") for each in mime_types)
    return f"{', '.join(others)} or {last}" if others else last
