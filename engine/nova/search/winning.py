"""The pone's chance of winning, from the holes that each player needs.

Matrix products here are stacks of small ones, which BLAS runs on the calling thread.
"""

import numpy as np

from engine.nova.search.ranks import Floats
from engine.nova.search.tables import MOST_PEGGED, NovaTables

HEELS = 2
# What a point of lead adds to a chance. It decides between moves once a game is as good as over.
POINT = 1e-7


def before_deal(tables: NovaTables, pone_needs: int, dealer_needs: int) -> float:
    return 1 - float(after_show(tables, dealer_needs, pone_needs, 1, 1)[0, 0])


def after_show(
    tables: NovaTables, pone_needs: int, dealer_needs: int, rows: int, cols: int
) -> Floats:
    """[pone's gain, dealer's gain] over the rest of a deal in which nobody pegs out."""
    pone = np.maximum(pone_needs - np.arange(rows), 0)
    dealer = np.maximum(dealer_needs - np.arange(cols), 0)
    chances: Floats = 1 - tables.pone_wins.T[pone][:, dealer]
    chances[:, dealer == 0] = 0
    chances[pone == 0] = 1  # the pone counts first
    return chances


def before_pegging(
    tables: NovaTables, needs: tuple[int, int], pone: Floats, dealer: Floats, rows: int, cols: int
) -> Floats:
    """[case, pone's show, dealer's show and crib], given [case, points] chances of pegging."""
    pone_needs, dealer_needs = needs
    if dealer_needs <= 0:
        return np.zeros((len(pone), rows, cols))
    pone_out, dealer_out = pone[:, pone_needs:].sum(1), dealer[:, dealer_needs:].sum(1)
    first = tables.first_out[min(pone_needs, MOST_PEGGED), min(dealer_needs, MOST_PEGGED)]
    pegs_out = pone_out * (1 - dealer_out * (1 - first))
    pone, dealer = pone[:, :pone_needs], dealer[:, :dealer_needs]
    down, across = shifts(pone, rows), shifts(dealer, cols)
    ends = after_show(tables, pone_needs, dealer_needs, down.shape[2], across.shape[2])
    found: Floats = down @ ends @ across.transpose(0, 2, 1) + pegs_out[:, None, None]
    return found


def shifts(chances: Floats, size: int) -> Floats:
    """[..., n, total]: the chances moved up by each n below `size`, to add scores by a product."""
    *outer, width = chances.shape
    # Rows written one longer than they are read each start one place further along.
    padded = np.zeros((*outer, size, width + size))
    padded[..., :width] = chances[..., None, :]
    read = width + size - 1
    return padded.reshape(*outer, -1)[..., : size * read].reshape(*outer, size, read)
