"""Spreads the parts of a long proof over a Dask cluster.

    pip install "dask[distributed]"
    python examples/dask_proof.py 9,7,5 parts
    noughts-check parts

With no --scheduler it starts two workers on this machine. Every worker needs
`noughts` on its path, and must see the folder under the same name. A part
whose worker or process dies is tried again. If this script dies, run it again.
"""

import argparse
import subprocess
import sys
from collections import Counter
from pathlib import Path

from distributed import Client, Future, wait

TRIES = 4


def output_of(command: list[str]) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def work_through(client: Client, solve: list[str]) -> None:
    running: dict[str, Future[str]] = {}
    answered: Counter[str] = Counter()
    while wanted := output_of([*solve, "--list-parts"]).split():
        # A shared disk may be slow to show a file, so a part may be answered twice.
        if lost := [part for part in wanted if answered[part] == TRIES]:
            sys.exit(f"The workers did {lost[0]}, but it is not in the folder here. Do they share it?")
        print(f"At least {len(wanted)} parts are left.", flush=True)
        # Dask forgets a task when its future is dropped, so unwanted parts are not begun.
        running = {
            part: running.get(part)
            or client.submit(output_of, [*solve, "--part", part], pure=False, retries=TRIES - 1)
            for part in wanted
        }
        wait(list(running.values()), return_when="FIRST_COMPLETED")
        for part in [part for part, future in running.items() if future.done()]:
            if error := running.pop(part).exception():
                sys.exit(f"{part} failed again and again: {error}")
            answered[part] += 1


def main() -> None:
    parser = argparse.ArgumentParser(description="Prove a game on a Dask cluster")
    parser.add_argument("game", help="such as 9,7,5")
    parser.add_argument("folder", type=Path, help="where the parts are kept")
    parser.add_argument("--scheduler", help="the address of a running Dask scheduler")
    args = parser.parse_args()
    solve = ["noughts", "solve", "--game", args.game, "--parts", str(args.folder.resolve())]
    local = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with Client(args.scheduler) if args.scheduler else Client(**local) as client:
        work_through(client, solve)
    # With every part done, this binds them together.
    print(output_of(solve), end="")


if __name__ == "__main__":
    main()
