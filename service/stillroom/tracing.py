"""Spans for OpenTelemetry, and the timed stages. Until `exporting` turns it on, a span is one test of a variable.

A trace crosses processes in rows, never in the queue, whose jobs may be lost.
"""

import logging
import os
import threading
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import datetime
from importlib.metadata import EntryPoint, entry_points

from opentelemetry import propagate, trace
from opentelemetry.context import Context
from opentelemetry.trace import Span, SpanKind
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from stillroom import RELEASE
from stillroom.rules.errors import BadSetting
from stillroom.telemetry import STAGE_SECONDS, log

EXPORTERS = {"http/protobuf": "otlp_proto_http", "grpc": "otlp_proto_grpc"}
# A collector that is down must not keep a process past the time that it has for stopping.
FLUSH_SECONDS = 1

_W3C = TraceContextTextMapPropagator()
_OFF: AbstractContextManager[Span] = nullcontext(trace.INVALID_SPAN)
_tracer: trace.Tracer | None = None


@contextmanager
def exporting() -> Iterator[None]:
    """Send spans for the length of the block, if the standard variables ask for that."""
    global _tracer
    if not (exporters := _installed_exporters()):
        yield
        return
    # The SDK's warning about a malformed header quotes it, and it is most often a credential.
    logging.getLogger("opentelemetry.util.re").addFilter(_without_the_header)
    from opentelemetry.sdk.resources import OTELResourceDetector, Resource
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    ours = Resource.create({"service.name": "stillroom", "service.version": RELEASE})
    try:
        provider = TracerProvider(
            resource=ours.merge(OTELResourceDetector().detect()), shutdown_on_exit=False
        )
        for exporter in exporters:
            provider.add_span_processor(BatchSpanProcessor(exporter.load()()))
    except Exception as error:  # Each exporter has errors of its own.
        raise BadSetting(f"The OTEL_* variables cannot be used: {error}") from None
    _tracer = provider.get_tracer("stillroom", RELEASE)
    try:
        yield
    finally:
        _tracer = None
        (flush := threading.Thread(target=provider.shutdown, daemon=True)).start()
        flush.join(FLUSH_SECONDS)


def _without_the_header(record: logging.LogRecord) -> bool:
    record.msg, record.args = "OTEL_EXPORTER_OTLP_HEADERS has a header that is not URL-encoded name=value", ()
    return True


def _installed_exporters() -> list[EntryPoint]:
    installed: list[EntryPoint] = []
    for name in _exporter_names():
        if not (found := entry_points(group="opentelemetry_traces_exporter", name=name)):
            # A platform can set these variables for every program that it runs, so this does not stop start-up.
            log.warning(
                "an exporter is passed over",
                cause=f"The exporter {name} is not installed. See the `otel` extra.",
            )
        installed += found
    return installed


def _exporter_names() -> list[str]:
    def otlp(setting: str) -> str:
        return os.getenv(f"OTEL_EXPORTER_OTLP_TRACES_{setting}") or os.getenv(
            f"OTEL_EXPORTER_OTLP_{setting}", ""
        )

    listed = os.getenv("OTEL_TRACES_EXPORTER", "").lower() or (otlp("ENDPOINT") and "otlp")
    names = listed.replace(",", " ").split()
    if "none" in names or os.getenv("OTEL_SDK_DISABLED", "").lower() == "true":
        return []
    protocol = otlp("PROTOCOL") or "http/protobuf"
    return [EXPORTERS.get(protocol, protocol) if name == "otlp" else name for name in names]


def span(
    name: str, parent: str | None = None, kind: SpanKind = SpanKind.INTERNAL
) -> AbstractContextManager[Span]:
    """Begin a span under the stored `parent`, or else under the current one."""
    return _span(_tracer, name, _context_of(parent), kind) if _tracer else _OFF


def request_span(headers: Mapping[str, str]) -> AbstractContextManager[Span]:
    return _span(_tracer, "request", propagate.extract(headers), SpanKind.SERVER) if _tracer else _OFF


@contextmanager
def _span(tracer: trace.Tracer, name: str, parent: Context | None, kind: SpanKind) -> Iterator[Span]:
    # An exception's message can quote a caller, so only its type is recorded.
    with tracer.start_as_current_span(
        name, parent, kind, record_exception=False, set_status_on_exception=False
    ) as current:
        try:
            yield current
        except Exception as error:
            mark_failed(current, type(error).__name__)
            raise


def mark_failed(failed: Span, cause: str) -> None:
    failed.set_status(trace.StatusCode.ERROR)
    failed.set_attribute("error.type", cause)


@contextmanager
def stage(name: str, parent: str | None = None) -> Iterator[Span]:
    with STAGE_SECONDS.labels(name).time(), span(name, parent) as current:
        yield current


def past_stage(name: str, parent: str | None, start: datetime, end: datetime) -> None:
    start = min(start, end)  # They are read from two machines' clocks.
    STAGE_SECONDS.labels(name).observe((end - start).total_seconds())
    if _tracer and parent:
        began, ended = (int(moment.timestamp() * 1e9) for moment in (start, end))
        _tracer.start_span(name, _context_of(parent), start_time=began).end(ended)


def traceparent() -> str | None:
    """Return the current span as text, to store or to send."""
    carrier: dict[str, str] = {}
    if _tracer:
        _W3C.inject(carrier)
    return carrier.get("traceparent")


def _context_of(parent: str | None) -> Context | None:
    return _W3C.extract({"traceparent": parent}) if parent else None
