from collections import Counter
from itertools import product
from random import Random

import pytest

from engine import DECK, Game, IllegalMove, Malformed, Rules, parse_cards, score_hand
from engine.cards import codes, of_rank, spell
from engine.moves import Deal
from engine.state import opening
from engine.typed import Typed, fits, pick_play, pick_throw, read_dealt, read_show, read_typed


def holding(cards):
    start = opening(Rules(), 1)
    hands = parse_cards(cards), parse_cards("2C 2D 2H 2S 3C 3D")
    return Game(start, start).apply(Deal(hands)).seat_view(0)


VIEW = holding("5H 5S 10D JC AH KS")


@pytest.mark.parametrize(
    ("text", "points", "assumed"),
    [
        ("5-5-J-Q cut 5", 20, True),
        ("KQJ55", 17, True),
        ("kqj105", 12, True),
        ("12345", 7, True),
        ("five six seven seven, cut card eight", 14, True),
        ("three fives and a jack, the cut is a five", 28, True),
        ("two 5s, a pair of sixes with a 4", 24, True),
        ("5 5 5 JD cut 5D", 29, True),
        ("2H 4H 6H 8H cut Q", 4, True),
        ("JJJJ2", 13, False),
        ("7♦7♠8♦9♣, cut Q♠", 12, False),
        ("5♣ 6♠ 10♣ J♦ with 5♦", 11, False),
        ("**5♣ 6♠ 10♣ J♦** with **5♦**", 11, False),
        ("5♣ 6♠ 10♣ J♦ with 5♦: **11**", 11, False),
        ("**Best hand** 5♣ 6♠ 10♣ J♦ with 5♦: 11", 11, False),
        ("2:crib_hearts: 4<:crib_hearts:12> 6H 8H QS", 4, False),
        ("**Deal 3**, Ann's hand: 5♣ 6♠ 10♣ J♦ with 5♦ counts 11", 11, False),
        ("2♥ 4♥ 6♥ 8♥ with Q♠, as a crib: **0**", 0, False),
        ("cut QS, 2H 4H 6H 8H", 4, False),
        ("QS cut, 2H 4H 6H 8H", 4, False),
        ("2H 4H 6H 8H, QS cut", 4, False),
        ("Crib 2♥ 4♥ 6♥ 8♥, starter Q♠", 0, False),
    ],
)
def test_a_hand_as_people_write_it(text, points, assumed):
    show, said = read_show(text)
    assert (show.points, said) == (points, assumed)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("55555", "one five too many"),
        ("5 5 J Q", "five cards, not 4"),
        ("5 5 11 12 13", "“11” is not a card"),
        ("5H 5H J Q K", "5♥ is there twice"),
    ],
)
def test_a_hand_that_cannot_be_counted(text, words):
    with pytest.raises(Malformed, match=words):
        read_show(text)


def test_made_up_suits_give_the_least_that_the_cards_could_score():
    rng = Random(1)
    # Few ranks, so that jacks and sets often leave little choice.
    crowded = [card for card in DECK if card.rank in (4, 5, 6, 11)]
    for _ in range(400):
        cards = rng.sample(crowded, 5)
        bare = rng.sample(cards, rng.randint(1, 4))
        show, _ = read_show(" ".join(c.rank_name if c in bare else str(c) for c in cards))
        ways = product(*(of_rank(c.rank) if c in bare else [c] for c in cards))
        assert show.points == min(score_hand(w[:4], w[4]) for w in ways if len(set(w)) == 5)
        assert set(cards) - set(bare) <= {*show.cards, show.starter}


def test_six_ranks_hold_no_flush():
    rng = Random(2)
    for _ in range(200):
        cards = rng.sample(DECK[:16], 6)
        typed = read_dealt("-".join(card.rank_name for card in cards))
        assert [c.rank for c in typed.cards] == [c.rank for c in cards] and typed.assumed
        assert len(set(typed.cards)) == 6 and max(Counter(c.suit for c in typed.cards).values()) < 4
    assert read_dealt(spell(cards)) == Typed(tuple(cards), assumed=False)
    with pytest.raises(Malformed, match="six cards dealt, not 5"):
        read_dealt("KQJ55")


def test_made_up_cards_avoid_those_taken():
    assert codes(read_typed("5", taken=parse_cards("5C 5D 5S")).cards) == ["5H"]


def test_a_rank_alone_plays_the_card_held():
    assert [pick_play(text, VIEW).code for text in ("J", "ten", "1", "5", "5s")] == [
        *("JC", "TD", "AH", "5H", "5S")
    ]
    with pytest.raises(IllegalMove, match="no queen in your hand"):
        pick_play("Q", VIEW)
    with pytest.raises(Malformed, match="one card"):
        pick_play("J K", VIEW)


@pytest.mark.parametrize(
    ("text", "cards"),
    [("10-J", "TD JC"), ("55", "5H 5S"), ("5 5h", "5H 5S"), ("fives", "5H 5S"), ("k 5s", "5S KS")],
)
def test_ranks_alone_throw_the_cards_held(text, cards):
    assert pick_throw(text, VIEW) == parse_cards(cards)


@pytest.mark.parametrize(
    ("text", "error", "words"),
    [
        ("5 K", Malformed, "5♥ and 5♠. Which"),
        ("K K", IllegalMove, "only one king"),
        ("KS K", IllegalMove, "only one king"),
        ("5", IllegalMove, "exactly two cards"),
    ],
)
def test_a_throw_is_never_guessed(text, error, words):
    with pytest.raises(error, match=words):
        pick_throw(text, VIEW)


@pytest.mark.parametrize(
    "text", ["10d jc", "J♣, 10♦", "10-J", "Jack of clubs and ten of diamonds", "TDJC"]
)
def test_every_beginning_of_a_throw_fits_it(text):
    # On its way to "and", an "a" is an ace.
    begun = [text[:end] for end in range(len(text) + 1) if not text[:end].endswith(" a")]
    assert [part for part in begun if not fits(part, parse_cards("TD JC"))] == []


@pytest.mark.parametrize("text", ["5", "10h", "J J", "que", "jack of sp", "x", "J a", "J" * 300])
def test_other_cards_do_not_fit(text):
    assert not fits(text, parse_cards("TD JC"))
