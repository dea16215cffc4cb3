"""The `fruitbowl` command with one more game: python -m examples.cherry_pick play cherry-pick"""

from fruitbowl.cli import main
from fruitbowl.games import register

from . import MANIFEST

register(MANIFEST)

if __name__ == "__main__":
    main()
