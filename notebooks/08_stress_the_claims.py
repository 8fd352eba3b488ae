# %% [markdown]
# # Stress the claims
#
# **Would we have found the same with other seeds, other anchors or another analysis?**
#
# ```{admonition} What you will learn
# - Which source of chance moves a result most.
# - Whether our anchors were a lucky choice, and how many to use.
# - Which claims survive every reasonable analysis, and what an empty axis scores.
# ```
#
# Every analysis here was declared in `data/study.yml` before it was scored. The exercises are
# exploratory.

# %%
import numpy as np
import pandas as pd

import semproj
from semproj import book, claims, plots
from semproj.claims.plots import plot_choices, plot_lines

book.start()

STUDY = "book"  # or the path of a copy that names your own ratings
SPACE = "cc"

# %% [markdown]
# ## Seeds, items or anchors?
#
# Three things could have come out otherwise: the random start of training, the items that people
# rated, and the six anchors. We vary each alone, and take the standard deviation (SD) of contextual
# projection's *r*.
#
# For other anchors, we draw three items from the bottom quarter of the ratings and three from the
# top, 200 times. These anchors are *rating-informed*, and a draw never scores its own. Each draw is
# set against the declared anchors on the same items, so that only the anchors differ.

# %%
study = semproj.load_study(STUDY)
drawn = claims.anchor_table(study)
here = drawn[drawn["space"] == SPACE]
spread = here.groupby("context", sort=False)[["sd_seeds", "sd_items", "sd_anchors"]].mean()
spread

# %% tags=["remove-cell"]
book.quote(**spread.mean())

# %% [markdown]
# Averaged over features, a new seed moves *r* by {glue:text}`sd_seeds`, new items by
# {glue:text}`sd_items` and new anchors by {glue:text}`sd_anchors`. **Seeds matter least, and anchors
# at least as much as items.** The book's intervals cover seeds and items, like the paper's. They
# describe these anchors, and not the method with any anchors.
#
# ## Were our anchors lucky?

# %% tags=["hide-input"] mystnb={"figure": {"caption": "The declared anchors among 200 drawn sets, in the CC spaces and on the same items. Each line spans 95% of the draws, and the cross is their mean.", "name": "fig-other-anchors"}, "image": {"alt": "For each of 24 features, a long line shows the range of drawn anchors. The declared anchors mostly lie within it, more often in its right half."}}
others = here.rename(columns={"r_drawn": "r", "draws_low": "ci_low", "draws_high": "ci_high"})
declared = here.assign(r=here["r_contextual"], anchors="contextual")
figure = plots.plot_by_context(pd.concat([others.assign(anchors="drawn"), declared]), hue="anchors")
figure.legends[0].get_texts()[1].set_text("declared");

# %% tags=["remove-cell"]
means = drawn.groupby(["context", "space"]).mean(numeric_only=True)
pair = means.query("space in ['cc', 'cu-matched']").groupby("context").mean()
book.quote(
    anchors_beaten=f"{here['beaten'].mean():.0%}",
    anchors_drawn=here["r_drawn"].mean(),
    anchors_declared=here["r_contextual"].mean(),
    size_beaten=f"{here['beaten'].iloc[0]:.0%}",
    **{f"drawn_lead_{c}": row["r_drawn"] - row["r_adjective"] for c, row in pair.iterrows()},
    **{
        f"declared_lead_{c}": row["r_contextual"] - row["r_adjective"] for c, row in pair.iterrows()
    },
)

# %% [markdown]
# The declared anchors beat {glue:text}`anchors_beaten` of the draws on average, with a mean *r* of
# {glue:text}`anchors_declared` against {glue:text}`anchors_drawn`. They are somewhat better than a
# typical draw, which need not be luck: they were chosen as clear examples, and a draw includes
# middling ones. The anchors for animal size, five of which are the paper's, are a poor set here.
# They beat only {glue:text}`size_beaten` of the draws.
#
# This bears on the first claim. Over the CC and size-matched spaces, the declared anchors lead the
# adjectives by {glue:text}`declared_lead_nature` for animals and
# {glue:text}`declared_lead_transportation` for vehicles. Drawn anchors lead by
# {glue:text}`drawn_lead_nature` and {glue:text}`drawn_lead_transportation`. The direction holds, but
# the size of the lead depends on choosing well.
#
# ## How many anchors, and from where?
#
# Each anchor brings its own quirks to the axis, and more anchors should average them out.

# %% mystnb={"figure": {"caption": "Mean r against the number of drawn anchors at each pole, in the first seed. A feature needs forty rated items to draw from, which few vehicle features have. All twenty anchors are always left out of the test.", "name": "fig-anchor-count"}, "image": {"alt": "In every space and both contexts, r rises steeply from one anchor to three and more slowly up to ten."}}
counts = claims.anchor_count_table(study)
curve = counts.groupby(["context", "space", "per_pole"], sort=False)["r"].mean().reset_index()
plot_lines(curve, "per_pole", "r", "space", xlabel="anchors a pole", ylabel="r with people");

# %% tags=["remove-cell"]
by_count = counts[counts["space"] == SPACE].groupby("per_pole")["r"].mean()
book.quote(one_anchor=by_count[1], three_anchors=by_count[3], ten_anchors=by_count[10])

# %% [markdown]
# In the CC spaces, one anchor a pole gives {glue:text}`one_anchor`, three give
# {glue:text}`three_anchors` and ten give {glue:text}`ten_anchors`. The paper's three are not the
# best number. If you can name more, do.
#
# Must they come from the items' own context? Four features have the same name in both, so we can
# lend each context the other's anchors, wherever a space has a word for both poles.

# %%
borrowed = claims.borrowed_table(study).query("space == @SPACE")
borrowed = borrowed.rename(columns={"r_a": "own", "r_b": "borrowed"})
borrowed.set_index(["context", "feature"])[["own", "borrowed", "verdict"]]

# %% tags=["remove-cell"]
book.quote(
    own_anchors=borrowed["own"].mean(),
    borrowed_anchors=borrowed["borrowed"].mean(),
    own_better=f"{(borrowed['verdict'] == 'better').sum()} of {len(borrowed)}",
)

# %% [markdown]
# A context's own anchors average {glue:text}`own_anchors`, and borrowed ones
# {glue:text}`borrowed_anchors`. The own anchors are clearly better in {glue:text}`own_better` cases,
# and the rest are tied. Size travels badly: what separates a tanker from a scooter is not
# what separates an elephant from a rat.
#
# ## Other analyses
#
# We made four choices that another researcher could reasonably make otherwise. So we run all
# sixteen combinations, a *multiverse* analysis {cite:p}`steegen2016`. A word is rare if the CC or
# the size-matched corpus has it under 20 times.

# %% mystnb={"figure": {"caption": "Four claims under each combination of choices, in the CC and size-matched spaces. Black dots below mark departures from the declared analysis, which is the first column. Lines are 95% intervals, and hollow marks are tied. Similarity has no second source, and cosines ignore length.", "name": "fig-choices"}, "image": {"alt": "Four panels with sixteen columns. For animals, contextual projection and the CC space stay above zero in every column. For vehicles, contextual projection stays above zero but is often tied on the second source, and the CC space is mostly tied. Concrete against subjective is tied everywhere."}}
choices = claims.choice_table(study)
plot_choices(choices);

# %% tags=["remove-cell"]
names = {"contextual": "methods", "cc": "spaces", "concrete": "kinds", "similarity:": "similarity"}
for (claim, context), rows in choices.groupby(["comparison", "context"]):
    held = f"{(rows['verdict'] == 'better').sum()} of {len(rows)}"
    book.quote(**{f"holds_{names[claim.split()[0]]}_{context}": held})
book.quote(n_reversed=(choices["verdict"] == "worse").sum())

# %% [markdown]
# Read each panel from left to right, and count the filled marks.
#
# | claim | holds for animals | holds for vehicles |
# |---|---|---|
# | contextual beats adjective projection | {glue:text}`holds_methods_nature` | {glue:text}`holds_methods_transportation` |
# | CC beats size-matched CU | {glue:text}`holds_spaces_nature` | {glue:text}`holds_spaces_transportation` |
# | the same, for similarity | {glue:text}`holds_similarity_nature` | {glue:text}`holds_similarity_transportation` |
# | concrete beats subjective | {glue:text}`holds_kinds_nature` | {glue:text}`holds_kinds_transportation` |
#
# The first two claims about animals do not depend on these choices. For vehicles, the CC space
# wins only in a few analyses, all without rare words. Had we chosen after looking, we could have
# reported either verdict. That is the case for declaring one analysis first.
#
# ## What does nothing score?
#
# Zero is too easy a baseline. We try an item's log frequency, a random direction, and an axis
# between six random items. None has a natural sign, so each gets whichever sign suits it.

# %%
baselines = claims.baseline_table(study)
levels = baselines.pivot_table("r", "method", ["context", "space"], sort=False)
levels.loc[:, (slice(None), ["cc", "cu-matched"])].sort_index(axis=1)

# %% tags=["remove-cell"]
for (context, space), column in levels.items():
    if space in ("cc", "cu-matched"):
        ending = f"{space.removeprefix('cu-')}_{context}"
        book.quote(**{f"{name.replace(' ', '_')}_{ending}": r for name, r in column.items()})

# %% [markdown]
# In the CC spaces, contextual projection is above every baseline. Two other results are sobering.
# For animals, the size-matched space ({glue:text}`contextual_matched_nature`) does no better than
# random anchors ({glue:text}`random_anchors_matched_nature`), so the CC space beat a very weak rival.
# For vehicles, frequency alone reaches {glue:text}`word_frequency_cc_transportation`, above the
# adjectives' {glue:text}`adjective_cc_transportation` and not far below the anchors'
# {glue:text}`contextual_cc_transportation`. The free sign flatters it, most of all with few items.
#
# ## Where it breaks
#
# Drawn anchors leave the test set, and they come from its ends. With 20 or 30 vehicles, what
# remains is small and has less spread, so those rows understate *r*. And the sixteen analyses share
# one corpus and many items. They are not sixteen replications.
#
# ## Exercises
#
# ```{exercise} Choose the best anchors
# :label: ex-best-anchors
# Try 500 random sets of anchors for animal size, and keep the set that does best on ten animals.
# Predict its *r* on those ten, and on all the others.
# ```
#
# ```{solution-start} ex-best-anchors
# :class: dropdown
# ```

# %%
space = semproj.load_space("nature")
people = semproj.load_ratings("thingsplus/animals/size").means
people = people[[animal in space for animal in people.index]]
vectors, rng = space.embed(people.index), np.random.default_rng(0)
ten, rest, pool = np.split(rng.permutation(len(people)), [10, 110])

sets = vectors[[rng.choice(pool, 6, replace=False) for _ in range(500)]]
scores = pd.DataFrame(semproj.project(vectors, sets[:, :3], sets[:, 3:]).T, people.index)
on_ten, on_rest = (scores.iloc[part].corrwith(people) for part in (ten, rest))
print(f"on the ten: {on_ten.max():.2f}, on the others: {on_rest[on_ten.idxmax()]:.2f}")

# %% [markdown]
# The winner looks almost perfect on the items that chose it, and falls on new ones. Anchors tuned
# on the test items would have made any space look good.
#
# ```{solution-end}
# ```
#
# ```{exercise} Average the seeds
# :label: ex-average-seeds
# The book averages *r* over seeds. Average the seeds' *scores* instead, and correlate once. From
# the SDs above, how much do you expect to gain?
# ```
#
# ```{solution-start} ex-average-seeds
# :class: dropdown
# ```

# %%
low, high = ["bird", "rabbit", "rat"], ["lion", "rhinoceros", "elephant"]
tested = people.drop(low + high, errors="ignore")
by_seed = pd.DataFrame(
    [
        semproj.project(seed.embed(tested.index), seed.embed(low), seed.embed(high))
        for seed in semproj.load_seeds("nature")
    ],
    columns=tested.index,
).T
print(f"mean of r: {by_seed.corrwith(tested).mean():.2f}")
print(f"r of the mean score: {by_seed.mean(axis=1).corr(tested):.2f}")

# %% [markdown]
# Very little. The seeds read the same text, so they make much the same mistakes. An hour is better
# spent on more anchors than on more seeds.
#
# ```{solution-end}
# ```
#
# ## Take-aways
#
# - Anchors and items move *r* several times as far as seeds do.
# - Use as many anchors as you can, from the items' own context.
# - The claims about method and corpus are sturdy for animals. The corpus claim for vehicles turns
#   on the analysis.
# - Compare an axis with random anchors and with word frequency, and not just with zero.
