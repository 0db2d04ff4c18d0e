"""Building the feature. It has no commands, and is reached by buttons on results and reviews."""

from bot.feature import Core, Feature
from bot.features.coach.api import REPLAY_TURN, SHARE_REVIEW, Coach
from bot.features.house.api import House
from bot.features.study.replays import Replays
from bot.features.study.screens import polls, replay
from bot.features.study.sharing import Sharing
from bot.features.study.store import PollStore
from bot.game_messages import buttons
from bot.messaging.router import route


def build(core: Core, house: House, coach: Coach) -> Feature:
    replays, store = Replays(core.tables, coach), PollStore(core.db)
    sharing = Sharing(core.tables, coach, house, replays, store)
    routes = [
        route(buttons.REPLAY, replays.start),
        route(REPLAY_TURN, replays.start_at),
        route(replay.GO_TO, replays.go_to),
        route(replay.NEXT_MISTAKE, replays.next_mistake),
        route(SHARE_REVIEW, sharing.review),
        route(replay.SHARE_FRAME, sharing.frame),
        route(polls.ASK, sharing.ask),
        route(polls.PICK, sharing.pick),
        route(polls.CHOOSE, sharing.throw),
    ]
    return Feature(routes=routes, stored_data=[store])
