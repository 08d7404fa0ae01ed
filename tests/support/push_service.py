"""A push service on loopback, which checks the sender's signature and decrypts each message."""

import json
import os
import queue
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid


def _text(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


class Device:
    """`answers` are the service's next statuses. It answers nothing until `free` is set."""

    def __init__(self, endpoint):
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.subscription = {
            "endpoint": endpoint,
            "keys": {"p256dh": _text(point), "auth": _text(self._auth)},
        }
        self.inbox, self.answers, self.free = queue.Queue(), [], threading.Event()
        self.free.set()

    def receive(self, headers, body):
        assert Vapid.verify(headers["Authorization"])
        signed, key = (part.partition("=")[2] for part in headers["Authorization"].split(","))
        about = {
            "ttl": int(headers["TTL"]),
            "key": key,
            **json.loads(urlsafe_b64decode(signed.split(".")[1] + "==")),
        }
        self.inbox.put(
            json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth)) | about
        )
        self.free.wait(30)
        return self.answers.pop(0) if self.answers else 201

    def next(self):
        return self.inbox.get(timeout=30)


class PushService(ThreadingHTTPServer):
    def __init__(self):
        devices = self.devices = {}

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"]))
                self.send_response(devices[self.path].receive(self.headers, body))
                self.send_header("Location", "/push/0")
                self.end_headers()

            def log_message(self, *_):
                pass

        super().__init__(("127.0.0.1", 0), Handler)
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def device(self):
        path = f"/push/{len(self.devices)}"
        self.devices[path] = Device(f"http://127.0.0.1:{self.server_port}{path}")
        return self.devices[path]

    def opt_in(self, person, language="en"):
        device = self.device()
        assert person.post("notices", **device.subscription, language=language) == {}
        return device

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
