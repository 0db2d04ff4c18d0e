"""The public table and a player's hand, which is the same table with their cards under it."""

from engine.rules import Phase
from engine.scoring import playable
from engine.views import PublicView, SeatView
from render.art.cards import LARGE, Look, face, ghost
from render.canvas.scene import GAP, MARGIN, TALLEST, WIDTH, Box, Scene
from render.canvas.text import CALL, NOTE, TextStyle, width_of, write
from render.game import words
from render.game.board import draw_board
from render.game.cut import draw_cut
from render.game.pegging import PEGGING_HEIGHT, draw_pegging
from render.game.seats import draw_plates
from render.game.shows import claim_height, draw_claim, draw_shows, least_shows_height, shows_height
from render.names import Names, seat_names

_HEADING = 48


def table_scene(view: PublicView, names: Names, caption: str = "") -> Scene:
    scene, names = Scene(), seat_names(names, view.rules.seats)
    top = _board(scene, view, names)
    height = PEGGING_HEIGHT
    if view.face_up:
        height = claim_height(view)
    elif view.shows:
        height = min(shows_height(view), TALLEST - top - _HEADING - 4)
    _stage(scene, view, names, Box.across(top, height))
    _heading(scene, view, words.table_heading(view, names), CALL, caption, top + height)
    scene.height = top + height + _HEADING + 4
    return scene


def hand_scene(view: SeatView, names: Names, caption: str = "") -> Scene:
    public = view.public
    scene, names = Scene(), seat_names(names, public.rules.seats)
    top = _board(scene, public, names)
    # Only the rules decide the height, so that the buttons below the picture never move.
    height = max(PEGGING_HEIGHT, least_shows_height(public.rules))
    scene.height = top + height + _HEADING + LARGE.height + MARGIN
    # Once every card is played, the show takes the place of the hand.
    showing = public.face_up or (public.outcome and public.shows)
    stage = Box.across(top, height + LARGE.height + GAP if showing else height)
    _stage(scene, public, names, stage)
    style = CALL if view.to_move or public.outcome else NOTE
    _heading(scene, public, words.hand_heading(view, names), style, caption, stage.bottom)
    if not showing:
        _cards(scene, view, stage.bottom + _HEADING)
    return scene


def _board(scene: Scene, view: PublicView, names: Names) -> int:
    """Alike on the table and in every hand, so it is compressed once. Returns where it ends."""
    return draw_board(scene, view, draw_plates(scene, view, names, 12) + GAP) + GAP


def _heading(
    scene: Scene, view: PublicView, heading: str, style: TextStyle, caption: str, top: int
) -> None:
    """One line: a heading, and then the caption, with the deal if there is room."""
    left, right, y = MARGIN + 6, WIDTH - MARGIN - 6, top + _HEADING // 2
    aside = " · ".join(filter(None, (caption, f"Deal {view.deal}")))
    room = right - left - 24
    if caption and width_of(heading, style) + width_of(aside, NOTE) > room:
        aside = caption
    room -= write(scene, aside, right, y, NOTE, "right", room // 2)
    write(scene, heading, left, y, style, room=room)


def _stage(scene: Scene, view: PublicView, names: Names, box: Box) -> None:
    if view.face_up:
        draw_claim(scene, view, names, view.face_up, box)
    elif view.shows:
        draw_shows(scene, view, names, box)
    elif view.phase is Phase.THROW and view.deal == 1:
        draw_cut(scene, view, names, box)
    else:
        draw_pegging(scene, view, names, box)


def _cards(scene: Scene, view: SeatView, top: int) -> None:
    cards, allowed = view.kept, playable(view.hand, view.public.pile)
    step = LARGE.width + (12 if len(cards) > 5 else 22)
    x = (WIDTH - LARGE.width - step * (len(cards) - 1)) // 2
    for card in cards:
        look = Look.PLAIN if card in allowed else Look.DIMMED
        scene.put(face(card, LARGE, look) if card in view.hand else ghost(card, LARGE), x, top)
        x += step
