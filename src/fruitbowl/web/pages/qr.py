"""QR codes of links."""

from io import BytesIO

from markupsafe import Markup


def picture(link: str) -> str:
    """Return the link's QR code as an SVG file."""
    import segno  # This is imported late, because Fruitbowl Lite does not include it.

    file = BytesIO()
    code = segno.make_qr(link, error="m")
    code.save(file, kind="svg", xmldecl=False, omitsize=True, dark="#2b1a12", light="#fff")
    return file.getvalue().decode()


def inline(link: str) -> Markup:
    """Return the QR code as markup. A secret link must not appear in an image's address."""
    return Markup(picture(link))
