"""What an opponent who knew Grandmaster's pegging would gain, in net points a deal.

The best reply is exact against a stand-in: her own search and model, but playing for points and
blind to the score, the starter and her throw. Seeded deals then try that reply on the real player.
"""

import argparse
from collections.abc import Callable, Iterator
from math import sqrt
from random import Random
from statistics import fmean, stdev

from engine import Game, Move, Phase, Play, Rules, SeatView
from engine.nova import Level, choose
from engine.nova.arena import pegged_in
from engine.nova.search.belief import picks_as_read
from engine.nova.search.ranks import rank_of
from engine.nova.search.style import MOST_SOLVED
from engine.nova.search.tables import DEALER, PONE, NovaTables, load_tables
from scripts.nova_solver.spots import Spots
from scripts.nova_solver.walker import Kind, Node, Strategy, Walker

Pegger = Callable[[SeatView], Move]
BEST_REPLY = Strategy(Kind.BEST_REPLY)


def stand_in(spots: Spots, tables: NovaTables) -> Strategy:
    reads = spots.tabulate(lambda *spot: picks_as_read(tables, *spot))
    return Strategy(Kind.BY_SEARCH, spots.tabulate(tables.picks), reads)


def follower(root: Node) -> Pegger:
    """Plays real cards as the walker's player in that role would. The seats must be the roles."""

    def play(view: SeatView) -> Move:
        node, legal = root, [move for move in view.legal if isinstance(move, Play)]
        for played in view.public.plays:
            node = node.after(played.seat, rank_of(played.card))
        hand = [rank_of(card) for card in view.hand]
        return max(legal, key=lambda move: node.chance(view.seat, rank_of(move.card), hand))

    return play


def grandmaster(view: SeatView) -> Move:
    return choose(Level.GRANDMASTER, view, Random(0))


def first_deals(seed: int, deals: int) -> Iterator[Game]:
    """Games that are about to peg, after she has thrown for both seats."""
    for number in range(deals):
        game = Game.new(Rules(), f"best-reply:{seed}:{number}", dealer=DEALER)
        while game.state.phase is not Phase.PEG:
            game = game.apply(grandmaster(game.seat_view(game.state.waiting[0])))
        yield game


def lead(game: Game, role: int, player: Pegger, opponent: Pegger) -> int:
    """The player's points less the opponent's, once this deal is pegged."""
    while game.state.phase is Phase.PEG:
        seat = game.state.waiting[0]
        game = game.apply((player if seat == role else opponent)(game.seat_view(seat)))
    points = pegged_in(game.public_view().recent)
    return points[role] - points[1 - role]


def _try_on_her(walker: Walker, her: Strategy, seed: int, deals: int) -> list[float]:
    """For each deal, how much more the reply wins from the real player than from the stand-in."""
    replies = {
        PONE: follower(walker.root(BEST_REPLY, her)),
        DEALER: follower(walker.root(her, BEST_REPLY)),
    }
    # One tree has both players, so the same follower also plays the stand-in's cards.
    return [
        fmean(
            lead(game, role, reply, grandmaster) - lead(game, role, reply, reply)
            for role, reply in replies.items()
        )
        for game in first_deals(seed, deals)
    ]


def main() -> None:
    tables = load_tables()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--deals", type=int, default=2000, help="each is pegged in both roles")
    args = parser.parse_args()
    if args.deals < 2:
        parser.error("--deals must be at least 2.")
    spots = Spots(tables)
    walker = Walker(spots)
    print("Solved share   A best reply gains from the stand-in")
    gains = {}
    for share in 0, tables.solved_share / 2, tables.solved_share, MOST_SOLVED:
        gains[share] = walker.gain(BEST_REPLY, stand_in(spots, tables.assuming(share)))
        note = "  (a stranger)" if share == tables.solved_share else ""
        print(f"{share:12.2f}   {gains[share]:.3f}{note}", flush=True)
    more = _try_on_her(walker, stand_in(spots, tables), args.seed, args.deals)
    real, error = gains[tables.solved_share] + fmean(more), 1.96 * stdev(more) / sqrt(len(more))
    print(f"The stranger's reply gains {real:.3f} ± {error:.3f} from the real player.")


if __name__ == "__main__":
    main()
