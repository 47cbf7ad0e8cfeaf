"""Q-learning by self-play, until the audit finds nothing wrong. It plots the way there.

python q_learning.py [PICTURE.png]
"""

import random
import sys
from collections import defaultdict

import matplotlib.pyplot as plt

import noughts

EXPLORATION = 0.7
DISCOUNT = 0.9  # It makes a quick win worth more than a slow one.
GAMES_BETWEEN_AUDITS = 5_000

# What each move is worth to the side that plays it.
worth: dict[tuple[noughts.Position, str], float] = defaultdict(float)


def best_move(position: noughts.Position) -> str:
    return max(position.legal_moves(), key=lambda cell: worth[position, cell])


def learn_from_a_game() -> None:
    position = noughts.Position()
    while not position.is_over:
        cell = random.choice(position.legal_moves()) if random.random() < EXPLORATION else best_move(position)
        after = position.after(cell)
        # Nothing is random in the game itself, so the new estimate can replace the old.
        if after.is_over:
            worth[position, cell] = 1 if after.winner else 0
        else:
            worth[position, cell] = -DISCOUNT * worth[after, best_move(after)]
        position = after


def main() -> None:
    random.seed(1)
    games, mistakes = [], []
    for played in range(0, 1_000_000, GAMES_BETWEEN_AUDITS):
        report = noughts.audit(best_move)
        assert report.positions is not None and report.optimal is not None
        games.append(played)
        mistakes.append(report.positions - report.optimal)
        if mistakes[-1] == report.losses == report.missed_wins == 0:
            break
        for _ in range(GAMES_BETWEEN_AUDITS):
            learn_from_a_game()
    print(f"After {games[-1]:,} games: {report}")

    plt.plot(games, mistakes, marker="o")
    plt.yscale("symlog", linthresh=1)
    plt.ylim(bottom=0)
    plt.xlabel("Games of self-play")
    plt.ylabel(f"Positions played wrongly, of {report.positions:,}")
    plt.title("Q-learning's distance from perfect")
    plt.savefig(sys.argv[1] if len(sys.argv) > 1 else "q_learning.png")


if __name__ == "__main__":
    main()
