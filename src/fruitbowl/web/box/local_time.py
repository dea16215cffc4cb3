"""Dates in the visitor's time zone, whose offset `local-time.js` sends."""

import time
from datetime import UTC, datetime, timedelta, timezone
from typing import Annotated

from pydantic import Field

UtcOffset = Annotated[int | None, Field(ge=-14 * 60, le=14 * 60)]
"""The visitor's clock is this many minutes ahead of UTC. None stands for the server's clock."""


def local_time(utc_offset: int | None, moment: float | None = None) -> datetime:
    zone = None if utc_offset is None else timezone(timedelta(minutes=utc_offset))
    return datetime.fromtimestamp(time.time() if moment is None else moment, UTC).astimezone(zone)


def start_of_week(utc_offset: int | None) -> datetime:
    """A week begins on Monday."""
    now = local_time(utc_offset)
    return (now - timedelta(days=now.weekday())).replace(hour=0, minute=0, second=0, microsecond=0)
