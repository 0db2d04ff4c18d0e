"""A game in words, so that the text alone is enough to play by."""

from bot.game_messages.screens.extras import Extras
from bot.game_messages.screens.names import label, picture_names, side_name
from bot.game_messages.screens.news import Events, wordings
from bot.games.stoppages import StopReason
from bot.games.table import Closure, Status, TableView, Wait
from bot.messaging.screen import MAX_TEXT
from bot.messaging.text import escape, lines, plural, timestamp
from engine import events as ev
from engine.calls import call_play, call_show, listed
from engine.cards import spell
from engine.rules import Counting, Phase
from engine.views import PublicView
from render import SEAT_MARKS

_HEADROOM = 150  # characters kept free for a mention or a warning that is added when sending
_CLOSURES = {
    Closure.ABANDONED: "Nobody moved in time, so the game closed with no result.",
    Closure.LAPSED: "This game was left for so long that it has lapsed, with no result.",
    Closure.MODERATOR: "A moderator ended this game, with no result.",
    Closure.GONE: "The game's channel is gone, so it closed with no result.",
    Closure.TIME_UP: "Time was up before this game ended, so it goes unscored.",
    Closure.CALLED_OFF: "This game was called off, with no result.",
}
_STOPPAGES = {
    StopReason.PAUSED: " for the pause",
    StopReason.LOCKED: " while the thread is locked",
    StopReason.REFUSED: " while I cannot post here",
}
_ASKS = {
    Phase.THROW: "throw",
    Phase.CUT: "cut",
    Phase.PEG: "play",
    Phase.CLAIM: "count",
    Phase.CALL: "call muggins or pass",
}
_SLIPS = {
    ev.Slip.MISSED: "that {} missed",
    ev.Slip.OVERCLAIMED: "that {} overclaimed",
    ev.Slip.FALSE_CALL: "for {}'s false call",
}
SKUNKS = ("", "a skunk", "a double skunk")


def _caption(table: TableView, extras: Extras) -> str:
    """What kind of game this is, such as `Master · with hints`. It holds no user's text."""
    level = table.level.label if table.has_nova and not table.origin.level_fixed else None
    hints = "with hints" if table.hinted else None
    return " · ".join(
        filter(None, [level, extras.caption, hints if table.origin.rated else "friendly"])
    )


class Narrator:
    """Puts one state of a dealt table into words."""

    def __init__(self, table: TableView, extras: Extras, view: PublicView | None = None) -> None:
        """`view` replaces the table's own, for a hand that no longer shows the last deal."""
        view = view or table.view
        assert view is not None
        self.table, self.extras = table, extras
        self.view: PublicView = view
        self.caption = _caption(table, extras)
        self.labels = [label(table, seat) for seat in range(len(table.players))]
        self.names = [escape(name) for name in self.labels]
        self.drawn_names = picture_names(table)

    def scores(self) -> str:
        return "  ·  ".join(
            f"{SEAT_MARKS[side]} {side_name(self.table, side)} **{score}**"
            for side, score in enumerate(self.view.scores)
        )

    @property
    def alt(self) -> str:
        """Everything that the table's picture shows."""
        view, labels = self.view, self.labels
        pegs = ", ".join(f"{n} {view.scores[view.rules.side(s)]}" for s, n in enumerate(labels))
        parts = [f"Cribbage board: {pegs}", f"Deal {view.deal}, {labels[view.dealer]}'s crib"]
        if self.caption:
            parts.append(self.caption)
        if view.phase is Phase.THROW and view.deal == 1 and view.cut:
            cut = [f"{labels[seat]} {card}" for seat, card in enumerate(view.cut[-1]) if card]
            parts.append(f"Cut for deal: {', '.join(cut)}")
        if view.starter:
            parts.append(f"Starter {view.starter}")
        if view.pile:
            parts.append(f"Count {view.count}: {spell(view.pile)}")
        if plays := [event for event in view.recent if isinstance(event, ev.Played)]:
            last = plays[-1]
            when = "The last deal ended as " if view.phase is Phase.THROW else ""
            scored = f", {call_play(last.combinations)}" if last.combinations else ""
            parts.append(f"{when}{labels[last.seat]} played {last.card}{scored}")
        for shown in view.shows:
            show = shown.show
            whose = f"{labels[shown.seat]}'s {'crib' if show.crib else 'hand'}"
            claimed = "" if shown.claim in (None, show.points) else f", claimed as {shown.claim}"
            cards = f"{spell(show.cards)} with {show.starter}"
            parts.append(f"{whose}, {cards}, counts {show.points}{claimed}")
        if hand := view.face_up:
            whose = f"{labels[hand.seat]}'s {'crib' if hand.crib else 'hand'}"
            claimed = "" if hand.claim is None else f", claimed as {hand.claim}"
            parts.append(f"Being counted: {whose}, {spell(hand.cards)}{claimed}")
        if self.table.waiting:
            parts.append(f"{listed([labels[s] for s in view.waiting])} to {_ASKS[view.phase]}")
        return ". ".join(parts) + "."

    def story(self, events: Events, *ending: str | None, opening: str | None = None) -> str:
        """A message with no picture: the score, each of the events, and then `ending`."""
        head, end = lines(opening, self.scores(), self._facts(), self.changes()), lines(*ending)
        first = self.view.phase is Phase.THROW and self.view.deal == 1
        said = self._cut() if first else filter(None, map(self._call, events))
        calls = "\n".join(f"> {call}" for call in said)
        if _length(head + calls + end) > MAX_TEXT - _HEADROOM:
            calls = wordings(self.names, events)[-1]
        return "\n".join(filter(None, [head, calls and calls + "\n", end]))

    @property
    def latest(self) -> Events:
        """What the last move led to, which is the news for an onlooker."""
        return self.view.recent[self.table.told :]

    def changes(self) -> str | None:
        """Small print for what no picture shows: Nova standing in, or her next level."""
        table = self.table
        facts = [f"Nova plays for {self.names[gone.seat]}" for gone in self.view.left]
        if table.next_level is not table.level:
            facts.append(f"{table.next_level.label} from the next deal")
        return "-# " + " · ".join(facts) if facts and table.is_open else None

    def position(self) -> str | None:
        """The cards in play that the next decision is about."""
        view = self.view
        if self.table.status is not Status.LIVE:
            return None
        if view.phase is Phase.PEG:
            return f"Count **{view.count}**" + (f": {spell(view.pile)}" if view.pile else "")
        if hand := view.face_up:
            whose = f"{self.names[hand.seat]}'s {'crib' if hand.crib else 'hand'}"
            return f"{whose}: **{spell(hand.cards)}** with **{view.starter}**"
        return None

    def status(self) -> str:
        """Whose move it is and how long they have, or how the game ended."""
        table, view = self.table, self.view
        if table.status is Status.CLOSED:
            return _CLOSURES[table.closure or Closure.MODERATOR]
        if view.outcome:
            return self.outcome(view.outcome)
        who = listed([f"**{self.names[seat]}**" for seat in view.waiting])
        if len(view.waiting) == view.rules.seats > 2:
            who = "**Everyone**"
        return f"{who} to {_ASKS[view.phase]}{self.clock()}"

    def waiting_for(self) -> str:
        waiting = self.view.waiting
        return f"Waiting for {self.names[waiting[0]] if len(waiting) == 1 else 'the others'}"

    def verdict_for(self, seat: int) -> str:
        """Who won, in a few words for one player's hand."""
        outcome, view = self.view.outcome, self.view
        assert outcome is not None
        if view.rules.side(seat) == outcome.winner and seat in self.table.people:
            return "**You win.**"
        return f"**{self._winner(outcome)}.**"

    def clock(self) -> str:
        table = self.table
        if table.holidays:
            seat, until = table.holidays[0]
            away = f" · {self.names[seat]} is on holiday until {timestamp(until, 'D')}"
            return away + self._deadline()
        if table.stopped and table.is_timed:
            return f" · the clock is stopped{_STOPPAGES.get(table.stopped, '')}"
        return self._deadline()

    def _deadline(self) -> str:
        table = self.table
        if table.deadline is None:
            return ""
        when = timestamp(table.deadline)
        if table.wait >= Wait.LATE:
            return f" · ⏰ time ran out {when}"
        return f" · {'⏳ ' if table.wait is Wait.WARNED else ''}due {when}"

    def outcome(self, outcome: ev.Outcome) -> str:
        how = {
            ev.Ending.PEGGED_OUT: f"by {outcome.margin}",
            ev.Ending.RESIGNED: "by resignation",
            ev.Ending.TIMEOUT: "on time",
        }[outcome.ending]
        skunk = f": {SKUNKS[outcome.skunk]}! {'🦨' * outcome.skunk}" if outcome.skunk else "."
        return f"🏆 **{self._winner(outcome)} {how}**{skunk}"

    def _winner(self, outcome: ev.Outcome) -> str:
        seats = self.view.rules.seats_of(outcome.winner)
        winner = side_name(self.table, outcome.winner)
        if {gone.seat for gone in self.view.left} >= set(seats):
            winner = f"Nova, standing in for {winner},"
        return f"{winner} {'wins' if len(seats) == 1 else 'win'}"

    def _facts(self) -> str:
        view = self.view
        facts = [f"Deal {view.deal}", f"{self.names[view.dealer]}'s crib"]
        if view.phase is Phase.THROW and view.shows:
            facts = [f"Deal {view.deal - 1} is over", f"{self.names[view.dealer]} deals next"]
        if view.starter:
            facts.append(f"starter {view.starter}")
        if view.rules.target != 121:
            facts.append(f"to {view.rules.target}")
        if view.rules.counting is Counting.MUGGINS:
            facts.append("muggins")
        facts.append(self.caption)
        return "-# " + " · ".join(filter(None, facts))

    def _cut(self) -> list[str]:
        calls: list[str] = []
        for cards in self.view.cut:
            cut = [f"{self.names[seat]} {card}" for seat, card in enumerate(cards) if card]
            calls.append(f"{'A tie, so again' if calls else 'Cut for deal'}: {', '.join(cut)}")
        why = "cut lowest and deals" if calls else "lost the last game and deals"
        return [*calls, f"{self.names[self.view.dealer]} {why}"]

    def _call(self, event: ev.Event) -> str | None:
        name = self.names[event.seat]
        match event:
            case ev.Turned(card=card, points=points):
                heels = f": {name} pegs **two for his heels**" if points else ""
                return f"The starter is {card}{heels}"
            case ev.Played(card=card, count=count, combinations=found):
                scored = f": **{call_play(found)}**" if found else ""
                return f"{name} plays {card} ({count}){scored}"
            case ev.SaidGo():
                return f"{name} cannot play: go"
            case ev.TookGo(last_card=last):
                return f"{name} pegs **one for {'last card' if last else 'the go'}**"
            case ev.Claimed(claim=claim, crib=crib, points=points):
                said = f"{claim}, corrected to **{points}**" if points != claim else f"**{claim}**"
                return f"{name} claims {'the crib as ' if crib else ''}{said}"
            case ev.Shown(show=show, claim=claim):
                whose = f"{name}'s {'crib' if show.crib else 'hand'}"
                total = f"**{show.points}**" if claim is None else str(show.points)
                cards = f"{spell(show.cards)} + {show.starter}"
                missed = show.points - (show.points if claim is None else claim)
                note = f" ({plural(missed, 'point')} missed)" if missed > 0 else ""
                tick = " ✅" if claim == show.points else ""
                return f"{whose}, {total} · {cards}: {call_show(show)}{note}{tick}"
            case ev.Muggins(slip=slip, by=by, points=points):
                return f"Muggins! {name} pegs **{points}** {_SLIPS[slip].format(self.names[by])}"
            case ev.Left(timeout=timeout):
                return f"{name} {'ran out of time' if timeout else 'resigned'}"
        return None


def _length(text: str) -> int:
    """The length as Discord counts it, with an emoji as two characters."""
    return len(text.encode("utf-16-le")) // 2
