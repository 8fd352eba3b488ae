# %% [markdown]
# # Similarity from features
#
# **Do twelve named features predict similarity better than the whole vector?**
#
# In their third experiment, {cite:t}`iordan2022` reduced each space to its twelve projected
# features, and regressed similarity on the distances along them. That improved their CU spaces. We
# declared the model, its penalty and its controls in advance. The last section is exploratory.

# %%
import pandas as pd

import semproj
from semproj import book, claims, plots

book.start()

STUDY = "book"  # or the path of a copy that names your own ratings

# %% [markdown]
# ## The model
#
# Let $s_{ik}$ be item $i$'s score on feature $k$. The predicted similarity of two items is
#
# $$
# \sum_{k=1}^{12} w_k \, \lvert s_{ik} - s_{jk} \rvert,
# $$
#
# with weights fitted by ridge regression in each category. A fitted model can memorise that bats
# are unlike everything. So each pair is predicted by a fit that saw **neither** of its items, and
# items that serve as anchors are left out.
#
# Three controls get the same regression: the space's raw dimensions, twelve random directions, and
# twelve axes between the same anchors, shuffled among the poles.

# %%
study = semproj.load_study(STUDY)
table = claims.regression_table(study)

# %% tags=["hide-input"] mystnb={"figure": {"caption": "Cosine and four regressions against rated similarity, averaged over categories. Lines are 95% intervals over items and seeds, with the fitted predictions held fixed.", "name": "fig-regression"}, "image": {"alt": "For animals, cosine is best or nearly best in the CC and web spaces, and every model is near zero in the two small general spaces. For vehicles, the projected features are level with or a little above cosine, and random directions are far lower."}}
models = plots.both_sides(table).drop_duplicates(["context", "space", "side"])
plots.plot_by_context(
    models.sort_values("side", key=lambda s: s != "cosine", kind="stable"), "side", "space"
);

# %%
against_cosine = table[table["b"] == "cosine"]
gains = against_cosine.assign(gain=against_cosine.apply(book.with_interval, axis=1))
gains.set_index(["space", "context"])["gain"].unstack(sort=False).rename_axis(
    columns="gain over cosine"
)

# %% tags=["remove-cell"]
for space, rows in table.groupby("space"):
    name = space.removeprefix("cu-")
    book.quote_comparison(rows, "projected features vs cosine", f"regression_{name}")
matched = table[table["space"] == "cu-matched"]
book.quote_comparison(matched, "projected features vs random directions", "over_random")
book.quote_comparison(matched, "projected features vs shuffled anchors", "over_shuffled")
book.quote_comparison(matched, "projected features vs raw dimensions", "over_raw")

# %% [markdown]
# The declared test is in the size-matched CU space. There the features gain
# {glue:text}`regression_matched_nature` over cosine for animals, and
# {glue:text}`regression_matched_transportation` for vehicles. **We cannot show the paper's
# improvement in either context.** For animals, the features do worse than cosine in the two spaces
# that know anything about them.
#
# For vehicles, the features in that space beat random directions by
# {glue:text}`over_random_transportation`. But they are tied with the raw dimensions, at
# {glue:text}`over_raw_transportation`, and with the shuffled anchors, at
# {glue:text}`over_shuffled_transportation`. Much of their worth seems to lie in being axes between
# vehicles, whatever the axes are called.
#
# ## Why might it fail?
#
# Our animals are compared within a category. Furriness and aquaticness set a bear apart from a
# turtle, as among the paper's items, but say little about two birds. The penalty could also be
# wrong, so we vary it in the web vectors.

# %%
found = {}
for penalty in [1, 10, 100]:
    settings = study.further.model_copy(update={"penalty": penalty})
    varied = study.varied({"web": "web"}).model_copy(update={"further": settings})
    rows = claims.regression_table(varied).query("b == 'cosine'")
    found[penalty] = rows.set_index("context")["difference"]
pd.DataFrame(found).rename_axis(index="gain over cosine", columns="penalty")

# %% [markdown]
# A penalty ten times as large or as small does not rescue the animals.
#
# ## Take-aways
#
# - On items that the fit never saw, twelve features do not clearly beat cosine in any space.
# - Random directions are a weak control. Shuffled anchors are a much stronger one.
