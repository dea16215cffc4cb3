"""Views and events as plain text that leaves nothing out."""

from typing import Any

from fruitbowl.engine.views import Event, View


def view_text(view: View) -> str:
    """One line for each field of a view, and one for each player."""
    lines = []
    for name, value in view.to_dict().items():
        if name == "players":
            lines += [f"player {seat}: {_fields(player)}" for seat, player in enumerate(value)]
        else:
            lines.append(f"{name}: {_text(value)}")
    return "\n".join(lines)


def event_text(event: Event) -> str:
    """One line: the kind, then the values in the order of their fields."""
    return " ".join(map(_text, event.to_dict().values()))


def _fields(fields: dict[str, Any]) -> str:
    return " ".join(f"{name}={_text(value)}" for name, value in fields.items())


def _text(value: Any) -> str:
    if isinstance(value, dict):
        return f"({_fields(value)})"
    if isinstance(value, list):
        return f"[{', '.join(map(_text, value))}]"
    return "-" if value is None else str(value)
