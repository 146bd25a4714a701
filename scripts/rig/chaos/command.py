"""The command line and the report."""

import argparse
import logging
import random
import re
from collections import Counter, defaultdict
from multiprocessing.pool import ThreadPool

from rig.chaos.trial import FAULTS, OPERATIONS, run_seed

# Beyond this, a seed could run out of colours or of time.
MAX_OPERATIONS, MAX_FAULTS = 2000, 130
EXAMPLES = 3


def main(arguments=None):
    options = _parser().parse_args(arguments)
    seeds = [seed for span in options.seeds or () for seed in span]
    seeds = seeds or [random.randrange(10**6) if options.seed is None else options.seed]
    print(f"{len(seeds)} seed(s) of {options.operations} operations and {options.faults} faults", flush=True)

    # The proxy would print a traceback for each process that is killed in the middle of a request.
    logging.getLogger("aiohttp.server").disabled = True

    def run(seed):
        return run_seed(seed, options.operations, options.faults, options.keep_logs)

    journals = []
    with ThreadPool(options.parallel) as pool:
        for result in pool.imap_unordered(run, seeds):
            print(_describe(result), flush=True)
            journals.append(result.journal)
    for title in ("operations", "faults", "coverage"):
        counts = sum((getattr(journal, title) for journal in journals), Counter())
        print(f"\n{title.capitalize()}" + ("" if title == "coverage" else f": {counts.total():,}"))
        for name, number in sorted(counts.items()):
            print(f"  {name:<38}{number:>8,}")
    violations = sum(len(journal.violations) for journal in journals)
    print(f"\nViolations: {violations}")
    return 1 if violations else 0


def _describe(result):
    journal, by_kind = result.journal, defaultdict(list)
    lines = [
        f"seed {result.seed}: {journal.operations.total()} operations, {journal.faults.total()} faults, "
        f"{len(journal.violations)} violations, {result.seconds:.0f} s"
    ]
    for kind, detail in journal.violations:
        by_kind[kind].append(detail)
    for kind, details in by_kind.items():
        lines += [f"  {kind} ({len(details)})", *(f"    {detail}" for detail in details[:EXAMPLES])]
    if result.logs:
        lines.append(f"  logs: {result.logs}")
    return "\n".join(lines)


def _parser():
    parser = argparse.ArgumentParser(
        prog="scripts/chaos", description="Run Stillroom under faults, and check its promises from outside."
    )
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--seed", type=int, metavar="N", help="one seed (default: a random one)")
    which.add_argument("--seeds", type=_span, nargs="+", metavar="N|A-B", help="several, such as 1-20")
    for name, default, most, meaning in (
        ("operations", OPERATIONS, MAX_OPERATIONS, "operations in each seed"),
        ("faults", FAULTS, MAX_FAULTS, "faults in each seed"),
        ("parallel", 1, 8, "seeds at a time"),
    ):
        parser.add_argument(
            f"--{name}",
            type=_up_to(most),
            default=default,
            metavar="N",
            help=f"{meaning} (default: {default})",
        )
    parser.add_argument("--keep-logs", action="store_true", help="keep them even with no violation")
    return parser


def _span(text):
    match = re.fullmatch(r"(\d+)(?:-(\d+))?", text)
    if not (span := match and range(int(match[1]), int(match[2] or match[1]) + 1)):
        raise argparse.ArgumentTypeError("must be a number, or a range such as 1-20")
    return span


def _up_to(most):
    def number(text):
        if not 1 <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from 1 to {most}")
        return int(text)

    return number
