"""`fruitbowl simulate`."""

import re
from pathlib import Path
from typing import Annotated, Any

import typer

from fruitbowl.cli import options as shared
from fruitbowl.engine.errors import UserError, quoted


def simulate(
    game: shared.GameName,
    seats: Annotated[
        str,
        typer.Option(
            metavar="BOT,BOT", help="One bot a player: a level, module:Class or model=NAME."
        ),
    ] = "medium,medium",
    games: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="How many games to play.", show_default="1000, or 20 with a model"
        ),
    ] = None,
    seed: shared.Seed = None,
    workers: shared.Workers = None,
    cluster: shared.Cluster = None,
    option: shared.OptionFlags = None,
    edition: shared.EditionFile = None,
    compare: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="Also play with this house rule. Repeat for more."),
    ] = None,
    compare_edition: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Also play with this box.")
    ] = None,
    sweep: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=A,B,C", help="Vary an option, players or a card's count."),
    ] = None,
    as_json: shared.JsonFlag = False,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the figures.")] = None,
    html: shared.HtmlFile = None,
    records: shared.RecordsFile = None,
    transcripts: shared.TranscriptsFile = None,
    resume: shared.ResumeFile = None,
    dry_run: shared.DryRunFlag = False,
) -> None:
    """Play bots against each other, with seats rotated, and report who wins."""
    from fruitbowl.lab.output import console
    from fruitbowl.lab.play.entries import as_list
    from fruitbowl.lab.play.outputs import check_outputs
    from fruitbowl.lab.simulations import Simulation
    from fruitbowl.lab.variants import Rules

    check_outputs(csv, html, records, transcripts, resume)
    plan = Simulation(
        Rules.of(game, len(as_list(seats)), edition, shared.read_options(option)),
        seats,
        games,
        seed,
        compare=_variants(compare or [], compare_edition or []),
        sweep=dict(map(_read_sweep, sweep or ())),
        records=records,
        transcripts=transcripts,
        resume=resume,
    )
    if dry_run:
        shared.show_dry_run(plan.run, as_json)
        return
    with console.progress_bar() as monitor:
        result = plan.play(workers, cluster, monitor)
    files = (csv, result.to_csv), (html, result.to_html)
    shared.show_result(
        result.to_dict(), console.simulation_renderables(result.study), as_json, *files
    )
    if monitor.stopped:
        raise typer.Exit(shared.INTERRUPTED)


def _variants(options: list[str], editions: list[Path]) -> dict[str, dict[str, Any]]:
    """One `--compare` may change several options."""
    variants: dict[str, dict[str, Any]] = {
        text.strip(): shared.read_options(re.split(r"\s+(?=[\w-]+=)", text.strip()))
        for text in options
    }
    for path in editions:
        is_taken = str(path) in (*variants, "baseline")
        variants[f"edition {path}" if is_taken else str(path)] = {"edition": path}
    return variants


def _read_sweep(flag: str) -> tuple[str, list[str]]:
    name, equals, values = flag.partition("=")
    if not equals or not name.strip():
        raise UserError("bad-sweep", f"Write --sweep NAME=A,B,C, not {quoted(flag)}.")
    return name.strip(), [value.strip() for value in values.split(",")]
