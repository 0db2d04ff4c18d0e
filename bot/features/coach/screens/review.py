"""A review's screens: the chart, and each mistake as a question or with its answer."""

from dataclasses import dataclass

from bot.features.coach.screens.questions import (
    SHORT_NAME,
    Question,
    answer_screen,
    instead,
    question_from,
    question_screen,
    verdict,
)
from bot.features.coach.turns import Turn
from bot.game_messages import buttons
from bot.game_messages.buttons import CARDS
from bot.game_messages.screens.names import label, picture_names, text_name
from bot.games.table import TableView
from bot.messaging.actions import NUMBER, SMALL_NUMBER, action
from bot.messaging.screen import Button, Picture, Screen, Style, drawing, rows
from bot.messaging.text import lines, plural
from engine.cards import Cards
from engine.nova.advice import CLOSE, Assessment, Mistake, Review, SeatReview
from engine.nova.advice.wording import (
    ACCURACY,
    done,
    luck_and_skill,
    percent,
)
from render.coaching.review import seat_review_picture

REVIEW_SEAT = buttons.REVIEW.taking(SMALL_NUMBER)
# A game, a seat, and one of its mistakes, numbered from 1 with the costliest first.
MISTAKE = action("mistake").taking(NUMBER).taking(SMALL_NUMBER).taking(SMALL_NUMBER)
TRY_AGAIN = (
    action("try-again").taking(NUMBER).taking(SMALL_NUMBER).taking(SMALL_NUMBER).taking(CARDS)
)
# Buttons that the study feature answers. `REPLAY_TURN` carries the fields of a `Turn`.
SHARE_REVIEW = action("share-review").taking(NUMBER).taking(SMALL_NUMBER)
REPLAY_TURN = buttons.REPLAY.taking(SMALL_NUMBER).taking(SMALL_NUMBER).taking(SMALL_NUMBER)


@dataclass(frozen=True, slots=True)
class ReviewedSeat:
    """One seat's side of a review, as one person reads it."""

    table: TableView
    review: Review
    seat: int
    reader: int | None  # their own seat, if they played

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        return self.review.seats[self.seat].mistakes

    def question(self, number: int) -> Question:
        mistake = self.mistakes[number - 1]
        assert mistake.view is not None
        return question_from(self.table, mistake.view, self.reader)


def review_screen(reading: ReviewedSeat) -> Screen:
    table, review, seat, count = reading.table, reading.review, reading.seat, len(reading.mistakes)
    names = [text_name(table, each) for each in range(2)]
    whose = "your" if seat == reading.reader else f"{names[seat]}'s"
    clean = f"None of {whose} choices was more than {CLOSE:.1%} behind the best."
    text = lines(
        f"**Review of game {table.id}**",
        luck_and_skill(review, names),
        clean if review.seats[seat].decisions and not count else None,
        f"-# {ACCURACY}",
    )
    see = Button(f"See {plural(count, 'mistake')}", MISTAKE.id(table.id, seat, 1), Style.PRIMARY)
    again = Button("Try again", TRY_AGAIN.id(table.id, seat, 1, ()))
    rival = label(table, 1 - seat)
    side = f"{rival}'s play" if len(rival) <= SHORT_NAME else "the other side"
    other = Button(f"Review {side}", REVIEW_SEAT.id(table.id, 1 - seat))
    replay = Button("Replay", buttons.REPLAY.id(table.id))
    share = Button("Share", SHARE_REVIEW.id(table.id, seat))
    first = [see, again, replay] if count else [replay]
    controls = rows(first, [] if table.embargoed else [other, share])
    chart = drawing(seat_review_picture, review, picture_names(table), seat)
    return Screen(text, controls, Picture("review.png", _chart_alt(reading), chart))


def shared_review_screen(reading: ReviewedSeat, by: int, open_to_all: bool) -> Screen:
    """A review for a whole channel. With `open_to_all`, its readers may study the game too."""
    screen, game_id = review_screen(reading), reading.table.id
    more = (
        Button("Review", buttons.REVIEW.id(game_id)),
        Button("Replay", buttons.REPLAY.id(game_id)),
    )
    text = lines(screen.text, f"-# Shared by <@{by}>")
    return Screen(text, rows(more if open_to_all else ()), screen.picture)


def mistake_screen(reading: ReviewedSeat, number: int, found: Assessment) -> Screen:
    table, seat, count = reading.table, reading.seat, len(reading.mistakes)
    # A very long game was judged quickly, and a closer look may clear the move.
    told = f"**Mistake {number} of {count}: {instead(found)}.**"
    heading = told if found.mistaken else verdict(found)
    back, on = (MISTAKE.id(table.id, seat, number + step) for step in (-1, 1))
    controls = rows(
        [
            Button("Previous", back, disabled=number == 1),
            Button("Next", on, Style.PRIMARY, disabled=number == count),
            _chart(reading),
        ],
        [
            Button("Try again", TRY_AGAIN.id(table.id, seat, number, ())),
            replay_button(Turn.of(table.id, found.view)),
        ],
    )
    return answer_screen(reading.question(number), found, heading, controls)


def try_again_screen(reading: ReviewedSeat, number: int, picked: Cards) -> Screen:
    table, seat, question = reading.table, reading.seat, reading.question(number)
    mistake = reading.mistakes[number - 1]
    made = f"{question.mover.name} {done(mistake.move, question.view)}"
    heading = f"**Mistake {number} of {len(reading.mistakes)}**: {made}. What is better?"
    show = Button("Show the answer", MISTAKE.id(table.id, seat, number))

    def pick(cards: Cards) -> str:
        return TRY_AGAIN.id(table.id, seat, number, cards)

    return question_screen(question, heading, picked, pick, show, _chart(reading))


def tried_screen(reading: ReviewedSeat, number: int, found: Assessment) -> Screen:
    table, seat = reading.table, reading.seat
    on = Button("Try the next", TRY_AGAIN.id(table.id, seat, number + 1, ()), Style.PRIMARY)
    controls = rows([on if number < len(reading.mistakes) else None, _chart(reading)])
    return answer_screen(reading.question(number), found, verdict(found), controls)


def replay_button(turn: Turn) -> Button:
    return Button("Replay", REPLAY_TURN.id(*turn))


def _chart(reading: ReviewedSeat) -> Button:
    return Button("Chart", REVIEW_SEAT.id(reading.table.id, reading.seat))


def _chart_alt(reading: ReviewedSeat) -> str:
    table, review, seat = reading.table, reading.review, reading.seat
    after_deal = list(dict(zip(review.deals, review.chances, strict=True)).values())
    chances = ", ".join(percent(1 - chance if seat else chance) for chance in after_deal[-20:])
    accuracies = (f"{label(table, n)}: {_accuracy(one)}." for n, one in enumerate(review.seats))
    chart = f"{label(table, seat)}'s chance of winning after each deal: {chances}."
    return " ".join([chart, *accuracies])


def _accuracy(judged: SeatReview) -> str:
    parts = {"accuracy": judged.accuracy, "throwing": judged.throwing, "pegging": judged.pegging}
    told = [f"{part} {value:.0f}%" for part, value in parts.items() if value is not None]
    return ", ".join(told) or "no choices"
