"""Properties of every screen over random games, and of the button ids."""

import re
from dataclasses import replace
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.actions.ask import game_number
from bot.commands.buttons import route
from bot.delivery.payload import content
from bot.errors import UserError
from bot.model.options import Options
from bot.model.table import Player, Table, Wait
from bot.screens.hand import hand_screen
from bot.screens.ids import Act, UnknownButton
from bot.screens.rules import PAGES, rules_screen
from bot.screens.screen import Link, Menu
from bot.screens.table import result_screen, table_screen
from bot.screens.text import plain_name
from bot.tables.hall import applied, deal
from engine import Counting, Rules

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=300)
VARIANTS = [Rules(), Rules(61, 3, Counting.HAND), Rules(61, 4), Rules(61, 4, Counting.MUGGINS)]


def units(text):
    return len(text.encode("utf-16-le")) // 2


def check_fits_discord(screen):
    assert 0 < units(content(screen)) <= 2000
    assert len(screen.rows) <= 5 and all(len(row) <= 5 for row in screen.rows)
    controls = [c for row in screen.rows for c in row if not isinstance(c, Link)]
    assert len({c.id for c in controls}) == len(controls)
    for control in controls:
        assert len(control.id) <= 100
        if isinstance(control, Menu):
            assert len(control.options) <= 25
            route(f"{control.id}:{control.options[0][1]}")
        else:
            assert units(control.label) <= 80
            route(control.id)


@pytest.mark.parametrize("name", ["*_" * 16, "🎲" * 32])
@pytest.mark.parametrize("rules", VARIANTS)
def test_every_screen_of_a_game_fits_discords_limits_and_its_buttons_route(rules, name):
    rng = Random(2)
    players = tuple(Player(seat + 1, name) for seat in range(rules.seats))
    table = deal(Table(id=10**9, players=players, options=Options(rules), wait=Wait.LATE))
    while table.waiting:
        public = table.public("2026-01-01", 0)
        check_fits_discord(table_screen(public))
        for seat in range(rules.seats):
            view = table.game.seat_view(seat)
            check_fits_discord(hand_screen(public, view, view.hand[:1], "!" * 250, link="x"))
        table = applied(table, rng.choice(table.game.seat_view(rng.choice(table.waiting)).legal))
    check_fits_discord(result_screen(table.public("2026-01-01", 0)))


def test_every_page_of_the_rules_fits():
    for page in PAGES:
        check_fits_discord(rules_screen(page))


def test_a_screen_without_names_keeps_the_players_apart():
    table = deal(Table(players=(Player(1, "rude_one"), Player(2, "ruder"))))
    view = table.game.seat_view(1 - table.view.dealer)
    screen = hand_screen(table.public("", 0), view).anonymous()
    assert "rude" not in repr(replace(screen, picture=screen.picture.alt))
    assert "Player 1" in screen.text and "Player 2" in screen.text and "Player 3" not in screen.text


# Players keep posted buttons for ever. Add to this list; never change it.
@pytest.mark.parametrize(
    "posted",
    """join:1: join:1:0 leave:1:decline nova:1:1 start:1 rematch:1 hand:1 next:1 dm:1
    select:1:1throw0:5H:6D:1 throw:1:1throw0:5H6D cut:1:1cut0 play:1:1peg2:TD claim:1:1claim8:12
    call:1:1call8:0 hint:1:0 resign:1:1 flag:1 table:1 record:1 review:1 review:1:0
    analysis:AC2C3C4C5C6C:1 share:1 daily:play board:n:123:1:week:0:people history:2 rules:tips
    setting:last-card:0 export forget:1 season:2 cancel""".split(),  # noqa: SIM905
)
def test_buttons_already_posted_still_route(posted):
    action, args = route(f"crib:{posted}")
    assert callable(action) and len(args) == posted.count(":")


_ARGS = st.lists(st.text("0123456789ACHTweek-²٣", max_size=21), max_size=7)


@SEEDED
@given(
    st.text() | st.builds(lambda a, rest: ":".join(["crib", a, *rest]), st.sampled_from(Act), _ARGS)
)
@example("crib:hand:99999999999999999999")
@example("crib:hand:-1")
@example("crib:hand:1\n")
@example("crib:select:1:x:5H5H:5H:1")
def test_any_button_id_routes_or_is_refused(custom_id):
    try:
        _, args = route(custom_id)
    except UnknownButton:
        return
    assert all(0 <= arg < 2**63 for arg in args if isinstance(arg, int))


@SEEDED
@given(st.text())
@example("²")
@example("9" * 30)
def test_any_game_option_is_a_number_that_sqlite_takes_or_is_refused(typed):
    try:
        assert 0 <= game_number(typed) < 2**63
    except UserError as error:
        assert "game's number" in str(error)


@SEEDED
@given(st.text(st.sampled_from("*_~|`>#[]\\@<:./ a\n\u202e\u2069") | st.characters(), max_size=32))
def test_a_name_never_holds_live_markup(name):
    inner = plain_name(name)[1:-1]
    unescaped = re.sub(r"\\.|[@<:.]\u200b", "", inner)
    assert inner and not re.search(r"[*_~|`>#\[\]\\@<\n\u202e\u2068\u2069]|[:.]\S", unescaped)
