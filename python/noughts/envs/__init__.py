"""Learning environments for every game. Importing this registers `Noughts-v0` with Gymnasium.

An action is a cell's index in reading order, and an observation is what `noughts.observe` gives. The reward comes at the
end: 1 for a win, -1 for a loss and 0 for a draw. An action that the mask forbids ends the game, with -1.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

try:
    import gymnasium
except ModuleNotFoundError:
    raise ModuleNotFoundError("noughts.envs needs Gymnasium: pip install gymnasium") from None

if TYPE_CHECKING:
    from ._turns import TurnsEnv

__all__ = ["pettingzoo_env"]

gymnasium.register(
    "Noughts-v0",
    entry_point="noughts.envs._single:SingleEnv",
    vector_entry_point="noughts.envs._vector:VectorEnv",
)


def pettingzoo_env(game: str = "classic", render_mode: str | None = None) -> TurnsEnv:
    """A game between two agents, "player_1" (X) and "player_2" (O), with PettingZoo's turn-based API."""
    from ._turns import TurnsEnv

    return TurnsEnv(game, render_mode)
