"""A starter bot for classic tic-tac-toe. It wins when it can, and that is all it knows.

Try it:  noughts audit "cmd:python3 examples/starter_bot.py"
"""

import sys

Cell = tuple[int, int]  # row and column, from 0

LINES: list[set[Cell]] = [
    *({(row, column) for column in range(3)} for row in range(3)),
    *({(row, column) for row in range(3)} for column in range(3)),
    {(0, 0), (1, 1), (2, 2)},
    {(0, 2), (1, 1), (2, 0)},
]


def has_line(cells: set[Cell]) -> bool:
    return any(line <= cells for line in LINES)


def choose(mine: set[Cell], theirs: set[Cell], free: list[Cell]) -> Cell:
    """Picks one of the free cells. This is the part to improve."""
    for cell in free:
        if has_line(mine | {cell}):
            return cell
    return free[0]


def parse_cell(line: str) -> Cell:
    row, column = line.split()
    return int(row), int(column)


def main() -> None:
    mine: set[Cell] = set()
    theirs: set[Cell] = set()
    for line in sys.stdin:
        last_move = parse_cell(line)
        if last_move != (-1, -1):
            theirs.add(last_move)
        free = [parse_cell(input()) for _ in range(int(input()))]
        cell = choose(mine, theirs, free)
        mine.add(cell)
        # Without the flush the answer would wait in a buffer. Print nothing else here.
        print(*cell, flush=True)


if __name__ == "__main__":
    main()
