"""`fruitbowl simulate`."""

import json
import re
from contextlib import ExitStack, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fruitbowl.cli.options import (
    INTERRUPTED,
    Cluster,
    EditionFile,
    GameName,
    HtmlFile,
    JsonFlag,
    OptionFlags,
    RecordsFile,
    Seed,
    Workers,
    check_outputs,
    read_options,
)
from fruitbowl.engine.errors import UserError

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game


def simulate(
    game: GameName,
    seats: Annotated[
        str,
        typer.Option(
            metavar="BOT,BOT", help="One bot a player: a level, module:Class or model=NAME."
        ),
    ] = "medium,medium",
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")] = 1000,
    seed: Seed = None,
    workers: Workers = None,
    cluster: Cluster = None,
    option: OptionFlags = None,
    edition: EditionFile = None,
    compare: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="Also play with this house rule. Repeat for more."),
    ] = None,
    compare_edition: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Also play with this box.")
    ] = None,
    as_json: JsonFlag = False,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the figures.")] = None,
    html: HtmlFile = None,
    records: RecordsFile = None,
) -> None:
    """Play bots against each other, with seats rotated, and report who wins."""
    from fruitbowl.engine.formats.files import write_text
    from fruitbowl.engine.formats.json_lines import JsonLinesWriter
    from fruitbowl.lab import console, csv_export, html_export, run, schedule, summary

    entries = [entry.strip() for entry in seats.split(",")]
    variants = _variants(game, len(entries), edition, option, compare or [], compare_edition or [])
    for variant in variants.values():
        seed = run.plan(variant, entries, games, seed).seed
    writers = (csv, csv_export.to_csv), (html, html_export.to_html)
    files = [(path, write) for path, write in writers if path]
    check_outputs(csv, html, records)
    schedule.check_workers(workers)
    with (
        JsonLinesWriter(records) if records else nullcontext() as lines,
        console.progress_bar(games * len(variants)) as monitor,
    ):
        study = {
            label: run.simulate(
                variant,
                entries,
                games,
                seed,
                workers=workers,
                cluster=cluster,
                monitor=monitor,
                records=lines,
            )
            for label, variant in variants.items()
        }
    with ExitStack() as results:  # Last in, first out. One that fails does not cost the others.
        if as_json:
            results.callback(print, json.dumps(summary.to_dict(study)))
        else:
            results.callback(console.show, study)
        for path, write in files:
            results.callback(write_text, path, write(study))
    if monitor.stopped:
        raise typer.Exit(INTERRUPTED)


def _variants(
    game: str,
    players: int,
    edition: Path | None,
    flags: list[str] | None,
    other_options: list[str],
    other_editions: list[Path],
) -> dict[str, "Game"]:
    """Give the baseline, then each variant of it. One `--compare` may change several options."""
    from fruitbowl.games import load_with_options
    from fruitbowl.lab.summary import BASELINE

    options = _normalise_names(read_options(flags))
    variants = {BASELINE: load_with_options(game, players, edition, options)}
    for text in other_options:
        changes = _normalise_names(read_options(re.split(r"\s+(?=[\w-]+=)", text.strip())))
        variants[text.strip()] = load_with_options(game, players, edition, options | changes)
    for path in other_editions:
        label = str(path) if str(path) not in variants else f"edition {path}"
        variants[label] = load_with_options(game, players, path, options)
    return variants


def _normalise_names(options: dict[str, str]) -> dict[str, str]:
    """Spell names alike, so that a variant's option replaces the baseline's."""
    spelt = {name.lower().replace("-", "_"): value for name, value in options.items()}
    if len(spelt) < len(options):
        raise UserError("bad-options", "An option is given twice.")
    return spelt
