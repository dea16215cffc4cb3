"""A server on loopback that speaks OpenAI's protocol, for the real client to call."""

import json
import re
import threading
from collections import deque
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "sk-test-0123456789abcdef"


def listed_moves(prompt):
    return re.findall("^- (.*)", prompt.partition("# Your legal moves")[2], re.M)


def completion(text, finish_reason="stop"):
    choice = {"finish_reason": finish_reason, "message": {"role": "assistant", "content": text}}
    return 200, {"choices": [choice], "usage": {"prompt_tokens": 100, "completion_tokens": 7}}


def first_move(prompt):
    return completion(f"Let me think.\nMove: {listed_moves(prompt)[0]}")


def failure(status, message="Slow down."):
    return status, {"error": {"message": message}}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server, body = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        prompt = body["messages"][-1]["content"]
        with server.lock:
            server.prompts.append(prompt)
            server.callers.add((self.path, body["model"], self.headers["Authorization"]))
            answer = server.script.popleft() if server.script else server.usual
            server.busy += 1
            server.most_busy = max(server.most_busy, server.busy)
        status, content = answer(prompt) if callable(answer) else answer
        with server.lock:
            server.busy -= 1
        with suppress(OSError):  # The client may have timed out.
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Retry-After-Ms", "1")
            self.end_headers()
            self.wfile.write(json.dumps(content).encode())

    def log_message(self, *_):
        pass


@contextmanager
def model_server(monkeypatch):
    """It gives the answers in `script`, then `usual`. An answer may be a function of the prompt."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.script, server.usual, server.prompts, server.callers = deque(), first_move, [], set()
        server.lock, server.busy, server.most_busy = threading.Lock(), 0, 0
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{server.server_port}/v1")
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        monkeypatch.setenv("no_proxy", "*")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
