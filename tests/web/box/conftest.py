"""These pages are tested with the same server and browsers as the others."""

from tests.web.pages.conftest import dealer, seeded_bots, server, visit

__all__ = ["dealer", "seeded_bots", "server", "visit"]
