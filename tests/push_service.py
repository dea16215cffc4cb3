"""A push service on loopback, and a browser that is subscribed to it.

It checks each request against RFC 8030 and 8292, and decrypts it with another library than ours.
"""

import json
import os
import re
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
import httpx
import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

ORIGIN = "https://web.push.apple.com"  # Nothing goes there: `transport` leads to loopback.
RETRY_AFTER = 2


def base64url(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


class Receiver:
    """The keys of one browser's subscription."""

    def __init__(self, name):
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": base64url(point), "auth": base64url(self.auth)}
        self.subscription = {"endpoint": f"{ORIGIN}/{name}", "keys": keys}


class PushService(ThreadingHTTPServer):
    """`answers` holds the statuses of the next requests, or "hang". After those it takes all."""

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.receivers, self.answers, self.requests, self.taken = {}, [], [], []
        self.released = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.released.set()
        self.shutdown()
        self.server_close()

    def subscription(self, name):
        return self.receivers.setdefault(name, Receiver(name)).subscription

    def messages(self, name):
        return [it["content"] for it in self.taken if it["to"] == name]

    def transport(self):
        port = self.server_port

        class ToLoopback(httpx.AsyncHTTPTransport):
            async def handle_async_request(self, request):
                request.url = request.url.copy_with(scheme="http", host="127.0.0.1", port=port)
                return await super().handle_async_request(request)

        return ToLoopback()

    def read(self, name, headers, body):
        token, key = re.fullmatch(r"vapid t=(\S+), k=(\S+)", headers["authorization"]).groups()
        point = urlsafe_b64decode(key + "=")
        signer = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        claims = jwt.decode(token, signer, ["ES256"], audience=ORIGIN)
        assert claims["exp"] <= time.time() + 24 * 3600
        assert (headers["content-encoding"], int(headers["ttl"]) > 0) == ("aes128gcm", True)
        assert re.fullmatch(r"[\w-]{1,32}", headers["topic"])
        assert len(body) <= 4096
        receiver = self.receivers[name]
        plain = http_ece.decrypt(body, private_key=receiver.key, auth_secret=receiver.auth)
        facts = {"key": key, "subject": claims["sub"], "topic": headers["topic"]}
        return {"to": name, "content": json.loads(plain), "at": time.time(), **facts}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, body = self.server, self.rfile.read(int(self.headers["content-length"]))
        message = service.read(self.path[1:], self.headers, body)
        status = service.answers.pop(0) if service.answers else 201
        if status == 201:
            service.taken.append(message)
        service.requests.append(message)
        if status == "hang":
            service.released.wait(60)
            return
        self.send_response(status)
        self.send_header("Retry-After", str(RETRY_AFTER))
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass
