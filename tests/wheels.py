"""Builds a project's wheel and unpacks it, as an installer would."""

import zipfile

from hatchling.builders.wheel import WheelBuilder


def install(project, folder):
    """Return the folder to put on the import path."""
    (wheel,) = WheelBuilder(str(project)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"
