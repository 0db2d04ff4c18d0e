"""People who play over the wire by what their messages show, and what was stored of it."""

import asyncio
import re
import sqlite3
from contextlib import closing
from random import Random

from bot.store._rows import read_table
from engine.cards import parse_cards
from engine.moves import Play, Throw
from tests.wire.model import PATIENCE, label_of

CARD = re.compile(r"(10|[2-9AJQK])[♣♦♥♠]")
_SELECTED = 1


def has(message, label):
    return any(label_of(control) == label for control in message.controls)


class Player:
    def __init__(self, discord, channel, name, seed=0):
        self.discord, self.channel = discord, channel
        self.user = discord.user(name)
        self.rng = Random(seed)
        self.seen = []  # (game, deal, cards) for each move that the bot showed as made

    def find(self, label, channel=None):
        """The newest message with this button."""
        messages = self.discord.messages(channel or self.channel, self.user)
        return next((m for m in reversed(messages) if has(m, label)), None)

    @property
    def hand(self):
        return self.find("Refresh")

    @property
    def table(self):
        return self.find("Bring to bottom")

    def slash(self, command, **options):
        return self.discord.slash(self.user, self.channel, command, **options)

    def press(self, message, label):
        return self.discord.press(self.user, message, label)

    async def wait_for(self, label, timeout=PATIENCE):
        return await self.discord.until(lambda: self.find(label), timeout)

    def choice(self, hand):
        """The button to press next, if it is this player's move."""
        if throw := next((x for x in hand.enabled if x.startswith("Throw to")), None):
            return throw
        throwing = any(label_of(c).startswith("Throw to") for c in hand.controls)
        cards = [x for x in hand.enabled if CARD.fullmatch(x)]
        cards = [x for x in cards if not (throwing and hand.button(x)["style"] == _SELECTED)]
        return self.rng.choice(cards) if cards else None

    async def tap(self, hand=None, timeout=PATIENCE):
        """Press the next button and return the updated hand, or None with nothing to press."""
        hand = hand or self.hand
        if hand is None or (label := self.choice(hand)) is None:
            return None
        after = await self.press(hand, label).reply(timeout)
        _, act, game, decision, cards, *_ = hand.button(label)["custom_id"].split(":")
        if act != "select" and after.id == hand.id and "⚠️" not in after.text:
            self.seen.append((int(game), int(re.match(r"\d+", decision)[0]), parse_cards(cards)))
        return after

    async def ready_to_throw(self):
        hand = self.hand
        while not self.choice(hand).startswith("Throw to"):
            hand = await self.tap(hand)
        return hand

    async def throw(self):
        return await self.tap(await self.ready_to_throw())

    async def resign(self):
        asked = await self.slash("crib resign").reply()
        await self.press(asked, "Resign").reply()


async def nova_game(discord, channel=None, name="Ann", **options):
    ann = Player(discord, channel or discord.channel(), name)
    ann.slash("cribbage", **options)
    await ann.wait_for("Refresh")
    return ann


async def friendly_game(discord, channel=None, **options):
    channel = channel or discord.channel()
    ann, bob = Player(discord, channel, "Ann", 1), Player(discord, channel, "Bob", 2)
    challenge = await ann.slash("cribbage", opponent=bob.user, **options).reply()
    bob.press(challenge, "Accept")
    await asyncio.gather(ann.wait_for("Refresh"), bob.wait_for("Refresh"))
    return ann, bob


async def whose_turn(*players):
    """Wait until one of them has a button to press."""
    movers = lambda: [p for p in players if p.hand and p.choice(p.hand)]  # noqa: E731
    return (await players[0].discord.until(movers))[0]


def query(database, sql, *values):
    with closing(sqlite3.connect(database)) as db:
        db.row_factory = sqlite3.Row
        return db.execute(sql, values).fetchall()


def stored(database, channel=None, game_id=None):
    """A game as the file has it: by its number, or the newest in a channel."""
    sql = "SELECT * FROM games WHERE channel_id = ? OR id = ? ORDER BY id DESC"
    row = query(database, sql, channel and channel.id, game_id)[0]
    return read_table(row, query(database, "SELECT * FROM seats WHERE game_id = ?", row["id"]))


def check_nothing_lost(database, *players):
    """Each move that a player saw is stored exactly once, and each result is counted once."""
    for player in players:
        for game_id in {game for game, _, _ in player.seen}:
            table = stored(database, game_id=game_id)
            made = [
                (game_id, before.deal, move.cards if isinstance(move, Throw) else (move.card,))
                for before, move, _, _ in table.game.moments()
                if isinstance(move, Throw | Play) and move.seat == table.seat_of(player.user.id)
            ]
            for game, deal, cards in player.seen:
                assert game != game_id or made.count((game, deal, tuple(sorted(cards)))) == 1
    (counts,) = query(
        database,
        "SELECT (SELECT count(*) FROM results), (SELECT total(games) FROM careers),"
        " (SELECT count(*) FROM seats JOIN games ON id = game_id"
        "  WHERE status = 'over' AND user_id IS NOT NULL)",
    )
    assert counts[0] == counts[1] == counts[2]
