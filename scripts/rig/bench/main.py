"""Runs the sections, each of which can fail alone, and hands their rows to the report."""

import argparse
import asyncio
import json
import sys
import tempfile
import time
import traceback
from contextlib import aclosing
from dataclasses import asdict
from pathlib import Path

from rig.bench import report
from rig.bench.rows import Row
from rig.bench.sections import (
    backfill,
    bulk,
    chores,
    crops,
    delivery,
    neighbour,
    photos,
    polls,
    scale,
    service,
    uploads,
    worker,
)
from rig.bench.site import Bench

SECTIONS = {
    section.__name__: section
    for section in (
        *(service.service, service.against, delivery.web, delivery.lazy, delivery.media, bulk.bulk),
        *(photos.render, photos.thumbor, photos.latency, photos.slots),
        *(crops.focal, crops.edits),
        *(polls.poll, polls.waiting, uploads.accept, uploads.tus, uploads.crowd),
        *(scale.scale, scale.audit, scale.plan, worker.idle, worker.memory, worker.small, worker.limits),
        *(neighbour.neighbour, backfill.backfill, chores.commands, chores.embedded),
    )
}
# On two cores the longest section takes three minutes, or nine while it fills the cache.
SECTION_SECONDS = 900


async def measure(section, bench):
    """Return the section's results. One that breaks keeps the rows that it had reached."""
    rows, began = [], time.monotonic()
    try:
        async with asyncio.timeout(SECTION_SECONDS), aclosing(section(bench)) as results:
            async for row in results:
                rows.append(row)
                print(f"    {report.line(row)}", file=sys.stderr)
    except (Exception, SystemExit) as error:
        traceback.print_exc()
        name = section.__name__
        broke = f"broke with {type(error).__name__}; run it again with `--update --only {name}`"
        rows.append(Row(f"Section `{name}`", broke, "runs", False))
        bench.stop_servers()
    return {"seconds": round(time.monotonic() - began), "rows": [asdict(row) for row in rows]}


def parse_arguments():
    parser = argparse.ArgumentParser(
        prog="scripts/bench",
        description="Measure Stillroom on PostgreSQL, Redis and S3. Exit 1 if a target is missed.",
        epilog="sections:\n" + "\n".join(f"  {name:<10}{each.__doc__}" for name, each in SECTIONS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("--only", nargs="*", choices=SECTIONS, default=list(SECTIONS), metavar="SECTION")
    add("--photos", type=Path, metavar="FOLDER", help="its full_* JPEGs, or else all; made up by default")
    add("--subjects", type=Path, metavar="FOLDER", help="JPEGs with a boxes.tsv of what a crop should keep")
    add("--face-model", type=Path, metavar="FILE", help="a YuNet model, for the rows about faces")
    add("--against", metavar="COMMIT", help="also measure this commit's uploads, side by side")
    add("--quick", action="store_true", help="small sizes, to try the benchmark itself")
    add("--json", type=Path, metavar="FILE", help="write the results here after each section")
    add("--update", action="store_true", help="keep what --json's file has for the sections that do not run")
    add("--write-docs", action="store_true", help="fill in docs/performance.md and docs/benchmark.md")
    options = parser.parse_args()
    if options.photos and not options.photos.is_dir():
        parser.error(f"--photos: {options.photos} is not a folder")
    if options.write_docs and not options.update and set(options.only) != set(SECTIONS):
        parser.error("--write-docs needs every section: leave out --only, or add --json FILE --update")
    if options.write_docs and options.quick:
        parser.error("--quick gives no figures fit for --write-docs")
    if options.write_docs and options.against:
        parser.error("the docs hold no comparison with a commit: leave out --against or --write-docs")
    if options.update and not (options.json and options.json.exists()):
        parser.error("--update needs --json with the file of an earlier run")
    return options


def main():
    options = parse_arguments()
    results = json.loads(options.json.read_text()) if options.update else {"sections": {}}
    results["machine"] = report.machine()
    with tempfile.TemporaryDirectory(prefix="stillroom-bench-") as folder:
        bench = Bench(options, Path(folder))
        try:
            for name in options.only:
                print(f"==> {name}", file=sys.stderr)
                results["sections"][name] = asyncio.run(measure(SECTIONS[name], bench))
                print(f"    ({results['sections'][name]['seconds']} s)", file=sys.stderr)
                if options.json:
                    options.json.write_text(json.dumps(results, indent=1))
        finally:
            bench.stop_servers()
    rows = [Row(**row) for name in SECTIONS for row in results["sections"].get(name, {}).get("rows", ())]
    print(*filter(None, report.parts(results["machine"], rows).values()), sep="\n\n")
    if options.write_docs:
        report.write_docs(results["machine"], rows)
    sys.exit(any(row.met is False for row in rows))
