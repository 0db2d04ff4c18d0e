"""What is stored as JSON keeps its meaning whatever the code is renamed to, and is logged if it
cannot be read. The stored forms here stand for rows that exist, and are never edited."""

import json
import sqlite3
from contextlib import closing
from dataclasses import fields

import pytest

from bot.features.account.privacy import Exporter
from bot.features.events.model.tables import Billing
from bot.features.house.api import Wishes, change_house_rules, read_house_rules
from bot.features.matches.api import Match
from bot.games import stored_origin
from bot.games.origin import Hints, Origin
from bot.games.store import Unreadable
from bot.games.stored_origin import read_origin, write_terms
from bot.messaging.store import PendingPost, SlotStore
from engine import Counting
from tests.bot.club import build_bot
from tests.bot.offline import frozen_club, opened

FORM_1 = json.loads(
    '{"form":1,"notes":{"round":2},"rated":false,"hints":"never","level_fixed":true,'
    '"rematch":false,"resigning_loses_all":true,"forfeits":true,"grace":180,"closes_at":9.5}'
)
UNUSUAL = Origin(
    kind="event",
    key="4",
    notes={"round": 2},
    rated=False,
    hints=Hints.NEVER,
    level_fixed=True,
    rematch=False,
    resigning_loses_all=True,
    forfeits=True,
    grace=180,
    closes_at=9.5,
)


def test_the_first_form_of_an_origin_is_read_and_every_term_is_written():
    assert read_origin("event", "4", FORM_1) == UNUSUAL
    written = json.loads(json.dumps(write_terms(UNUSUAL)))
    assert read_origin("event", "4", written) == UNUSUAL
    assert len(write_terms(Origin())) - len(["form"]) == len(fields(Origin)) - len(["kind", "key"])


def test_every_term_since_the_first_form_has_a_value_for_older_games():
    added = {name for terms in stored_origin._LATER_FORMS.values() for name in terms}
    assert write_terms(Origin()).keys() == FORM_1.keys() | added


async def test_the_origins_of_version_1_1_0_are_migrated(database):
    frozen_club(database)
    async with opened(database) as core:
        origins = {n: (await core.store.load(n)).origin for n in range(1, 21)}
    assert origins[2] == Origin()
    assert Match.before(origins[4]) == Match(3, True, (0, 1))
    assert Billing.of(origins[13]) == Billing(1, 2, 3, 1, 0)
    assert Billing.of(origins[19]) == Billing(2, 3)
    assert (origins[19].forfeits, origins[19].grace, origins[19].hints) == (True, 180, Hints.NEVER)
    assert origins[6].closes_at == 1772668799.4085119 and origins[6].resigning_loses_all


@pytest.mark.parametrize(
    "damage",
    [
        "json_set(facts, '$.origin.form', 99)",
        "json_remove(facts, '$.origin.rated')",
        "CAST(x'ff' AS TEXT)",
    ],
)
async def test_an_unreadable_game_is_logged_and_an_export_says_so(database, caplog, damage):
    frozen_club(database)
    async with opened(database) as core:
        ann = (await core.store.load(3)).players[0].id
        await core.db.write(f"UPDATE games SET facts = {damage} WHERE id = 3")
        with pytest.raises(Unreadable):
            await core.store.load(3)
        _, packed = await Exporter(core.store, core.people, []).export(ann)
    assert [game["status"] for game in json.loads(packed)["games"]] == ["damaged", "live"]
    assert caplog.text.count("Game 3 is unreadable") == 2


@pytest.mark.parametrize("damage", ["'{'", "'[{}]'"])
async def test_a_game_goes_on_when_the_notes_beside_it_cannot_be_read(club, caplog, damage):
    await club.challenge(clock=180)
    await club.env.bot.close()
    with closing(sqlite3.connect(club.database)) as db, db:
        db.execute(f"UPDATE games SET turns = {damage}")
        db.execute(f"UPDATE messages SET unfinished = {damage}")
    await club.env.restart_bot(build_bot(club.database))
    await club.tap(club.ann, club.table(), "My hand")
    assert await club.move(club.ann) and len((await club.stored()).game.moves) == 1
    assert "turns of game 1 cannot be read" in caplog.text
    assert "message of game:1 cannot be read" in caplog.text


async def test_a_post_that_a_crash_interrupted_is_read_and_written_under_the_same_names(database):
    sending = {"channel_id": 5, "tag": "3peg2", "nonce": "n", "after": 7, "button_ids": ["b"]}
    unfinished = {"sending": sending | {"token": "t"}, "replaced": [[5, 6]]}
    async with opened(database) as core:
        slots, sql = SlotStore(core.db), "SELECT unfinished FROM messages WHERE owner = 'game:2'"
        row = json.dumps(unfinished)
        await core.db.write("INSERT INTO messages VALUES ('game:1', 'table', 5, 0, '', ?)", row)
        slot = (await slots.of("game", 1))["table"]
        assert slot.sending == PendingPost(5, "3peg2", "n", 7, ["b"], "t")
        slots.note("game", 2, "table", slot)
        await slots.save()
        assert json.loads(await core.db.read.value(sql)) == unfinished


async def test_a_servers_default_terms_are_kept_and_unreadable_ones_are_logged(database, caplog):
    wishes = Wishes(61, Counting.MUGGINS, 180, 3, True, True, False)
    assert None not in [getattr(wishes, field.name) for field in fields(Wishes)]
    frozen_club(database)
    async with opened(database) as core:
        guild_id = await core.db.read.value("SELECT guild_id FROM guilds")
        assert (await read_house_rules(core.db.read, guild_id)).defaults == Wishes(clock=259200)
        async with core.db.transaction() as tx:
            await change_house_rules(tx, guild_id, defaults=wishes)
        assert (await read_house_rules(core.db.read, guild_id)).defaults == wishes
        await core.db.write("UPDATE guilds SET defaults = json_set(defaults, '$.form', 99)")
        rules = await read_house_rules(core.db.read, guild_id)
    assert (rules.defaults, rules.season) == (Wishes(), 2) and "cannot be read" in caplog.text
