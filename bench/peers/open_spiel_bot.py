"""OpenSpiel's MCTSBot as a bot for `noughts match`. Its one argument is ultimate or gomoku."""

import random
import sys

import pyspiel

SECONDS_A_MOVE = 0.1
EXPLORATION = 2.0


def play_ultimate(state: pyspiel.State, row: int, column: int) -> None:
    if is_choosing_board(state):
        state.apply_action(row // 3 * 3 + column // 3)
    state.apply_action(row % 3 * 3 + column % 3)


def is_choosing_board(state: pyspiel.State) -> bool:
    return bool(state.action_to_string(state.legal_actions()[0]).startswith("Choose"))


def choose_ultimate(
    bot: pyspiel.MCTSBot, state: pyspiel.State, legal: list[str]
) -> tuple[int, int]:
    """OpenSpiel splits a free move in two. Both halves are read from one full-length search."""
    best = bot.mcts_search(state).best_child()
    if is_choosing_board(state):
        board = best.action
        place = best.best_child().action if best.children else bot.step(state.child(board))
    else:
        row, column = map(int, legal[0].split())
        board, place = row // 3 * 3 + column // 3, best.action
    return board // 3 * 3 + place // 3, board % 3 * 3 + place % 3


def main() -> None:
    is_ultimate = sys.argv[1] == "ultimate"
    game = pyspiel.load_game("ultimate_tic_tac_toe" if is_ultimate else "gomoku")
    state = game.new_initial_state()
    seed = random.randrange(2**31)
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    bot = pyspiel.MCTSBot(
        game,
        evaluator,
        EXPLORATION,
        10**9,
        1000,
        True,
        seed,
        False,
        max_wall_clock_time=SECONDS_A_MOVE,
    )

    def play(row: int, column: int) -> None:
        if is_ultimate:
            play_ultimate(state, row, column)
        else:
            state.apply_action(row * 15 + column)

    for line in sys.stdin:
        row, column = map(int, line.split())
        if row >= 0:
            play(row, column)
        legal = [input() for _ in range(int(input()))]
        row, column = (
            choose_ultimate(bot, state, legal) if is_ultimate else divmod(bot.step(state), 15)
        )
        play(row, column)
        print(row, column, flush=True)


if __name__ == "__main__":
    main()
