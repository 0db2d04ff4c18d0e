"""A replay's screens: the private one that steps through a game, and one frame of it shared."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.features.coach.api import Turn, question_from
from bot.features.study.screens.commentary import commentary, whole_table
from bot.features.study.screens.polls import ask_button
from bot.game_messages.screens.names import label, picture_names, text_name
from bot.games.table import Status, TableView
from bot.messaging.actions import NUMBER, SMALL_NUMBER, WORD, action
from bot.messaging.screen import Button, Picture, PrivateScreen, Screen, Style, drawing, rows
from bot.messaging.text import escape, lines
from engine.cards import spell
from engine.frames import Frame
from engine.nova.advice import Grade, Mistake, cards_of
from engine.nova.advice.wording import done, explain
from engine.nova.levels import searchable
from render.coaching.replay import replay_picture

# Each takes a game and a frame's number, from 0. `GO_TO` also takes a word, since two buttons may
# lead to one frame and Discord needs their ids to differ.
GO_TO = action("frame").taking(NUMBER).taking(SMALL_NUMBER).taking(WORD)
NEXT_MISTAKE = action("next-mistake").taking(NUMBER).taking(SMALL_NUMBER)
SHARE_FRAME = action("share-frame").taking(NUMBER).taking(SMALL_NUMBER)


@dataclass(frozen=True, slots=True)
class Replay:
    """A finished game as one person may see it."""

    table: TableView
    frames: Sequence[Frame]
    reader: int | None  # their own seat, if they played
    mistakes: Mapping[int, Mistake]  # by frame, once the game has been reviewed

    def turn(self, number: int) -> Turn | None:
        """The throw or card that was chosen in a frame."""
        choice = self.frames[number].choice
        return Turn.of(self.table.id, choice) if choice else None


def replay_screen(replay: Replay, number: int, note: str | None = None) -> PrivateScreen:
    table, last = replay.table, len(replay.frames) - 1
    deals = [n for n, frame in enumerate(replay.frames) if not frame.news]

    def go(name: str, to: int, key: str, style: Style = Style.PLAIN) -> Button:
        return Button(name, GO_TO.id(table.id, to, key), style, disabled=to == number)

    stepping = [
        go("« Deal", max((n for n in deals if n < number), default=0), "a"),
        go("Back", max(number - 1, 0), "b"),
        go("Next", min(number + 1, last), "c", Style.PRIMARY),
        go("Deal »", min((n for n in deals if n > number), default=last), "d"),
    ]
    coached = searchable(table.rules) and table.status is Status.OVER
    mistake = Button("Next mistake", NEXT_MISTAKE.id(table.id, number)) if coached else None
    share = None if table.embargoed else Button("Share", SHARE_FRAME.id(table.id, number))
    turn = _turn_to_ask_about(replay, number) if share else None
    text, picture, spoken = _told(replay, number, note or _note(replay, number))
    if number in replay.mistakes:
        # The note says what was played, and a phone has no room to say it twice.
        text = lines(_where(replay, number), _note(replay, number))
    ask = turn and ask_button(turn)
    controls = rows(stepping, [mistake, share], [ask]) if coached else rows(stepping, [share, ask])
    return PrivateScreen(text, controls, picture, spoken=spoken)


def shared_frame_screen(replay: Replay, number: int, by: int, open_to_all: bool) -> Screen:
    """One frame for a whole channel. With `open_to_all`, its readers may replay the game."""
    text, picture, spoken = _told(replay, number, f"-# Shared by <@{by}>")
    on = Button("Replay from here", GO_TO.id(replay.table.id, number, "shared"))
    return Screen(text, rows([on if open_to_all else None]), picture, spoken=spoken)


def _told(replay: Replay, number: int, note: str | None) -> tuple[str, Picture, str]:
    """A frame's text, its picture, and its text for when there is no picture."""
    table, frame = replay.table, replay.frames[number]
    text = lines(f"{_where(replay, number)} · {commentary(table, frame, text_name)}", note)
    described = list(whole_table(table, frame, label))
    drawn = drawing(replay_picture, frame, picture_names(table))
    picture = Picture("replay.png", " ".join(described), drawn)
    return text, picture, lines(text, *map(escape, described))


def _where(replay: Replay, number: int) -> str:
    deal, deals = (replay.frames[n].view.deal for n in (number, -1))
    return f"**Game {replay.table.id}, deal {deal} of {deals}**"


def _note(replay: Replay, number: int) -> str | None:
    table = replay.table
    if mistake := replay.mistakes.get(number):
        assert mistake.view and mistake.lesson
        question = question_from(table, mistake.view, replay.reader)
        why = explain(mistake.lesson, mistake.view, question.mover, question.opponent, brief=True)
        made = f"{question.mover.name} {done(mistake.move, mistake.view)}"
        behind = f"{mistake.cost:.1%} behind {spell(cards_of(mistake.better))}"
        return f"❌ **{Grade.of(mistake.cost)}:** {made}, {behind}. {why}"
    if table.embargoed:
        return "-# Others are still playing these cards, so only your own hand is face up."
    if table.status is Status.CLOSED and number == len(replay.frames) - 1:
        return "-# The game closed here, with no result."
    return None


def _turn_to_ask_about(replay: Replay, number: int) -> Turn | None:
    """The decision to ask others about: this frame's, or else a throw in this deal.

    Of the throws, the reader's own is preferred.
    """
    frame = replay.frames[number]
    if frame.choice and len(frame.choice.legal) > 1:
        return replay.turn(number)
    choices = (one.choice for one in replay.frames if one.view.deal == frame.view.deal)
    throws = [view for view in choices if view and view.public.starter is None]
    throws.sort(key=lambda view: view.seat != replay.reader)
    return Turn.of(replay.table.id, throws[0]) if throws else None
