"""The owner's page, at /admin."""

from fastapi import FastAPI

from fruitbowl.web.owner import access, pages


def install(app: FastAPI) -> None:
    for module in (access, pages):
        app.include_router(module.router, include_in_schema=False)
    app.add_exception_handler(access.NotTheOwner, access.locked_page)
