import numpy as np
import pandas as pd
import pytest

from semproj import Ratings


def simulated(n_items=3000, n_raters=6):
    rng = np.random.default_rng(0)
    truth = rng.normal(size=n_items)
    noise = 2 * rng.normal(size=(n_items, n_raters)) + rng.normal(size=n_raters)
    return truth, pd.DataFrame(truth[:, None] + noise)


def test_reliability_without_blanks_is_cronbachs_alpha():
    table = simulated(30)[1]
    alpha = 6 / 5 * (1 - table.var().sum() / table.sum(axis=1).var())
    assert Ratings.from_raters("x", table).reliability() == pytest.approx(alpha)


@pytest.mark.parametrize("blank", [0, 0.001, 0.35])
def test_the_ceiling_is_what_the_truth_scores(blank):
    truth, table = simulated()
    table += [0, 0, 0, 3, 3, 3]  # generous raters
    table = table.mask(np.random.default_rng(1).random(table.shape) < blank)
    ratings = Ratings.from_raters("x", table)
    reached = np.corrcoef(truth[ratings.items], ratings.means)[0, 1]
    assert ratings.ceiling() == pytest.approx(reached, abs=0.025)


def test_ceiling_from_standard_errors_and_from_nothing():
    means = pd.Series([1.0, 3, 5])
    assert Ratings("x", means, errors=pd.Series([1.0] * 3)).reliability() == pytest.approx(0.75)
    assert np.isnan(Ratings("x", means).ceiling())
