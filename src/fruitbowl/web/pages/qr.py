"""QR codes of links."""

from io import BytesIO

import segno
from markupsafe import Markup


def picture(link: str) -> str:
    """A whole SVG file."""
    file = BytesIO()
    code = segno.make_qr(link, error="m")
    code.save(file, kind="svg", xmldecl=False, omitsize=True, dark="#2b1a12", light="#fff")
    return file.getvalue().decode()


def inline(link: str) -> Markup:
    """For a link that is a secret, and so must not be part of a picture's address."""
    return Markup(picture(link))
