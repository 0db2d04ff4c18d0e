import pytest

from engine import DECK, Malformed, parse_card, parse_cards
from engine.cards import codes, spell


@pytest.mark.parametrize(
    "typed",
    [
        "5H TD JS",
        "5h,10d,js",
        " 5h , 10 d,  Js ",
        "5HTDJS",
        "5♥ 10♦ J♠",
        "5♥️ 10♦️ J♠️",
        "5❤️ 10♢ J♤",
        "5:hearts: 10:diamonds: J:spades:",
        "5 of hearts, 10 of diamonds and jack of spades",
        "５Ｈ\u00a0１０Ｄ\u3000ＪＳ",
        '["5H", "TD", "JS"]',
        "five of hearts, Ten of Diamonds and the knave of spades",
        "5H-10D–JS",
        "**5♥ 10♦** with **J♠**",
        "`5♥` __10♦\ufe0e__ · ||J♠||",
        "5<:suit_hearts:12345> 10<:diamond:6> J<:spades:78>",
        "5♥10♦, cut J♠",
        "starter: JS, hand: 5H TD",
        "5h 10d with a jack of spades",
    ],
)
def test_cards_as_people_type_them(typed):
    assert codes(parse_cards(typed)) == ["5H", "TD", "JS"]


def test_a_one_is_an_ace():
    assert codes(parse_cards("1H 10H one of clubs")) == ["AH", "TH", "AC"]


def test_every_card_reads_back_as_stored_and_as_shown():
    for card in DECK:
        assert card and parse_card(card.code) == parse_card(str(card)) == card
    assert spell(parse_cards("TD AC")) == "10♦ A♣"


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("5H 0d", "“0d” is not a card"),
        ("ten of harts", "“harts” is not a card"),
        ("5H-6x-7H", "“6x” is not a card"),
        ("5HH", "“5HH” is not a card"),
        ("Ten", "“Ten” is not a card without a suit"),
        ("11H", "“11H” is not a card"),
        ("H5", "“H5” is not a card"),
        ("5", "“5” is not a card"),
        ("\x1b[2J", r"“\?\[2J” is not a card"),
        ("\0", r"“\?” is not a card"),
        ("5H 5♥", "5♥ is there twice"),
        ("5H 6H", "one card"),
        ("", "one card"),
        ("5H" + " " * 200, "too long"),
    ],
)
def test_what_is_not_a_card_is_named(typed, words):
    with pytest.raises(Malformed, match=words):
        parse_card(typed)
