"""`fruitbowl tournament`."""

import json
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from fruitbowl.cli import options as shared


def tournament(
    game: shared.GameName,
    bots: Annotated[
        str,
        typer.Option(
            metavar="BOT,BOT,…",
            help="Two or more: a level, module:Class or model=NAME.",
            show_default=False,
        ),
    ],
    games: Annotated[int, typer.Option(metavar="N", help="Games for each pairing.")] = 400,
    seed: shared.Seed = None,
    workers: shared.Workers = None,
    cluster: shared.Cluster = None,
    option: shared.OptionFlags = None,
    edition: shared.EditionFile = None,
    as_json: shared.JsonFlag = False,
    html: shared.HtmlFile = None,
    records: shared.RecordsFile = None,
    resume: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Keep the progress here, and go on from what it holds."),
    ] = None,
) -> None:
    """Play every pairing of some bots, and rate them on the scale of the built-in ones."""
    from fruitbowl.engine.formats.files import write_text
    from fruitbowl.games import load_with_options
    from fruitbowl.lab import console
    from fruitbowl.lab.tournament import Tournament, display

    rules = load_with_options(game, 2, edition, shared.read_options(option))
    shared.check_outputs(html, records, resume)
    entries = [entry.strip() for entry in bots.split(",")]
    planned = Tournament(rules, entries, games, seed, records=records, resume=resume)
    with console.progress_bar(sum(len(left.games) for left in planned.stretches)) as monitor:
        standings = planned.play(workers, cluster, monitor)
    with ExitStack() as results:  # Last in, first out. One that fails does not cost the other.
        if as_json:
            results.callback(print, json.dumps(standings.to_dict()))
        else:
            results.callback(display.show, standings)
        if html:
            results.callback(write_text, html, display.to_html(standings))
    if monitor.stopped:
        raise typer.Exit(shared.INTERRUPTED)
