"""The benchmark's judgement, which its figures rest on."""

import pytest
from PIL import Image

from imaging.pictures import photo, saved
from rig.bench import butteraugli
from rig.bench.quality import Point, Quality, bytes_at
from rig.bench.rendering import Comparison


def test_distance_is_nothing_for_the_reference_and_grows_as_quality_falls():
    picture = photo((400, 300))
    half = picture.resize((200, 150), Image.Resampling.LANCZOS)
    files = saved(half, "png"), saved(half, "jpeg", quality=90), saved(half, "jpeg", quality=10)
    exact, good, poor = (butteraugli.distance(data, [picture]) for data in files)
    assert exact == 0 < good < poor / 2


def test_distance_sees_a_wrong_colour_of_the_right_brightness():
    picture = Image.new("RGB", (64, 64), (200, 60, 60))
    assert butteraugli.distance(saved(picture.convert("L"), "png"), [picture]) > 5


def test_distance_sees_an_animation_that_goes_wrong_late():
    def reel(*levels):
        first, *rest = (Image.new("L", (64, 64), level) for level in levels)
        return saved(first, "png", save_all=True, append_images=rest, duration=40)

    reference = butteraugli.shown(reel(200, 150, 100, 50, 0))
    assert butteraugli.distance(reel(200, 150, 100, 50, 0), reference) == 0
    assert butteraugli.distance(reel(200, 150, 100, 50, 50), reference) > 5


@pytest.mark.parametrize(
    ("distance", "wanted"), [(2, 200), (2**0.5, 200 * 2**0.5), (1, 400), (0, 500), (8, 50)]
)
def test_bytes_are_read_from_the_curve(distance, wanted):
    # The last point is larger and worse than another, so it says nothing of what the peer needs.
    curve = [Point(200, 2), Point(100, 4), Point(400, 1), Point(500, 1.5)]
    assert bytes_at(distance, curve) == pytest.approx(wanted)


@pytest.mark.parametrize(
    ("peer", "bytes_ratio", "distance_ratio", "met"),
    [(2, 1.05, 1.04, True), (1.4, 1, 1, False), (2, 1.07, 1, False), (2, 1, 1.06, False)],
)
def test_speed_counts_only_within_the_bounds_on_bytes_and_distance(peer, bytes_ratio, distance_ratio, met):
    assert Comparison("row", 1, peer, 1.5, Quality(bytes_ratio, 2, distance_ratio, 2)).met is met
