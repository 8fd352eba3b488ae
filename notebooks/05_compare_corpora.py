# %% [markdown]
# # Domain text or general text?
#
# **Does a space that has read only about animals know animals better?**
#
# ```{admonition} What you will learn
# - Whether CC spaces beat CU spaces of the same size, the paper's central claim.
# - How they fare against far more general text.
# - How the choice of space and the choice of method combine.
# ```

# %%
import numpy as np

import semproj
from semproj import book, plots
from semproj.comparisons import compare, declared_contrasts
from semproj.scoring import score_study
from semproj.study import feature_table

book.start()

STUDY = "book"  # or the path of your own study file, with two spaces or more

# %% [markdown]
# ## The same amount of text
#
# The paper found CC spaces better on 13 of 24 features, tied on 9 and worse on 2. Our declared
# test sets each CC space against general text of the same size. It averages over the two methods,
# on the items that both spaces know.

# %%
study = semproj.load_study(STUDY)
scored = score_study(study)
cc, *others = study.spaces
differences, comparisons = compare(scored, declared_contrasts(list(study.spaces))[3:])

# %% mystnb={"figure": {"caption": "CC against size-matched CU spaces. Left: each space's r with people. Right: their paired difference, hollow where it is tied. Lines are 95% intervals over items and seeds.", "name": "fig-spaces"}, "image": {"alt": "For animals, the CC dot lies right of the CU dot on nearly every feature, often by a wide margin. For vehicles, the two dots are close and the differences straddle zero."}}
plots.plot_comparison(differences, f"{cc} vs {others[0]}");

# %% tags=["remove-cell"]
for other in others:
    book.quote_comparison(comparisons, f"{cc} vs {other}", other.removeprefix("cu-"))

# %% [markdown]
# The two panels tell different stories. For animals, the CC space is ahead by
# {glue:text}`matched_nature` on average, and the general sample barely predicts anything. For
# vehicles, the difference is {glue:text}`matched_transportation`. **The claim holds for animals,
# and we cannot show it for vehicles.** The count is {glue:text}`matched_counts`, or
# {glue:text}`matched_counts_bh` after correction.
#
# ## More general text
#
# In practice, general text is plentiful. `cu-general` has all of ours, three to four times as much
# as a CC corpus. `web` is spaCy's `en_core_web_lg`, trained on web-scale text.

# %%
book.summary(comparisons, *(f"{cc} vs {other}" for other in others))

# %% [markdown]
# For animals, the lead shrinks to {glue:text}`general_nature` against all our general text, and to
# {glue:text}`web_nature` against the web vectors. A few million well-chosen words draw level with a
# far larger corpus. They do not beat it.
#
# ## Space and method together
#
# The paper's best recipe is contextual projection in a CC space. Here are the four cells.

# %% mystnb={"figure": {"caption": "Mean r over each context's features for the two spaces and two methods, on the same items, with 95% intervals.", "name": "fig-cells"}, "image": {"alt": "For animals, contextual projection in the CC space is clearly the best of four cells. For vehicles, contextual projection is about equally good in both spaces, and adjective projection is lower in both."}}
plots.plot_cells(comparisons);

# %%
cells = [name for name in comparisons["comparison"].unique() if " contextual vs " in name]
book.summary(comparisons, *cells)

# %% tags=["remove-cell"]
for name, cell in zip(["best_method", "best_space", "best_both"], cells, strict=True):
    book.quote_comparison(comparisons, cell, name)

# %% [markdown]
# For animals, the paper's recipe beats each of the other three. For vehicles it beats both
# adjective cells, but is tied with contextual projection in general text
# ({glue:text}`best_space_transportation`). There the method matters, and the corpus hardly does.
#
# ## How good is that?
#
# Two other measures help to read an *r*. *Order consistency* is the share of pairs of items that
# the scores put in people's order, where guessing gets half. `r_adjusted` is *r* as a share of the
# noise ceiling, for the features that have one.

# %%
features = feature_table(scored)
contextual = features[features["method"] == "contextual"]
measures = contextual.groupby(["context", "space"], sort=False)[["r", "r_adjusted", "order_consistency"]]
measures.mean()

# %% tags=["remove-cell"]
book.quote(best_order=f"{measures.mean()['order_consistency'].max():.0%}")

# %% [markdown]
# They tell the same story as *r*. Even the best space orders only {glue:text}`best_order` of the
# pairs as people do.
#
# ## Where it breaks
#
# A comparison can use only the items that both spaces know, and the small general sample lacks
# many.

# %%
totals = features.groupby(["context", "space"], sort=False)[["n_items", "n_rated"]].sum()
(totals["n_items"] / totals["n_rated"]).unstack(sort=False).rename_axis(columns="share known")

# %% [markdown]
# So the test leaves out the rarest items, where domain text should help most. And with so few
# vehicles, the interval for transportation still allows a modest advantage.
#
# ## Exercises
#
# ```{exercise} Look at single features
# :label: ex-single-features
# Plot contextual projection in all four spaces, from `features`. On which animal features do you
# expect the size-matched space to fail completely? Think of what general text says about animals.
# ```
#
# ```{solution-start} ex-single-features
# :class: dropdown
# ```

# %% mystnb={"figure": {"caption": "Contextual projection in each space, on all the items that the space knows, with 95% intervals.", "name": "fig-all-spaces"}, "image": {"alt": "For animals, the size-matched space lies near zero on most features while the CC and web spaces lie far to the right. For vehicles, the four spaces overlap."}}
plots.plot_by_context(contextual, hue="space");

# %% [markdown]
# It fails on furriness and aquaticness, which the CC space gets well. General text seldom says
# whether an animal has fur or lives in water, and it uses many animals' names for other things.
#
# ```{solution-end}
# ```
#
# ```{exercise} The wrong domain
# :label: ex-wrong-domain
# Perhaps any narrow text helps. Predict how the transportation space rates the size of the
# paper's ten animals, then look.
# ```
#
# ```{solution-start} ex-wrong-domain
# :class: dropdown
# ```

# %%
people = semproj.load_ratings("thingsplus/animals/size").means
animals = semproj.load_study().contexts["nature"].paper_items
for name in ["nature", "transportation"]:
    space = semproj.load_space(name)
    known = [animal for animal in animals if animal in space]
    poles = space.embed(["bird", "rabbit", "rat"]), space.embed(["lion", "elephant"])
    r = np.corrcoef(people[known], semproj.project(space.embed(known), *poles))[0, 1]
    print(f"{name}: r = {r:.2f} on {len(known)} animals")

# %% [markdown]
# The wrong domain does worse. Ten items give a very rough *r*, though:
# [](07_predict_similarity.ipynb) crosses the two contexts properly.
#
# ```{solution-end}
# ```
#
# ## Take-aways
#
# - For animals, domain text beats the same amount of general text by a wide margin.
# - For vehicles, we find no clear difference.
# - Ready-made web vectors do as well as our CC spaces, with no training at all.
