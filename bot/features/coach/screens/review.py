"""A review's screens: the chart, and each mistake as a question or with its answer."""

from dataclasses import dataclass

from bot.features.coach.screens.questions import (
    CARDS,
    Question,
    answer_screen,
    question_screen,
    verdict,
)
from bot.game_messages import buttons
from bot.game_messages.screens.names import label, picture_names, text_name
from bot.games.table import TableView
from bot.messaging.actions import NUMBER, SMALL_NUMBER, action
from bot.messaging.screen import Button, Picture, Screen, Style, drawing, rows
from bot.messaging.text import lines, plural
from engine.cards import Cards, spell
from engine.nova.advice import LEAST_MISTAKE, Assessment, Mistake, Review, SeatReview, cards_of
from engine.nova.advice.wording import (
    ACCURACY,
    THEY,
    YOU,
    Person,
    done,
    luck_and_skill,
    percent,
    to_do,
)
from render.coaching.review import seat_review_picture

REVIEW_SEAT = buttons.REVIEW.taking(SMALL_NUMBER)
# A game, a seat, and one of its mistakes, numbered from 1 with the costliest first.
MISTAKE = action("mistake").taking(NUMBER).taking(SMALL_NUMBER).taking(SMALL_NUMBER)
TRY_AGAIN = (
    action("try-again").taking(NUMBER).taking(SMALL_NUMBER).taking(SMALL_NUMBER).taking(CARDS)
)
# A reason names its players several times, and longer names would run it off a phone.
_SHORT_NAME = 12


@dataclass(frozen=True, slots=True)
class Reading:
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
        dealer = mistake.view.public.dealer
        mover = self._person(self.seat, dealer)
        opponent = THEY if mover is YOU else self._person(1 - self.seat, dealer)
        names = picture_names(self.table)
        return Question(mistake.view, names, f"Deal {mistake.deal}", mover, opponent)

    def _person(self, seat: int, dealer: int) -> Person:
        if seat == self.reader:
            return YOU
        if len(label(self.table, seat)) > _SHORT_NAME:
            return Person.called("the dealer" if seat == dealer else "the pone")
        return Person.called(text_name(self.table, seat))


def review_screen(reading: Reading) -> Screen:
    table, review, seat, count = reading.table, reading.review, reading.seat, len(reading.mistakes)
    names = [text_name(table, each) for each in range(2)]
    whose = "your" if seat == reading.reader else f"{names[seat]}'s"
    clean = f"None of {whose} choices cost as much as {LEAST_MISTAKE:.1%}."
    text = lines(
        f"**Review of game {table.id}**",
        luck_and_skill(review, names),
        clean if review.seats[seat].decisions and not count else None,
        f"-# {ACCURACY}",
    )
    see = Button(f"See {plural(count, 'mistake')}", MISTAKE.id(table.id, seat, 1), Style.PRIMARY)
    again = Button("Try again", TRY_AGAIN.id(table.id, seat, 1, ()))
    other = Button(f"Review {label(table, 1 - seat)}'s play", REVIEW_SEAT.id(table.id, 1 - seat))
    controls = rows([see, again] if count else [], [None if table.embargoed else other])
    chart = drawing(seat_review_picture, review, picture_names(table), seat)
    return Screen(text, controls, Picture("review.png", _chart_alt(reading), chart))


def mistake_screen(reading: Reading, number: int, found: Assessment) -> Screen:
    table, seat, count = reading.table, reading.seat, len(reading.mistakes)
    mistake = reading.mistakes[number - 1]
    better = f"{to_do(found.best.move)}, not {spell(cards_of(mistake.move))}"
    # A very long game was judged quickly, and a closer look may clear the move.
    heading = f"**Mistake {number} of {count}: {better}.**" if found.mistaken else verdict(found)
    back, on = (MISTAKE.id(table.id, seat, number + step) for step in (-1, 1))
    controls = rows(
        [
            Button("Previous", back, disabled=number == 1),
            Button("Next", on, Style.PRIMARY, disabled=number == count),
        ],
        [Button("Try again", TRY_AGAIN.id(table.id, seat, number, ())), _chart(reading)],
    )
    return answer_screen(reading.question(number), found, heading, controls)


def try_again_screen(reading: Reading, number: int, picked: Cards) -> Screen:
    table, seat, question = reading.table, reading.seat, reading.question(number)
    mistake = reading.mistakes[number - 1]
    made = f"{question.mover.name} {done(mistake.move, question.view)}"
    heading = f"**Mistake {number} of {len(reading.mistakes)}**: {made}. What is better?"
    show = Button("Show the answer", MISTAKE.id(table.id, seat, number))

    def pick(cards: Cards) -> str:
        return TRY_AGAIN.id(table.id, seat, number, cards)

    return question_screen(question, heading, picked, pick, show, _chart(reading))


def tried_screen(reading: Reading, number: int, found: Assessment) -> Screen:
    table, seat = reading.table, reading.seat
    on = Button("Try the next", TRY_AGAIN.id(table.id, seat, number + 1, ()), Style.PRIMARY)
    controls = rows([on if number < len(reading.mistakes) else None, _chart(reading)])
    return answer_screen(reading.question(number), found, verdict(found), controls)


def _chart(reading: Reading) -> Button:
    return Button("Chart", REVIEW_SEAT.id(reading.table.id, reading.seat))


def _chart_alt(reading: Reading) -> str:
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
