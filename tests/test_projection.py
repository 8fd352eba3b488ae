import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import ortho_group

from semproj import SemprojError, project


@given(st.integers(0, 10_000))
def test_scores_follow_the_papers_nine_differences(seed):
    items, low, high = np.random.default_rng(seed).normal(size=(3, 3, 8))
    axis = np.mean([b - a for a in low for b in high], axis=0)
    scores = project(items, low, high)
    assert np.diff(scores) == pytest.approx(np.diff(items @ axis) / (axis @ axis))
    assert project(low, low, high).mean() == pytest.approx(0, abs=1e-9)
    assert project(high, low, high).mean() == pytest.approx(1)


@given(st.integers(0, 10_000))
def test_scores_survive_rotating_shifting_and_scaling_the_space(seed):
    words = np.random.default_rng(seed).normal(size=(3, 4, 6))
    moved = 7 * words @ ortho_group.rvs(6, random_state=seed) + 3
    assert project(*moved) == pytest.approx(project(*words))


def test_seeds_are_projected_apart():
    items, low, high = np.random.default_rng(0).normal(size=(3, 2, 4, 6))
    assert project(items, low, high)[1] == pytest.approx(project(items[1], low[1], high[1]))


def test_poles_in_one_place_are_refused():
    with pytest.raises(SemprojError, match="no axis"):
        project(np.eye(2), np.eye(2), np.eye(2)[::-1])
