"""The coach's pages: hints, reviews, second tries and habits."""
