"""`fruitbowl score`: score real cards."""

import json
import sys
from typing import Annotated

import typer

from fruitbowl.cli.options import EditionFile, GameName, JsonFlag, OptionFlags, read_options


def score(
    game: GameName,
    cards: Annotated[
        list[str],
        typer.Argument(
            metavar="CARDS",
            help='One quoted list a player: "yellow 3, coconut" "fig 1 2 4" "2x apple 10".',
        ),
    ],
    last: Annotated[
        str | None, typer.Option(metavar="CARD", help="The card left over, which Cameras copy.")
    ] = None,
    names: Annotated[
        str | None, typer.Option(metavar="A,B,…", help="The players' names, in the same order.")
    ] = None,
    option: OptionFlags = None,
    edition: EditionFile = None,
    as_json: JsonFlag = False,
) -> None:
    """Score real cards, and explain every point."""
    from fruitbowl.box import terminal_output
    from fruitbowl.box.pad import scoring
    from fruitbowl.box.pad.card_parser import read_card
    from fruitbowl.games import find, load_with_options

    configured = load_with_options(game, find(game).players[0], edition, read_options(option))
    players = scoring.read_names(names, len(cards))
    hands = scoring.read_hands(configured, cards, players)
    sheet = scoring.score_hands(
        configured, hands, None if last is None else read_card(configured, last)
    )
    for warning in sheet.warnings:
        print(f"fruitbowl: warning: {warning}", file=sys.stderr)
    if as_json:
        print(json.dumps({**sheet.outcome.to_dict(), "cards": hands}))
    else:
        terminal_output.print_sheet(configured, sheet, players)
