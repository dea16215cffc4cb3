"""The English messages, as `pybabel extract` finds them."""

from pathlib import Path

from babel.messages.frontend import CommandLineInterface
from babel.messages.pofile import read_po

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "src/fruitbowl"


def extract(template):
    """Write a template file, and return its messages."""
    options = ["-F", str(ROOT / "babel.cfg"), "-o", str(template)]
    CommandLineInterface().run(["pybabel", "-q", "extract", *options, str(SOURCE)])
    with template.open("rb") as file:
        return [message for message in read_po(file) if message.id]


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def key_of(message):
    return message.context, message.id
