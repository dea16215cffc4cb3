import argparse
import sys
import tempfile
from pathlib import Path

from benchmarks import kills

parser = argparse.ArgumentParser(description=kills.__doc__)
parser.add_argument("--kills", type=int, default=100)
parser.add_argument("--tables", type=int, default=12)
parser.add_argument("--db", help="a database to use in place of a new SQLite file")
with tempfile.TemporaryDirectory() as folder:
    tally = kills.run(Path(folder), **vars(parser.parse_args()))
for name, number in tally.items():
    print(f"{name:18} {number:9,}")
sys.exit(any(tally[fault] for fault in kills.FAULTS))
