"""Putting the server together."""

from fastapi import FastAPI

from fruitbowl.tables.runtime import NATIVE, Platform
from fruitbowl.tables.state.next_revision import Dealer, fair_deal
from fruitbowl.web import box, owner
from fruitbowl.web.api import routes
from fruitbowl.web.server.core_app import create_core
from fruitbowl.web.server.settings import Settings


def create_app(
    settings: Settings, deal: Dealer = fair_deal, platform: Platform = NATIVE
) -> FastAPI:
    """Open the database now, so that a bad one is a `UserError` before anything is served."""
    app = create_core(settings, deal, platform)
    app.include_router(routes.router)
    box.install(app)
    owner.install(app)
    return app
