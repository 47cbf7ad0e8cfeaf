"""A starter bot for classic tic-tac-toe. It wins when it can, and that is all it knows.

Try it:  noughts audit py:examples/starter_bot.py
"""

import sys

Cell = tuple[int, int]  # row and column, from 0
Board = list[list["str | None"]]  # rows of "X", "O" or None

LINES: list[list[Cell]] = [
    *([(row, column) for column in range(3)] for row in range(3)),
    *([(row, column) for row in range(3)] for column in range(3)),
    [(0, 0), (1, 1), (2, 2)],
    [(0, 2), (1, 1), (2, 0)],
]


def to_move(board: Board) -> str:
    return "X" if sum(row.count(None) for row in board) % 2 else "O"


def wins(board: Board, mark: str, cell: Cell) -> bool:
    """Whether putting this mark in this cell makes a line."""
    return any(all(spot == cell or board[spot[0]][spot[1]] == mark for spot in line) for line in LINES)


def choose(board: Board, moves: list[Cell]) -> Cell:
    """Picks one of the moves. This is the part to improve."""
    for cell in sorted(moves):
        if wins(board, to_move(board), cell):
            return cell
    return min(moves)


def parse_cell(line: str) -> Cell:
    row, column = line.split()
    return int(row), int(column)


def main() -> None:
    """Speaks the bot protocol, for "cmd:python3 starter_bot.py". A py: player needs none of this."""
    board: Board = [[None] * 3 for _ in range(3)]
    for line in sys.stdin:
        row, column = parse_cell(line)
        if row >= 0:
            board[row][column] = to_move(board)
        row, column = choose(board, [parse_cell(input()) for _ in range(int(input()))])
        board[row][column] = to_move(board)
        # Without the flush the answer would wait in a buffer. Print nothing else here.
        print(row, column, flush=True)


if __name__ == "__main__":
    main()
