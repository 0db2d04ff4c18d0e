"""The leaderboards."""

from dataclasses import replace

import render
from bot.features.standings.results import BOARDS, DAILY, PEOPLE
from bot.features.standings.totals import PROVISIONAL_GAMES, Period
from bot.features.standings.values import Board, Place
from bot.messaging.actions import FLAG, NUMBER, SMALL_NUMBER, WORD, action, one_of
from bot.messaging.screen import Button, Menu, Picture, Screen, Style, drawing, rows
from bot.messaging.text import bare_name, lines, plain_name, plural, signed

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


def board_screen(board: Board, asker_id: int) -> Screen:
    query = board.query
    daily = query.board == DAILY
    period = "Today" if daily else PERIOD_NAMES[query.period]
    if query.period is Period.SEASON and not daily:
        period = f"Season {board.season}" if board.season > 1 else PERIOD_NAMES[Period.ALL]
    subtitle = f"{period} · {plural(board.players, 'player')}"
    if board.pages > 1:
        subtitle += f" · page {query.page + 1} of {board.pages}"
    title = BOARD_NAMES[query.board]
    cells = {place.user_id: _cells(board, place) for place in (*board.places, board.own) if place}
    off_page = board.own if board.own not in board.places else None

    def row(place: Place) -> render.Row:
        you = place.user_id == asker_id
        return render.Row(place.place, place.name, tuple(cells[place.user_id].values()), you)

    def spoken(place: Place) -> str:
        figures = ", ".join(f"{name} {cell}" for name, cell in cells[place.user_id].items())
        return f"{place.place}. {bare_name(place.name)}: {figures}"

    columns = tuple(next(iter(cells.values()), {}))
    drawn = render.Leaderboard(
        title, subtitle, columns, tuple(map(row, board.places)), row(off_page) if off_page else None
    )
    alt = "; ".join(map(spoken, board.places))[:900] or "Nobody is on this board yet"
    picture = Picture("board.png", f"{title}. {alt}.", drawing(render.leaderboard_picture, drawn))
    mine = board.own
    own = f"{plain_name(mine.name)} is **#{mine.place}** of {board.players}." if mine else None
    empty = f"Nobody yet. Be the first with `{'/crib daily' if daily else '/cribbage'}`."
    provisional = f"-# A rating with ? is provisional until {PROVISIONAL_GAMES} games are played."
    text = lines(
        f"**{title}** · {subtitle}",
        "  ·  ".join(f"#{p.place} {plain_name(p.name)}" for p in board.places[:3]) or empty,
        own,
        provisional if any("?" in some.get("Rating", "") for some in cells.values()) else None,
    )
    return Screen(text, rows(*_controls(board, asker_id)), picture)


def _cells(board: Board, place: Place) -> dict[str, str]:
    standing = place.standing
    if board.query.board == DAILY:
        result = "Skunk" if standing.skunks else "Won" if standing.wins else "Lost"
        return {"Spread": signed(standing.spread), "Result": result}
    cells = {
        "Pts": str(standing.points),
        "W–L": f"{standing.wins}–{standing.games - standing.wins}",
        "Skunks": str(standing.skunks),
        "Spread": signed(standing.spread),
    }
    if board.query.board != PEOPLE:
        return cells
    rating = {"Rating": f"{standing.rating}{'' if standing.established else '?'}"}
    return rating | cells if board.query.by_rating else cells | rating


def _controls(board: Board, asker_id: int) -> list[list[Button | Menu | None]]:
    query = board.query

    def to(slot: str, page: int, period: Period, by_rating: bool, name: str) -> str:
        return BOARD.id(slot, asker_id, max(page, 0), period, by_rating, name)

    same = (query.period, query.by_rating, query.board)
    paging: list[Button | Menu | None] = []
    if board.pages > 1:
        last = query.page + 1 == board.pages
        paging.append(Button("Previous", to("p", query.page - 1, *same), disabled=not query.page))
        paging.append(Button("Next", to("n", query.page + 1, *same), disabled=last))
    if query.board == PEOPLE:
        order = "By points" if query.by_rating else "By rating"
        paging.append(Button(order, to("o", 0, query.period, not query.by_rating, PEOPLE)))
    # Until a second season, the season is all time.
    names = dict(PERIOD_NAMES)
    if board.season == 1:
        names[Period.SEASON] = names.pop(Period.ALL)
    periods: list[Button | Menu | None] = [
        Button(name, to("t", 0, period, *same[1:]), _chosen(period is query.period))
        for period, name in names.items()
        if query.board != DAILY
    ]
    return [periods, paging]


def page_id(asker_id: int, board: str, page: int) -> str:
    return BOARD.id("n", asker_id, max(page, 0), Period.SEASON, False, board)


def with_other_boards(
    screen: Screen, names: dict[str, str], asker_id: int, period: Period
) -> Screen:
    boards = ((label, name) for name, label in names.items())
    another = BOARD.menu("Another board…", boards, "b", asker_id, 0, period, False)
    return replace(screen, rows=(*screen.rows, (another,)))


def _chosen(chosen: bool) -> Style:
    return Style.PRIMARY if chosen else Style.PLAIN
