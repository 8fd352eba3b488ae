# %% [markdown]
# # Try other domains
#
# **Does projection work beyond animals and vehicles?**
#
# {cite:t}`richie2019` had people rate 200 items on two dimensions in each of seven domains, from
# foods to famous people. We project them in the `web` space. Their adjectives were fixed before we
# scored anything, and so was the rule for drawing anchors. The comparison between the two is
# exploratory.

# %%
import pandas as pd

import semproj
from semproj import book, claims, plots
from semproj.files import DATA

book.start()

STUDY = "richie"

# %% [markdown]
# ## Adjectives, ours beside theirs
#
# They used the same adjectives in other vectors, trained on Google News. A phrase that has no
# vector of its own is the mean of its words.

# %%
study = semproj.load_study(STUDY)
published = pd.read_csv(DATA / "published" / "richie2019.csv")
ours = semproj.run_study(study)["features"].merge(published)
ours["dimension"] = ours["context"] + ": " + ours["feature"]

# %% tags=["hide-input"] mystnb={"figure": {"caption": "Adjective projection on 14 dimensions, with 95% intervals over items, beside the figures that Richie and colleagues report.", "name": "fig-richie"}, "image": {"alt": "Fourteen rows, each with our correlation and the published one. Both range from about zero to about .6, and often differ within a row."}}
theirs = ours[["dimension"]].assign(r=ours["adjective"], method="published")
plots.plot_intervals(pd.concat([ours, theirs]), "dimension", "method");

# %% tags=["remove-cell"]
book.quote(
    richie_adjective=ours["r"].mean(),
    richie_published=ours["adjective"].mean(),
    richie_agreement=ours["r"].corr(ours["adjective"]),
    richie_gap=(ours["r"] - ours["adjective"]).abs().mean(),
    richie_useless=(ours["ci_low"] <= 0).sum(),
    richie_ridge=ours["ridge"].mean(),
    richie_ceiling=ours["ceiling"].min(),
)

# %% [markdown]
# Our mean *r* is {glue:text}`richie_adjective`, and theirs is {glue:text}`richie_published`. Single
# dimensions agree less well: the two sets of figures correlate at {glue:text}`richie_agreement`,
# and differ by {glue:text}`richie_gap` on average. For {glue:text}`richie_useless` of the 14, our
# interval holds zero. The raters are not to blame, since the lowest noise ceiling is
# {glue:text}`richie_ceiling`.
#
# ## Anchors instead
#
# Nobody has declared anchors for these domains. So we draw three from the bottom quarter of the
# ratings and three from the top, 200 times, and score the other items.

# %%
drawn = claims.anchor_table(study)
drawn["dimension"] = drawn["context"] + ": " + drawn["feature"]

# %% tags=["hide-input"] mystnb={"figure": {"caption": "Contextual projection with drawn anchors, beside adjective projection on the same items. Each line spans 95% of the draws.", "name": "fig-richie-anchors"}, "image": {"alt": "Fourteen rows. In most, the mean of the drawn anchors lies to the right of the adjectives. Hedonic goods and tasty foods are the clear exceptions."}}
anchored = drawn.rename(columns={"r_drawn": "r", "draws_low": "ci_low", "draws_high": "ci_high"})
adjectives = drawn[["dimension"]].assign(r=drawn["r_adjective"], method="adjective")
plots.plot_intervals(
    pd.concat([anchored.assign(method="contextual"), adjectives]), "dimension", "method"
);

# %% tags=["remove-cell"]
book.quote(
    richie_contextual=drawn["r_drawn"].mean(),
    richie_wins=(drawn["r_drawn"] > drawn["r_adjective"]).sum(),
    richie_worst=drawn["r_drawn"].min(),
)

# %% [markdown]
# Anchors reach a mean *r* of {glue:text}`richie_contextual`, and are ahead on
# {glue:text}`richie_wins` of the 14 dimensions. They also fail less badly: their weakest mean is
# {glue:text}`richie_worst`. But the lines are long, so one choice of six anchors can be much worse
# than that.
#
# The contest is not even. These anchors are *rating-informed*: they bring six facts about the
# ratings, and the adjectives bring none. More facts help more. Richie and colleagues fitted a ridge
# regression to all the ratings but the one predicted, and report {glue:text}`richie_ridge`.
#
# ## Take-aways
#
# - Adjective projection replicates on average, but one dimension's *r* depends much on the vectors.
# - Objects tend to make better endpoints than adjectives in these domains too.
