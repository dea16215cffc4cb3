"""Playing on from any move of a replay, against bots."""

from typing import Annotated

from fastapi import APIRouter, Form, Request
from starlette.responses import RedirectResponse, Response

from fruitbowl.bots.level import ladder_rung_of
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.tables import HUMAN, new_token
from fruitbowl.tables.commands import Join, PlayOn
from fruitbowl.web.pages.replays.routes import moment_of
from fruitbowl.web.pages.visitor import own_name, set_token_cookie, token_of
from fruitbowl.web.site import site_of

router = APIRouter()
_MOST_MOVES = 2000  # A new table replays them all at once, which delays every other table.


@router.post("/replay/{record_id}/play")
@router.post("/review/{record_id}/play")
async def play_on(
    request: Request,
    record_id: str,
    move: Annotated[int, Form()],
    seat: Annotated[int, Form()],
    level: Annotated[str, Form()] = "",
) -> Response:
    """Without a `level`, the ladder's characters who played that game take their seats again."""
    site, token = site_of(request), token_of(request) or new_token()
    site.limit(request, "tables")
    state = (await moment_of(request, record_id, move)).state
    game, moves = state.game, state.record()["moves"]
    if state.actor is None:
        raise UserError("game-over", phrase("The game is over there. Go back a move or more."))
    if len(moves) > _MOST_MOVES:
        raise UserError("too-long", phrase("This game is too long to play on from there."))
    if seat not in range(game.players):
        raise UserError("bad-seat", phrase("This game has no such seat."))
    own = await site.tables.statistics.own_seats(token, record_id)
    name = own[seat].name if seat in own else await own_name(request, token)
    results = await site.tables.statistics.seats_of(record_id)
    rungs = {it.seat: rung.bot for it in results if (rung := ladder_rung_of(game.listing, it.bot))}
    seats = [level or rungs.get(number, "medium") for number in range(game.players)]
    seats[seat] = HUMAN
    options = game.options.model_dump(mode="json", exclude_defaults=True)
    table = await site.tables.create(game.name, seats, token, options=options, edition=game.edition)
    await site.tables.execute(table.id, token, Join(name=name))
    await site.tables.execute(table.id, token, PlayOn(moves=moves))
    return set_token_cookie(request, RedirectResponse(site.path(f"/t/{table.id}"), 303), token)
