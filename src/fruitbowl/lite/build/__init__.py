"""Writing the static site of Fruitbowl Lite. `site.build` is the way in."""
