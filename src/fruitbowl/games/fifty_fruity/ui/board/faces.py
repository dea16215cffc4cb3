"""What is printed on the cards, and what each picture is worth."""

from fruitbowl.boards.faces import Face, builtin_picture, face_with_count
from fruitbowl.engine.game import Game
from fruitbowl.engine.text.phrases import phrase, plural_phrase

from ...rules.cards import GREENS, ROWS, YELLOWS
from ...rules.scoring import BANANA_SPLIT, CACTUS, LONE_CHILI

SPLIT = "banana-split"
EFFECTS = {
    "banana": phrase("Each yellow banana scores 1 point."),
    "green-banana": phrase("Green bananas score nothing."),
    "coconut": plural_phrase(
        "The most coconuts win the Banana Split: %(n)s point.",
        "The most coconuts win the Banana Split: %(n)s points.",
        BANANA_SPLIT,
    ),
    "mango": phrase("A mango ripens one green card: its bananas score."),
    "chili": phrase("One chili scores %(n)s. With more, each loses 1 point.", n=LONE_CHILI),
    "camera": phrase("A camera becomes a copy of the deck's last card."),
    "bomb": phrase("A bomb destroys one of its owner's coconut cards."),
    "cactus": plural_phrase(
        "Each cactus loses %(n)s point.", "Each cactus loses %(n)s points.", -CACTUS
    ),
}
"""By picture."""

_CORNERS = {card: str(count) for card, count in (YELLOWS | GREENS).items()}
_CORNERS |= {"chili": f"+{LONE_CHILI}", "cactus": f"−{-CACTUS}"}
FACES = {
    card: face_with_count(builtin_picture(row.picture), row.shown, _CORNERS.get(card, ""))
    for card, row in ROWS.items()
}


def faces(game: Game) -> dict[str, Face]:
    """Return the faces of all 19 cards, as any can be claimed, and of the Banana Split."""
    prize = face_with_count(builtin_picture(SPLIT), 1, f"+{BANANA_SPLIT}")
    return FACES | {SPLIT: prize._replace(label=phrase("Banana Split"))}
