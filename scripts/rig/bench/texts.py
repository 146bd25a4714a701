"""Made-up file names and alt texts, with a few common words and many rare ones."""

import random
from itertools import accumulate

from stillroom.rules import captions

_SYLLABLES = [
    first + vowel + last for first in "bdfgklmnprstvw" for vowel in "aeiou" for last in ("", "n", "r")
]
WORDS = sorted({"".join(random.Random(n).choices(_SYLLABLES, k=2 + n % 2)) for n in range(20_000)})
random.Random(0).shuffle(WORDS)
_ZIPF = list(accumulate(1 / rank for rank in range(1, len(WORDS) + 1)))
# Only the oldest tenth of the images have it, as after an import from another system.
OF_THE_OLDEST = "legacy"


def caption(number, count):
    """Return the text and the grams of image `number` among `count`."""
    rng = random.Random(number)
    words = rng.choices(WORDS, cum_weights=_ZIPF, k=6)
    filename = rng.choice([f"IMG_{number % 10_000:04}.jpg", f"{words[0]}-{rng.getrandbits(24):06x}.png"])
    alt = " ".join(words[1:]) if rng.random() < 0.4 else None
    text = captions.caption(f"{OF_THE_OLDEST} {filename}" if number < count / 10 else filename, alt)
    return text, captions.grams_to_store(text)
