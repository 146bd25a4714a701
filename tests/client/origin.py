"""A web server on loopback, where the photos are before they move in."""

import ssl
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from rig.ports import HOST


class Origin(ThreadingHTTPServer):
    """With a trustme authority, it speaks HTTPS."""

    request_queue_size = 64

    def __init__(self, authority=None):
        super().__init__((HOST, 0), _Handler)
        self.host = f"{HOST}:{self.server_port}"
        self.url = f"{'https' if authority else 'http'}://{self.host}"
        self.answers, self.requests = {}, []
        if authority:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            authority.issue_cert(HOST).configure_cert(context)
            self.socket = context.wrap_socket(self.socket, server_side=True)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def serve(self, target, *answers):
        """Give the answers in turn and then stay with the last. Each is a body, or a function of the request."""
        self.answers[target] = list(answers)
        return self.url + target

    def targets(self):
        return [request.path for request in self.requests]


def answer(status=200, body=b"", **headers):
    def write(request):
        request.send_response(status)
        for name, value in ({"content_length": len(body)} | headers).items():
            if value is not None:
                request.send_header(name.replace("_", "-"), value)
        request.end_headers()
        request.wfile.write(body)

    return write


def after(event, body):
    """An answer that is held back until the event is set."""
    return lambda request: event.wait(60) and answer(body=body)(request)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self)
        answers = self.server.answers.get(self.path, [answer(404)])
        chosen = answers.pop(0) if len(answers) > 1 else answers[0]
        with suppress(ConnectionError):
            (chosen if callable(chosen) else answer(body=chosen))(self)

    def log_message(self, *_):
        pass
