"""`fruitbowl tournament`."""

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
    games: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="Games for each table.", show_default="400, or 20 with a model"
        ),
    ] = None,
    players: Annotated[int, typer.Option(metavar="N", help="The players at each table.")] = 2,
    seed: shared.Seed = None,
    workers: shared.Workers = None,
    cluster: shared.Cluster = None,
    option: shared.OptionFlags = None,
    edition: shared.EditionFile = None,
    as_json: shared.JsonFlag = False,
    html: shared.HtmlFile = None,
    records: shared.RecordsFile = None,
    transcripts: shared.TranscriptsFile = None,
    resume: shared.ResumeFile = None,
    dry_run: shared.DryRunFlag = False,
) -> None:
    """Play every pairing of some bots, and rate them on the scale of the built-in ones."""
    from fruitbowl.lab.output import console
    from fruitbowl.lab.play.outputs import check_outputs
    from fruitbowl.lab.tournaments import Tournament
    from fruitbowl.lab.variants import Rules

    check_outputs(html, records, transcripts, resume)
    rules = Rules.of(game, players, edition, shared.read_options(option))
    plan = Tournament(
        rules, bots, games, seed, records=records, transcripts=transcripts, resume=resume
    )
    if dry_run:
        shared.show_dry_run(plan.run, as_json)
        return
    with console.progress_bar() as monitor:
        result = plan.play(workers, cluster, monitor)
    text = console.report_renderables(result.summary.tables())
    shared.show_result(result.to_dict(), text, as_json, (html, result.to_html))
    if monitor.stopped:
        raise typer.Exit(shared.INTERRUPTED)
