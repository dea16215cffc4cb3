"""How Fruit Passion is shown: in a browser, in a terminal, on the pad and in the editor."""
