"""A game as a series of still frames with the cards face up, to be stepped through afterwards."""

from dataclasses import dataclass, replace

from engine.cards import Cards
from engine.events import Claimed, Event, Left, Played, Shown, Threw, Turned
from engine.game import Game
from engine.moves import Deal, Play, Throw
from engine.rules import Phase
from engine.state import State, swap
from engine.views import PublicView, SeatView


@dataclass(frozen=True, slots=True)
class Frame:
    """The table just after a deal, a throw, the cut, a card, a count or someone's leaving."""

    view: PublicView
    news: tuple[Event, ...]  # what has happened since the frame before; nothing after a deal
    hands: tuple[Cards, ...]  # by seat, the cards not thrown, whether played or not
    thrown: tuple[Cards, ...]
    crib: Cards
    choice: SeatView | None = None  # what the player saw who has just thrown or played

    @property
    def counted(self) -> tuple[int, Cards, bool] | None:
        """The seat and cards being counted in the show, and whether they are the crib."""
        match self.news:
            case (Claimed(seat, crib=crib), *_):
                pass
            case (Shown(seat, show=show), *_):
                crib = show.crib
            case _:
                return None
        return seat, tuple(sorted(self.crib)) if crib else self.hands[seat], crib


def frames(game: Game) -> list[Frame]:
    """Every frame in order. One move of the game may make several, as a deal's last card does."""
    found: list[Frame] = []
    for before, move, after, events in game.moments():
        if isinstance(move, Deal):
            found.append(_face_up(replace(after.public_view(), waiting=()), (), after))
        for event in events:
            last = found[-1]
            view = _advanced(last.view, event, after)
            if _follows_on(last, event):
                found[-1] = replace(last, view=view, news=(*last.news, event))
                continue
            chose = isinstance(move, Throw | Play) and isinstance(event, Threw | Played)
            choice = before.seat_view(event.seat) if chose else None
            found.append(_face_up(replace(view, waiting=(event.seat,)), (event,), after, choice))
    if outcome := game.state.outcome:
        found[-1] = replace(found[-1], view=replace(found[-1].view, outcome=outcome, waiting=()))
    return found


def seen_by(frame: Frame, seat: int) -> Frame:
    """A frame with only the cards that one player had seen by then."""
    seen = {*frame.hands[seat], *frame.thrown[seat], *(play.card for play in frame.view.plays)}
    for event in frame.view.events:
        if isinstance(event, Shown):
            seen.update(event.show.cards)
    seen.update(frame.counted[1] if frame.counted else ())

    def known(cards: Cards) -> Cards:
        return tuple(card for card in cards if card in seen)

    hands, thrown = (tuple(map(known, each)) for each in (frame.hands, frame.thrown))
    choice = frame.choice if frame.choice and frame.choice.seat == seat else None
    return Frame(frame.view, frame.news, hands, thrown, known(frame.crib), choice)


def _face_up(
    view: PublicView, news: tuple[Event, ...], state: State, choice: SeatView | None = None
) -> Frame:
    hands = tuple(state.seat_view(seat).kept for seat in range(state.rules.seats))
    return Frame(view, news, hands, state.thrown, state.crib, choice)


def _follows_on(last: Frame, event: Event) -> bool:
    """Whether an event belongs in the last frame, as a go does with the card that led to it."""
    if isinstance(event, Shown):
        return event.claim is not None and isinstance(last.news[0], Claimed)
    return not isinstance(event, Threw | Turned | Played | Claimed | Left)


def _advanced(view: PublicView, event: Event, after: State) -> PublicView:
    """The view one event on. A count stays on the table until the next one is led."""
    view = replace(view, events=(*view.events, event), left=after.left)
    if event.points:
        side = view.rules.side(event.seat)
        score = min(view.scores[side] + event.points, view.rules.target)
        back_pegs = swap(view.back_pegs, side, view.scores[side])
        view = replace(view, scores=swap(view.scores, side, score), back_pegs=back_pegs)
    held = tuple(map(len, after.hands))
    match event:
        case Threw():
            return replace(view, held=held, crib_size=len(after.crib))
        case Turned(card=starter):
            return replace(view, phase=Phase.PEG, starter=starter)
        case Played(card=card):
            return replace(view, held=held, pile=(card,) if event.leads else (*view.pile, card))
        case Claimed() | Shown():
            return replace(view, phase=Phase.CLAIM, pile=())
    return view
