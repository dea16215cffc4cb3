"""What a phone needs to keep Fruitbowl on its home screen."""

from fastapi import APIRouter, Request
from starlette.responses import JSONResponse, Response

from fruitbowl.web import assets
from fruitbowl.web.templating import render, root_of

router = APIRouter()


@router.get("/app.webmanifest")
async def web_app(request: Request) -> Response:
    home = root_of(request) + "/"
    icons = [
        {
            "src": f"{home}static/images/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    description = {
        "name": "Fruitbowl",
        "start_url": home,
        "scope": home,
        "display": "standalone",
        "background_color": "#fff7e8",
        "theme_color": "#fff7e8",
        "icons": icons,
    }
    return JSONResponse(description, media_type="application/manifest+json")


@router.get("/service-worker.js")
async def service_worker() -> Response:
    """It is served from the root, because a service worker controls only the paths below it."""
    return Response(assets.asset("service-worker.js"), media_type=assets.MEDIA_TYPES["js"])


@router.get("/unreachable")
async def unreachable(request: Request) -> Response:
    return render(request, "unreachable.html")
