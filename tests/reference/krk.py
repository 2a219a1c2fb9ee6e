"""King and rook against king, one position at a time, with a queue and move counters.

It shares nothing with the package. The tests compare with it, and the benchmark races it.
A position's index is 4096 * white king + 64 * rook + black king.
"""

from collections import deque

ILLEGAL, DRAW = -2, -1


def _walk(square, right, up, reach):
    file, rank = square % 8, square // 8
    steps = ((file + right * i, rank + up * i) for i in range(1, reach + 1))
    return [f + 8 * r for f, r in steps if 0 <= f < 8 and 0 <= r < 8]


def _geometry():
    around = [(right, up) for right in (-1, 0, 1) for up in (-1, 0, 1) if right or up]
    straight = [(1, 0), (-1, 0), (0, 1), (0, -1)]
    king = [{to for step in around for to in _walk(square, *step, 1)} for square in range(64)]
    rook = [[_walk(square, *step, 7) for step in straight] for square in range(64)]
    return king, rook


def _slide(rays, blocker):
    return {s for ray in rays for s in (ray[: ray.index(blocker)] if blocker in ray else ray)}


def solve(cooperative=False):
    """Two lists by index, White to move and Black to move: plies to mate, DRAW or ILLEGAL."""
    king_steps, rook_rays = _geometry()
    white, black = [ILLEGAL] * 64**3, [ILLEGAL] * 64**3
    moves_left = [0] * 64**3
    reach = {}
    queue = deque()

    for king in range(64):
        for rook in range(64):
            if rook == king:
                continue
            checked = reach[king, rook] = _slide(rook_rays[rook], king)
            guarded = checked | king_steps[king]
            for lone in set(range(64)) - king_steps[king] - {king, rook}:
                index = 4096 * king + 64 * rook + lone
                black[index] = DRAW
                if lone not in checked:
                    white[index] = DRAW
                # Taking the rook counts as a move, and is one that never turns out to lose.
                moves_left[index] = len(king_steps[lone] - guarded)
                if lone in checked and not moves_left[index]:
                    black[index] = 0
                    queue.append((index, False))

    while queue:
        index, white_to_move = queue.popleft()
        king, rook, lone = index >> 12, index >> 6 & 63, index & 63
        if white_to_move:
            for origin in king_steps[lone]:
                before = index - lone + origin
                if black[before] == DRAW:
                    moves_left[before] -= 1
                    if cooperative or not moves_left[before]:
                        black[before] = white[index] + 1
                        queue.append((before, False))
        else:
            befores = [index + 4096 * (origin - king) for origin in king_steps[king]]
            befores += [index + 64 * (origin - rook) for origin in reach[king, rook]]
            for before in befores:
                if white[before] == DRAW:
                    white[before] = black[index] + 1
                    queue.append((before, True))
    return white, black
