"""A picture of the table as pixels, with no browser."""

import io
import re

import numpy as np
from numpy.typing import NDArray

from fruitbowl.adapters.optional_imports import research_extra
from fruitbowl.boards.picture import FOLDER, SvgPicture

with research_extra():
    import resvg_py
    from PIL import Image

_FOREIGN_LETTER = re.compile(r"[^\W\x00-\xff]")


def render_rgb(drawing: SvgPicture) -> NDArray[np.uint8]:
    """Return an array of height × width × RGB.

    System fonts are loaded only for letters that ours lacks.
    """
    png = resvg_py.svg_to_bytes(
        drawing.svg,
        font_files=[str(FOLDER / "fredoka.ttf")],
        skip_system_fonts=not _FOREIGN_LETTER.search(drawing.svg),
    )
    return np.array(Image.open(io.BytesIO(png)).convert("RGB"))
