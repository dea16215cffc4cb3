"""The pad and the editor keep their state in the address; `static/outbox.js` is their other half.

A request names a state and the taps to follow from it, so sending one twice does no harm.
"""

from starlette.requests import Request

from fruitbowl.box.editor.links import damaged_link

_MOST_TAPS = 20  # as in outbox.js


def taps_of(request: Request) -> list[str]:
    taps = request.query_params.getlist("do")
    if len(taps) > _MOST_TAPS:
        raise damaged_link()
    return taps
