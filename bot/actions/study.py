"""Counting, analysing, reviewing and checking games."""

from bot.actions.ask import Ask, game_number
from bot.errors import UserError
from bot.model.table import Status
from bot.screens import coach, dialogs
from bot.screens.rules import PAGES, rules_screen
from bot.tables import playing, privacy
from engine.cards import parse_cards
from engine.nova.levels import searchable
from engine.scoring import count_typed


async def rules(ask: Ask, page: str) -> None:
    await ask.reply.in_place(rules_screen(page if page in PAGES else next(iter(PAGES))))


async def count(ask: Ask, typed: str, crib: bool) -> None:
    show = count_typed(typed, crib)
    if await playing.must_count(ask.hall, ask.user_id):
        raise UserError("You have a hand to count in a game. Do that one yourself first.")
    await ask.reply.private(coach.count_screen(show))


async def analyze(ask: Ask, typed: str, own_crib: bool, share: bool = False) -> None:
    cards = parse_cards(typed)
    if len(cards) != 6:
        raise UserError(f"Give the six cards dealt, not {len(cards)}, like `4C 5H 6D KS 9C 2S`.")
    if await playing.must_throw(ask.hall, ask.user_id):
        raise UserError("You have a throw to make in a game that counts. Make it first.")
    throws = await ask.hall.thinker.analyze(cards, own_crib)
    screen = coach.analysis_screen(cards, own_crib, throws, shareable=not share)
    await (ask.publish(screen) if share else ask.reply.private(screen))


async def share_analysis(ask: Ask, typed: str, own_crib: bool) -> None:
    await analyze(ask, typed, own_crib, share=True)


async def record(ask: Ask, game_id: int) -> None:
    table = await privacy.finished_game(ask.hall, game_id, ask.user_id, ask.interaction.guild_id)
    await ask.reply.private(dialogs.record_screen(ask.hall.public(table), privacy.record_of(table)))


async def review_typed(ask: Ask, game: str | None) -> None:
    if game:
        return await review(ask, game_number(game))
    today = ask.hall.clock.today()
    for past in await ask.store.reports.history(ask.interaction.guild_id, ask.user_id):
        if len(past.others) == 1 and past.result.day != today:
            return await review(ask, past.result.game_id)
    raise UserError("You have no finished two-player game to review. One in play must end first.")


async def review(ask: Ask, game_id: int, seat: int | None = None) -> None:
    table = await privacy.finished_game(ask.hall, game_id, ask.user_id, ask.interaction.guild_id)
    if not searchable(table.options.rules):
        raise UserError("Reviews come from Grandmaster, who searches two-player games only.")
    if table.status is not Status.OVER:
        raise UserError("That game closed with no result, so there is nothing to review.")
    if (turn := ask.hall.lock(("review", ask.user_id))).locked():
        raise UserError("Your last review is still being worked out. One at a time.")
    async with turn:
        await ask.reply.think()
        found = await ask.hall.thinker.review(table.dealt_game)
    if seat not in (0, 1):
        seat = table.seat_of(ask.user_id) or 0
    await ask.store.books.note_accuracy(game_id, [each.accuracy for each in found.seats])
    await ask.reply.private(coach.review_screen(ask.hall.public(table), found, seat))
