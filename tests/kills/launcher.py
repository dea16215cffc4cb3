"""Start a server for each line of input, and print its process id. Needs `fork`.

Imports and templates are most of a start, so they are read once. The database is not opened here.
"""

import os
import sys

import fruitbowl
import fruitbowl.web.server.run
from fruitbowl.cli import main
from fruitbowl.games import CATALOGUE
from fruitbowl.tables import Tables
from fruitbowl.tables.commands import hosting
from fruitbowl.tables.running import timers
from fruitbowl.web import assets, templating

# A server lives for seconds: too short for a real clock to run out, or for compiling to pay.
hosting.CLOCKS, timers.WARNING, Tables.warm_up = (2,), 0, lambda _: None
# With no time to reconnect, every restart would otherwise pause the clocked games.
timers._is_deserted = lambda _: False

folders = {"boards": assets.BOARDS / "templates", "table": templating._TEMPLATES / "table"}
for name, manifest in CATALOGUE.items():
    fruitbowl.load(name)
    manifest.board()
    folders[name] = manifest.board_folder / "templates"
for owner, folder in folders.items():
    for template in folder.glob("*.html"):
        templating.environment("en", "").get_template(f"{owner}/{template.name}")

for _ in sys.stdin.buffer:
    if (server := os.fork()) == 0:
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
        main()
    print(server, flush=True)
    os.waitpid(server, 0)
