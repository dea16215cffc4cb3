"""Text for people: translatable phrases, languages and players' names."""
