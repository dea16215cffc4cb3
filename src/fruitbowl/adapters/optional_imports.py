"""What to say when a toolkit is missing."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def research_extra() -> Iterator[None]:
    """Wrap the imports that only the extra `research` provides."""
    try:
        yield
    except ModuleNotFoundError as error:
        message = (
            f"This adapter needs {error.name}, which comes with Fruitbowl's extra `research`. "
            "In Fruitbowl's folder: pip install '.[research]'"
        )
        raise ModuleNotFoundError(message, name=error.name) from None
