"""Start a server for each line of input, and print its process id. Needs `fork`.

Importing is most of a start, so it is done once. Nothing here has opened the database.
"""

import os
import sys
from pathlib import Path

import fruitbowl
import fruitbowl.web.server
from fruitbowl.cli import main
from fruitbowl.games import CATALOGUE
from fruitbowl.tables import Tables, timers
from fruitbowl.tables.commands import hosting
from fruitbowl.web.templating import environment

# A server lives for seconds: too short for a real clock to run out, or for compiling to pay.
hosting.CLOCKS, timers.WARNING, Tables.warm_up = (2,), 0, lambda _: None

for name, manifest in CATALOGUE.items():
    fruitbowl.load(name)
    manifest.board()
for page in Path(fruitbowl.web.__file__).parent.glob("templates/table/*.html"):
    environment("en", "").get_template(f"table/{page.name}")

for _ in sys.stdin.buffer:
    if (server := os.fork()) == 0:
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
        main()
    print(server, flush=True)
    os.waitpid(server, 0)
