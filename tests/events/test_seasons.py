import csv
from io import StringIO

from bot.features.house.api import read_house_rules
from tests.bot.club import labels, said


async def night(evening, games=3):
    """Two play. Whoever sits first resigns, so the wins are shared as the first deals are."""
    await evening.start("night", 2, games=games)
    tables = await evening.play_out()
    names = [table.players[1].name for table in tables]
    return {name: 2 * names.count(name) for name in ("Ann", "Bob")}


async def table_of(club, who, message):
    (file,) = (await club.tap(who, message, "Export")).response.message.attachments
    return list(csv.reader(StringIO((await file.read()).decode("utf-8-sig"))))


async def season(evening, **options):
    return (await evening.command("season", **options)).response.message


async def test_the_line_holds_for_a_whole_season_and_ending_it_leaves_the_other_boards(
    evening, club
):
    points = await night(evening)
    loser, winner = sorted(points, key=points.get)
    assert (points[winner], points[loser]) == (4, 2)
    assert await table_of(club, evening.host, await season(evening)) == [
        ["place", "player", "season_points", "nights", "nights_won", "best_night"],
        ["1", winner, "4", "1", "1", "4"],
        ["2", loser, "0", "1", "0", "0"],
    ]
    for line, earned in ((7, "0"), (6, "2")):  # which are 3 and 2 in three games
        panel = await season(evening, line=line)
        assert f"reach {line} in nine games" in panel.content
        assert (await table_of(club, evening.host, panel))[2][2] == earned

    asked = await club.tap(evening.host, panel, "End the season")
    assert f"{winner} will be named champion" in said(asked)
    await club.tap(evening.host, asked.response.message, "End the season")
    assert f"**{winner}** is the club's champion for season 1" in evening.text
    assert "already ended" in said(await club.tap(evening.host, panel, "End the season"))
    assert (await read_house_rules(club.core.db.read, club.guild.id)).season == 1

    await night(evening, games=1)
    assert ((await evening.event(2)).season, (await evening.event(2)).line) == (2, 6)
    await season(evening, line=27)
    assert (await table_of(club, evening.host, panel))[2][2] == "2"
    assert "Club season 2" in (await season(evening)).content

    confirm = (await club.slash(club.mod, "crib-admin season")).response.message
    await club.tap(club.mod, confirm, "Start season 2")
    latest = (await season(evening)).content
    assert "Club season 3" in latest
    assert "reach 27" in latest


async def test_a_season_does_not_end_while_a_replay_keeps_a_night_out_of_its_table(evening, club):
    await night(evening, games=1)
    asked = await club.tap(evening.host, await season(evening), "End the season")
    await evening.confirm("Replay it", "replay", game="1")
    assert "being replayed" in said(await club.tap(evening.host, asked.response, "End the season"))
    confirm = (await club.slash(club.mod, "crib-admin season")).response.message
    assert "being replayed" in said(await club.tap(club.mod, confirm, "Start season 2"))
    assert (await read_house_rules(club.core.db.read, club.guild.id)).season == 1

    await evening.play_out()
    await club.tap(evening.host, asked.response, "End the season")
    assert "is the club's champion for season 1" in evening.text


async def test_only_an_organiser_changes_the_season(evening, club):
    await night(evening, games=1)
    board = (await club.slash(club.ann, "crib leaderboard", board="club")).response.message
    assert "Export" in labels(board)
    assert "End the season" not in labels(board)
    (command,) = (c for c in await club.env.bot.tree.fetch_commands() if c.name == "crib-event")
    club.guild.set_command_permissions(command, {club.ann: True})
    assert "Manage Events" in said(await club.slash(club.ann, "crib-event season", line=0))
