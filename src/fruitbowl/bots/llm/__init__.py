"""Language models as players. `fruitbowl.adapters.llm` is the public face of this package."""
