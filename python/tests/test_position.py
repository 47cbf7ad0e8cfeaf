import copy
import itertools
import json
import pickle
import random
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest

import noughts
from noughts import InputError, Position

GAMES = ["classic", "vanishing", "misere", "5,3,3", "gomoku", "ultimate", "ultimate-majority"]


def random_game(game, seed=1):
    rng, positions = random.Random(seed), [Position(game=game)]
    while not positions[-1].is_over:
        positions.append(positions[-1].after(rng.choice(positions[-1].legal_moves())))
    return positions


@pytest.mark.parametrize(
    "arguments",
    [
        {"board": "XO./.X./..."},
        {"board": " X | O |\n---+---+---\n   | X |\n---+---+---\n   |   |"},
        {"board": ["XO ", " X ", "   "]},
        {"board": [["X", "O", None], ["", "x", " "], (None, None, None)]},
        {"board": list("XO..X....")},
        {"board": np.array([[1, -1, 0], [0, 1, 0], [0, 0, 0]]), "symbols": (1, -1, 0)},
        {"board": np.array([1, 2, 0, 0, 1, 0, 0, 0, 0], np.float32), "symbols": [1, 2, 0]},
        {"board": [True, False, None, None, True, None, None, None, None], "symbols": (True, False, None)},
        {"moves": "a1 b1 b2"},
        {"moves": ["a1", np.int64(1), (1, 1)]},
    ],
)
def test_one_position_in_every_form(arguments):
    position = Position(**arguments)
    assert (str(position), position.to_move, position.winner, position.is_over) == ("XO./.X./...", "O", None, False)
    assert position.legal_moves() == ["c1", "a2", "c2", "a3", "b3", "c3"]


@pytest.mark.parametrize("game", GAMES)
def test_positions_are_values(game):
    positions = random_game(game)
    assert len(set(positions + random_game(game))) == len(positions)
    for position in positions:
        assert position == pickle.loads(pickle.dumps(position)) == copy.deepcopy(position) == eval(repr(position))
    # Rows do not show the order of vanishing marks.
    shown = positions[2 if game == "vanishing" else -1]
    assert Position(shown.rows(), game) == shown
    assert ElementTree.fromstring(positions[-1]._repr_svg_()).get("aria-label") == str(positions[-1])
    with pytest.raises(AttributeError):
        positions[0].to_move = "O"


def test_an_action_is_an_index_in_reading_order():
    start = Position(game="5,3,3")
    assert start.cells[7] == "c2"
    assert start.after(7) == start.after("c2") == start.after((1, 2))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Position("XX......."), "X has moved twice"),
        (lambda: Position(np.eye(3, dtype=int)), r"symbols=\(1, -1, 0\)"),
        (lambda: Position([[1, 0, 0], [0, 7, 0], [0, 0, 0]], symbols=(1, -1, 0)), "7 at b2 is not a mark"),
        (lambda: Position(["X..", "...", "...", "..."]), "4 rows of 3"),
        (lambda: Position("X........", moves="a1"), "not both"),
        (lambda: Position("b2 a1"), "moves="),
        (lambda: Position(np.eye(3)), "symbols="),
        (lambda: Position(game="21,21,5"), "20"),
        (lambda: Position(moves="a1 a1"), "move 2"),
        (lambda: Position().after("d1"), "d1"),
        (lambda: Position().after(9), "an index below 9"),
        (lambda: noughts.solve("X........"), "noughts.Position"),
        (lambda: noughts.solve(Position(), time=0), "above 0"),
        (lambda: noughts.Computer("best"), "best"),
        (lambda: noughts.Computer("minimax").choose(Position(game="gomoku")), "too large"),
        (lambda: noughts.positions("gomoku"), "150,000"),
        (lambda: noughts.tree(Position(), depth=9), "depth=2 would fit"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


def test_nothing_but_an_input_error_comes_of_odd_arguments():
    loop = []
    loop.append(loop)
    odd = [None, True, -1, 2**70, 1.5, float("nan"), "", "\ud800", "\0" * 99999, b"X", [], [[]], {1: 2}, {"X"}, loop]
    odd += [
        object(),
        np.zeros((3, 3, 3)),
        np.float32(1),
        np.array(1),
        [["X"] * 400] * 3,
        Position(moves="a1 a2 b1 b2 c1"),
    ]
    start = Position()
    calls = [
        Position,
        start.after,
        noughts.solve,
        noughts.analyse,
        noughts.tree,
        noughts.positions,
        noughts.dataset,
        noughts.observe,
        noughts.audit,
        noughts.Computer,
        noughts.Computer("easy").choose,
        lambda bad: Position(game=bad),
        lambda bad: Position(moves=bad),
        lambda bad: Position("X........", symbols=bad),
        lambda bad: noughts.observe(start, bad),
        lambda bad: noughts.Computer("easy", bad),
        lambda bad: noughts.solve(start, time=bad),
        lambda bad: noughts.tree(start, depth=bad),
        lambda bad: noughts.match("easy", bad),
        lambda bad: noughts.match("easy", "easy", bad),
        lambda bad: noughts.match("easy", "easy", 2, openings=bad),
    ]
    refused = 0
    for call, argument in itertools.product(calls, odd):
        try:
            call(argument)
        except InputError:
            refused += 1
    assert refused > 0.9 * len(calls) * len(odd)
    with pytest.raises(InputError, match="at most"):
        Position(itertools.repeat("X"))


def test_the_command_comes_with_the_package():
    run = subprocess.run([sys.executable, "-m", "noughts", "count", "--json"], capture_output=True, check=True)
    assert json.loads(run.stdout)["positions"] == len(set(noughts.positions())) == 5478
    assert (
        subprocess.run([sys.executable, "-m", "noughts", "solve", "XX"], capture_output=True, check=False).returncode
        == 1
    )


def test_the_ages_of_vanishing_marks_reach_functions_and_agents():
    position = noughts.Position(game="vanishing", moves="a1 b1 c1 a2 b3 c3 b2")
    assert position.ages() == [[None, 5, 4], [3, 0, None], [None, 2, 1]] and position.move_count == 7
    planes = noughts.observe(position)["observation"]
    assert planes.shape == (3, 3, 8) and planes[0, 1].tolist() == [1, 0, 0, 0, 0, 0, 0, 1]
    assert noughts.Position("X../.../...").ages() == [[None] * 3] * 3

    def first_free(board, moves, ages, position):
        assert ages == position.ages()
        return moves[0]

    assert noughts.match(first_free, "expert", games=2, game="vanishing").losses == 2
