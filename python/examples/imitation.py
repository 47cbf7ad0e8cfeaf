"""A small network, in plain NumPy, learns each move's value from the solver. The audit then marks it."""

import numpy as np
from numpy.typing import NDArray

import noughts

HIDDEN, STEPS, BATCH, RATE = 128, 20_000, 64, 0.1

rng = np.random.default_rng(1)
data = noughts.dataset("classic")
inputs = data.observations.reshape(len(data.positions), -1)
first = rng.normal(0, 0.3, (inputs.shape[1], HIDDEN))
bias = np.zeros(HIDDEN)
second = np.zeros((HIDDEN, data.values.shape[1]))


def hidden_layer(boards: NDArray[np.int8]) -> NDArray[np.float64]:
    return np.asarray(np.maximum(boards @ first + bias, 0))


def network(position: noughts.Position) -> int:
    seen = noughts.observe(position)
    values = hidden_layer(seen["observation"].ravel()) @ second
    return int(np.where(seen["action_mask"], values, -np.inf).argmax())


for _ in range(STEPS):
    rows = rng.integers(len(inputs), size=BATCH)
    hidden = hidden_layer(inputs[rows])
    # An illegal move's value is NaN, and teaches nothing.
    error = np.nan_to_num(hidden @ second - data.values[rows]) / BATCH
    blame = error @ second.T * (hidden > 0)
    second -= RATE * hidden.T @ error
    first -= RATE * inputs[rows].T @ blame
    bias -= RATE * blame.sum(axis=0)

print(noughts.audit(network))
print(noughts.match(network, "hard", seed=1))
