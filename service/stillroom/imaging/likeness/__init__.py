"""Tell copies of a picture from other pictures: `probes` finds candidates by `hash_of`, and `distance` decides."""

from stillroom.imaging.likeness.comparison import distance
from stillroom.imaging.likeness.hashing import hash_of, keys_of, probes
from stillroom.imaging.likeness.sketch import sketch_of

__all__ = ["distance", "hash_of", "keys_of", "probes", "sketch_of"]
