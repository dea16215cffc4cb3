"""A browser without the browser."""

import json

from tests.api import Api


class Wire:
    """Keeps all that a table's page is sent."""

    def __init__(self, server, table, cookie, stack, language="en"):
        self.table, self.heard, self.frames = table, [], []
        self.headers = {"Cookie": f"fruitbowl-token={cookie}", "Accept-Language": language}
        self.api = stack.enter_context(Api(server.url, headers=self.headers))
        self.stack = stack
        self.reload()

    def reload(self):
        self.heard.append(self.api.get(f"/t/{self.table.id}").raise_for_status().text)
        socket = self.api.socket(f"/t/{self.table.id}/live", additional_headers=self.headers)
        self.live = self.stack.enter_context(socket)
        self.until(lambda frame: "at" in frame)

    def until(self, condition):
        while True:
            self.heard.append(self.live.text())
            self.frames.append(json.loads(self.heard[-1]))
            if condition(self.latest):
                return self.latest

    @property
    def latest(self):
        return self.frames[-1]

    def catch_up(self, table):
        return self.until(lambda frame: frame.get("at", {}).get("revision") == table.revision)

    def ask(self, **command):
        self.live.send(**{"number": 1, **command})
        return self.until(lambda frame: True)

    @property
    def text(self):
        table, text = self.table, "\n".join(self.heard)
        return text.replace(table.id, "ID").replace(f"{table.code[:3]} {table.code[3:]}", "CODE")
