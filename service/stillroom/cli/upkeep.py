"""`migrate`, `storage claim`, `audit` and `status`."""

import asyncio
import json
import time
from collections import Counter
from dataclasses import asdict

from rich.filesize import decimal

from stillroom.cli.running import checked_runtime, command_runtime, usable_cpus
from stillroom.cli.terminal import progress_bar, say
from stillroom.rules.errors import Misconfigured, Unavailable
from stillroom.settings import load_settings
from stillroom.worker import open_renderers
from stillroom.workflows.runtime import migrate as migrate_catalog
from stillroom.workflows.runtime import open_catalog
from stillroom.workflows.upkeep import audit as auditing
from stillroom.workflows.upkeep import claim
from stillroom.workflows.upkeep.backfill import any_differs
from stillroom.workflows.upkeep.overview import overview
from stillroom.workflows.upkeep.repair import note_lost_originals, repair_now

WAIT_FOR_DATABASE_SECONDS = 60


async def migrate() -> None:
    catalog = open_catalog(load_settings())
    give_up_at, told = time.monotonic() + WAIT_FOR_DATABASE_SECONDS, False
    try:
        while True:
            try:
                before, after = await migrate_catalog(catalog)
                break
            except Unavailable as outage:
                if isinstance(outage, Misconfigured) or time.monotonic() > give_up_at:
                    raise
                if not told:
                    say(f"{outage.detail} Trying for {WAIT_FOR_DATABASE_SECONDS} s.")
                told = True
                await asyncio.sleep(1)
    finally:
        await catalog.close()
    print(f"The schema {'is up to date, at' if before == after else 'was migrated to'} revision {after}.")


async def claim_storage() -> None:
    async with command_runtime() as runtime:
        async with runtime.reserve.room():  # Clean-up needs the claim, so taking it must work on a full disk.
            claimed = await claim.take(runtime)
        store = runtime.settings.storage_url or runtime.settings.objects_dir
        if not claimed:
            print(f"This database holds the claim on {store} already.")
            return
        print(f"This database now holds the claim on {store}. No other will delete from it.")
        if claimed.kept_drafts:
            print(
                f"{claimed.kept_drafts:,} draft(s) will not expire, since they may have been attached after the backup."
            )
        if not claimed.has_originals:
            say(
                "None of its newest originals is in this store. Copy them here, or claim the store that has them."
            )
        if await any_differs(runtime):
            say("Stored images differ from the configuration. See `stillroom presets plan`.")


async def audit(*, repair: bool, deep: bool, as_json: bool) -> bool:
    """Return whether database and storage agree now. Findings are written as they come."""
    counts = Counter(examined=0, found=0, repaired=0, remaining=0)
    async with checked_runtime() as runtime, open_renderers(runtime.settings, usable_cpus()) as renderers:
        if warning := await auditing.versioning_warning(runtime):
            say(warning)
        expected = await auditing.estimate_objects(runtime)
        repair = repair and not await claim.check(runtime)
        if as_json:
            print('{"findings": [', end="")
        with progress_bar() as bar:
            task = bar.add_task("Auditing", total=expected or None)
            async for page in auditing.audit(runtime, renderers, deep=deep):
                if repair:
                    fixed = await repair_now(runtime, renderers, page.findings)
                else:
                    fixed = [False] * len(page.findings)
                    await note_lost_originals(runtime, page.findings)
                for (kind, key), repaired in zip(page.findings, fixed, strict=True):
                    if as_json:
                        entry = json.dumps({"kind": kind, "key": key, "repaired": repaired})
                        print(f"{',' if counts['found'] else ''}\n  {entry}", end="")
                    else:
                        print(
                            f"{kind:<18} {key if key.isprintable() else repr(key)}{'  (repaired)' * repaired}"
                        )
                    remains = not repaired and kind is not auditing.Kind.VARIANT_REWRITTEN
                    counts.update(found=1, repaired=repaired, remaining=remains)
                counts["examined"] += page.examined
                bar.advance(task, page.examined)
    if as_json:
        print(f"\n], {json.dumps(counts)[1:]}")
    else:
        print(", ".join(f"{count:,} {name}" for name, count in counts.items()))
    return not counts["remaining"]


async def status(*, as_json: bool) -> bool:
    """Return whether the database holds the claim."""
    async with checked_runtime() as runtime:
        state, now, claimed = await overview(runtime), runtime.now(), not await claim.check_reading(runtime)
    workers = [
        {
            "name": beat.worker,
            "release": beat.release,
            "concurrency": beat.concurrency,
            "job_formats": list(range(1, beat.job_format + 1)),
            "recipe_formats": list(range(1, beat.recipe_format + 1)),
            "seen_seconds_ago": round((now - beat.seen_at).total_seconds()),
        }
        for beat in state.workers
    ]
    totals = state.totals
    if as_json:
        waiting = {"job_formats": state.job_formats, "recipe_formats": state.recipe_formats}
        print(
            json.dumps(
                {**asdict(totals), "storage_claimed": claimed, "workers": workers, "waiting": waiting},
                indent=2,
            )
        )
        return claimed
    print(
        f"Images    {totals.images:,}, of which {totals.failed:,} failed and {totals.held:,} wait for review"
    )
    print(
        f"Storage   {decimal(totals.original_bytes)} of originals, {decimal(totals.variant_bytes)} of variants"
        + ("" if claimed else "; not claimed, so nothing is deleted")
    )
    print(
        f"Backlog   {totals.backlog:,} unfinished (the oldest for {totals.oldest_unfinished_seconds:.0f} s), "
        f"{totals.background_backlog:,} in the background, {totals.webhook_backlog:,} webhooks"
    )
    print(f"Workers   {len(workers) or 'none is running'}")
    for worker in workers:
        print(
            "  {name}  release {release}, {concurrency} slot(s), reads job formats {job_formats} and "
            "recipe formats {recipe_formats}, seen {seen_seconds_ago} s ago".format(**worker)
        )
    print("Waiting")
    jobs = "unknown, since Redis is down" if state.job_formats is None else _tally(state.job_formats)
    print(f"  jobs      {jobs}")
    print(f"  recipes   {_tally({f'format {number}': n for number, n in state.recipe_formats.items()})}")
    return claimed


def _tally(counts: dict[str, int]) -> str:
    return ", ".join(f"{name}: {count:,}" for name, count in sorted(counts.items())) or "none"
