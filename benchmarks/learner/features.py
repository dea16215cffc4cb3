"""What the learner is told of the position after one of its moves, in a game for two.

None of it is hidden from a seat with a perfect memory.
"""

import numba

from fruitbowl.engine.mechanics.position import NO_CARD
from fruitbowl.engine.seats import CHANCE
from fruitbowl.games.death_by_cantaloupe.rules.cards import CANTALOUPE, CRAZY_COCONUT, RANKS
from fruitbowl.games.fruit_passion.rules.position import Phase

SIZE = 80
compiled = numba.njit(fastmath=True, error_model="numpy", _nrt=False)


@compiled
def cantaloupe(position, seat, out):
    me, other = position.seats[seat], position.seats[1 - seat]
    hand = _hand(position, me, out)
    mine, theirs = _banked(position, me), _banked(position, other)
    _race(position, me, hand, mine, out[16:])
    _race(position, other, 0, theirs, out[40:])
    out[0] = position.actor == CHANCE
    for fruit in range(position.fruits):
        in_hand, in_pile = _cheapest(hand, fruit), _cheapest(mine, fruit)
        out[64 + (in_hand > 0) + 2 * (in_pile > 0)] += 0.3
        out[68] += 0.1 * in_hand
    for index in range(me.hand_size):  # Find the most harmful attack in the hand.
        if me.hand[index] >= CANTALOUPE:
            penalty, unbanked, steps = position.penalties[me.hand[index] - CANTALOUPE], 0, 0
            for demand in range(penalty.length):
                unbanked += _cheapest(theirs, penalty.fruits[demand]) == 0
                steps += _cheapest(theirs, penalty.fruits[demand])
            out[69], out[70] = max(out[69], 0.5 * unbanked), max(out[70], 0.2 * steps)
    melons = 0
    for card in range(CANTALOUPE, len(position.deck)):
        melons += position.deck[card]
    for index in range(other.hand_size):
        melons += other.hand[index] >= CANTALOUPE
    out[71] = 10 * melons / (position.deck_size + other.hand_size) - 1
    out[72] = (me.points - other.points) / 30
    out[73] = min(position.turns_played, 8) / 8


@compiled
def _hand(position, me, out):
    """Write the hand's features, and return a mask with one bit for each fruit card in it."""
    held = ones = twos = threes = 0  # Bit n is set if that many cards can total 5n points.
    for index in range(me.hand_size):
        card = me.hand[index]
        if card < CRAZY_COCONUT:
            steps = card % RANKS + 1
            held |= 1 << card
            out[steps] += 0.4
            ones, twos, threes = ones | 1 << steps, twos | ones << steps, threes | twos << steps
        elif card == CRAZY_COCONUT:
            out[4 + (out[4] > 0)] = 1
        else:
            out[6 + (out[6] > 0)] = 1
            out[8] += 0.5 * (position.penalties[card - CANTALOUPE].length > 2)
    needed = 1 << (position.target - me.points) // 5
    out[9] = ones & needed > 0
    out[10] = (ones | twos) & needed > 0
    out[11] = (ones | twos | threes) & needed > 0
    return held


@compiled
def _banked(position, player):
    cards = 0
    for card in range(position.fruits * RANKS):
        cards |= (player.pile[card] > 0) << card
    return cards


@compiled
def _cheapest(cards, fruit):
    """Return the lowest card of that fruit in units of five points, or 0 if there is none."""
    ranks = cards >> fruit * RANKS
    return 1 if ranks & 1 else 2 if ranks & 2 else 3 if ranks & 4 else 0


@compiled
def _race(position, player, hand, pile, out):
    steps = (position.target - player.points) // 5
    out[0] = steps / 10 - 1
    for limit in range(1, 10):
        out[limit] = 0.5 * (steps <= limit)
    for fruit in range(position.fruits):
        in_hand, in_pile = _cheapest(hand, fruit), _cheapest(pile, fruit)
        out[10 + in_pile] += 0.25
        if player.owed[fruit] > 0:
            out[14] += 0.5
            out[15 + (0 if in_hand else 1 if in_pile else 2)] += 0.7
            out[18] += 0.3 * in_hand
            out[19] += 0.3 * in_pile * (in_hand == 0)
    out[20] = player.penalty != NO_CARD


@compiled
def passion(position, seat, out):
    decks = position.decks[0] + position.decks[1] + position.decks[2]
    out[0] = position.phase == Phase.DRAW
    out[1] = position.phase == Phase.TURN_UP
    out[2] = decks / 40 - 1
    for left in range(1, 7):
        out[2 + left] = decks == left
    out[9] = decks % 2
    out[10] = min(position.discard_size, 4) / 4
    reach = decks / max(position.unseen_size, 1)
    _piles(position, position.seats[seat].copies, reach, out[16:])
    _piles(position, position.seats[1 - seat].copies, reach, out[32:])
    for measure in range(4):
        out[48 + measure] = 2 * (out[16 + measure] - out[32 + measure])
        out[52 + measure] = out[48 + measure] * (1 - decks / 100) ** 4
        out[16 + measure] = out[32 + measure] = 0
    for measure in range(2):  # The learner can take the top discard only after a draw.
        out[56 + measure] = out[36 + 2 * measure] * (1 - out[0])
        out[58 + measure] = out[20 + 2 * measure] * out[0]


@compiled
def _piles(position, copies, reach, out):
    """Write the present and likely scores, and what the two top discards would add to them."""
    settings, size = position.settings, position.discard_size
    for fruit in range(settings.fruits):
        first, end = settings.first_card[fruit], settings.first_card[fruit + 1]
        out[0] += _prospect(position, copies, first, end, 0.0, -1) / 10
        out[1] += _prospect(position, copies, first, end, 0.6 * reach, -1) / 10
        out[2] += _prospect(position, copies, first, end, 2.0 * reach, -1) / 10
    run, reached = 1.0, 0
    for index in range(settings.genius_length):
        card = settings.genius_cards[index]
        for number in range(settings.first_card[settings.fruit_of[card]], card + 1):
            run *= _chance(position, copies, number, 2.0 * reach)
        out[3] += run * (settings.genius_points[index] - reached) / 10
        reached = settings.genius_points[index]
    for depth in range(min(size, 2)):
        card = position.discards[size - 1 - depth]
        fruit = settings.fruit_of[card]
        first, end = settings.first_card[fruit], settings.first_card[fruit + 1]
        if copies[card] == 0:
            gain = _prospect(position, copies, first, end, 2.0 * reach, card)
            gain -= _prospect(position, copies, first, end, 2.0 * reach, -1)
            out[4 + depth], out[6 + depth] = gain / 4, max(gain - 1, 0) / 4


@compiled
def _prospect(position, copies, first, end, reach, extra):
    points, run, reached = 0.0, 1.0, 0
    for card in range(first, end):
        if copies[card] > 1:
            return 0.0
        run *= 1.0 if card == extra else _chance(position, copies, card, reach)
        points += run * (position.settings.points[card] - reached)
        reached = position.settings.points[card]
    return points


@compiled
def _chance(position, copies, card, reach):
    coming = reach * position.unseen[card]
    return 1.0 if copies[card] else coming / (1 + coming)
