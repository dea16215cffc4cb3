"""Reads the taps that `static/box/outbox.js` sends for the score pad and the deck editor.

A request holds a whole state and the taps to apply to it, so sending it twice does no harm.
"""

from starlette.requests import Request

from fruitbowl.box.editor.links import damaged_link

_MOST_TAPS = 20  # outbox.js sends no more than this in one request.


def taps_of(request: Request) -> list[str]:
    taps = request.query_params.getlist("do")
    if len(taps) > _MOST_TAPS:
        raise damaged_link()
    return taps
