"""The section on actions, tensors and rewards of each game's page, written from the code."""

from collections.abc import Iterator, Mapping

from fruitbowl.adapters import encoding
from fruitbowl.engine.encoding import Segment
from fruitbowl.engine.game import Game
from fruitbowl.games import find, load

_GAPS = " Numbers that this table skips are kept for larger editions, and are never legal."


def reference(name: str) -> str:
    """Give the section as Markdown, for a page in docs/games."""
    game = load(name, 2)
    code = encoding(game)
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
        f"An observation has {code.size} entries (by player count: {sizes}).",
        "Apart from `seat`, segments by player start with the observer and go on by rising seats.",
        "Cards come in the order of their `deal` actions.",
        "",
        *_segment_table(code.segments, 0),
        "",
    ]
    if memory := code.memory():
        lines += ["OpenSpiel's information state tensor is the observation followed by:", ""]
        lines += [*_segment_table(memory, code.size), ""]
    lines.append("The reward is 0 until the end. Then the winners share 1 equally.")
    lines += code.reward_notes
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
