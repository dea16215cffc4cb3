"""Pages for people with the real box: the rules, the score pad and the deck editor."""

from fastapi import FastAPI

from fruitbowl.web.box import editor, rules, saved, score, trials


def install(app: FastAPI) -> None:
    for module in (editor, rules, saved, score, trials):
        app.include_router(module.router, include_in_schema=False)
