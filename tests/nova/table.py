"""Deals laid out card by card, for the tests of Nova."""

from functools import partial
from random import Random

from engine import DECK, Game, Phase, Play, Rules, Throw, parse_card, parse_cards
from engine.moves import Deal, TurnUp
from engine.nova import Level, choose
from engine.state import opening

PONE, DEALER = 0, 1


def dealt(pone, dealer, scores=(0, 0), rules=None):
    """Seat 0 is the pone."""
    start = opening(rules or Rules(), DEALER, scores)
    return Game(start, start).apply(Deal((parse_cards(pone), parse_cards(dealer))))


def pegging(pone, dealer, starter, played="", scores=(0, 0), rules=None):
    """Each player throws the last two of their six cards."""
    game = dealt(pone, dealer, scores, rules)
    for seat, hand in enumerate((pone, dealer)):
        game = game.apply(Throw(seat, parse_cards(hand)[4:]))
    game = game.apply(TurnUp(parse_card(starter)))
    for card in parse_cards(played):
        game = game.apply(Play(game.state.waiting[0], card))
    return game


def to_move(game):
    return game.seat_view(game.state.waiting[0])


def grandmaster(view):
    return choose(Level.GRANDMASTER, view, Random(0))


def nova(level):
    return partial(choose, Level(level))


def at_random(view, rng):
    """Throws and plays any legal card, but counts truly."""
    if view.public.phase in (Phase.CLAIM, Phase.CALL):
        return choose(Level.CASUAL, view, rng)
    return rng.choice(view.legal)


def random_turns(seed, scores=(0, 0), deck=DECK):
    """The game before each card of one deal that is thrown and pegged at random."""
    rng = Random(seed)
    cards = [card.code for card in rng.sample(deck, 13)]
    game = pegging(" ".join(cards[:6]), " ".join(cards[6:12]), cards[12], scores=scores)
    while game.state.phase is Phase.PEG:
        yield game
        game = game.apply(rng.choice(to_move(game).legal))


def finish(game, players, seed=0):
    """Play on to the end of a game that has no secret, dealing from a seeded deck."""
    rng = Random(seed)
    while game.state.outcome is None:
        state = game.state
        if state.phase is Phase.DEAL:
            cards = tuple(rng.sample(DECK, 12))
            game = game.apply(Deal((cards[:6], cards[6:])))
        elif state.phase is Phase.STARTER:
            rest = [card for card in DECK if not any(card in hand for hand in state.dealt)]
            game = game.apply(TurnUp(rng.choice(rest)))
        else:
            game = game.apply(players[state.waiting[0]](to_move(game), rng))
    return game


def from_scores(scores, rules=None):
    start = opening(rules or Rules(), DEALER, scores)
    return Game(start, start)
