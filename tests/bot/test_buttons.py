"""Button ids, and the types that guard them."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.app import create_bot
from bot.messaging.actions import UnknownButton
from bot.settings import load_settings
from engine import parse_card, parse_cards

route = create_bot(load_settings({})).router.find
five, six, ten = map(parse_card, ("5H", "6D", "TD"))

# Players keep posted buttons for ever. Add to this list; an id and its arguments never change.
POSTED = {
    "join:1:": ("LobbyActions.join", 1, None),
    "join:1:0": ("LobbyActions.join", 1, 0),
    "leave:1:decline": ("LobbyActions.leave", 1, "decline"),
    "nova:1:1": ("LobbyActions.seat_nova", 1, 1),
    "start:1": ("LobbyActions.start", 1),
    "rematch:1": ("LobbyActions.rematch", 1),
    "hand:1": ("HandActions.show", 1),
    "next:1": ("HandActions.show_next", 1),
    "dm:1": ("HandActions.send_to_dm", 1),
    "select:1:1throw0::6D:1": ("HandActions.select", 1, "1throw0", (), six, True),
    "select:1:1throw0:5H:6D:0": ("HandActions.select", 1, "1throw0", (five,), six, False),
    "throw:1:1throw0:5H6D": ("HandActions.throw", 1, "1throw0", parse_cards("5H 6D")),
    "cut:1:1cut0": ("HandActions.cut", 1, "1cut0"),
    "play:1:1peg2:TD": ("HandActions.play", 1, "1peg2", ten),
    "claim:1:1claim8:12": ("HandActions.claim", 1, "1claim8", 12),
    "call:1:1call8:0": ("HandActions.call", 1, "1call8", 0),
    "resign:1:1": ("GameControls.resign", 1, True),
    "flag:1": ("GameControls.claim_win", 1),
    "table:1": ("GameControls.bring_down", 1),
    "record:1": ("GameControls.record", 1),
    "hint:1:0": (".hint", 1, False),
    "review:1": (".review", 1),
    "review:1:0": (".review", 1, 0),
    "analysis:AC2C3C4C5C6C:1": (".share_analysis", "AC2C3C4C5C6C", True),
    "share:1": ("DailyActions.share", 1),
    "daily:play": ("DailyActions.daily", "play"),
    "board:n:123:1:week:0:people": (".turn_board", "n", 123, 1, "week", False, "people"),
    "history:2": (".history", 2),
    "rules:tips": (".rules", "tips"),
    "setting:last-card:0": ("Account.switch", "last-card", False),
    "export": ("Account.export",),
    "forget:1": ("Account.forget", True),
    "season:2": (".start_season", 2),
    "cancel": ("cancel",),
}


@pytest.mark.parametrize("posted", POSTED)
def test_a_button_already_posted_reaches_its_action_with_its_arguments(posted):
    handler, arguments = route(f"crib:{posted}")
    name, *expected = POSTED[posted]
    assert handler.__qualname__.endswith(name)
    assert list(arguments) == expected


_NAMES = st.sampled_from(sorted({posted.split(":")[0] for posted in POSTED}))
_ARGS = st.lists(st.text("0123456789ACHTweek-²٣", max_size=21), max_size=7)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.text() | st.builds(lambda name, rest: ":".join(["crib", name, *rest]), _NAMES, _ARGS))
@example("crib:hand:99999999999999999999")
@example("crib:hand:-1")
@example("crib:hand:1\n")
@example("crib:select:1:x:5H5H:5H:1")
def test_any_button_id_routes_or_is_refused(custom_id):
    try:
        _, arguments = route(custom_id)
    except UnknownButton:
        return
    assert all(0 <= each < 2**63 for each in arguments if isinstance(each, int))
