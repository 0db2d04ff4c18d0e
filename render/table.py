"""The public table and a player's hand, which is the same table with their cards under it."""

from engine.rules import Phase
from engine.scoring import playable
from engine.views import PublicView, SeatView
from render import words
from render.art.cards import LARGE, face, ghost
from render.board import draw_board
from render.cut import draw_cut
from render.names import seat_names
from render.pegging import PEGGING_HEIGHT, draw_pegging
from render.scene import GAP, MARGIN, WIDTH, Box, Scene
from render.seats import Names, draw_heading, draw_plates
from render.shows import CLAIM_HEIGHT, draw_claim, draw_shows, shows_height
from render.text import CALL, NOTE, write

_PROMPT = 42
# Everything under the board. It is fixed, so that the buttons below the picture never move.
_HAND_HEIGHT = PEGGING_HEIGHT + _PROMPT + LARGE.height


def table_scene(view: PublicView, names: Names, caption: str = "") -> Scene:
    scene, names = Scene(), seat_names(names, view.rules.seats)
    top = _top(scene, view, names, caption, words.table_prompt(view, names))
    height = CLAIM_HEIGHT if view.face_up else shows_height(view) if view.shows else PEGGING_HEIGHT
    _stage(scene, view, names, Box.across(top, height))
    scene.height = top + height + MARGIN
    return scene


def hand_scene(view: SeatView, names: Names, caption: str = "") -> Scene:
    public = view.public
    scene, names = Scene(), seat_names(names, public.rules.seats)
    prompt = words.hand_prompt(view, names)
    # Once every card is played, the show takes the place of the hand.
    if public.face_up or (public.outcome and public.shows):
        top = _top(scene, public, names, caption, prompt or words.table_prompt(public, names))
        _stage(scene, public, names, Box.across(top, _HAND_HEIGHT))
    else:
        top = _top(scene, public, names, caption, "")
        stage = Box.across(top, PEGGING_HEIGHT)
        _stage(scene, public, names, stage)
        prompt = words.how_it_ended(public, names) if public.outcome else prompt
        style = CALL if view.to_move else NOTE
        write(scene, prompt, WIDTH // 2, stage.bottom + _PROMPT // 2, style, "centre", stage.width)
        _cards(scene, view, stage.bottom + _PROMPT)
    scene.height = top + _HAND_HEIGHT + MARGIN
    return scene


def _top(scene: Scene, view: PublicView, names: Names, caption: str, prompt: str) -> int:
    y = draw_plates(scene, view, names, draw_heading(scene, view, caption, prompt))
    return draw_board(scene, view, y + GAP) + GAP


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
    step = LARGE.width + (12 if len(cards) > 4 else 22)
    x = (WIDTH - LARGE.width - step * (len(cards) - 1)) // 2
    for card in cards:
        held = card in view.hand
        scene.put(face(card, LARGE, card not in allowed) if held else ghost(card, LARGE), x, top)
        x += step
