# %% [markdown]
# # Concrete or subjective?
#
# **Is size easier to read from text than cuteness?**
#
# ```{admonition} What you will learn
# - How to test a difference between two groups of features, by permutation.
# - Why the features, and not the items, are the sample here.
# - How to check a result for a confound.
# ```

# %%
import numpy as np
import scipy.stats

import semproj
from semproj import book, plots
from semproj.comparisons import compare_kinds
from semproj.scoring import score_study
from semproj.study import feature_table

book.start()

STUDY = "book"  # or the path of your own study file, with each feature's kind

# %% [markdown]
# ## The two kinds
#
# Half of each context's features are *concrete*, such as size and speed. The others are
# *subjective*, such as cuteness and comfort. The paper predicted concrete features better: mean
# *r* was .570 against .517 over all spaces, and .663 against .530 in CC spaces.

# %%
features = feature_table(score_study(semproj.load_study(STUDY)))
first_space = features["space"].iloc[0]

# %% mystnb={"figure": {"caption": "Each feature in the CC spaces, by both methods, with 95% intervals over items and seeds. Concrete features are above the line in each panel, and subjective ones below it.", "name": "fig-kinds-features"}, "image": {"alt": "Among animals, concrete features mostly have higher correlations than subjective ones. Among vehicles, both kinds range from about zero to high."}}
in_cc = features[features["space"] == first_space]
figure = plots.plot_by_context(in_cc, hue="method")
for ax, (_, rows) in zip(figure.axes, in_cc.groupby("context", sort=False), strict=True):
    ax.axhline(rows.query("kind == 'concrete'")["feature"].nunique() - 0.5, color="black", lw=0.8)

# %% [markdown]
# Among animals, the concrete features mostly do better, though edibility and humanness do well too.
# Among vehicles there is no pattern: cost is concrete and fails, while skill is subjective and
# works. Here are all four spaces.

# %% mystnb={"figure": {"caption": "Each dot is one feature's r, averaged over the two methods. Bars are the means of the two kinds.", "name": "fig-kinds"}, "image": {"alt": "In each of four spaces the dots of concrete and subjective features overlap widely. The concrete mean is somewhat higher in most."}}
plots.plot_kinds(features);

# %% [markdown]
# ## A permutation test
#
# The gap between the bars is small beside the spread of the dots. More items would not change
# that, since the claim is about features, and we have twelve of each kind. If kind did not matter,
# we could shuffle the labels. So we shuffle them within each context, and count how often chance
# gives a gap as large as ours.

# %%
table = features.groupby(["context", "kind", "feature"], as_index=False)["r"].mean()
is_concrete = (table["kind"] == "concrete").to_numpy()


def gap(r):
    return r[is_concrete].mean() - r[~is_concrete].mean()


rng = np.random.default_rng(0)
by_context = [rows["r"].to_numpy() for _, rows in table.groupby("context")]
shuffled = [gap(np.concatenate([rng.permutation(r) for r in by_context])) for _ in range(10_000)]
observed = gap(table["r"].to_numpy())
print(f"gap = {observed:.2f}, p = {np.mean(np.abs(shuffled) >= abs(observed)):.2f}")

# %% [markdown]
# `compare_kinds` runs that test for all spaces and for the CC spaces, and in each context.

# %%
kinds = compare_kinds(features).set_index(["control", "spaces", "context"]).sort_index()
kinds.loc["none"]

# %% tags=["remove-cell"]
for (control, spaces, context), row in kinds.iterrows():
    name = f"{control.split()[-1]}_{spaces}_{context}"
    book.quote(**{f"{name}_{column}": row[column] for column in kinds.columns[:4]})

# %% [markdown]
# Over all spaces, concrete features score {glue:text}`none_all_all_concrete` and subjective ones
# {glue:text}`none_all_all_subjective` (*p* = {glue:text}`none_all_all_p`). In CC spaces they score
# {glue:text}`none_cc_all_concrete` and {glue:text}`none_cc_all_subjective`
# (*p* = {glue:text}`none_cc_all_p`). **The direction is the paper's, but chance could easily give a
# gap of this size.** Nearly all of it comes from the animals.
#
# ## Where it breaks
#
# Our features come from different surveys, and subjective ratings are noisier. Either could make a
# gap, or hide one. So we also compare kinds *within* a source, and after dividing each *r* by its
# noise ceiling. Both controls lose features.

# %%
kinds.xs("all", level="context").drop("none")

# %% [markdown]
# Within sources, the gap is {glue:text}`source_all_all_difference`
# (*p* = {glue:text}`source_all_all_p`). Against ceilings, it is
# {glue:text}`ceiling_all_all_difference` (*p* = {glue:text}`ceiling_all_all_p`). Neither control
# reverses it, and neither settles it.
#
# ## Exercises
#
# ```{exercise} A test that flatters
# :label: ex-flatter
# `features` has eight rows for each feature: four spaces by two methods. Run a *t*-test on all the
# rows, concrete against subjective. Why is its *p* smaller, and why is it wrong?
# ```
#
# ```{solution-start} ex-flatter
# :class: dropdown
# ```

# %%
groups = [rows["r"] for _, rows in features.groupby("kind")]
print(f"p = {scipy.stats.ttest_ind(*groups).pvalue:.2f}")

# %% [markdown]
# It counts each feature eight times, as if the eight were independent. They share their ratings
# and their endpoints, so a hard feature is hard in most of them.
#
# ```{solution-end}
# ```
#
# ```{exercise} How many features?
# :label: ex-how-many-features
# Suppose that our gap $d$ is real, and that features vary with standard deviation $s$. A test with
# 80% power needs about $16 s^2 / d^2$ features of each kind. Guess the number, then compute it.
# ```
#
# ```{solution-start} ex-how-many-features
# :class: dropdown
# ```

# %%
variance = table.groupby("kind")["r"].var().mean()
print(f"about {round(16 * variance / observed**2, -1):.0f} features of each kind")

# %% [markdown]
# That is several times what we, or the paper, had. A study of this size could not be expected to
# decide the question.
#
# ```{solution-end}
# ```
#
# ## Take-aways
#
# - Concrete features are predicted a little better, as in the paper, but not reliably so.
# - Features of one kind differ far more than the two kinds do.
# - Resample or permute the thing that the claim is about. Here that is the feature.
