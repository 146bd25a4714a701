import json
from dataclasses import replace
from hashlib import sha256

import pytest
from pydantic import ValidationError

from imaging.pictures import recipe
from stillroom.rules.edits import Crop, Edits
from stillroom.rules.presets import DEFAULT_PRESETS, Preset
from stillroom.rules.recipes import Recipe, UnreadableRecipe

THUMB = (
    '{"background":"#ffffffff","effort":null,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":320,'
    '"lossless":null,"quality":80,"recipe":2,"still":false,"width":320}'
)
AUTOMATIC_THUMB = THUMB.replace("[0.5,0.5]", "null")
FIRST_THUMB = (
    '{"background":"#ffffffff","effort":2,"fit":"cover","focal":[0.5,0.5],"format":"webp","height":320,'
    '"lossless":false,"quality":80,"recipe":1,"still":false,"width":320}'
)


def test_the_stored_form_of_a_recipe_never_changes():
    thumb = DEFAULT_PRESETS["thumb"].recipes("thumb")["thumb"]
    assert thumb.dumps() == AUTOMATIC_THUMB and thumb.with_focal((0.5, 0.5)).dumps() == THUMB
    assert {Recipe.loads(AUTOMATIC_THUMB)} == {thumb}
    assert Recipe.loads(FIRST_THUMB).dumps() == FIRST_THUMB


@pytest.mark.parametrize(
    "change",
    [
        {"recipe": 3},
        {"recipe_format": 2},
        {"blur": 1},
        {"edits": {"rotate": 45}},
        {"edits": {"flip": True}},
        {"edits": {"crop": [0.5, 0, 0.6, 1]}},
        {"edits": []},
        {"enlarge": 1},
        {"watermark": {"sha256": "0" * 64, "corner": "tiled", "width": 0.2, "opacity": 1}},
        {"format": "jxl"},
        {"fit": "smart"},
        {"width": None},
        {"quality": "80"},
        {"focal": [2, 0]},
        {"focal": 1},
        {"effort": 7},
        {"background": 0},
        {"format": []},
    ],
    ids=str,
)
def test_a_recipe_from_a_newer_release_is_unreadable(change):
    with pytest.raises(UnreadableRecipe):
        Recipe.loads(json.dumps(json.loads(THUMB) | change))


@pytest.mark.parametrize("text", ["", "[]", "1", "{}", '{"recipe":1}', "null"])
def test_junk_is_unreadable(text):
    with pytest.raises(UnreadableRecipe):
        Recipe.loads(text)


def test_a_focal_point_changes_only_cover_and_has_one_spelling():
    cover = Recipe.loads(THUMB)
    assert recipe().with_focal((0, 1)) == recipe()
    assert cover.with_focal((0, 1)).dumps() == cover.with_focal((-0.0, 1.0)).dumps() != THUMB
    assert cover.with_focal((0, 1)).with_focal(None).dumps() == AUTOMATIC_THUMB


def test_several_widths_and_formats_multiply():
    preset = Preset(
        widths=[1200, 600], height=400, fit="cover", formats=["avif", "jpeg"], quality={"avif": 40}
    )
    assert {name: (r.width, r.height, r.quality) for name, r in preset.recipes("top").items()} == {
        "top.600.avif": (600, 200, 40),
        "top.1200.avif": (1200, 400, 40),
        "top.600.jpeg": (600, 200, 80),
        "top.1200.jpeg": (1200, 400, 80),
    }
    assert list(Preset(height=50, formats=["webp", "png"]).recipes("a")) == ["a.h50.webp", "a.h50.png"]


def test_a_key_that_cannot_affect_the_file_leaves_the_recipe_alone():
    assert recipe(quality=10, background="#123") == recipe()
    assert recipe(format="jpeg", effort=3, lossless=False) == recipe(format="jpeg")


def test_effort_is_one_number_or_a_table():
    def efforts(effort):
        preset = Preset(width=9, formats=["webp", "avif", "jpeg"], effort=effort)
        return [each.effort for each in preset.recipes("a").values()]

    assert (efforts(0), efforts({"avif": 8})) == ([0, 0, None], [None, 8, None])


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ({}, "give width, widths or height"),
        ({"width": 0}, "from 1 to 16383"),
        ({"width": True}, "from 1 to 16383"),
        ({"widths": []}, "list of 1 to 16"),
        ({"width": 9, "widths": [9]}, "not both"),
        ({"width": 9, "fit": "cover"}, "both a width and a height"),
        ({"width": 9, "fit": "fill"}, "'inside', 'cover' or 'pad'"),
        ({"width": 9, "format": "gif"}, "'webp', 'avif', 'jpeg' or 'png'"),
        ({"width": 9, "quality": 101}, "from 1 to 100"),
        ({"width": 9, "quality": {"gif": 1}}, "webp, avif, jpeg, png"),
        ({"width": 9, "effort": 7}, "from 0 to 6 for webp"),
        ({"width": 9, "effort": "high"}, "from 0 to 10"),
        ({"width": 9, "background": "sky"}, "#rrggbb"),
        ({"width": 9, "format": "jpeg", "lossless": True}, "webp and png"),
        ({"widht": 9}, "'widht'; the keys are width,"),
    ],
)
def test_a_mistake_is_told_what_is_allowed(table, message):
    with pytest.raises(ValidationError, match=message):
        Preset.model_validate(table)


def test_a_recipe_with_every_later_field_is_read_back_as_it_was_written():
    mark = {"file": "logo.png", "corner": "center", "opacity": 1}
    full = recipe(
        b"logo", width=9, height=9, fit="cover", focal={"x": 0, "y": 1}, enlarge=True, watermark=mark
    )
    full = replace(full, edits=Edits(270, Crop(-0.0, 0, 1, 0.5)))
    later = {name: value for name, value in json.loads(full.dumps()).items() if name not in json.loads(THUMB)}
    assert json.dumps(later) == json.dumps(
        {
            "edits": {"crop": [0.0, 0.0, 1.0, 0.5], "rotate": 270},
            "enlarge": True,
            "fixed_focal": True,
            "watermark": {
                "corner": "centre",
                "opacity": 1.0,
                "sha256": sha256(b"logo").hexdigest(),
                "width": 0.2,
            },
        }
    )
    assert Recipe.loads(full.dumps()) == full == full.with_focal((0.3, 0.3)) == full.with_focal(None)
    assert full.focal == (0, 1)


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ({"focal": {"x": 0.5, "y": 0}}, 'focal is for fit = "cover"'),
        ({"fit": "cover", "focal": {"x": 50, "y": 0}}, "less than or equal to 1"),
        ({"watermark": {"file": "a.png", "width": 20}}, "less than or equal to 1"),
        ({"watermark": {"file": "a.png", "opacity": 0}}, "greater than 0"),
        ({"watermark": {"file": "a.png", "corner": "south-east"}}, "'bottom-right'"),
        ({"watermark": {"path": "a.png"}}, "the keys are file, corner, width, opacity"),
        ({"watermark": "a.png"}, "must be a table"),
        ({"enlarge": "yes"}, "valid boolean"),
    ],
    ids=str,
)
def test_a_wrong_point_or_watermark_is_named(table, words):
    with pytest.raises(ValidationError, match=words):
        Preset(width=9, height=9, **table)
