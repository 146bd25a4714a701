"""The commands and their help. Each imports its code when it runs, so that `--help` is quick."""

import os
import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from stillroom import RELEASE
from stillroom.rules.errors import BadSetting, Unavailable

app = typer.Typer(
    no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)
presets_app = typer.Typer(no_args_is_help=True, help="Bring stored images in line with STILLROOM_CONFIG.")
app.add_typer(presets_app, name="presets")
storage_app = typer.Typer(no_args_is_help=True, help="Tie the database to its store.")
app.add_typer(storage_app, name="storage")
keys_app = typer.Typer(
    no_args_is_help=True, help="Give people and programs keys with only the rights they need."
)
app.add_typer(keys_app, name="keys")

AsJson = Annotated[bool, typer.Option("--json", help="Write one JSON document.")]
Url = Annotated[str, typer.Option(envvar="STILLROOM_URL", help="Where the service answers.")]
Jobs = Annotated[int, typer.Option(min=1, max=64, help="Files sent or fetched at once.")]
LOCAL_URL = "http://127.0.0.1:8000"


def _show_release(asked: bool) -> None:
    if asked:
        print(RELEASE)
        raise typer.Exit


@app.callback()
def stillroom(
    version: Annotated[
        bool, typer.Option("--version", help="Show the release.", callback=_show_release, is_eager=True)
    ] = False,
) -> None:
    """An image upload and media service.

    With no settings it keeps everything in ./stillroom-data. For the main stack, set STILLROOM_DATABASE_URL,
    STILLROOM_REDIS_URL, STILLROOM_STORAGE_URL and STILLROOM_API_KEYS. STILLROOM_CONFIG names a TOML file of
    presets, collections and webhooks.
    """


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 for all.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on.")] = 8000,
    metrics_port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="Also answer /metrics here, with no credential.")
    ] = None,
) -> None:
    """Run the API.

    With no STILLROOM_REDIS_URL it also runs the worker. With no STILLROOM_DATABASE_URL it also migrates.
    """
    from stillroom.cli import daemons, running

    running.run(daemons.serve(host, port, metrics_port))


@app.command()
def worker(
    concurrency: Annotated[
        int | None, typer.Option(min=1, help="Pictures rendered at once. [default: the usable CPUs]")
    ] = None,
    host: Annotated[
        str, typer.Option(envvar="STILLROOM_WORKER_HOST", help="The address for --port.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(
            envvar=["STILLROOM_WORKER_PORT", "STILLROOM_WORKER_FALLBACK_PORT"],
            min=1,
            max=65535,
            help="Answer /healthz, /readyz, /statusz and /metrics here.",
        ),
    ] = None,
) -> None:
    """Render variants, clean up, repair and send webhooks."""
    from stillroom.cli import daemons, running

    running.run(daemons.worker(concurrency, host, port))


@app.command()
def migrate() -> None:
    """Bring the database up to date.

    It is safe while the previous release runs, and from several containers at once.
    """
    from stillroom.cli import running, upkeep

    running.run(upkeep.migrate())


@app.command()
def audit(
    repair: Annotated[
        bool, typer.Option("--repair", help="Render lost variants again, and retire strays.")
    ] = False,
    deep: Annotated[
        bool, typer.Option("--deep", help="Also read every object and check its checksum.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Compare database and storage. Exit 1 if a difference remains.

    Originals and objects of unknown images are only ever reported.
    """
    from stillroom.cli import running, upkeep

    raise typer.Exit(0 if running.run(upkeep.audit(repair=repair, deep=deep, as_json=as_json)) else 1)


@app.command()
def status(as_json: AsJson = False) -> None:
    """Show the backlog, the live workers, and the formats that wait.

    Exit 1 if the database does not hold the claim on its store.
    """
    from stillroom.cli import running, upkeep

    raise typer.Exit(0 if running.run(upkeep.status(as_json=as_json)) else 1)


@app.command("import")
def import_(
    path: Annotated[
        str, typer.Argument(help="A picture, a folder, a CSV manifest, an export or s3://bucket/prefix.")
    ],
    url: Url = LOCAL_URL,
    owner: Annotated[str | None, typer.Option(help="The owner of files that name none.")] = None,
    collection: Annotated[str | None, typer.Option(help="The collection of files that name none.")] = None,
    jobs: Jobs = 8,
    wait: Annotated[
        bool, typer.Option("--wait", help="Stay until all is rendered, and report what could not be.")
    ] = False,
    map_file: Annotated[
        Path | None,
        typer.Option(
            "--map",
            metavar="FILE",
            readable=False,
            help="Write a CSV of each source_id with its id and URL. It implies --wait.",
        ),
    ] = None,
    restore_deleted: Annotated[
        bool,
        typer.Option("--restore-deleted", help="Also import what was deleted or erased since an import."),
    ] = False,
    encoding: Annotated[str, typer.Option(help="The manifest's, such as cp1252 or utf-16.")] = "utf-8-sig",
    ignore_other_columns: Annotated[
        bool, typer.Option("--ignore-other-columns", help="Pass over a manifest's unknown columns.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Upload files through the API, with the key in STILLROOM_API_KEY.

    It can be interrupted and run again: that makes no duplicates, overwrites nothing and brings back nothing
    that was deleted. Each owner's images keep the order of the folder or the manifest. A manifest has a `path`
    column, of files or https:// or s3:// addresses, and any of owner, collection, alt, filename, source_id,
    metadata, focal, rotate, crop, sha256, hold, block, block_reason, private and named_by_token.
    Exit 1 if a file was refused.
    """
    import asyncio

    from stillroom.cli.transfer.importing import import_files
    from stillroom.cli.transfer.sources import Source

    source = Source(path, owner, collection, encoding, ignore_other_columns)
    importing = import_files(
        source, url, jobs=jobs, wait=wait, as_json=as_json, map_file=map_file, restore_deleted=restore_deleted
    )
    raise typer.Exit(0 if asyncio.run(importing) else 1)


@app.command()
def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write. It is made if need be.")],
    url: Url = LOCAL_URL,
    owner: Annotated[list[str] | None, typer.Option(help="Only this owner's images. Repeatable.")] = None,
    jobs: Jobs = 8,
) -> None:
    """Write the originals, and a manifest that `import` takes back.

    It goes through the API, with the key in STILLROOM_API_KEY. Run again, it fetches only what is missing or
    damaged. Exit 1 if an original could not be fetched intact.
    """
    import asyncio

    from stillroom.cli.transfer.exporting import export_files

    raise typer.Exit(0 if asyncio.run(export_files(folder, url, owner or [], jobs=jobs)) else 1)


@presets_app.command()
def plan() -> None:
    """Show what would be added, changed and retired, and the cost."""
    from stillroom.cli import presets, running

    running.run(presets.plan())


@presets_app.command()
def apply(
    wait: Annotated[bool, typer.Option("--wait", help="Stay until the workers have finished.")] = False,
) -> None:
    """Make the changes that `plan` shows. It can be interrupted and run again.

    For a collection that has become private, it prints the public URLs to purge from a CDN.
    """
    from stillroom.cli import presets, running

    raise typer.Exit(0 if running.run(presets.apply(wait=wait)) else 1)


@storage_app.command()
def claim() -> None:
    """Make this database the one that deletes from its store.

    Run it after restoring or moving the database or the store. The database that held the claim stops deleting,
    so never run it for a copy that is pointed at production's store.
    """
    from stillroom.cli import running, upkeep

    running.run(upkeep.claim_storage())


@keys_app.command()
def create(
    name: Annotated[str, typer.Argument(help="What logs and events call it.")],
    can: Annotated[
        list[str],
        typer.Option(
            metavar="RIGHTS",
            help="Any of upload, read, edit, delete, metadata, review, originals, metrics and admin, "
            "with commas between.",
        ),
    ],
    collection: Annotated[
        list[str] | None, typer.Option(help="Reach only this collection. Repeatable.")
    ] = None,
) -> None:
    """Make a key and print it, once, alone on standard output. Only its hash is stored."""
    from stillroom.cli import keys, running

    running.run(keys.create(name, can, collection or []))


@keys_app.command("list")
def list_keys(as_json: AsJson = False) -> None:
    """Show each named key's rights and collections."""
    from stillroom.cli import keys, running

    running.run(keys.show(as_json=as_json))


@keys_app.command()
def revoke(name: Annotated[str, typer.Argument(help="The key's name.")]) -> None:
    """End a key, and the tokens that it minted, within five seconds."""
    from stillroom.cli import keys, running

    running.run(keys.revoke(name))


def _drop_service_links() -> None:
    """Kubernetes gives a pod NAME_PORT=tcp://… for each Service, and one may be named stillroom-worker."""
    for name, value in list(os.environ.items()):
        if name.startswith("STILLROOM_") and re.match("(tcp|udp|sctp)://", value) and "_PORT" in name:
            del os.environ[name]


def _drop_missing_propagators() -> None:
    """A platform can name some for every program that it runs, and importing OpenTelemetry fails without them."""
    if named := os.getenv("OTEL_PROPAGATORS", "").replace(",", " ").split():
        from importlib.metadata import entry_points

        installed = {"none", *entry_points(group="opentelemetry_propagator").names}
        os.environ["OTEL_PROPAGATORS"] = (
            ",".join(name for name in named if name in installed) or "tracecontext"
        )


def main() -> None:
    _drop_service_links()
    _drop_missing_propagators()
    try:
        app(prog_name="stillroom")
    except (BadSetting, Unavailable) as error:
        from stillroom.cli.terminal import say

        say(f"stillroom: {error}")
        sys.exit(2)
