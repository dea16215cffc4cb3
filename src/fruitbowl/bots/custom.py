"""A user's own bot, named as `module:Class`, or a language model, named as `model=NAME`.

This runs the user's code and spends their money, so only names from the command line may reach it.
"""

import inspect
import sys
import traceback
from collections.abc import Callable
from functools import partial
from importlib import import_module, invalidate_caches
from pathlib import Path
from types import ModuleType

from fruitbowl import bots
from fruitbowl.bots.base import Bot
from fruitbowl.bots.llm import served
from fruitbowl.bots.name import BotName
from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.game import Game


def bot_factory(name: str, game: Game) -> Callable[[Game, int, int | None], Bot]:
    """Check an entry of `--seats`, and return a function that builds its bot."""
    if BotName(name).is_custom(bots.names(game)):
        return load_bot_class(name)
    bots.check(name, game)
    return partial(bots.create, name)


def load_bot_class(name: str) -> type[Bot]:
    """Import `module:Class`, from the installed packages or else the current directory."""
    parts = BotName(name)
    if parts.is_model:
        return served.bot_class(name)
    module_name, class_name = parts.level.strip(), (parts.argument or "").strip()
    module = _import(module_name.removesuffix(".py"))
    found = getattr(module, class_name, None)
    if found is None:
        where = getattr(module, "__file__", None) or module.__name__
        raise _refusal(f"There is no class {quoted(class_name)} in {where}.")
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise _refusal(f"{quoted(name)} is not a subclass of fruitbowl.Bot.")
    if found.choose is Bot.choose:
        raise _refusal(f"{quoted(name)} needs a method choose(self, view, moves).")
    try:
        inspect.signature(found).bind("game", "seat", "seed")
    except TypeError:
        raise _refusal(f"{quoted(name)} must be built with (game, seat, seed).") from None
    return found


def _import(name: str) -> ModuleType:
    if not all(part.isidentifier() for part in name.split(".")):
        example = "For the class Mine in bots/mine.py, write bots.mine:Mine."
        raise _refusal(f"{quoted(name)} is not a module's name. {example}")
    # The folder goes last, so that a stray numpy.py cannot replace a library. It stays on the path
    # for the bot's own imports.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    invalidate_caches()
    try:
        return import_module(name)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
            message = f"There is no module {quoted(name)}, installed or in the current directory."
        else:
            message = f"Importing {name} failed. {describe_error(error)}"
        raise _refusal(message) from error


def describe_error(error: BaseException) -> str:
    """Say in one line what went wrong in a user's code, and where."""
    text = f"{type(error).__name__}: {error}"
    if isinstance(error, SyntaxError) or error.__traceback__ is None:
        return text
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{text} ({Path(frame.filename).name}, line {frame.lineno})"


def _refusal(message: str) -> UserError:
    return UserError("bad-bot", message)
