"""What a match adds to its games' screens."""

from bot.features.matches.match import Match, goes_on
from bot.game_messages import buttons
from bot.game_messages.screens.extras import Extras
from bot.game_messages.screens.names import side_name
from bot.games.table import TableView
from bot.messaging.screen import Button, Style


def extras(table: TableView) -> Extras:
    match, continues = Match.at(table), goes_on(table)
    next_game = Button("Next game", buttons.NEXT_HAND.id(table.id), Style.GO)
    return Extras(
        caption=f"Best of {match.best_of} · {match.won[0]}–{match.won[1]}",
        terms=f"best of {match.best_of}" + (" · skunks count extra" if match.skunks else ""),
        result_line=_standing(table, match, continues),
        result_buttons=(next_game,) if continues else (),
        continues=continues,
        concede_label="Resign the match",
    )


def _standing(table: TableView, match: Match, continues: bool) -> str:
    if table.view is None or table.view.outcome is None:
        return ""
    won, winner = match.won, table.view.outcome.winner
    if continues:
        return f"Match: {side_name(table, 0)} {won[0]}, {side_name(table, 1)} {won[1]}."
    how = " by forfeit" if match.winner is None else f", {won[winner]}–{won[1 - winner]}"
    return f"**The match goes to {side_name(table, winner)}**{how}."
