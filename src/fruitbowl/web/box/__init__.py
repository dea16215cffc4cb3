"""Pages for people with the real box: the rules, the score pad and the deck editor."""

from fastapi import FastAPI

from fruitbowl.web.box import editor, pad_results, rules, saved, score, standings, trials


def install(app: FastAPI) -> None:
    for module in (editor, pad_results, rules, saved, score, standings, trials):
        app.include_router(module.router, include_in_schema=False)
