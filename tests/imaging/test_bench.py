"""The benchmark's judgement, which its figures rest on."""

import shutil
from types import SimpleNamespace

import pytest
from PIL import Image

from imaging.pictures import photo, saved
from rig.bench import butteraugli, report, targets
from rig.bench.main import measure
from rig.bench.quality import Point, Quality, bytes_at
from rig.bench.rendering import Comparison
from rig.bench.rows import Row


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


@pytest.mark.parametrize(
    ("target", "ratios", "verdict"),
    [
        (targets.CAMERA, [3, 4], "goal met"),
        (targets.CAMERA, [2, 4], "met"),
        (targets.CAMERA, [4, 1.9], "MISSED"),
        (targets.FIRST_REQUEST, [0.2, 0.5], "goal met"),
        (targets.FIRST_REQUEST, [0.2, 1], "met"),
        (targets.FIRST_REQUEST, [0.2, 1.1], "MISSED"),
    ],
)
def test_a_target_is_judged_by_its_worst_ratio(target, ratios, verdict):
    assert target.row(ratios, "", "").verdict == verdict


def test_fewer_bytes_do_not_count_for_a_worse_picture():
    assert targets.BYTES.row([0.5], "", "", looks_right=False).verdict == "MISSED"


async def test_a_section_that_breaks_keeps_its_rows_and_shows_as_missed():
    async def flaky(_):
        yield Row("First", "1x")
        raise OSError

    result = await measure(flaky, SimpleNamespace(stop_servers=lambda: None))
    first, broken = (Row(**row) for row in result["rows"])
    assert (first.work, broken.verdict) == ("First", "MISSED") and "--only flaky" in broken.measured


def test_each_figure_is_written_to_one_page_and_a_missing_headline_is_named(tmp_path):
    for page in report.PAGES:
        shutil.copy(report.DOCS / page, tmp_path)
    rows = [targets.CAMERA.row([2.1], "the ratio", "its parts"), Row("Poll", "a lesser figure")]
    report.write_docs("The machine.", rows, tmp_path)

    front, back = ((tmp_path / page).read_text() for page in ("performance.md", "benchmark.md"))
    cells = ("| the ratio |", "| its parts |", "| a lesser figure |")
    assert [(front.count(cell), back.count(cell)) for cell in cells] == [(1, 0), (0, 1), (0, 1)]
    assert front.count("| not measured") == len(targets.TARGETS) - 1
