"""Writes docs/games/*.md from the rules texts that the app shows: python scripts/game_docs.py"""

from collections.abc import Iterator, Mapping
from pathlib import Path

from fruitbowl.adapters import encoding
from fruitbowl.box.rules_search.rulebook import rulebook
from fruitbowl.engine.encoding import Segment
from fruitbowl.engine.formats.files import write_text
from fruitbowl.engine.game import Game
from fruitbowl.engine.game_listing import GameListing
from fruitbowl.games import CATALOGUE, find, load

DOCS = Path(__file__).parent.parent / "docs" / "games"
_GAPS = " Numbers that this table skips are kept for larger editions, and are never legal."


def path_of(listing: GameListing) -> Path:
    return DOCS / f"{listing.name}.md"


def page(listing: GameListing) -> str:
    book = rulebook(listing.name, "en")
    source = f"src/fruitbowl/games/{listing.identifier}/data/rulebook.toml"
    parts = [
        f"<!-- Written by scripts/game_docs.py. Edit {source} and run it. -->",
        f"# {listing.title}",
        f"{listing.tagline} For {listing.players[0]} to {listing.players[-1]} players: "
        f"`fruitbowl play {listing.name}`.",
        f"{book.credit}\nA *published rule* is the makers’, in our words. "
        "*Our rulings* settle what they leave open.\n"
        "You can [search these rules](../score-pad.md#rules-answers) "
        "and [correct the deck](../editions.md).",
    ]
    for section in book.sections:
        parts.append(f"## {section.heading}")
        parts += [f"**{p.title}** · *{p.mark}*\\\n{p.text}" for p in section.passages]
    return "\n\n".join([*parts, reference(listing.name)])


def reference(name: str) -> str:
    """The section on actions, tensors and rewards, written from the code."""
    game = load(name, 2)
    encoder = encoding(game)
    sizes = ", ".join(f"{encoding(load(name, n)).size} for {n}" for n in find(name).players)
    has_gaps = any(action not in game.move_names for action in range(game.decisions))
    lines = [
        "## Actions, tensors and rewards",
        "",
        "These are the same in [every adapter](../research.md). The numbers are for the standard",
        "edition, default options and two players.",
        "",
        f"A mask has {game.decisions} entries.{_GAPS if has_gaps else ''}",
        "",
        "| Actions | Moves |",
        "| --- | --- |",
        *_action_rows(game),
        "",
        f"An observation has {encoder.size} entries (by player count: {sizes}).",
        "Apart from `seat`, segments by player start with the observer and go on by rising seats.",
        "Cards come in the order of their `deal` actions.",
        "",
        *_segment_table(encoder.segments, 0),
        "",
    ]
    if memory := encoder.recall_segments():
        lines += ["OpenSpiel's information state tensor is the observation followed by:", ""]
        lines += [*_segment_table(memory, encoder.size), ""]
    lines.append("The reward is 0 until the end. Then the winners share 1 equally.")
    lines += encoder.reward_notes
    if 1 in game.listing.players:
        top = encoding(load(name, 1)).top_score
        lines.append(f"A solo game pays its score divided by {top}, the most that the box allows.")
    return "\n".join(lines) + "\n"


def _action_rows(game: Game) -> Iterator[str]:
    """Join neighbouring actions that start with the same word into one row."""
    names = game.move_names
    runs: list[list[int]] = []
    for action in sorted(names):
        if names.get(action - 1, "").partition(" ")[0] != names[action].partition(" ")[0]:
            runs.append([])
        runs[-1].append(action)
    for first, *rest in runs:
        numbers, moves = str(first), f"`{names[first]}`"
        if rest:
            numbers += f" to {rest[-1]}"
            moves += f", `{names[rest[0]]}`"
        if len(rest) > 1:
            moves += f"{', ' if len(rest) == 2 else ' … '}`{names[rest[-1]]}`"
        yield f"| {numbers}{' (chance)' if first >= game.decisions else ''} | {moves} |"


def _segment_table(segments: Mapping[str, Segment], start: int) -> Iterator[str]:
    yield "| Segment | Starts at | Shape | At most | Holds |"
    yield "| --- | --- | --- | --- | --- |"
    for name, segment in segments.items():
        shape = " × ".join(map(str, segment.shape))
        yield f"| `{name}` | {start} | {shape} | {segment.high} | {segment.meaning} |"
        start += segment.size


if __name__ == "__main__":
    for listing in CATALOGUE.values():
        write_text(path_of(listing), page(listing))
