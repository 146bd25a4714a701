import json
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import grpc
import pytest
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2 as messages
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2_grpc as service

from faults.outside import API_KEY, eventually
from pictures import RED
from rig.ports import HOST, claim_port
from rig.processes import run

TRACE, CALLER = "4bf92f3577b34da6a3ce929d0e0e4736", "00f067aa0ba902b7"
SECRET = "whsec_" + "c2VjcmV0" * 4


class Collector(ThreadingHTTPServer):
    """An OTLP receiver, over HTTP and gRPC, and a webhook's endpoint."""

    def __init__(self):
        super().__init__((HOST, 0), Handler)
        self.exports, self.webhooks, self.url = [], [], f"http://{HOST}:{self.server_port}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def Export(self, request, _):
        self.exports.append(request)
        return messages.ExportTraceServiceResponse()

    def spans(self):
        return [
            span
            for export in list(self.exports)
            for resource in export.resource_spans
            for scope in resource.scope_spans
            for span in scope.spans
            if span.trace_id.hex() == TRACE
        ]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if self.path == "/v1/traces":
            self.server.Export(messages.ExportTraceServiceRequest.FromString(body), None)
        else:
            self.server.webhooks.append(self.headers["traceparent"])
        self.send_response(200)
        self.end_headers()


@pytest.fixture
def collector(site, tmp_path):
    with Collector() as collector:
        (config := tmp_path / "stillroom.toml").write_text(
            f'webhooks = [{{ url = "{collector.url}/hook", secret = "{SECRET}" }}]'
        )
        site.env |= {"STILLROOM_CONFIG": config, "OTEL_BSP_SCHEDULE_DELAY": 100}
        yield collector
        collector.shutdown()


def upload_in_trace(api):
    headers = {"Idempotency-Key": "k", "traceparent": f"00-{TRACE}-{CALLER}-01"}
    return api.post("/v1/images?alt=private-words", content=RED, headers=headers).raise_for_status().json()


@pytest.mark.parametrize("protocol", ["http/protobuf", "grpc"])
def test_one_trace_runs_from_the_caller_to_the_webhook(site, collector, protocol):
    endpoint = collector.url
    if protocol == "grpc":
        service.add_TraceServiceServicer_to_server(collector, receiver := grpc.server(ThreadPoolExecutor(2)))
        endpoint = f"http://{HOST}:{receiver.add_insecure_port(f'{HOST}:0')}"
        receiver.start()
        site.callback(receiver.stop, 0)
    site.env |= {"OTEL_EXPORTER_OTLP_ENDPOINT": endpoint, "OTEL_EXPORTER_OTLP_PROTOCOL": protocol}
    server, _ = site.serve(), site.worker(OTEL_SERVICE_NAME="pictures-worker")
    image = upload_in_trace(site.client(server))

    expected = {
        ("caller", "POST /v1/images"),
        *(("POST /v1/images", name) for name in ("receive", "ingest")),
        *(("ingest", name) for name in ("store_original", "queue", "job")),
        *(("job", name) for name in ("render", "webhook")),
        *(("render", name) for name in ("fetch_original", "store_variant")),
    }

    def tree():
        names = {CALLER: "caller"} | {span.span_id.hex(): span.name for span in collector.spans()}
        return {(names.get(span.parent_span_id.hex()), span.name) for span in collector.spans()}

    eventually(lambda: tree() >= expected)
    assert tree() == expected
    (webhook,) = [span for span in collector.spans() if span.name == "webhook"]
    assert collector.webhooks == [f"00-{TRACE}-{webhook.span_id.hex()}-01"]
    sent = str(collector.exports)
    assert all(word in sent for word in (image["id"], '"stillroom"', '"pictures-worker"'))
    assert not any(word in sent for word in ("private-words", API_KEY, "/healthz"))


@pytest.mark.parametrize("off", [{"OTEL_SDK_DISABLED": "true"}, {"OTEL_TRACES_EXPORTER": "none"}])
def test_when_it_is_off_nothing_is_stored_or_sent(site, collector, off):
    site.env |= {"OTEL_EXPORTER_OTLP_ENDPOINT": collector.url, **off}
    processes = site.serve(), site.worker()
    upload_in_trace(site.client(processes[0]))
    assert eventually(lambda: collector.webhooks) == [None]
    assert [process.terminate() for process in processes] == [0, 0]
    query = "SELECT count(traceparent) FROM version UNION SELECT count(traceparent) FROM event"
    assert (collector.exports, site.postgres.sql(query, site.env["STILLROOM_DATABASE_URL"])) == ([], ["0"])


def test_with_no_variables_the_sdk_is_not_even_imported():
    program = """if True:
        import json, sys
        from stillroom.cli import daemons
        with daemons.tracing.exporting(), daemons.tracing.stage("job"):
            print(json.dumps([name for name in sys.modules if name.startswith("opentelemetry.sdk")]))
    """
    assert json.loads(subprocess.check_output([sys.executable, "-c", program], env={})) == []


def test_a_collector_that_is_down_holds_up_neither_uploads_nor_stopping(embedded):
    nobody = embedded.enter_context(claim_port()).getsockname()[1]
    server = embedded.serve(
        OTEL_EXPORTER_OTLP_ENDPOINT=f"http://{HOST}:{nobody}", OTEL_EXPORTER_OTLP_TIMEOUT=600
    )
    api = embedded.client(server)
    assert api.colour_once_settled(upload_in_trace(api)) == "red"
    assert server.terminate() == 0
    assert "without waiting" not in server.log()


def test_an_exporter_that_is_not_installed_is_named(embedded):
    server = embedded.serve(OTEL_TRACES_EXPORTER="zipkin")
    assert "The exporter zipkin is not installed" in server.log()


def test_what_a_platform_sets_for_every_program_does_no_harm_and_no_header_is_logged(site, collector):
    site.env |= {
        "OTEL_EXPORTER_OTLP_ENDPOINT": collector.url,
        "OTEL_PROPAGATORS": "tracecontext,b3,xray",
        "OTEL_TRACES_EXPORTER": "zipkin, otlp",
        "OTEL_EXPORTER_OTLP_HEADERS": "Authorization: Bearer hunter2",
    }
    upload_in_trace(site.client(server := site.serve()))

    eventually(lambda: any(span.trace_id.hex() == TRACE for span in collector.spans()))
    assert "OTEL_EXPORTER_OTLP_HEADERS" in server.log() and "hunter2" not in server.log()


def test_a_value_that_an_exporter_refuses_stops_start_up_with_one_line(site, collector):
    wrong = {"ENDPOINT": collector.url, "PROTOCOL": "grpc", "COMPRESSION": "brotli"}
    ended = run(["worker"], site.env | {f"OTEL_EXPORTER_OTLP_{name}": value for name, value in wrong.items()})
    assert (ended.returncode, ended.stderr.count("\n")) == (2, 1) and "OTEL_*" in ended.stderr
