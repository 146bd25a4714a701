"""`serve` and `worker`: the two commands that run until they are told to stop."""

import asyncio
import gc
import os
import secrets
import signal
import socket
import sys
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from fastapi import FastAPI

from stillroom import RELEASE, tracing
from stillroom.api.app import create_app, create_probe_app
from stillroom.api.context import Service
from stillroom.api.credentials import Credentials
from stillroom.backends.durable import sync, sync_folder
from stillroom.backends.tasks import cancel_all
from stillroom.cli.listener import bind, listen
from stillroom.cli.running import require_database, usable_cpus
from stillroom.rules.config import Config
from stillroom.rules.errors import BadSetting, DiskFull, Misconfigured, Unavailable
from stillroom.settings import Settings, load_config, load_settings
from stillroom.telemetry import configure_logging, log
from stillroom.worker import open_renderers, work
from stillroom.workflows.rendering.config_files import with_files
from stillroom.workflows.runtime import Runtime, migrate, open_runtime, require_schema
from stillroom.workflows.upkeep import claim, configured
from stillroom.workflows.upkeep.audit import versioning_warning
from stillroom.workflows.upkeep.backfill import any_differs

# After this, a process that is still waiting for a backend starts to answer its probes.
FIRST_CHECK_SECONDS = 2
STARTING = "This process is starting."
# Past the listener's drain, and still inside the ten seconds that Docker allows.
STOP_SECONDS = 8.5


async def serve(host: str, port: int, metrics_port: int | None) -> None:
    settings = load_settings()
    config = with_files(load_config(settings.config), settings.config)
    if not settings.redis_url:
        await open_renderers(settings, 1).check_face_model()
    if settings.database_url and not settings.api_keys:
        raise BadSetting("STILLROOM_API_KEYS is not set. Make a key with `openssl rand -hex 32`.")
    configure_logging(settings.log_level)
    listening = bind(host, port)
    for_metrics = None if metrics_port is None else bind(host, metrics_port)
    async with _traced_runtime(settings, config) as runtime:
        if not settings.database_url:
            await migrate(runtime.catalog)
        keys = settings.api_keys or [_generated_key(settings.data_dir / "api-key")]
        credentials = Credentials(keys, settings.signing_keys, settings.signed_url_seconds)
        service = Service(runtime, credentials, STARTING, config_in_doubt=not settings.config)

        def tasks() -> list[Coroutine[Any, Any, None]]:
            _greet(settings, listening, None if settings.api_keys else keys[0])
            return [service.watch.run(), *([] if settings.redis_url else [work(runtime, usable_cpus())])]

        # The last to start is the first to stop, so probes are answered while the API drains.
        apps = [
            (create_probe_app(service), for_metrics),
            (create_app(service, settings.cors_origins), listening),
        ]
        await _run_until_stopped(service, apps, tasks, is_api=True)


async def worker(concurrency: int | None, host: str, port: int | None) -> None:
    settings = load_settings()
    config = load_config(settings.config)
    require_database(settings)
    await open_renderers(settings, 1).check_face_model()
    configure_logging(settings.log_level)
    listening = None if port is None else bind(host, port)
    async with _traced_runtime(settings, config) as runtime:
        service = Service(runtime, Credentials([], [], settings.signed_url_seconds), STARTING)
        slots = concurrency or usable_cpus()
        apps = [(create_probe_app(service), listening)]
        await _run_until_stopped(service, apps, lambda: [work(runtime, slots)], is_api=False)


@asynccontextmanager
async def _traced_runtime(settings: Settings, config: Config) -> AsyncIterator[Runtime]:
    with tracing.exporting():
        async with open_runtime(settings, config) as runtime:
            yield runtime


async def _run_until_stopped(
    service: Service,
    apps: Sequence[tuple[FastAPI, socket.socket | None]],
    tasks: Callable[[], Sequence[Coroutine[Any, Any, None]]],
    *,
    is_api: bool,
) -> None:
    stop = service.runtime.stopping
    # uvicorn will put its own handlers in front. The loop still hears each signal, through its wakeup fd.
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    checked = asyncio.create_task(_await_backends(service, is_api=is_api))
    # A process that starts during an outage serves pictures meanwhile, so it needs these at once.
    following = [asyncio.create_task(service.withdrawals.run())] if is_api else []
    await asyncio.wait([checked], timeout=FIRST_CHECK_SECONDS)
    if checked.done() and checked.exception():
        await cancel_all(*following)
        checked.result()
    serving = [asyncio.create_task(listen(app, listening)) for app, listening in apps if listening]
    # What start-up made lives for ever, so the collector need not walk it again and again.
    gc.freeze()
    stopped = asyncio.create_task(stop.wait())
    running: list[asyncio.Task[Any]] = [checked, stopped, *following]
    try:
        await asyncio.wait([*running, *serving], return_when=asyncio.FIRST_COMPLETED)
        if checked.done():
            checked.result()
            running = [stopped, *following, *map(asyncio.create_task, tasks())]
            lasting = [*running, *serving]
            running.append(asyncio.create_task(_warn_of_versioning(service.runtime)))
            done, _ = await asyncio.wait(lasting, return_when=asyncio.FIRST_COMPLETED)
            for task in done:
                task.result()
    finally:
        log.info("stopping")
        asyncio.get_running_loop().call_later(STOP_SECONDS, _leave, 0 if stop.is_set() else 1)
        signal.raise_signal(signal.SIGTERM)  # Stops the listeners, if the cause was no signal that they saw.
        service.watch.close()
        await asyncio.gather(cancel_all(*running), *serving, return_exceptions=True)


def _leave(code: int) -> None:
    """Closing a connection to a frozen backend can wait for ever, and nothing is lost by not closing it."""
    log.warning("stopped without waiting any longer for a backend")
    os._exit(code)


async def _await_backends(service: Service, *, is_api: bool) -> None:
    """Wait out an outage, and stop on a wrong setting."""
    runtime = service.runtime
    while service.waiting_for:
        try:
            await require_schema(runtime.catalog)
            if is_api:  # A worker takes its recipes from the database, whatever its configuration.
                await configured.require_file_if_ever_used(runtime)
                service.config_in_doubt = False
                await configured.note_file(runtime)
            await runtime.reserve.keep()
            with suppress(DiskFull):  # Only clean-up can make room, and that needs a running worker.
                if unclaimed := await claim.check(runtime):
                    log.warning("the store is not claimed", cause=unclaimed.detail)
            if await any_differs(runtime):
                log.warning("stored images differ from the configuration; see `stillroom presets plan`")
            await runtime.queue.check()
            service.waiting_for = None
        except Misconfigured:
            raise
        except Unavailable as outage:
            if outage.detail != service.waiting_for:
                log.warning("waiting for a backend", cause=outage.detail)
            service.waiting_for = outage.detail
            await asyncio.sleep(1)


async def _warn_of_versioning(runtime: Runtime) -> None:
    if warning := await versioning_warning(runtime):
        log.warning("the bucket keeps what is deleted", cause=warning)


def _generated_key(file: Path) -> str:
    with suppress(FileNotFoundError):
        if key := file.read_text().strip():
            return key
    key = secrets.token_hex(24)
    with open(file, "w", opener=lambda path, flags: os.open(path, flags, 0o600)) as opened:
        opened.write(f"{key}\n")
        opened.flush()
        sync(opened.fileno(), flush_drive=False)
    sync_folder(file.parent)
    return key


def _greet(settings: Settings, listening: socket.socket, generated_key: str | None) -> None:
    host, port = listening.getsockname()[:2]
    shown = "127.0.0.1" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    url = settings.base_url or f"http://{shown}:{port}"
    log.info("serving", url=url, release=RELEASE)
    if generated_key:
        # For the person who started it, on standard output. Logs go to standard error, with no credential.
        sys.stdout.write(
            f"\nStillroom is ready.\n\n"
            f"  API key   {generated_key}   (kept in {settings.data_dir / 'api-key'})\n"
            f"  Console   {url}/console#key={generated_key}\n"
            f"  API docs  {url}/docs\n\n"
            f"Upload a photo:\n\n"
            f"  curl '{url}/v1/images?wait=30' -H 'Authorization: Bearer {generated_key}' "
            f'-H "Idempotency-Key: $(date +%s)-$RANDOM" -F file=@photo.jpg\n\n'
        )
        sys.stdout.flush()
