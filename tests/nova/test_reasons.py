"""The coach's reasons: that their figures are true, and favour the move recommended."""

import re
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from engine import DECK, IllegalMove, Play, Resign, Throw, count_hand, parse_cards, score_play
from engine.cards import of_rank
from engine.events import SaidGo
from engine.nova.advice import LEAST_MISTAKE, cards_of
from engine.nova.advice.asked import read_asked
from engine.nova.advice.reasons import FOR_THEM, FOR_YOU, Factor, Habit, Lesson, Reason
from engine.nova.advice.wording import HABITS, Person, explain, percent
from engine.nova.coach import assess, hint, review
from engine.scoring import playable
from tests.nova.playout import compare, errors, lessons
from tests.nova.table import DEALER, PONE, dealt, pegging, to_move

# They share the deals below, which take a few seconds to judge.
pytestmark = pytest.mark.xdist_group("reasons")


@pytest.fixture(scope="module")
def deals():
    rng = Random("reasons")
    scores = [tuple(rng.choices(range(104, 120) if n % 2 else range(60), k=2)) for n in range(50)]
    return [list(lessons(n, each, throws=n % 2 == 0 or n < 6)) for n, each in enumerate(scores)]


@pytest.fixture(scope="module")
def taught(deals):
    return [found for deal in deals for _, _, found in deal]


def reasons_of(taught, *factors):
    found = [(one, why) for one in taught for why in one.lesson.reasons if why.factor in factors]
    assert found
    return found


def play(view, card):
    return Play(view.seat, parse_cards(card)[0])


def test_every_figure_favours_the_move_recommended(taught):
    assert len({why.factor for one in taught for why in one.lesson.reasons}) >= 12
    for found in taught:
        assert found.lesson.better == found.best.move
        assert all(why.edge > 0 for why in found.lesson.reasons)
        assert found.lesson.reasons or not found.mistaken


def test_the_two_figures_of_a_reason_never_read_the_same(taught):
    for _, why in reasons_of(taught, *Factor):
        if why.factor in (*FOR_YOU, *FOR_THEM, Factor.REPLY, Factor.GO):
            assert percent(why.better) != percent(why.other)
        elif why.factor in (Factor.HAND, Factor.OWN_CRIB, Factor.YOU_PEG, Factor.THEY_PEG):
            assert f"{why.better:.1f}" != f"{why.other:.1f}"


def test_figures_about_the_hand_are_exact(taught):
    for found, why in reasons_of(taught, Factor.HAND, Factor.ENOUGH, Factor.BIG_HAND):
        for move, quoted in ((found.lesson.better, why.better), (found.lesson.other, why.other)):
            keep = [card for card in found.view.hand if card not in move.cards]
            counts = [count_hand(keep, cut).points for cut in DECK if cut not in found.view.hand]
            real = counts if why.factor is Factor.HAND else [n >= why.points for n in counts]
            assert quoted == pytest.approx(fmean(real))


def test_the_replies_named_are_those_that_score(taught):
    for found, why in reasons_of(taught, Factor.REPLY):
        pile = (*found.view.public.pile, found.lesson.other.card)
        scoring = {c.rank for c in playable(found.view.unseen, pile) if score_play((*pile, c))}
        assert set(why.ranks) <= scoring
        # Only a go can rule out a rank that has not been seen.
        said_go = any(isinstance(event, SaidGo) for event in found.view.public.events)
        assert set(why.ranks) == scoring or said_go


def test_a_trap_pegs_what_is_promised(taught):
    for found, why in reasons_of(taught, Factor.TRAP):
        bait = found.lesson.better.card
        assert why.answer in found.view.hand and why.answer != bait
        for rank in why.ranks:
            pile = (*found.view.public.pile, bait, of_rank(rank)[0], why.answer)
            assert score_play(pile) == why.points and sum(card.value for card in pile) <= 31


def test_chances_and_means_come_true_when_the_cards_are_played_out(deals):
    found = errors(
        [one for game, cut, seen in deal for one in compare(game, cut, seen.lesson)]
        for deal in deals
    )
    common = {factor: figures for factor, figures in found.items() if figures[0] >= 16}
    assert {Factor.REPLY, Factor.NET_PEGGING, Factor.HAND} <= common.keys()
    for factor, (_, quoted, real, error) in common.items():
        assert quoted == pytest.approx(real, abs=3.5 * error + 0.03), factor


def test_a_blunder_near_the_finish_is_told_by_who_goes_out(taught):
    blunders = [
        one
        for one in taught
        if min(one.view.public.scores) >= 104
        and one.best.chance - one.option(one.tried).chance > 0.08
    ]
    assert len(blunders) >= 3
    for found in blunders:
        assert found.lesson.reasons[0].factor in (
            *FOR_YOU,
            *FOR_THEM,
            Factor.WINS_NOW,
            Factor.ENOUGH,
        )


def test_only_a_real_cost_is_a_mistake(taught):
    costs = {True: [], False: []}
    for found in taught:
        costs[found.mistaken].append(found.best.chance - found.option(found.tried).chance)
    assert min(costs[True]) >= LEAST_MISTAKE - 1e-4
    assert any(0.001 < cost < LEAST_MISTAKE for cost in costs[False])


def test_hint_analysis_and_review_agree_and_give_the_reason_that_decided():
    game = dealt("2H 3S 4D 5H QC KH", "AC 6D 7S 8C 9D KD", (8, 7))
    typed = assess(read_asked("2H 3S 4D 5H QC KH", False, score="8-7").view)
    hinted = hint(game.seat_view(PONE))
    assert (hinted.move, hinted.chance) == (typed.best.move, typed.best.chance)
    assert hinted.reason == explain(typed.lesson, typed.view)
    assert cards_of(hinted.move) == parse_cards("QC KH")
    assert typed.lesson.reasons[0].factor is Factor.NET_PEGGING

    worst = typed.options[-1]
    (mistake,) = review(game.apply(worst.move).apply(Resign(DEALER))).seats[PONE].mistakes
    assert mistake.better == hinted.move
    assert mistake.cost == pytest.approx(typed.best.chance - worst.chance)


def test_earlier_deals_do_not_change_a_positions_figures():
    view = to_move(pegging("4C 5H 9D KS 2C 7D", "AC 3D 8H QS 6C 6D", "TH", "4C"))
    earlier = tuple(zip((0, 1) * 4, parse_cards("AC 2D 3H 4S 5C 6D KH KS"), strict=True))
    later = replace(view, public=replace(view.public, pegged_before=(earlier,) * 5))
    assert assess(later).options == assess(view).options


@pytest.mark.parametrize("six", ["6H", "6S"])
def test_the_reason_names_the_very_card_played(six):
    view = to_move(pegging("7C 4D 9H KS 2C 2D", "6H 6S 8D QC 3C 3D", "AH", "7C"))
    found = assess(view, play(view, six))
    told = explain(found.lesson, view)
    assert found.mistaken and re.findall("6[♥♠]", told)[0] == str(parse_cards(six)[0])


def test_of_two_equal_cards_the_one_tried_is_called_best():
    view = to_move(pegging("7C 4D 9H KS 2C 2D", "8H 8S KD QC 3C 3D", "AH", "7C"))
    for eight in ("8H", "8S"):
        found = assess(view, play(view, eight))
        assert found.best.move == found.tried and not found.mistaken
    with pytest.raises(IllegalMove):
        assess(view, play(view, "7C"))


@pytest.mark.parametrize("factor", Factor)
def test_each_reason_can_be_told_of_someone_else(factor):
    view = to_move(pegging("7C 4D 9H KS 2C 2D", "6H 6S 8D QC 3C 3D", "AH", "7C"))
    reason = Reason(factor, 0.5, 0.25, 2, (2, 6), view.hand[0])
    lesson = Lesson(play(view, "8D"), play(view, "6H"), (reason, reason))
    told = explain(lesson, view, Person.called("ann"), Person.called("bob"))
    assert not re.search(r"\b(your?|they|their|Ann|Bob)\b", told, flags=re.ASCII)
    assert not re.search(r"(ann|bob) (peg|count|hold|play)\b", told)
    assert lesson.habit in HABITS


def test_a_crib_is_called_by_its_owners_name():
    view = dealt("2H 3S 7D 5H 5C KH", "5D 5S 7S 8C 9D KD").seat_view(PONE)
    lesson = assess(view, Throw(PONE, parse_cards("5H 5C"))).lesson
    fed = replace(lesson, reasons=(Reason(Factor.THEIR_CRIB, 4, 9),))
    assert "feeds Bob's crib 9.0" in explain(fed, view, Person.called("Ann"), Person.called("Bob"))
    assert fed.habit is Habit.FEEDING_THEIR_CRIB
