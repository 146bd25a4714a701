"""Whatever visitors ask for, they hold up no upload, edit or withdrawal."""

import asyncio

import pytest

from stillroom.backends.catalog import totals, versions
from stillroom.backends.renderer import RendererFailed
from stillroom.rules.retries import FIRST_IN_LINE
from stillroom.rules.shares import VISITORS, Line, has_room, lazy_line
from visiting import (
    BLUE,
    PRESETS,
    PRIVATE,
    RED,
    ask,
    impatient,
    names,
)
from world import both_stacks

pytestmark = pytest.mark.main_stack_only


@pytest.fixture
async def site(world, monkeypatch):
    return impatient(world, monkeypatch)


@pytest.fixture
def submitted(site, monkeypatch):
    monkeypatch.setattr(site.runtime.queue, "submit", (jobs := []).append)
    return jobs


@pytest.fixture
def lines(site, monkeypatch):
    """The line of each render."""
    lines, render = [], site.renderers.render

    def noting(*args, line, **options):
        lines.append(line)
        return render(*args, line=line, **options)

    monkeypatch.setattr(site.renderers, "render", noting)
    return lines


@both_stacks
async def test_visitors_use_up_nothing_of_the_owners_share(site):
    site.set(scope_backlog=1)
    token = (await site.token(owner="a", can=["upload", "edit"]))["token"]
    image = await site.processed(RED, token=token)
    ((share, _),) = own = await site.sql("SELECT share, dear FROM version")

    await ask(site, image, w=80)

    ((visitors, dear),) = await site.sql("SELECT share, dear FROM version")
    assert dear and visitors != share
    await site.delete(await site.upload(BLUE, token=token))
    await site.patch(image, focal={"x": 0, "y": 0})
    assert await site.sql("SELECT share, dear FROM version") == own
    site.writes.clear()
    await site.drain()
    assert names(site.writes[:1]) == ["thumb"]


@both_stacks
async def test_a_job_makes_one_lazy_variant_and_leaves_the_rest_in_line(site):
    image = await site.processed(RED)
    for width in (160, 40, 80):
        await ask(site, image, w=width)
    site.writes.clear()

    await site.run(image)

    assert len(site.writes) == 1
    ((share, bulk),) = await site.sql("SELECT share, bulk FROM version WHERE due_at IS NOT NULL")
    assert Line(share).lazy and not bulk
    while await site.drain():
        pass
    assert names(site.writes) == ["web.160.avif", "web.40.avif", "web.80.avif"]


async def test_an_edit_is_complete_whatever_visitors_are_waiting_for(site):
    image = await site.processed(RED)
    await site.patch(image, rotate=90)
    await ask(site, image, w=80)
    site.writes.clear()

    await site.run(image)

    assert names(site.writes) == ["hero", "thumb"]
    async with asyncio.timeout(10):
        (await site.http.patch(f"/v1/images/{image['id']}?wait=30", json={"alt": "Red"})).raise_for_status()
    async with site.runtime.catalog.reading() as db:
        assert (await totals.read(db, site.runtime.now(), [])).background_backlog == 0
    assert len(await site.due()) == 1


@both_stacks
async def test_a_visitor_hurries_background_work_and_leaves_it_in_the_background(site):
    first, second = await site.processed(RED), await site.processed(BLUE)
    site.advance(minutes=1)
    await site.apply(PRESETS.replace("120", "110"))

    await ask(site, second, w=80)

    order = await site.sql("SELECT bulk, sha256 FROM version ORDER BY due_at")
    assert order == [(True, each["original"]["sha256"]) for each in (second, first)]


@both_stacks
async def test_new_presets_take_a_version_out_of_the_lazy_line(site):
    await ask(site, await site.processed(RED), w=80)

    await site.apply(PRESETS.replace("120", "110"))

    assert await site.sql("SELECT share, dear, bulk FROM version") == [("", False, True)]


async def test_a_visitor_does_not_let_an_edit_past_its_owners_limit(site):
    site.set(scope_backlog=1)
    token = (await site.token(owner="a", can=["upload", "edit"]))["token"]
    image = await site.processed(RED, token=token)
    await site.upload(BLUE, token=token)
    await ask(site, image, w=80)

    edit = {"json": {"rotate": 90}, "headers": {"Authorization": f"Bearer {token}"}}
    assert (await site.browser.patch(f"/v1/images/{image['id']}", **edit)).status_code == 429


def test_all_lazy_lines_together_hold_no_more_of_a_worker_than_one_share():
    crawled = [lazy_line(f"{owner:02x}" * 8) for owner in range(4)]

    assert len(set(crawled)) == 4
    assert not has_room(crawled[:3], crawled[3], 3)
    assert has_room(crawled[:3], Line("a" * 16, dear=True), 3)


async def test_all_owners_lazy_variants_take_their_turn_at_a_slot_together(site, lines):
    for image in [await site.processed(RED, owner=owner) for owner in "abc"]:
        await ask(site, image, w=80)
    lines.clear()

    await site.drain()

    assert lines == [VISITORS] * 3


async def test_a_visitor_brings_no_background_work_into_the_fresh_lane(site, submitted):
    image = await site.processed(RED)
    await site.apply(PRESETS.replace("120", "110"))
    submitted.clear()

    await ask(site, image, w=80)
    assert submitted == []
    await site.run(image)

    assert submitted == await site.due() != []


@both_stacks
async def test_what_is_asked_for_during_a_job_is_queued_once_when_that_ends(site, submitted):
    await ask(site, image := await site.processed(RED), w=40)
    submitted.clear()

    async with site.paused(site.run(image), site.storage, "put"):
        await ask(site, image, w=160)

    assert submitted == await site.due() != []


@both_stacks
async def test_the_variant_behind_one_that_fails_is_queued(site, submitted, monkeypatch):
    image = await site.processed(RED)
    for width in (40, 160):
        await ask(site, image, w=width)
    submitted.clear()

    def time_out(*_, **__):
        raise RendererFailed("render_timeout", "It took too long.")

    monkeypatch.setattr(site.renderers, "render", time_out)
    await site.run(image)

    assert submitted == await site.due() != []


@both_stacks
async def test_an_edit_during_a_lazy_job_is_rendered_in_its_owners_line(site, lines):
    await ask(site, image := await site.processed(RED, owner="a"), w=80)

    async with site.paused(site.run(image), site.storage, "put"):
        await site.patch(image, rotate=90)
    await site.drain()

    own, _, _ = lines
    assert lines == [own, VISITORS, own]
    assert (await site.get(image))["variants"]["hero"]["height"] == 200


@both_stacks
async def test_a_withdrawal_during_a_lazy_job_goes_first_and_only_copies(site, lines):
    await ask(site, image := await site.processed(RED), w=80)
    lines.clear()

    async with site.paused(site.run(image), site.storage, "put"):
        await site.apply(PRIVATE)
    async with site.runtime.catalog.reading() as db:
        assert await versions.due(db, FIRST_IN_LINE, bulk=True, limit=1)
    await site.drain()
    await site.clean()

    assert lines == [VISITORS]
    assert not [key for key in await site.objects() if key.startswith("images/")]
