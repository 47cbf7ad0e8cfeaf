from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from .._arrays import observe
from .._native import Computer, InputError, Position, check_opponent
from . import _common

Observation = dict[str, Any]


class SingleEnv(gymnasium.Env[Observation, Any]):
    """One agent against one of our players, which answers within `step`.

    The agent's `side` is "X", "O", or "random" for each game. `info` has the "action_mask" too, and whether the action
    was "illegal". `position` is the game so far.
    """

    metadata = {"render_modes": _common.RENDER_MODES, "render_fps": 2}  # noqa: RUF012

    def __init__(
        self, game: str = "classic", opponent: str = "medium", side: str = "X", render_mode: str | None = None
    ) -> None:
        _common.checked("side", side, list(_common.SIDES))
        _common.checked("render_mode", render_mode, [None, *_common.RENDER_MODES])
        check_opponent(game, opponent)
        self.position = self._start = Position(game=game)
        self.render_mode = render_mode
        self.observation_space = _common.observation_space(self.position)
        self._actions = len(self.position.cells)
        self.action_space = gymnasium.spaces.Discrete(self._actions)
        self._opponent, self._sides = opponent, _common.SIDES[side]
        self._side = self._sides[0]
        self._has_ended = True

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts a game. If the agent is O, the opponent has moved."""
        super().reset(seed=seed)
        self._side = self._sides[self.np_random.integers(len(self._sides))]
        self.position = self._start
        return self._answer(is_illegal=False)

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Plays the agent's move, and the opponent's."""
        if self._has_ended:
            raise InputError("there is no game going on: call reset")
        after = _common.played(self.position, action, self._actions)
        self.position = after or self.position
        observation, info = self._answer(is_illegal=after is None)
        reward = -1 if after is None else _common.reward(self.position, self._side)
        return observation, float(reward), self._has_ended, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, as sb3-contrib asks for them."""
        return observe(self.position, self._side)["action_mask"].astype(bool)

    def render(self) -> Any:
        """The board as text, which the mode "human" prints."""
        return _common.rendered(self.position, self.render_mode)

    def _answer(self, is_illegal: bool) -> tuple[Observation, dict[str, Any]]:
        if self.position.to_move not in (None, self._side):
            opponent = Computer(self._opponent, int(self.np_random.integers(2**63)))
            self.position = self.position.after(opponent.choose(self.position))
        self._has_ended = is_illegal or self.position.is_over
        if self.render_mode == "human":
            self.render()
        observation = observe(self.position, self._side)
        return observation, {"action_mask": observation["action_mask"].copy(), "illegal": is_illegal}
