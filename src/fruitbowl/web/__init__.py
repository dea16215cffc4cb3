"""The browser pages and the JSON API."""
