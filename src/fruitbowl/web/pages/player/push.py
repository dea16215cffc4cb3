"""The routes with which a page turns its device's notifications on and off, and tests them."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request
from pydantic import BaseModel
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, Response

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.language import translations
from fruitbowl.engine.text.phrases import Phrase, phrase
from fruitbowl.tables.errors import not_a_player
from fruitbowl.tables.push.service import PushNotifications
from fruitbowl.tables.store.push import Subscription
from fruitbowl.tables.tokens import digest
from fruitbowl.web.pages.visitor import token_of
from fruitbowl.web.server.errors import status_of
from fruitbowl.web.site import site_of
from fruitbowl.web.templating import language_of

router = APIRouter(prefix="/push")


class SubscriptionKeys(BaseModel):
    p256dh: str
    auth: str


class BrowserSubscription(BaseModel):
    """A `PushSubscription`, as a browser writes it in JSON."""

    endpoint: str
    keys: SubscriptionKeys


def is_offered(request: HTTPConnection) -> bool:
    """Browsers allow push only over HTTPS."""
    return site_of(request).tables.push is not None and request.url.is_secure


async def _service(request: Request) -> PushNotifications:
    tables = site_of(request).tables
    if tables.push is None or not is_offered(request):
        raise HTTPException(404)
    if not await tables.players.on(token_of(request)):
        raise not_a_player()
    return tables.push


Push = Annotated[PushNotifications, Depends(_service)]


@router.get("/key")
async def public_key(push: Push) -> Response:
    return JSONResponse({"key": await push.public_key()})


@router.post("/on")
async def turn_on(request: Request, push: Push, given: BrowserSubscription) -> Response:
    subscription = Subscription(
        digest(token_of(request)),
        given.endpoint,
        given.keys.p256dh,
        given.keys.auth,
        language_of(request),
        request.url.hostname or "",
    )
    try:
        await push.subscribe(subscription)
    except UserError as error:
        return _answer(request, error.phrase, status_of(error))
    return _answer(request, phrase("This device will be told when it is your turn."))


@router.post("/off")
async def turn_off(request: Request, push: Push) -> Response:
    await push.unsubscribe(digest(token_of(request)))
    return _answer(request, phrase("Notifications are off."))


@router.post("/test")
async def send_test(request: Request, push: Push) -> Response:
    try:
        site_of(request).limit(request, "tables")
        return _answer(request, await push.send_test(digest(token_of(request))))
    except UserError as error:
        return _answer(request, error.phrase, status_of(error))


def _answer(request: Request, message: Phrase, status: int = 200) -> Response:
    return JSONResponse({"message": message.render(translations(language_of(request)))}, status)
