"""The leaderboards."""

from collections.abc import Iterator
from dataclasses import replace

import render
from bot.features.house.api import HouseRules
from bot.features.standings.members import names_of
from bot.features.standings.results import BOARDS, DAILY, PEOPLE
from bot.features.standings.totals import PROVISIONAL_GAMES, Period
from bot.features.standings.values import Board, BoardRow
from bot.messaging.actions import FLAG, NUMBER, SMALL_NUMBER, WORD, action, one_of
from bot.messaging.screen import Button, Picture, Screen, Style, drawing, rows
from bot.messaging.text import bare_name, escape, lines, plain_name, plural, signed
from engine.calls import listed

# A word that keeps ids apart where two buttons lead to the same page; then the asker, the page,
# the period, whether it is by rating, and the board.
BOARD = (
    action("board")
    .taking(WORD)
    .taking(NUMBER)
    .taking(SMALL_NUMBER)
    .taking(one_of(Period))
    .taking(FLAG)
    .taking(WORD)
)
# The asker, the season, the page and the board.
PAST_SEASON = (
    action("past-season").taking(NUMBER).taking(SMALL_NUMBER).taking(SMALL_NUMBER).taking(WORD)
)
BOARD_NAMES = {
    PEOPLE: "Between people",
    **{str(level): f"Against {level.capitalize()} Nova" for level in BOARDS[1:]},
    DAILY: "Daily Match",
}
PERIOD_NAMES = {
    Period.SEASON: "This season",
    Period.MONTH: "This month",
    Period.WEEK: "This week",
    Period.ALL: "All time",
}


def board_screen(board: Board, asker_id: int, house: HouseRules) -> Screen:
    title, subtitle = BOARD_NAMES[board.query.board], _subtitle(board)
    where = None
    if board.own:
        name = plain_name(_labels(board)[board.own.player.id])
        where = f"{name} is **#{board.own.place}** of {board.players}."
    heading, note = lines(f"**{title}** · {subtitle}", where), _note(board, house)
    return Screen(
        lines(heading, note),
        rows(*_controls(board, asker_id, house.season)),
        _picture(board, asker_id),
        spoken=lines(heading, *map(escape, _spoken_rows(board)), note),
    )


def season_over_screen(board: Board) -> Screen:
    over, begun = f"**Season {board.season} is over.**", f"Season {board.season + 1} has begun."
    labels = _labels(board)
    first = [place for place in board.places if place.place == 1 and place.standing.wins]
    leaders = [plain_name(labels[place.player.id]) for place in first]
    if not leaders:
        return Screen(f"{over} {begun}")
    title = "is the champion" if len(leaders) == 1 else "share the title"
    return Screen(lines(over, f"🏆 {listed(leaders)} {title}. {begun}"), picture=_picture(board, 0))


def _subtitle(board: Board) -> str:
    query = board.query
    period = PERIOD_NAMES[query.period]
    if query.board == DAILY:
        period = "Today"
    elif query.period is Period.SEASON:
        period = f"Season {board.season}"
    page = f" · page {query.page + 1} of {board.pages}" if board.pages > 1 else ""
    return f"{period} · {plural(board.players, 'player')}{page}"


def _note(board: Board, house: HouseRules) -> str | None:
    """The one thing that a reader most needs explained."""
    if board.query.board == DAILY:
        return None if board.places else "Nobody yet. Be the first with `/crib daily`."
    if board.recounting:
        return "-# A result was voided, and the figures are being worked out again."
    if board.season < house.season:
        return None
    if house.defaults.target == 61:
        return "This server plays to 61, but only games to 121 count here: `/cribbage to:121`."
    if not board.places:
        return "Nobody yet. Two-player games to 121 count here: be the first with `/cribbage`."
    if board.query.board == PEOPLE and not all(p.standing.established for p in board.places):
        return f"-# A rating has a ? until {PROVISIONAL_GAMES} games are played."
    return None


def _labels(board: Board, drawn: bool = False) -> dict[int, str]:
    """The name of each player on the page, and of the asker, by user id."""
    people = {place.player.id: place.player for place in (*board.places, board.own) if place}
    return dict(zip(people, names_of(list(people.values()), drawn), strict=True))


def _picture(board: Board, asker_id: int) -> Picture:
    labels, title = _labels(board, drawn=True), BOARD_NAMES[board.query.board]

    def row(place: BoardRow) -> render.Row:
        cells = tuple(_cells(board, place).values())
        return render.Row(place.place, labels[place.player.id], cells, place.player.id == asker_id)

    columns = tuple(_cells(board, board.places[0])) if board.places else ()
    off_page = row(board.own) if board.own and board.own not in board.places else None
    page = render.Leaderboard(
        title, _subtitle(board), columns, tuple(map(row, board.places)), off_page
    )
    alt = "; ".join(_spoken_rows(board))[:900] or "Nobody is on this board yet"
    return Picture("board.png", f"{title}. {alt}.", drawing(render.leaderboard_picture, page))


def _spoken_rows(board: Board) -> Iterator[str]:
    labels = _labels(board)
    for place in board.places:
        figures = ", ".join(f"{name} {cell}" for name, cell in _cells(board, place).items())
        yield f"{place.place}. {bare_name(labels[place.player.id])}: {figures}"


def _cells(board: Board, place: BoardRow) -> dict[str, str]:
    standing = place.standing
    if board.query.board == DAILY:
        result = "Skunk" if standing.skunks else "Won" if standing.wins else "Lost"
        return {"Spread": signed(standing.spread), "Result": result}
    cells = {
        "Pts": str(standing.points),
        "W–L": f"{standing.wins}–{standing.losses}",
        "Skunks": str(standing.skunks),
        "Spread": signed(standing.spread),
    }
    if board.query.board != PEOPLE:
        return cells
    rating = {"Rating": f"{standing.rating}{'' if standing.established else '?'}"}
    return rating | cells if board.query.by_rating else cells | rating


def _controls(board: Board, asker_id: int, current_season: int) -> list[list[Button | None]]:
    query, past = board.query, 0 < board.season < current_season

    def to(slot: str, page: int, period: Period, by_rating: bool = query.by_rating) -> str:
        return BOARD.id(slot, asker_id, page, period, by_rating, query.board)

    def turn(label: str, slot: str, page: int) -> Button:
        target = to(slot, max(page, 0), query.period)
        if past:
            target = PAST_SEASON.id(asker_id, board.season, max(page, 0), query.board)
        return Button(label, target, disabled=page not in range(board.pages))

    second: list[Button | None] = []
    if board.pages > 1:
        second += [turn("Previous", "p", query.page - 1), turn("Next", "n", query.page + 1)]
    if query.board == DAILY:
        return [second]
    if query.board == PEOPLE and not past:
        order = "By points" if query.by_rating else "By rating"
        second.append(Button(order, to("o", 0, query.period, not query.by_rating)))
    if query.period is Period.SEASON and board.season > 1:
        before = board.season - 1
        second.append(Button(f"Season {before}", PAST_SEASON.id(asker_id, before, 0, query.board)))
    periods = list(PERIOD_NAMES)
    if current_season == 1:
        # Until there is a second season, all time stands in its place.
        periods = [Period.ALL, Period.MONTH, Period.WEEK]
    styles = {} if past else {query.period: Style.PRIMARY}
    first: list[Button | None] = [
        Button(PERIOD_NAMES[each], to("t", 0, each), styles.get(each, Style.PLAIN))
        for each in periods
    ]
    return [first, second]


def page_id(asker_id: int, board: str, page: int) -> str:
    return BOARD.id("n", asker_id, max(page, 0), Period.SEASON, False, board)


def with_other_boards(
    screen: Screen, names: dict[str, str], asker_id: int, period: Period
) -> Screen:
    boards = ((label, name) for name, label in names.items())
    another = BOARD.menu("Another board…", boards, "b", asker_id, 0, period, False)
    return replace(screen, rows=(*screen.rows, (another,)))
