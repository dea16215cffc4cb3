"""`fruitbowl rules`: show or search a game's rules."""

from typing import Annotated

import typer

from fruitbowl.cli.options import GameName


def rules(
    game: GameName,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="WORDS", help="A question, in any of our languages."),
    ] = None,
    language: Annotated[
        str | None,
        typer.Option(
            metavar="CODE", help="The answer's language, such as fr, if not the question's."
        ),
    ] = None,
) -> None:
    """Show a game's rules, or answer a question about them."""
    from fruitbowl.box import terminal_output
    from fruitbowl.games import find

    question = " ".join(words or ()).strip()
    if question:
        terminal_output.print_answers(find(game), question, language)
    else:
        terminal_output.print_rules(find(game), language)
