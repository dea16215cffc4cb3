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


def completion(content, finish_reason="stop", prompt_tokens=100, **more):
    message = {"role": "assistant", "content": content, **more}
    usage = {"prompt_tokens": prompt_tokens, "completion_tokens": 7}
    return 200, {"choices": [{"finish_reason": finish_reason, "message": message}], "usage": usage}


def first_move(prompt):
    return completion(f"Let me think.\nMove: {listed_moves(prompt)[0]}")


def failure(status, message="Slow down."):
    return status, {"error": {"message": message}}


class Server(ThreadingHTTPServer):
    request_queue_size = 64


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server, body = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        prompt = body["messages"][-1]["content"]
        with server.lock:
            server.prompts.append(prompt)
            server.requests.append(body)
            server.callers.add((self.path, body["model"], self.headers["Authorization"]))
            answer = server.script.popleft() if server.script else server.usual
            server.busy += 1
            server.most_busy = max(server.most_busy, server.busy)
        status, content, *headers = answer(prompt) if callable(answer) else answer
        with server.lock:
            server.busy -= 1
        with suppress(OSError):  # The client may have timed out.
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header(*(headers or ("Retry-After-Ms", "1")))
            self.end_headers()
            self.wfile.write(json.dumps(content).encode())

    def log_message(self, *_):
        pass


@contextmanager
def model_server(monkeypatch):
    """It gives the answers in `script`, then `usual`.

    An answer is a status, a body and maybe one header's name and value, or a function from the
    prompt to those.
    """
    with Server(("127.0.0.1", 0), Handler) as server:
        server.script, server.usual, server.prompts, server.callers = deque(), first_move, [], set()
        server.requests, server.url = [], f"http://127.0.0.1:{server.server_port}/v1"
        server.lock, server.busy, server.most_busy = threading.Lock(), 0, 0
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        monkeypatch.setenv("no_proxy", "*")
        monkeypatch.setattr("fruitbowl.bots.llm.endpoint.FIRST_WAIT", 0.001)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
