"""The score pad: it reads cards as people type them, and scores them."""
