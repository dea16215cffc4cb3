"""Pages for people with the real box: the rules and the score pad."""

from fastapi import FastAPI

from fruitbowl.web.box import rules, score


def install(app: FastAPI) -> None:
    for module in (rules, score):
        app.include_router(module.router, include_in_schema=False)
