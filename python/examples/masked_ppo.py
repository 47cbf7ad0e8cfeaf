"""A masked PPO agent climbs the levels. It needs `pip install sb3-contrib`, and some minutes."""

import gymnasium
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

import noughts

STEPS, MOST_ROUNDS = 20_000, 10
# It moves up once it loses at most so many games in a hundred.
LEVELS = {"easy": 5, "medium": 5, "hard": 2, "expert": 0}


def games_against(opponent: str) -> DummyVecEnv:
    return DummyVecEnv([lambda: gymnasium.make("noughts.envs:Noughts-v0", opponent=opponent, side="random")] * 8)


model = MaskablePPO(
    "MultiInputPolicy", games_against("easy"), n_steps=128, batch_size=256, learning_rate=1e-3, ent_coef=0.02, seed=1
)


def agent(position: noughts.Position) -> int:
    seen = noughts.observe(position)
    action, _ = model.predict(seen, action_masks=seen["action_mask"], deterministic=True)
    return int(action)


for level, most_losses in LEVELS.items():
    model.set_env(games_against(level))
    for _ in range(MOST_ROUNDS):
        model.learn(STEPS, reset_num_timesteps=False)
        result = noughts.match(agent, level, games=100, seed=1)
        print(f"{model.num_timesteps:,} steps, {level}: won {result.wins}, drew {result.draws}, lost {result.losses}")
        if result.losses <= most_losses:
            break

print(noughts.audit(agent))
