"""The position and move format that programs use to play two-player cribbage to 121."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from engine import _json
from engine.cards import Card, Cards, codes
from engine.errors import Malformed
from engine.events import Played
from engine.moves import Move, Play, Throw
from engine.rules import KEPT, Phase, Rules
from engine.scoring import MAX_COUNT, count_of, count_play, playable, total
from engine.views import REMEMBERED, Pegging, PublicView, SeatView

MAX_LINE = 10_000
_RULES = Rules()
_WHO = ("me", "you")


def read_position(line: str) -> SeatView:
    """The mover's view, in seat 0. Its events are the cards played; the gos follow from them."""
    data = _read_object(line, "The position")
    hand = _json.cards(data.get("hand"), '"hand"')
    thrown = _json.cards(data.get("thrown") or [], '"thrown"')
    starter = None if data.get("starter") is None else _json.card(data["starter"], '"starter"')
    played = [_read_play(item) for item in _json.sequence(data.get("played") or [], '"played"', 7)]
    scores = [
        _json.number(n, '"scores"') for n in _json.sequence(data.get("scores"), '"scores"', 2)
    ]
    if len(scores) != 2 or not all(0 <= score < _RULES.target for score in scores):
        raise Malformed('"scores" must be two numbers from 0 to 120, the mover\'s first.')
    dealing = _json.flag(data.get("dealer"), '"dealer"')
    seen = [*hand, *thrown, *([starter] if starter else []), *(card for _, card in played)]
    for card in seen:
        if seen.count(card) > 1:
            raise Malformed(f"{card} is in the position twice.")
    mine = [card for seat, card in played if seat == 0]
    public = PublicView(
        rules=_RULES,
        phase=Phase.THROW,
        deal=1,
        dealer=0 if dealing else 1,
        scores=tuple(scores),
        back_pegs=tuple(scores),
        waiting=(0,),
        held=(len(hand), _RULES.dealt),
        crib_size=0,
        starter=starter,
        pile=(),
        events=(),
        pegged_before=tuple(
            map(_read_deal, _json.sequence(data.get("earlier") or [], '"earlier"', REMEMBERED))
        ),
    )
    if starter is None:
        if len(hand) != _RULES.dealt or thrown or played:
            raise Malformed("With no starter, a position has six cards and none thrown or played.")
    elif not hand or len(hand) + len(mine) != KEPT or len(thrown) != _RULES.thrown:
        raise Malformed(
            "With a starter, a position has two cards thrown, and four that are "
            "in the hand (one at least) or played by the mover."
        )
    else:
        public = _pegged(public, hand, played)
    dealt = tuple(sorted((*hand, *thrown, *mine)))
    return SeatView(public, 0, dealt, tuple(sorted(thrown)), tuple(sorted(hand)))


def write_position(view: SeatView, earlier: bool = False) -> dict[str, Any]:
    """`earlier` adds the pegging of earlier deals, which is an optional key."""
    public = view.public

    def told(plays: Iterable[tuple[int, Card]]) -> list[list[str]]:
        return [[_WHO[seat != view.seat], card.code] for seat, card in plays]

    position = {
        "hand": codes(view.hand),
        "dealer": view.own_crib,
        "scores": [public.scores[view.seat], public.scores[1 - view.seat]],
        "thrown": codes(view.thrown),
        "starter": public.starter and public.starter.code,
        "played": told((play.seat, play.card) for play in public.plays),
    }
    return position | {"earlier": list(map(told, public.pegged_before))} if earlier else position


def read_move(line: str, seat: int) -> Move:
    data = _read_object(line, "The move")
    if "throw" in data:
        return Throw(seat, _json.cards(data["throw"], '"throw"'))
    return Play(seat, _json.card(data.get("play"), '"play"'))


def write_move(move: Move) -> dict[str, Any]:
    if isinstance(move, Throw):
        return {"throw": codes(move.cards)}
    if isinstance(move, Play):
        return {"play": move.card.code}
    raise Malformed("Only throws and plays have a place in the position format.")


def _read_object(line: str, what: str) -> dict[str, Any]:
    if len(line) > MAX_LINE:
        raise Malformed(f"{what} is longer than the limit of {MAX_LINE:,} characters.")
    return _json.mapping(_json.loads(line, what), what)


def _read_deal(items: object) -> Pegging:
    plays = tuple(_read_play(item, "earlier") for item in _json.sequence(items, '"earlier"', 8))
    if len({card for _, card in plays}) != 2 * KEPT or sum(seat for seat, _ in plays) != KEPT:
        raise Malformed('Each deal in "earlier" has eight different cards, four from each player.')
    return plays


def _read_play(item: object, key: str = "played") -> tuple[int, Card]:
    if not isinstance(item, list) or len(item) != 2 or item[0] not in _WHO:
        raise Malformed(f'Each entry of "{key}" must be like ["me", "4C"] or ["you", "6H"].')
    return _WHO.index(item[0]), _json.card(item[1], f'"{key}"')


def _pegged(public: PublicView, hand: Cards, played: list[tuple[int, Card]]) -> PublicView:
    """Follow the cards played, refusing any order that the rules could not have produced."""
    # Cards known to be in each hand at the start: all of the mover's, and what the other plays.
    known = [[card for seat, card in played if seat == who] for who in (0, 1)]
    known[0] += hand
    if len(known[1]) > KEPT:
        raise Malformed("The opponent has played more than four cards.")
    held = [KEPT, KEPT]
    pile: Cards = ()
    events = []
    last = public.dealer
    for seat, card in [*played, (0, None)]:
        if not any(playable(cards, pile) for cards in known):
            pile = ()
        name = "the mover's next card" if card is None else str(card)
        if not playable(hand if card is None else (card,), pile):
            raise Malformed(f"The count is {count_of(pile)}, so {name} takes it past {MAX_COUNT}.")
        # Any card at all fits on 21 or less, so nobody can have said go.
        other_could = count_of(pile) <= MAX_COUNT - 10 or playable(known[1 - seat], pile)
        if seat == last and held[1 - seat] and other_could:
            raise Malformed(f"It is the other player's turn, so {name} is out of turn.")
        if card is not None:
            pile = (*pile, card)
            found = count_play(pile)
            events.append(Played(seat, total(found), card, count_of(pile), found))
            known[seat].remove(card)
            held[seat] -= 1
            last = seat
    return replace(
        public, phase=Phase.PEG, held=tuple(held), crib_size=KEPT, pile=pile, events=tuple(events)
    )
