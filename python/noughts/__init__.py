"""Tic-tac-toe and its bigger relatives: rules, players, an exact solver, a coach and an audit.

>>> import noughts
>>> position = noughts.Position("XO./.X./...")
>>> noughts.solve(position).value
'X'

The learning environments are in `noughts.envs`.
"""

from ._arrays import Dataset, dataset, observe
from ._calls import analyse, audit, match, positions, solve, tree
from ._native import VERSION, Computer, InputError, Position
from ._reports import Analysis, Audit, Line, Match, Move, Reason, Solution, Tree

__version__ = VERSION
__all__ = [
    "Analysis",
    "Audit",
    "Computer",
    "Dataset",
    "InputError",
    "Line",
    "Match",
    "Move",
    "Position",
    "Reason",
    "Solution",
    "Tree",
    "analyse",
    "audit",
    "dataset",
    "match",
    "observe",
    "positions",
    "solve",
    "tree",
]
