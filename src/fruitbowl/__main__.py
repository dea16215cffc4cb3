"""`python -m fruitbowl` is the `fruitbowl` command."""

from fruitbowl.cli import main

if __name__ == "__main__":
    main()
