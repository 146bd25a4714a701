"""The pool, with real renderers."""

import asyncio
import io
import os
import platform
import resource
import signal
import subprocess
import sys
from contextlib import aclosing
from pathlib import Path

import psutil
import pytest
from PIL import Image

from imaging.pictures import CORNERS, corners, noise, quarters, raw_png, recipe, saved
from rig.dear import dear_gif
from stillroom.backends.renderer import RendererFailed, RendererPool, Unfetched
from stillroom.backends.renderer.fair_queue import FairQueue
from stillroom.backends.renderer.machine import usable_memory
from stillroom.backends.renderer.process import Renderer
from stillroom.backends.renderer.wire import Limits, Request
from stillroom.backends.tasks import cancel_all
from stillroom.imaging.memory import expected_memory
from stillroom.imaging.probe import Header, probe
from stillroom.imaging.render import render
from stillroom.rules.errors import ImageTooLarge, Unavailable, Undecodable
from stillroom.rules.shares import BACKGROUND, Line

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's process controls")

PROGRAM = "stillroom.backends.renderer.child"
SMALL = saved(quarters(), "png")
NOISY = saved(noise((900, 900)), "bmp")
QUICK = [recipe(), recipe(width=48)]
# The first is done at once. The second would take minutes.
ENDLESS = [recipe(), *(recipe(width=899 - n, format="avif", quality=100) for n in range(200))]


def renderers(parent: int | None = None) -> list[psutil.Process]:
    children = psutil.Process(parent).children()
    return [child for child in children if child.status() != "zombie" and PROGRAM in child.cmdline()]


async def until(condition) -> None:
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


async def results(pool, original=SMALL, recipes=QUICK, **options):
    async with asyncio.timeout(120):
        return [result async for result in pool.render(original, recipes, **options)]


@pytest.fixture
def tickets(monkeypatch):
    """The line of each request for memory. One that is granted fetches its file before a test can look."""
    lines, admit = [], FairQueue.admit
    monkeypatch.setattr(FairQueue, "admit", lambda *args: lines.append(args[1]) or admit(*args))
    return lines


@pytest.fixture
async def pool():
    async with RendererPool(1) as pool:
        yield pool
    assert not renderers()


async def test_each_recipe_and_the_placeholder_come_back(pool):
    assert not renderers()
    *variants, placeholder = await results(pool, placeholder=True)

    assert {each.index: (each.width, each.height) for each in variants} == {0: (96, 64), 1: (48, 32)}
    assert corners(Image.open(io.BytesIO(variants[0].data))) == CORNERS
    assert placeholder == list(render(SMALL, QUICK, placeholder=True))[-1]
    assert await pool.measure(variants[0].data) == (96, 64)
    assert await pool.measure(variants[0].data[:-40]) is None
    assert await pool.measure(b"junk") is None


@pytest.mark.parametrize(
    ("original", "error"),
    [
        (NOISY[:9999], Undecodable),
        (b"junk", Undecodable),
        (raw_png((60_000, 60_000), 1, 0, b""), ImageTooLarge),
    ],
    ids=["cut off", "junk", "huge"],
)
async def test_a_bad_picture_is_refused_and_the_renderer_kept(pool, original, error):
    await pool.warm()
    before = renderers()
    with pytest.raises(error):
        await results(pool, original)
    assert await results(pool) and renderers() == before


@pytest.mark.parametrize(
    ("death", "code"), [(signal.SIGSEGV, "render_crashed"), (signal.SIGKILL, "render_out_of_memory")]
)
async def test_a_crash_fails_only_its_own_picture(death, code):
    async with RendererPool(2) as pool, aclosing(pool.render(NOISY, ENDLESS)) as doomed:
        await anext(doomed)
        (victim,) = renderers()
        neighbour = asyncio.create_task(results(pool))
        victim.send_signal(death)
        with pytest.raises(RendererFailed) as failure:
            [_ async for _ in doomed]
        assert failure.value.code == code
        assert len(await neighbour) == 2


async def test_a_render_that_spins_times_out():
    async with RendererPool(1, seconds=0.3) as pool:
        with pytest.raises(RendererFailed) as failure:
            await results(pool, NOISY, ENDLESS)
        assert failure.value.code == "render_timeout"
        assert await results(pool)


async def test_a_render_that_hangs_times_out(monkeypatch):
    monkeypatch.setattr(psutil.Process, "status", lambda _: psutil.STATUS_RUNNING)  # as on a Mac
    async with RendererPool(1, seconds=0.3) as pool:
        await pool.warm()
        renderers()[0].suspend()
        with pytest.raises(RendererFailed) as failure:
            await results(pool)
        assert failure.value.code == "render_timeout"
        assert await results(pool)


async def test_a_render_that_exhausts_its_memory_says_so(pool):
    await pool.warm()
    renderers()[0].rlimit(resource.RLIMIT_DATA, (2**27, 2**27))
    with pytest.raises(RendererFailed) as failure:
        await results(pool, raw_png((15_000, 15_000), 1, 0, bytes(1875)))
    assert failure.value.code == "render_out_of_memory"
    assert await results(pool)


async def test_a_renderer_that_died_idle_fails_no_picture(pool):
    await pool.warm()
    (renderer,) = renderers()
    renderer.kill()
    await until(lambda: renderer.status() == "zombie")
    assert await results(pool)


@pytest.mark.parametrize("program", ["/no/such/python", "/bin/false"])
async def test_a_renderer_that_cannot_start_is_an_outage(pool, monkeypatch, program):
    monkeypatch.setattr(sys, "executable", program)
    with pytest.raises(Unavailable):
        await results(pool)


async def test_renderers_are_recycled():
    async with RendererPool(1, jobs_per_renderer=2) as pool:
        seen = []
        for _ in range(3):
            await results(pool)
            seen.append(renderers())
        assert seen[1] == [] and seen[0] and seen[2] and seen[0] != seen[2]


async def test_a_slow_caller_holds_no_slot(pool):
    async with aclosing(pool.render(NOISY, QUICK)) as slow:
        await anext(slow)
        assert await results(pool)
        assert (await anext(slow)).width == 48


async def test_closing_early_kills_a_busy_renderer(pool):
    async with aclosing(pool.render(NOISY, ENDLESS)) as render:
        await anext(render)
        assert renderers()
    assert not renderers() and await results(pool)


async def test_cancelling_kills_a_busy_renderer(pool):
    task = asyncio.create_task(results(pool, NOISY, ENDLESS))
    await until(renderers)
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task
    assert not renderers() and await results(pool)


async def test_a_renderer_has_no_secrets_and_outlasts_signals_to_its_group(pool, monkeypatch):
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "hush")
    await pool.warm()
    (renderer,) = renderers()
    renderer.send_signal(signal.SIGINT)
    renderer.send_signal(signal.SIGTERM)

    assert await results(pool) and renderers() == [renderer]
    assert "hush" not in renderer.environ().values()


async def test_a_stuck_renderer_dies_with_its_parent():
    program = """if True:
        import asyncio
        from stillroom.backends.renderer import RendererPool
        asyncio.run((pool := RendererPool(1)).warm())
        print(flush=True)
        input()
    """
    with subprocess.Popen(
        [sys.executable, "-c", program], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as parent:
        parent.stdout.readline()
        (orphan,) = renderers(parent.pid)
        orphan.suspend()
        parent.kill()

    def gone() -> bool:
        try:
            return orphan.status() == "zombie"
        except psutil.NoSuchProcess:
            return True

    await until(gone)


@pytest.mark.parametrize("line", [BACKGROUND, Line("noisy")])
async def test_a_long_render_is_paused_for_another_line_and_then_goes_on(pool, line):
    async with aclosing(pool.render(NOISY, ENDLESS, line=line)) as long:
        await anext(long)
        (paused,) = renderers()
        quick = asyncio.create_task(results(pool, line=Line("quiet")))
        await until(lambda: paused.status() == psutil.STATUS_STOPPED)
        assert len(await quick) == 2
        used = paused.cpu_times().user
        await until(lambda: paused.cpu_times().user > used)
        assert paused.nice() == min(19, os.nice(0) + 10)


async def test_a_paused_render_is_not_taken_for_a_hung_one():
    renderer = await Renderer.start()
    renderer.let_run(False)
    request, made = Request("render", QUICK), []
    paused = asyncio.create_task(renderer.run(request, Limits(0.3, 2**31), SMALL, made.append))
    # The same limit runs out for a hung render that began later.
    async with RendererPool(1, seconds=0.3) as pool:
        before = renderers()
        await pool.warm()
        (hung,) = set(renderers()) - set(before)
        hung.suspend()
        with pytest.raises(RendererFailed, match="too long"):
            await results(pool)
    renderer.let_run(True)
    await paused
    await renderer.stop()
    assert len(made) == 2


async def test_a_renderer_is_kept_ready_beside_those_at_work(pool):
    keeping = asyncio.create_task(pool.keep_warm())
    async with aclosing(pool.render(NOISY, ENDLESS)) as long:
        await anext(long)
        await until(lambda: len(renderers()) == 2)
    await cancel_all(keeping)


def unfetched(data, fetched, header=None):
    async def fetch():
        fetched.append(data)
        return data

    return Unfetched(fetch, len(data), header or probe(io.BytesIO(data)))


async def test_an_original_is_not_fetched_until_there_is_memory_for_it(tickets):
    fetched = []
    async with RendererPool(16, memory_bytes=1) as pool:
        async with aclosing(pool.render(unfetched(NOISY, fetched), ENDLESS)) as long:
            await anext(long)
            waiting = [asyncio.create_task(results(pool, unfetched(SMALL, fetched))) for _ in range(3)]
            await until(lambda: len(tickets) == 4)
            assert (len(fetched), len(renderers())) == (1, 1)
        assert [len(each) for each in await asyncio.gather(*waiting)] == [2, 2, 2]


async def test_a_file_that_needs_more_than_its_row_foretold_waits_without_its_bytes(tickets):
    fetched, large = [], raw_png((6000, 6000), 1, 0, bytes(750))
    budget = expected_memory(probe(io.BytesIO(NOISY)), ENDLESS, len(NOISY)) + 2**27
    async with RendererPool(2, memory_bytes=budget) as pool:
        async with aclosing(pool.render(NOISY, ENDLESS)) as long:
            await anext(long)
            waiting = asyncio.create_task(results(pool, unfetched(large, fetched, Header("png", (1, 1)))))
            await until(lambda: len(tickets) == 3)
            assert (len(fetched), len(renderers()), waiting.done()) == (1, 1, False)
        assert (len(await waiting), len(fetched)) == (2, 2)


async def test_idle_renderers_make_way_for_a_render_that_needs_their_memory():
    async with RendererPool(3, memory_bytes=200 * 2**20) as pool:
        await asyncio.gather(*(results(pool) for _ in range(3)))
        assert len(renderers()) == 3
        await results(pool, raw_png((6000, 6000), 1, 0, bytes(750)))
        assert len(renderers()) == 1


async def test_a_render_is_stopped_before_it_takes_the_worker_past_its_limit():
    async with RendererPool(1, memory_bytes=2**26) as pool:
        pool.memory_limit = psutil.Process().memory_info().rss + 2**27 + 2**25
        assert await results(pool)
        with pytest.raises(RendererFailed) as failure:
            await results(pool, raw_png((15_000, 15_000), 1, 0, bytes(1875)))
        assert failure.value.code == "render_out_of_memory"
        assert await results(pool)


async def test_idle_renderers_go_before_a_render_is_stopped_for_the_workers_limit():
    async with RendererPool(3, memory_bytes=300 * 2**20) as pool:
        await asyncio.gather(*(results(pool) for _ in range(3)))
        pool.memory_limit = sum(each.memory_info().rss for each in [psutil.Process(), *renderers()])
        assert await results(pool, line=BACKGROUND, suspect=True)
        assert len(renderers()) < 3


@pytest.mark.parametrize(("memory_bytes", "at_once"), [(2**30, 1), (2**33, 2)])
async def test_a_suspect_waits_for_all_the_memory_that_it_could_take(memory_bytes, at_once, tickets):
    fetched = []
    async with (
        RendererPool(2, memory_bytes) as pool,
        aclosing(pool.render(unfetched(NOISY, fetched), ENDLESS)) as long,
    ):
        await anext(long)
        suspect = asyncio.create_task(results(pool, unfetched(SMALL, fetched), suspect=True))
        await until(lambda: len(tickets) == 2)
        assert len(fetched) == at_once
        await cancel_all(suspect)


@pytest.mark.parametrize("suspect", [False, True])
async def test_a_small_picture_renders_beside_a_dear_one_whose_estimate_is_above_the_budget(suspect):
    budget, gif, recipes = 300 * 2**20, dear_gif(), [recipe(width=700, format="webp")]
    assert expected_memory(probe(io.BytesIO(gif)), recipes, len(gif)) > budget
    async with RendererPool(2, budget) as pool:
        long = asyncio.create_task(
            results(pool, gif, recipes, line=Line("noisy", dear=True), suspect=suspect)
        )
        await until(renderers)
        (busy,) = renderers()
        assert await results(pool)
        assert busy in renderers() and not long.done()
        await cancel_all(long)


def test_the_memory_limit_is_the_tightest_control_groups(tmp_path):
    (tmp_path / "slice/unit").mkdir(parents=True)
    (tmp_path / "slice/memory.max").write_text("1000\n")
    (tmp_path / "slice/unit/memory.max").write_text("max\n")
    (tmp_path / "cgroup").write_text("0::/slice/unit\n")
    assert usable_memory(tmp_path, tmp_path / "cgroup") == 1000
    assert usable_memory(tmp_path, tmp_path / "none") == psutil.virtual_memory().total


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="other allocators keep what they choose")
async def test_the_next_photo_reuses_the_memory_of_the_last(pool):
    # The resizer's copy of a larger one passes 32 MiB, and glibc never keeps a block of that size.
    original, recipes = saved(Image.new("RGB", (3600, 2700), "teal"), "jpeg"), [recipe(format="jpeg")]
    await results(pool, original, recipes)
    (renderer,) = renderers()

    def page_faults():
        return int(Path(f"/proc/{renderer.pid}/stat").read_text().split()[9])

    before = page_faults()
    await results(pool, original, recipes)
    assert (page_faults() - before) * resource.getpagesize() < 3600 * 2700
