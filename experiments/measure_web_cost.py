"""What the shipped `web` costs in mean r, against all of en_core_web_lg at full precision.

python -m experiments.measure_web_cost PATH/TO/en_core_web_lg
"""

import sys
from pathlib import Path

import pandas as pd

from semproj import load_study
from semproj.files import DATA, write_csv
from semproj.scoring import score_study
from semproj.study import feature_table


def main(full_model: str) -> None:
    spaces = {"shipped": "web", "full": str(Path(full_model).resolve())}
    tables = [
        feature_table(score_study(load_study(name).varied(spaces))).assign(study=name)
        for name in ("book", "richie")
    ]
    means = pd.concat(tables).pivot_table("r", ["study", "method"], "space")
    costs = means.assign(cost=means["full"] - means["shipped"]).reset_index()
    write_csv(costs, DATA / "results" / "web_cost.csv")
    print(costs.to_string())


if __name__ == "__main__":
    main(sys.argv[1])
