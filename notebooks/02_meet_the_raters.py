# %% [markdown]
# # Meet the raters
#
# **Whose ratings do we predict, and how well could any model predict them?**
#
# ```{admonition} What you will learn
# - Where the book's human ratings come from, and how they differ from the paper's.
# - What a noise ceiling is, and how to estimate one.
# - Why agreement between two surveys is a humbler yardstick.
# ```

# %%
import matplotlib.pyplot as plt
import numpy as np

import semproj
from semproj import book, style
from semproj.study import ratings_table

book.start()

STUDY = "book"  # or the path of your own study file

# %% [markdown]
# ## Who rated what
#
# {cite:t}`iordan2022` had people rate ten animals and ten vehicles on twelve features each. We do
# not have those ratings. This is therefore a *conceptual* replication: the same questions, put to
# ratings that six other groups collected for their own ends.
#
# | source | what people did | kept as |
# |---|---|---|
# | THINGSplus {cite:p}`stoinski2024` | rated the size and other properties of things | mean, SD and count |
# | Leuven {cite:p}`dedeyne2008` | answered yes or no, in Dutch | each of four raters |
# | Sudre {cite:p}`sudre2012,toneva2020` | answered questions from 1 to 5 | one value |
# | Binder {cite:p}`binder2016` | rated attributes of words | means |
# | Osherson {cite:p}`osherson1991,kemp2006` | rated attributes of mammals | group values |
# | Lancaster {cite:p}`lynott2020` | rated how strongly each sense is involved | means |
#
# The two *contexts* are nature and transportation. Each has six concrete and six subjective
# features. The file `data/study.yml` gives each feature a source, chosen for its items, spread and
# reliability, and never for how well a model scores.

# %%
study = semproj.load_study(STUDY)
table = ratings_table(study)
table.set_index(["context", "kind", "feature"])[["source", "n_items", "tied"]]

# %% tags=["remove-cell"]
sizes = table.groupby("context", sort=False)["n_items"]
book.quote(
    fewest_animals=sizes.min().iloc[0],
    most_animals=sizes.max().iloc[0],
    fewest_vehicles=sizes.min().iloc[-1],
    most_vehicles=sizes.max().iloc[-1],
    most_tied=f"{table['tied'].max():.0%}",
    most_tied_feature=table.loc[table["tied"].idxmax(), "feature"],
)

# %% [markdown]
# A feature has {glue:text}`fewest_animals` to {glue:text}`most_animals` animals, but only
# {glue:text}`fewest_vehicles` to {glue:text}`most_vehicles` vehicles. Expect wide intervals for
# transportation. `tied` is the share of items that have the commonest rating. It reaches
# {glue:text}`most_tied` for {glue:text}`most_tied_feature`, so a few items carry that feature.
#
# We could not check our list of features against the paper's text, and some are stand-ins. No
# source rates how interesting things are, so we use *arousal*. None has enough spread in a
# vehicle's elevation, so we use *loudness*. *Personalness* is "do you use it daily?".
#
# ## The noise ceiling
#
# A mean rating is the truth plus the noise of a few raters. Even a perfect model cannot predict
# the noise. The *reliability* of the means is the share of their variance that is not noise, and
# the best correlation to expect is its square root:
#
# $$
# \text{ceiling} = \sqrt{1 - \frac{\text{variance of a mean's error}}{\text{variance between items}}}.
# $$
#
# We can estimate it by splitting the raters. If two halves agree at $r$, the whole group has
# reliability $2r / (1 + r)$, by the Spearman–Brown formula.

# %%
cute = semproj.load_ratings("leuven/animals/is cute")
first, second = cute.by_rater.iloc[:, :2].mean(axis=1), cute.by_rater.iloc[:, 2:].mean(axis=1)
r = first.corr(second)

print(f"two raters against the other two: r = {r:.2f}")
print(f"ceiling from this one split:          {np.sqrt(2 * r / (1 + r)):.2f}")
print(f"ceiling from all the variance:        {cute.ceiling():.2f}")

# %% [markdown]
# The package uses the variance formula, which does not depend on one split. It needs single
# raters or standard deviations, which only Leuven and THINGSplus give. We leave the other ceilings
# blank.
#
# Most features were also rated in a second survey. How well the two agree is another yardstick,
# and it needs only means.

# %% tags=["hide-input"] mystnb={"figure": {"caption": "How well people predict people. A missing bar means that the source allows no ceiling, and a missing dot that there is no second source.", "name": "fig-ceilings"}, "image": {"alt": "Two panels list the 24 features. Noise ceilings, where known, are high. Agreement between two surveys is lower and varies widely."}}
contexts = table.groupby("context", sort=False)
fig, axes = plt.subplots(len(contexts), figsize=(style.WIDTH, 7), sharex=True, squeeze=False)
for ax, (context, rows) in zip(axes.flat, contexts, strict=True):
    ax.barh(rows["feature"], rows["ceiling"].fillna(0), color=style.FAINT, label="noise ceiling")
    ax.plot(rows["agreement"], rows["feature"], "o", color=style.INK, label="second survey")
    ax.set(title=context, xlim=(-0.05, 1), ylim=(len(rows) - 0.5, -0.5))
ax.set_xlabel("r")
fig.legend(*ax.get_legend_handles_labels(), loc="outside upper center", ncols=2);

# %% tags=["remove-cell"]
worst = table.sort_values("agreement").iloc[0]
book.quote(
    lowest_ceiling=table["ceiling"].min(),
    median_ceiling=table["ceiling"].median(),
    median_agreement=table["agreement"].median(),
    worst=f"{worst['context']} {worst['feature']}",
    worst_agreement=worst["agreement"],
)

# %% [markdown]
# The ceilings are high: the median is {glue:text}`median_ceiling`, and the lowest
# {glue:text}`lowest_ceiling`. Rater noise will not excuse a poor model. Agreement between surveys
# is lower, with a median of {glue:text}`median_agreement`. For {glue:text}`worst` it is only
# {glue:text}`worst_agreement`.
#
# ## Where it breaks
#
# A ceiling covers noise between raters of *one* question. It says nothing of the wording, the
# language or the scale, and the gap between the bars and the dots shows how much those matter.
# "Cute" here means what four Dutch speakers said yes to.
#
# The ceiling also depends on the items. It falls when they are more alike, because less of their
# variance is real.
#
# ## Exercises
#
# ```{exercise} Narrow the range
# :label: ex-range
# THINGSplus rated how heavy things are. Predict how the ceiling changes if you keep only the
# middle third of the animals. Then try it with `subset`.
# ```
#
# ```{solution-start} ex-range
# :class: dropdown
# ```

# %%
heavy = semproj.load_ratings("thingsplus/animals/heavy")
middle = np.array_split(heavy.means.sort_values().index, 3)[1]
print(f"all animals: {heavy.ceiling():.2f}, the middle third: {heavy.subset(middle).ceiling():.2f}")

# %% [markdown]
# The noise in each mean stays about the same while the spread between items shrinks, so the
# ceiling falls. Every model's *r* falls for the same reason. Compare correlations only on the same
# items.
#
# ```{solution-end}
# ```
#
# ```{exercise} How many raters?
# :label: ex-raters
# With $k$ times as many raters, reliability $\rho$ becomes $k\rho / (1 + (k - 1)\rho)$. How many
# raters would lift the ceiling for cuteness to .98? Guess first.
# ```
#
# ```{solution-start} ex-raters
# :class: dropdown
# ```

# %%
now, wanted = cute.reliability(), 0.98**2
k = wanted * (1 - now) / (now * (1 - wanted))
print(f"{np.ceil(k * cute.by_rater.shape[1]):.0f} raters")

# %% [markdown]
# Noise shrinks with the square root of the raters, so the last few hundredths cost the most. For
# testing a model, more items are usually the better buy.
#
# ```{solution-end}
# ```
#
# ## Take-aways
#
# - Our ratings are independent of the paper's, with more items and less uniform questions.
# - The noise ceiling is the best *r* to hope for. Where we can estimate it, it is high.
# - Two surveys of the "same" feature agree less well than the ceilings suggest.
