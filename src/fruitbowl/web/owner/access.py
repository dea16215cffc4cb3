"""Who may open the owner's page: a browser that has been given its secret link.

Coming from this computer proves nothing, since a tunnel's visitors do too. The secret stands after
the # of the link and then in a form and a cookie, so it reaches no request log.
"""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request
from starlette.responses import RedirectResponse, Response

from fruitbowl.engine.text.phrases import phrase
from fruitbowl.tables.errors import Forbidden
from fruitbowl.tables.owner.service import Owner
from fruitbowl.tables.store.owner.owner_secrets import LIFETIMES
from fruitbowl.web.site import site_of
from fruitbowl.web.templating import render

router = APIRouter(prefix="/admin")
_COOKIE = "fruitbowl-owner"


class NotTheOwner(Forbidden):
    def __init__(self, *, wrong_link: bool = False) -> None:
        message = phrase("This page opens only with the owner's link.")
        if wrong_link:
            message = phrase("That link is wrong, too old, or has been replaced by a newer one.")
        super().__init__("wrong-link" if wrong_link else "not-the-owner", message)


async def locked_page(request: Request, error: Exception) -> Response:
    return render(request, "owner/locked.html", 403, error=error)


async def _checked_owner(request: Request) -> Owner:
    """Check the cookie and the request's origin, since pages on other ports send it too."""
    owner, secret = site_of(request).tables.owner, request.cookies.get(_COOKIE)
    from_here = request.headers.get("sec-fetch-site", "none") in ("none", "same-origin")
    if not (secret and from_here and await owner.is_session(secret)):
        raise NotTheOwner
    return owner


OWNER_ONLY = Depends(_checked_owner)
TheOwner = Annotated[Owner, OWNER_ONLY]


@router.get("/enter")
async def secret_link_page(request: Request) -> Response:
    return render(request, "owner/enter.html")


@router.post("/enter")
async def enter(
    request: Request, secret: Annotated[str, Form()] = "", then: Annotated[str, Form()] = ""
) -> Response:
    """Exchange the secret for a cookie. With `then=play`, go to the front page even if it fails."""
    site = site_of(request)
    try:
        with site.guess(request):
            if (session := await site.tables.owner.open_session(secret)) is None:
                raise NotTheOwner(wrong_link=True)
    except NotTheOwner:
        if then != "play":
            raise
        return RedirectResponse(site.path("/"), 303)
    response = RedirectResponse(site.path("/" if then == "play" else "/admin"), 303)
    response.set_cookie(
        _COOKIE,
        session,
        max_age=LIFETIMES["session"],
        path=site.path("/admin"),
        secure=request.url.scheme == "https",
        httponly=True,
        samesite="strict",
    )
    return response


@router.post("/leave")
async def leave(request: Request, owner: TheOwner) -> Response:
    await owner.end_session(request.cookies[_COOKIE])
    return RedirectResponse(site_of(request).path("/"), 303)
