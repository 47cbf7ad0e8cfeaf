import contextlib
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from .. import _native
from .._native import InputError, Position
from . import _common

Observations = dict[str, Any]


class VectorEnv(gymnasium.vector.VectorEnv[Observations, Any, Any]):
    """Many games against one of our players, stepped together in native code.

    `game`, `opponent` and `side` are as for one environment. A game that has ended starts again at the next step, which ignores its action.
    """

    metadata = {"autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP, "render_modes": []}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int,
        game: str = "classic",
        opponent: str = "medium",
        side: str = "X",
        render_mode: None = None,
    ) -> None:
        _common.checked("side", side, list(_common.SIDES))
        _common.checked("render_mode", render_mode, [None])
        self._games = _native.Batch(num_envs, game, opponent, [mark == "O" for mark in _common.SIDES[side]])
        start, self._has_begun = Position(game=game), False
        self.num_envs, self._shape, self._actions = num_envs, (num_envs, *_native.shape(start)), len(start.cells)
        # Gymnasium marks which games have each entry of the info, and here all do.
        self._present = dict.fromkeys(["_action_mask", "_illegal"], np.broadcast_to(True, num_envs))
        self.single_observation_space = _common.observation_space(start)
        self.single_action_space = gymnasium.spaces.Discrete(self._actions)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Any]]:
        """Starts every game, or those in `options["reset_mask"]`. One seed gives the games that seed and the next ones."""
        seeds = list(seed) if isinstance(seed, Sequence) else [seed] * self.num_envs
        if isinstance(seed, int | np.integer) and seed >= 0:
            super().reset(seed=int(seed))
            seeds = [(int(seed) + place) % 2**64 for place in range(self.num_envs)]
        chosen = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs)), bool)
        if len(seeds) != self.num_envs or chosen.shape != (self.num_envs,):
            raise InputError(f"a list of seeds, or a reset_mask, needs {self.num_envs} items")
        self._games.reset(seeds, chosen.tobytes())
        self._has_begun = True
        return self._observe(np.zeros(self.num_envs, bool))

    def step(self, actions: Any) -> tuple[Observations, Any, Any, Any, dict[str, Any]]:
        """Plays a move in each game, and the opponent's."""
        if not self._has_begun:
            raise InputError("there is no game going on: call reset")
        with contextlib.suppress(ValueError):
            actions = np.asarray(actions)
        if not isinstance(actions, np.ndarray) or actions.ndim != 1 or actions.dtype.kind not in "iu":
            raise InputError(f"the actions are {self.num_envs} whole numbers, not {actions!r:.60}")
        rewards, ended, illegal = self._games.step(actions.astype(np.int64, copy=False).tobytes())
        observations, info = self._observe(np.frombuffer(illegal, bool))
        return observations, np.frombuffer(rewards), np.frombuffer(ended, bool), np.zeros(self.num_envs, bool), info

    def _observe(self, illegal: NDArray[np.bool_]) -> tuple[Observations, dict[str, Any]]:
        planes, mask = self._games.observe()
        masks = np.frombuffer(mask, np.int8).reshape(self.num_envs, -1)
        observations = {"observation": np.ndarray(self._shape, np.int8, planes), "action_mask": masks}
        return observations, {"action_mask": masks.copy(), "illegal": illegal, **self._present}
