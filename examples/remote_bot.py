"""A bot that plays over the network: python remote_bot.py http://127.0.0.1:8050 [TABLE_ID]"""

import json
import random
import sys
from urllib.request import Request, urlopen

from websockets.sync.client import connect


def post(url, **body):
    with urlopen(Request(url, json.dumps(body).encode())) as response:
        return json.load(response)


tables = sys.argv[1].rstrip("/") + "/api/tables"
given = sys.argv[2] if len(sys.argv) > 2 else None
table = given or post(tables, game="fifty-fruity", seats=["human", "medium"])["id"]
me = post(f"{tables}/{table}/join", name=f"Robot {random.randrange(1000)}")
memory = []  # all that this seat has been shown: a better bot would use it

with connect(f"ws{tables.removeprefix('http')}/{table}/live") as socket:
    socket.send(json.dumps({"token": me["token"]}))
    for now in map(json.loads, socket):
        memory += now["events"]
        if now["outcome"]:
            print(f"I had seat {now['seat']}. The scores are {now['outcome']['scores']}.")
            break
        if now["legal"] and "error" not in now:
            socket.send(json.dumps({"step": now["step"], "move": random.choice(now["legal"])}))
