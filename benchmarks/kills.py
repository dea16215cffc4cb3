"""Kill a loaded server again and again, and check that nothing it acknowledged is lost.

python -m benchmarks.kills [--kills 100] [--tables 12] [--db URL]
"""

import argparse
import sys
import tempfile
from pathlib import Path

from tests.kills import crowd

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--kills", type=int, default=100)
parser.add_argument("--tables", type=int, default=12)
parser.add_argument("--db", help="a database to use in place of a new SQLite file")
with tempfile.TemporaryDirectory() as folder:
    tally = crowd.run(Path(folder), **vars(parser.parse_args()))
for name, number in tally.items():
    print(f"{name:18} {number:9,}")
sys.exit(any(tally[fault] for fault in crowd.FAULTS))
