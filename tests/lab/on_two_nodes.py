"""Run by `test_ray.py` inside a network namespace. It prints what came of each run."""

import json
import subprocess
import sys

from blackace.lab.arena import Contest, run_contest
from blackace.lab.ray_cluster import ray_cluster
from blackace.lab.standings import standing_of
from harness.programs import BLACKACE
from harness.ray_nodes import ADDRESS, two_nodes

with two_nodes() as kill_the_second:
    small = ["--set", "width=32", "--set", "batch_size=256", "--set", "batches=2", "--deals", "2"]
    train = [*BLACKACE, "train", sys.argv[1], "--rounds", "60", *small, "--ray", ADDRESS]
    subprocess.run(train, check=True, stdout=sys.stderr)
    with ray_cluster(ADDRESS) as cluster:
        results = []
        for deal in run_contest(Contest(("greedy", "random"), deals=120, seed=1), 1, cluster):
            results.append(deal)
            if len(results) == 20:
                kill_the_second()
        found = standing_of(0, results).overall
        print(json.dumps({"cores": cluster.cores, "points": found.points, "margin": found.margin}))
