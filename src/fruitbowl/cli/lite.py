"""`fruitbowl lite`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer


def lite(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where to write the site.")],
) -> None:
    """Write a static site that plays in a browser, with no server and no signal. Needs npm."""
    from fruitbowl.lite.build.site import build

    size = build(folder.expanduser())
    print(f"Fruitbowl Lite is in {folder}. A device downloads {size / 1e6:.1f} MB of it, once.")
    print("Put that folder on any HTTPS host, or try it here:")
    print(f"  python -m http.server --bind 127.0.0.1 --directory {shlex.quote(str(folder))}")
