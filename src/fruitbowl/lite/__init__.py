"""Fruitbowl Lite: the server itself, run inside a browser by Pyodide. `build` writes the site."""
