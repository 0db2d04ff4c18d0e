"""Random and staged games for the engine's tests."""

from functools import cache
from itertools import product
from random import Random

from engine import Counting, Game, Play, Resign, Rules, Throw, parse_card, parse_cards
from engine.moves import Call, Claim, Cut, Deal, TurnUp
from engine.rules import Phase
from engine.scoring import score_hand
from engine.state import opening

VARIANTS = [
    Rules(target, seats, counting)
    for target, seats, counting in product((121, 61), (2, 3, 4), Counting)
    if (seats, counting) != (3, Counting.MUGGINS)
]
MOST_MOVES = 2000


def variant_name(rules):
    return f"{rules.seats}-seats-{rules.counting}-{rules.target}"


def random_move(state, rng):
    seat = rng.choice(state.waiting)
    hand = state.face_up
    if hand and rng.random() < 0.9:
        # Mostly near the truth, or muggins would end every game in its first deal.
        points = score_hand(hand.cards, state.starter, hand.crib) - (hand.claim or 0)
        points = min(29, max(0, points + rng.choice((-2, 0, 0, 1))))
        return (Claim if hand.claim is None else Call)(seat, points)
    return rng.choice(state.seat_view(seat).legal)


@cache
def random_game(rules, seed, leaving=0.0):
    """A finished game, in which someone leaves before each move with chance `leaving`."""
    rng = Random(f"{variant_name(rules)} {seed}")
    game = Game.new(rules, rng.randbytes(32).hex(), rng.choice([None, *range(rules.seats)]))
    for _ in range(MOST_MOVES):
        if game.state.outcome:
            return game
        if rng.random() < leaving:
            staying = set(range(rules.seats)) - {gone.seat for gone in game.state.left}
            game = game.apply(Resign(rng.choice(sorted(staying)), timeout=rng.random() < 0.5))
        else:
            game = game.apply(random_move(game.state, rng))
    raise AssertionError(f"{rules} did not end in {MOST_MOVES} moves")


def staged(*hands, starter, scores=None, blind=None, counting=Counting.AUTO, target=121):
    """A deal at the lead. The last seat deals, and each keeps the first four cards listed."""
    rules = Rules(target, len(hands), counting)
    start = opening(rules, len(hands) - 1, scores)
    dealt = tuple(parse_cards(hand) for hand in hands)
    game = Game(start, start).apply(Deal(dealt, blind and parse_card(blind)))
    for seat, cards in enumerate(dealt):
        game = game.apply(Throw(seat, cards[4:]))
    if game.state.phase is Phase.CUT:
        game = game.apply(Cut(0))
    return game.apply(TurnUp(parse_card(starter)))


def pegged(game, cards):
    """Each card is played by whoever's turn it is, so a wrong turn fails as a card not held."""
    for card in parse_cards(cards):
        game = game.apply(Play(game.state.waiting[0], card))
    return game


def events(game, kind, *fields):
    """The named fields of this deal's events of one kind."""
    found = (event for event in game.state.events if isinstance(event, kind))
    return [tuple(getattr(event, name) for name in fields) for event in found]
