"""The end of an event."""

from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from bot.features.events.model.bracket import bracket
from bot.features.events.model.event import ClubEvent
from bot.features.events.model.league import counting
from bot.features.events.model.season_points import finishes
from bot.features.events.model.standings import disqualified, grand_slams, scorecards, standings
from bot.features.events.screens.controls import scorecard_button, standings_button
from bot.features.events.screens.league import set_aside_note
from bot.features.events.screens.pages import LONGEST_ALT
from bot.features.events.screens.words import Names, cup_round, drawn_title, spoken_total, title
from bot.messaging.screen import Picture, Screen, drawing, rows
from bot.messaging.text import clipped, lines, plural
from engine.calls import listed
from render.events.podium import Podium, PodiumStep, podium_picture

_TIE_BREAKS = ("games won", "spread", "plus points")
# A place, a player, and the figure to show for them.
Placing = tuple[int, int, str]


def podium_screen(event: ClubEvent) -> Screen:
    names, finished = Names(event.entrants), finishes(event)
    if not finished or not any(card.wins for card in scorecards(event).values()):
        return Screen(f"{title(event)} has no result.")
    figures = _figures(event)
    controls = [standings_button(event.id, event.is_cup), scorecard_button(event.id)]
    if not (winners := [finish.player for finish in finished if finish.place == 1]):
        return Screen(f"{title(event)} ended with no champion.", rows(controls))
    verdict = (
        f"🏆 **{names.text(winners)}** {'wins' if len(winners) == 1 else 'share'} {title(event)}"
    )
    verdict += "!" if event.is_cup else f" with {figures[winners[0]]}."
    slams = grand_slams(event)
    slam = f"A **grand slam** for {names.text(slams)}: every game won!" if slams else None
    played = sum(fixture.counted is not None for fixture in counting(event))
    picture = podium_of(
        drawn_title(event),
        "Knockout cup" if event.is_cup else f"Club {event.format}",
        [(finish.place, finish.player, figures[finish.player]) for finish in finished],
        "Grand slam" if slams else f"{plural(len(finished), 'player')} · {plural(played, 'game')}",
        names,
    )
    return Screen(
        lines(verdict, slam, *_tie_breaks(event, names), set_aside_note(event)),
        rows(controls),
        picture,
    )


def _tie_breaks(event: ClubEvent, names: Names) -> Iterator[str]:
    """What put each player on the podium ahead of the next, if their game points were level."""
    table = [] if event.is_cup else standings(event)
    ranked = [
        (place, card)
        for place, card in table
        if card.lines and card.player not in disqualified(event)
    ]
    for (place, ahead), (next_place, behind) in pairwise(ranked):
        if place < next_place and place <= 3 and ahead.game_points == behind.game_points:
            figures = zip(_TIE_BREAKS, ahead.merit[1:], behind.merit[1:], strict=True)
            apart = (f"{what}, {own} to {other}" for what, own, other in figures if own != other)
            reason = next(apart, "the games between them").replace("-", "−")
            first, second = (names.text([card.player]) for card in (ahead, behind))
            yield f"-# {first} is ahead of {second} on {reason}."


def podium_of(
    heading: str, subtitle: str, placings: Iterable[Placing], engraving: str, names: Names
) -> Picture:
    steps, said = [], []
    for place, group in groupby((each for each in placings if each[0] <= 3), lambda p: p[0]):
        _, players, figures = zip(*group, strict=True)
        steps.append(
            PodiumStep(place, tuple(names.drawn[player] for player in players), figures[0])
        )
        said.append(f"{place}. {listed([names.bare[player] for player in players])}, {figures[0]}.")
    drawn = drawing(podium_picture, Podium(heading, subtitle, tuple(steps), engraving))
    return Picture("podium.png", clipped(f"The podium. {' '.join(said)}", LONGEST_ALT), drawn)


def _figures(event: ClubEvent) -> dict[int, str]:
    """What stands under each name: a night's total, or how far they got in a cup."""
    if not event.is_cup:
        return {player: spoken_total(card) for player, card in scorecards(event).items()}
    rounds = bracket(event)
    reached = {
        p: cup_round(t.round, len(rounds)) for ties in rounds for t in ties for p in t.players if p
    }
    final = rounds[-1][0]
    return reached | {
        p: "Champion" if p == final.winner else "Runner-up" for p in final.players if p
    }
