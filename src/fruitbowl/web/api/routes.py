"""The JSON API's routes. They parse bodies themselves, so that one parser enforces the limits."""

import asyncio
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Path, Request, Response, WebSocket, WebSocketDisconnect
from fastapi.security import HTTPBearer
from pydantic import BaseModel
from pydantic_core import to_json

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.phrases import phrase
from fruitbowl.tables import Feed, Table, Tables, commands, new_token
from fruitbowl.tables.errors import Conflict, Forbidden
from fruitbowl.tables.state.seating import check_member
from fruitbowl.tables.tokens import digest, token_for_key
from fruitbowl.web.api import messages
from fruitbowl.web.api.messages import Created, Hello, Join, Joined, Move, NewTable, Position
from fruitbowl.web.server.errors import error_json, status_of
from fruitbowl.web.server.sockets import Model, next_text, parse, send_and_receive
from fruitbowl.web.site import site_of

_HELLO_TIMEOUT = 30
_REFUSALS = {
    403: "A wrong token, not your move, or a record before the end",
    404: "No such table",
    409: "A stale step, a full table or a name that is taken",
    413: "The body is too large",
    422: "A malformed request or an illegal move",
    429: "Past a rate limit; see Retry-After",
    503: "The database refused or is away, or the table is damaged",
}

TableId = Annotated[str, Path(alias="id")]
_BEARER = [Depends(HTTPBearer(auto_error=False))]
router = APIRouter(
    prefix="/api/tables",
    responses={
        status: {"model": messages.Refusal, "description": text}
        for status, text in _REFUSALS.items()
    },
)


def _takes(model: type[BaseModel]) -> dict[str, Any]:
    content = {"application/json": {"schema": model.model_json_schema()}}
    return {"requestBody": {"required": True, "content": content}}


async def _body(request: Request, model: type[Model]) -> Model:
    try:
        text = (await request.body()).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise UserError("bad-request", "The body must be JSON in UTF-8.") from None
    return parse(model, text, site_of(request).settings.limits.nesting)


def _token(request: Request) -> str | None:
    """Return the bearer token, None for a watcher, or "" (which holds no seat) if malformed."""
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def _json(content: object, status: int = 200) -> Response:
    return Response(to_json(content), status, media_type="application/json")


@router.post("", openapi_extra=_takes(NewTable))
async def create_table(request: Request) -> Created:
    """Open a table. Play starts when its last seat fills."""
    site, body, token = site_of(request), await _body(request, NewTable), new_token()
    site.limit(request, "tables")
    table = await site.tables.create(
        body.game,
        body.seats,
        token,
        options=body.options,
        edition=body.edition,
        autostart=True,
        pace=min(messages.DEFAULT_PACE, site.settings.pace) if body.pace is None else body.pace,
    )
    return Created(id=table.id, host_token=token)


@router.post("/{id}/join", openapi_extra=_takes(Join))
async def join(request: Request, table_id: TableId) -> Joined:
    """Take the first free seat."""
    tables, body = site_of(request).tables, await _body(request, Join)
    salt = (await tables.get(table_id)).row.salt
    token = new_token() if body.key is None else token_for_key(salt, body.key)
    table = await tables.execute(table_id, token, commands.Join(name=body.name, in_browser=False))
    return Joined(seat=table.seats_of(token)[0], token=token)


@router.get(
    "/{id}", response_model=Position, dependencies=_BEARER, openapi_extra={"security": [{}]}
)
async def look(request: Request, table_id: TableId) -> Response:
    """The table as your seat sees it, or without a token as a watcher does."""
    token = _token(request)
    table = await site_of(request).tables.look(table_id, token)
    if token is not None:
        check_member(table, digest(token))
    return _json(messages.position(table, digest(token)))


@router.post(
    "/{id}/moves", response_model=Position, dependencies=_BEARER, openapi_extra=_takes(Move)
)
async def move(request: Request, table_id: TableId) -> Response:
    """Play a move. It is on disk before the answer is sent."""
    tables, token, body = site_of(request).tables, _token(request), await _body(request, Move)
    try:
        table = await tables.execute(table_id, token, commands.Move(**vars(body)))
    except UserError as error:
        return _json(await _refusal(tables, table_id, token, error), status_of(error))
    return _json(messages.position(table, digest(token)))


@router.get("/{id}/record")
async def record(request: Request, table_id: TableId) -> dict[str, Any]:
    """The whole game, deals included, once it is over."""
    table = await site_of(request).tables.look(table_id, _token(request))
    if table.phase == "lobby" and table.previous and table.previous.called_off:
        table = table.previous
    if table.phase != "over" or not table.admits(digest(_token(request))):
        raise Forbidden("not-over", phrase("The record is secret until the game is over."))
    return table.record()


@router.websocket("/{id}/live")
async def live(socket: WebSocket, table_id: TableId) -> None:
    site = site_of(socket)
    tables, nesting = site.tables, site.settings.limits.nesting
    await socket.accept()
    try:
        async with asyncio.timeout(_HELLO_TIMEOUT):
            hello = parse(Hello, await next_text(socket), nesting)
    except WebSocketDisconnect:
        return
    except TimeoutError:
        raise UserError("no-hello", 'Send {"token": ...} first.') from None
    if (token := hello.token) is not None:
        check_member(await tables.get(table_id), digest(token))

    async def play(text: str) -> None:
        try:
            body = parse(Move, text, nesting)
            await tables.execute(table_id, token, commands.Move(**vars(body)))
        except UserError as error:
            refusal = await _refusal(tables, table_id, token, error)
            await socket.send_text(to_json({**refusal, "events": []}).decode())

    async with tables.subscribe(table_id, token, in_browser=False) as feed:
        await send_and_receive(socket, _relay(tables, feed, socket, hello.catch_up), play)


async def _relay(tables: Tables, feed: Feed, socket: WebSocket, catch_up: bool) -> None:
    """Send a position after each change. The socket closes if the table picks another game."""
    game = introduced = None
    async for update in feed:
        game = game or update.table.game_name
        if game != update.table.game_name:
            raise Conflict("game-changed", "The table has turned to another game.")
        if update.kind in ("hello", "change"):
            table = update.table
            message = messages.position(table, feed.device_id)
            events = update.events(message["seat"])
            if catch_up:
                _check_program(table, feed.device_id)
                table = messages.latest_game(table, feed.device_id)
                if table.number != introduced and message["view"] and message["seat"] is not None:
                    introduced, message["game"] = table.number, messages.game_of(table)
                    if update.kind == "hello":
                        events = await tables.work(table.history, message["seat"])
            message["events"] = [event.to_dict() for event in events]
            await socket.send_text(to_json(message).decode())


def _check_program(table: Table, device_id: str) -> None:
    """Only a program may be sent past events. For a person they would spoil a memory game."""
    check_member(table, device_id)
    own = [seat for seat in table.setup.people if seat.held_by(device_id)]
    if not own or any(seat.player or seat.in_browser for seat in own):
        raise Forbidden("not-a-program", "Only a seat taken through the API can catch up.")


async def _refusal(
    tables: Tables, table_id: str, token: str | None, error: UserError
) -> dict[str, Any]:
    """Return the error as JSON. A seated player also gets the present position."""
    with suppress(UserError):
        table = (await tables.registry.get(table_id)).table
        if table.seats_of(token):
            return {**error_json(error), **messages.position(table, digest(token))}
    return error_json(error)
