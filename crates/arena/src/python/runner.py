"""Loads someone's function, and answers the arena's questions with it, a line each.

    load                                      ->  loaded, or error TEXT
    WIDTH CELLS AGES LEGAL... <tab> POSITION  ->  move INDEX CHANCE..., or error TEXT

CELLS is X, O or . for each cell, AGES a digit or . for each, and LEGAL are indexes.
"""

from __future__ import annotations

import importlib.machinery
import importlib.util
import inspect
import math
import operator
import os
import random
import re
import sys
import traceback
from collections.abc import Callable, Mapping
from typing import Any

USUAL_NAMES = ["choose", "minimax"]


class Refusal(Exception):
    """Something that the author must mend, in words for them."""


def load(path: str, names: list[str]) -> Callable[..., Any]:
    """Imports the file from its own folder, so that it finds its siblings and its data."""
    os.chdir(os.path.dirname(path))
    sys.path.insert(0, os.getcwd())
    sys.argv = [path]
    stem = os.path.splitext(os.path.basename(path))[0]
    loader = importlib.machinery.SourceFileLoader(stem, path)
    module = importlib.util.module_from_spec(importlib.machinery.ModuleSpec(stem, loader))
    module.__file__ = path
    sys.modules.setdefault(stem, module)
    loader.exec_module(module)
    for name in names:
        function: Callable[..., Any] | None = getattr(module, name, None)
        if callable(function):
            return function
    raise Refusal(f"it has no function called {' or '.join(names)}")


def parameters_of(function: Callable[..., Any]) -> tuple[str, list[str]]:
    """Its first parameter, and the others that it is given."""
    try:
        signature = inspect.signature(function)
    except ValueError:
        return "board", []
    wanted = [name for name in list(signature.parameters)[1:] if name in ("moves", "position", "ages")]
    try:
        signature.bind([], **dict.fromkeys(wanted))
    except TypeError:
        found = ", ".join(signature.parameters)
        raise Refusal(f"its function must take (board) or (board, moves), not ({found})") from None
    return next(iter(signature.parameters)), wanted


def index_of(move: Any, width: int, legal: list[int]) -> int:
    """Reads a pair, an index or a cell's name."""
    try:
        if isinstance(move, str):
            letter, number = re.findall(r"^([a-z])(\d+)$", move.strip().lower())[0]
            row, column = int(number) - 1, ord(letter) - ord("a")
        elif hasattr(move, "__len__") and getattr(move, "ndim", None) != 0:
            row, column = map(operator.index, move)
        else:
            row, column = divmod(operator.index(move), width)
        if isinstance(move, (bool, set, frozenset)):
            raise TypeError
    except (IndexError, TypeError, ValueError):
        forms = "(row, column), an index or a name such as 'b2'"
        raise Refusal(f"it returned {move!r:.60}, which is not {forms}") from None
    if not (0 <= column < width and row * width + column in legal):
        raise Refusal(f"it returned {move!r:.60}, an illegal move: no such cell is free (rows come first, from 0)")
    return row * width + column


def chances_of(reply: Any, width: int, legal: list[int]) -> dict[int, float]:
    if not isinstance(reply, Mapping):
        return {index_of(reply, width, legal): 1.0}
    try:
        weights = [(move, float(weight)) for move, weight in reply.items()]
    except (TypeError, ValueError):
        raise Refusal("it returned a dict whose values are not all numbers") from None
    total = sum(weight for _, weight in weights)
    if not math.isclose(total, 1, abs_tol=0.02) or any(weight < 0 for _, weight in weights):
        raise Refusal(f"it returned probabilities that are not from 0 to 1 with a sum of 1 (the sum is {total:.3g})")
    chances: dict[int, float] = {}
    for move, weight in weights:
        if weight > 0:
            index = index_of(move, width, legal)
            chances[index] = chances.get(index, 0) + weight / total
    return chances


def rows_of(signs: str, width: int, read: Callable[[str], object]) -> list[list[object]]:
    cells = [None if sign == "." else read(sign) for sign in signs]
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def responder(function: Callable[..., Any], read_position: Callable[[str], object] = str) -> Callable[[str], str]:
    """Where the package gives a way to read positions, a first parameter called `position` gets one too."""
    first, wanted = parameters_of(function)
    is_first = first == "position" and read_position is not str

    def respond(question: str) -> str:
        facts, text = question.rstrip().split("\t")
        size, cells, ages, *indexes = facts.split()
        width, legal = int(size), [int(index) for index in indexes]
        board = rows_of(cells, width, str)
        position = read_position(text) if is_first or "position" in wanted else None
        extras: dict[str, object] = {"moves": [divmod(index, width) for index in legal], "position": position}
        extras["ages"] = rows_of(ages, width, int) if "ages" in wanted else None
        reply = function(position if is_first else board, **{name: extras[name] for name in wanted})
        chances = " ".join(f"{index} {chance!r}" for index, chance in chances_of(reply, width, legal).items())
        return f"move {chances}"

    return respond


def describe(error: BaseException, folder: str) -> str:
    """The exception, with the last line of the author's own that led to it."""
    if isinstance(error, Refusal):
        return str(error)
    frames = traceback.extract_tb(error.__traceback__)
    places = [(frame.filename, frame.lineno, frame.line) for frame in frames]
    what = f"it raised {type(error).__name__} ({error!s:.200})".replace(" ()", "")
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno, error.text))
        what = f"it has a syntax error ({error.msg})"
    elif isinstance(error, EOFError):
        what = 'it asked for input, which belongs under if __name__ == "__main__":,'
    authors = [place for place in places if place[0].startswith(folder) and "site-packages" not in place[0]]
    if not authors:
        return what.rstrip(",")
    name, number, text = authors[-1]
    return f"{what} in {os.path.basename(name)}, line {number}: {(text or '').strip():.120}"


def main() -> None:
    path, name, seed = os.path.abspath(sys.argv[1]), sys.argv[2], int(sys.argv[3])
    # The function gets streams that lead nowhere, so that it cannot disturb these.
    questions = os.fdopen(os.dup(0), encoding="utf-8")
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.stdout = open(os.devnull, "w", encoding="utf-8", errors="replace")  # noqa: SIM115
    os.dup2(sys.stdout.fileno(), 1)

    for question in questions:
        try:
            if question.strip() == "load":
                random.seed(seed)
                respond = responder(load(path, [name] if name else USUAL_NAMES))
                if numpy := sys.modules.get("numpy.random"):
                    numpy.seed(seed % 2**32)
                answer = "loaded"
            else:
                answer = respond(question)
        except BaseException as error:  # noqa: BLE001
            answer = "error " + " ".join(describe(error, os.path.dirname(path)).split())
        print(answer, file=answers, flush=True)


if __name__ == "__main__":
    main()
