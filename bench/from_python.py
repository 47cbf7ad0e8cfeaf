"""Random play from Python, beside the peers, in moves per CPU second.

pip install "./python[pettingzoo]" pygame open_spiel pgx
python bench/from_python.py
"""

import random
import statistics
import time
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

import gymnasium
import jax
import numpy as np
import pettingzoo
import pgx
import pyspiel

import noughts
from noughts.envs import pettingzoo_env

ROUNDS, SECONDS, ENVIRONMENTS = 41, 0.1, 1024

# It plays for a moment, and says how many moves were made.
Play = Callable[[], int]


def turn_based(env: Any) -> Play:
    def play() -> int:
        env.reset()
        moves = 0
        for _ in env.agent_iter():
            seen, _, ended, cut, _ = env.last()
            env.step(None if ended or cut else random.choice(np.flatnonzero(seen["action_mask"])))
            moves += not (ended or cut)
        return moves

    return play


def our_positions(game: str) -> Play:
    start = noughts.Position(game=game)

    def play() -> int:
        moves = 0
        for _ in range(100):
            position = start
            while not position.is_over:
                position = position.after(random.choice(position.legal_moves()))
                moves += 1
        return moves

    return play


def open_spiel(name: str) -> Play:
    """In its Ultimate, choosing a small board is an action of its own, and counts here as a move."""
    game = pyspiel.load_game(name)

    def play() -> int:
        moves = 0
        for _ in range(100):
            state = game.new_initial_state()
            while not state.is_terminal():
                state.apply_action(random.choice(state.legal_actions()))
                moves += 1
        return moves

    return play


def our_vector() -> Play:
    """The same seeded games are played each time, so their moves are counted once, before the clock starts."""
    envs = gymnasium.make_vec("noughts.envs:Noughts-v0", num_envs=ENVIRONMENTS, opponent="random")

    def steps() -> Iterator[tuple[Any, Any]]:
        rng, (seen, _) = np.random.default_rng(1), envs.reset(seed=1)
        for _ in range(100):
            actions = (rng.random((ENVIRONMENTS, 9), np.float32) + seen["action_mask"]).argmax(axis=1)
            seen, _, ended, _, _ = envs.step(actions)
            yield seen["observation"], ended

    # A game's marks are its moves, by both sides.
    marks = [(boards.sum(axis=(1, 2, 3)), ended) for boards, ended in steps()]
    moves = int(sum(counts[ended].sum() for counts, ended in marks[:-1]) + marks[-1][0].sum())

    def play() -> int:
        deque(steps(), maxlen=0)
        return moves

    return play


def pgx_vector() -> Play:
    """Sampling, stepping and restarting are compiled together, and called once a step."""
    env = pgx.make("tic_tac_toe")
    keys = jax.random.split(jax.random.PRNGKey(1), ENVIRONMENTS)
    start = jax.vmap(env.init)(keys)

    def step(state: Any, key: Any) -> tuple[Any, Any]:
        key, dice = jax.random.split(key)
        actions = (jax.random.uniform(dice, (ENVIRONMENTS, 9)) + state.legal_action_mask).argmax(axis=1)
        state = jax.vmap(env.step)(state, actions)
        restart = jax.vmap(lambda old, new: jax.lax.cond(old.terminated, lambda: new, lambda: old))
        return restart(state, start), key

    compiled = jax.jit(step)

    def play() -> int:
        state, key = start, keys[0]
        for _ in range(100):
            state, key = compiled(state, key)
        jax.block_until_ready(state)
        return 100 * ENVIRONMENTS

    return play


def speed(play: Play) -> float:
    moves, start = 0, time.process_time()
    while time.process_time() - start < SECONDS:
        moves += play()
    return moves / (time.process_time() - start)


def main() -> None:
    rows = [
        (
            "One classic environment",
            turn_based(pettingzoo_env()),
            "PettingZoo",
            turn_based(pettingzoo.make("aec", "classic/tictactoe-v3")),
        ),
        ("`Position`, classic", our_positions("classic"), "OpenSpiel", open_spiel("tic_tac_toe")),
        ("`Position`, Ultimate", our_positions("ultimate"), "OpenSpiel", open_spiel("ultimate_tic_tac_toe")),
        (f"{ENVIRONMENTS:,} classic environments", our_vector(), "pgx", pgx_vector()),
    ]
    print("| Work | Noughts | Peer | Ratio |\n|---|---|---|---|")
    for work, ours, name, peers in rows:
        ours(), peers()
        our_speed, other = map(
            statistics.median, zip(*[(speed(ours), speed(peers)) for _ in range(ROUNDS)], strict=True)
        )
        print(f"| {work} | {our_speed:,.0f} | {name}: {other:,.0f} | {our_speed / other:.1f} |")


if __name__ == "__main__":
    main()
