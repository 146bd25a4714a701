"""`presets plan` and `presets apply`."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta

from rich.console import Console
from rich.filesize import decimal
from rich.table import Table

from stillroom.cli.running import checked_runtime
from stillroom.cli.terminal import progress_bar, say
from stillroom.rules.states import Visibility
from stillroom.worker import open_renderers
from stillroom.workflows.rendering.config_files import with_files
from stillroom.workflows.runtime import Runtime
from stillroom.workflows.upkeep import backfill, configured
from stillroom.workflows.upkeep.forecast import estimate, forecast
from stillroom.workflows.upkeep.overview import overview, read_totals

APPLY = "Run `stillroom presets apply` to make these changes."
ACTIONS = ("add", "change", "retire")


@asynccontextmanager
async def _runtime() -> AsyncIterator[Runtime]:
    async with checked_runtime() as runtime:
        await configured.require_file_if_ever_used(runtime)
        runtime.config = with_files(runtime.config, runtime.settings.config, fallbacks=False)
        yield runtime


async def plan() -> None:
    async with _runtime() as runtime, open_renderers(runtime.settings, 1) as renderers:
        with progress_bar() as bar:
            bar.add_task("Comparing", total=None)
            result = await forecast(runtime)
            await renderers.warm()
            changed = {name: each for name, each in sorted(result.collections.items()) if each.versions}
            estimates = [await estimate(runtime, renderers, each) for each in changed.values()]
        slots = sum(worker.concurrency for worker in (await overview(runtime)).workers) or 1
    for name, count in result.unconfigured.items():
        print(f"{count:,} version(s) in {name!r} stay as they are: the configuration has no such collection.")
    for name, visibility in result.kept_private.items():
        if visibility is Visibility.PRIVATE:
            print(f"{name!r} stays private. Publishing it needs `private = false` in the configuration.")
        else:
            print(
                f"{name!r} takes private uploads, and its earlier images stay public. Set `private` to true or false."
            )
    for name, review in result.still_holding.items():
        if review:
            print(f"{name!r} stops holding uploads for review. Those that are held stay so.")
        else:
            print(f'{name!r} goes on holding uploads for review. Ending that needs `review = "off"`.')
    for name, count in result.become_private.items():
        print(f"{count:,} image(s) in {name!r} become private, and their public URLs stop working.")
    for name, count in result.become_public.items():
        print(f"{count:,} private image(s) in {name!r} become public, and so do later uploads.")
    if not changed:
        decides = result.become_public or any(result.still_holding.values())
        print(APPLY if decides else "Nothing to do: stored images match the configuration.")
        return
    table = Table("collection", "preset", *ACTIONS, box=None, pad_edge=False)
    for name, each in changed.items():
        for preset, counts in sorted(each.presets.items()):
            table.add_row(name, preset, *(f"{counts[action]:,}" for action in ACTIONS))
    Console(width=160).print(table)
    seconds = sum(each.seconds for each in estimates if each) / slots
    print(
        f"\n{sum(each.versions for each in changed.values()):,} version(s) change. Estimate: "
        f"{timedelta(seconds=max(1, round(seconds)))} on {slots} render slot(s), "
        f"{decimal(sum(each.new_bytes for each in estimates if each))} more storage, and "
        f"{decimal(sum(each.freed_bytes for each in changed.values()))} freed after the grace period.\n{APPLY}"
    )


async def apply(*, wait: bool) -> bool:
    """Return whether all is well. Standard output gets only the URLs to purge from a CDN."""
    async with _runtime() as runtime:
        await configured.note_file(runtime)
        media, total = runtime.settings.media_url(), 0
        with progress_bar() as bar:
            task = bar.add_task("Applying", total=None)
            async for changed in backfill.apply(runtime):
                total += changed
                bar.update(task, description=f"Scheduled {total:,}")
        await backfill.list_withdrawn(runtime, lambda key: print(f"{media}/{key}", flush=True))
        say(f"Scheduled {total:,} version(s).")
        return await _wait(runtime) if wait else True


async def _wait(runtime: Runtime) -> bool:
    if not (await overview(runtime)).workers:
        say("No worker is running, so this waits for one.")
    with progress_bar() as bar:
        task, most = bar.add_task("Rendering"), 0
        while left := (await read_totals(runtime)).background_backlog:
            most = max(most, left)
            bar.update(task, total=most, completed=most - left)
            await asyncio.sleep(1)
    # A CDN that is purged before the public files have gone would fetch them again.
    while await backfill.any_still_public(runtime):
        await asyncio.sleep(0.5)
    unmade = await backfill.some_lacking_variants(runtime)
    for version in unmade:
        say(f"Image {version.image_id} lacks a variant that could not be made. {version.error_detail}")
    say("`stillroom presets plan` counts what is left." if unmade else "Done.")
    return not unmade
