# %% [markdown]
# # Predict similarity
#
# **Does domain text also tell us which things people find alike?**
#
# ```{admonition} What you will learn
# - How to test a space on similarity, with no axis at all.
# - Why the interval must resample items, and not pairs.
# - What happens in the wrong domain, and in a mixture of two.
# ```
#
# This is the paper's first experiment. Its analyses were declared in `data/study.yml` before they
# were scored. The exercises are exploratory.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

import semproj
from semproj import book, claims, plots, stats
from semproj.claims.plots import plot_lines
from semproj.files import DATA

book.start()

STUDY = "book"  # or the path of a copy that names your own ratings

# %% [markdown]
# ## Pairs
#
# In the Leuven norms {cite:p}`dedeyne2008`, people rated every pair within a category from 1 to 20.
# A space's prediction for a pair is the cosine of its two vectors. Here are the mammals.

# %%
raters = semproj.load_study().similarity("nature", "mammals")  # a table for each rater
mammals = list(raters[0].index)
i, j = np.triu_indices(len(mammals), 1)  # each pair once
by_rater = np.array([table.to_numpy()[i, j] for table in raters])
people = by_rater.mean(axis=0)

vectors = semproj.load_space("nature").embed(mammals)
cosine = (vectors @ vectors.T)[i, j]
r = np.corrcoef(cosine, people)[0, 1]

# %% tags=["hide-input"] mystnb={"figure": {"caption": "Cosine in one seed of the nature space against rated similarity. Each dot is a pair of mammals.", "name": "fig-pairs"}, "image": {"alt": "A wedge of dots. Pairs with a low cosine are rated low, while pairs with a high cosine are rated anywhere from low to high."}}
fig, ax = plt.subplots()
ax.plot(cosine, people, linestyle="", markersize=3, alpha=0.6, **plots.look("cc"))
ax.set(xlabel="cosine", ylabel="mean rated similarity");

# %% tags=["remove-cell"]
book.quote(mammals_r=r, n_mammals=len(mammals), n_pairs=len(people))

# %% [markdown]
# Over {glue:text}`n_pairs` pairs, *r* = {glue:text}`mammals_r`. The cloud is a wedge: pairs with
# a low cosine are rated low, but a high cosine can mean almost anything.
#
# Those pairs come from only {glue:text}`n_mammals` mammals, and one bad vector spoils every pair
# that it is in. So our intervals resample *items*, and take all the pairs among those drawn. An
# item drawn twice is never paired with itself, since any space would get that pair right.
#
# ## Every space

# %%
study = semproj.load_study(STUDY)
scored = claims.score_similarity(study)
table, comparisons = claims.similarity_table(scored), claims.compare_similarity(scored)

# %% tags=["hide-input"] mystnb={"figure": {"caption": "Cosine against rated similarity, on all the items that each space knows. Lines are 95% intervals over items and seeds. The bars on the right are the noise ceilings.", "name": "fig-similarity"}, "image": {"alt": "In the five animal categories, the CC and web spaces lie between about .2 and .5, and the two small general spaces near zero. For vehicles, all four lie between .3 and .6. Every ceiling is above .9."}}
own = table[table["space"].isin(study.spaces)]
ax = plots.plot_intervals(own, "category", "space")
ceilings = own[own["space"] == "web"]["ceiling"]
ax.plot(ceilings, range(len(ceilings)), "|", color=plots.INK, markersize=18, markeredgewidth=2);

# %%
book.summary(comparisons, "cc vs cu-matched", "cc vs cu-general", "cc vs web")

# %% tags=["remove-cell"]
for other in ["cu-matched", "cu-general", "web", "cc-crossed", "mix-50", "mix-whole"]:
    name = other.removeprefix("cu-").removeprefix("cc-").replace("-", "_")
    book.quote_comparison(comparisons, f"cc vs {other}", f"similarity_{name}")
means = table.groupby(["context", "space"], sort=False)["r"].mean()
book.quote(
    similarity_cc_nature=means["nature", "cc"],
    similarity_cc_transportation=means["transportation", "cc"],
    lowest_ceiling=ceilings.min(),
    best_adjusted=own["r_adjusted"].max(),
)

# %% [markdown]
# Each difference is on the items that its two spaces share, and the counts are of categories. The
# CC space leads general text of the same size by {glue:text}`similarity_matched_nature` for
# animals, and by {glue:text}`similarity_matched_transportation` for vehicles. **As with features,
# the claim holds for animals, and we cannot show it for vehicles.** The web vectors are again tied
# with the CC spaces.
#
# No space comes near the ceilings, of which the lowest is {glue:text}`lowest_ceiling`. The best *r*
# here is {glue:text}`best_adjusted` of its ceiling. What the spaces miss is not rater noise.
#
# ## Beside the paper
#
# `cc-crossed` is the other context's CC space: animals in transport text, and vehicles in nature
# text. A dash is a figure of the paper's that we lack or could not check.

# %% tags=["hide-input"]
paper = pd.read_csv(DATA / "published" / "iordan2022.csv").query("experiment == 1 and verified")
paper = paper.set_index(["context", "condition"])["value"].rename_axis(means.index.names)
beside = pd.DataFrame({"ours": means, "paper": paper}).unstack("context").swaplevel(axis=1)
beside.reindex(paper["nature"].index).sort_index(axis=1).map(book.as_text).replace("nan", "–")

# %% [markdown]
# For animals, the pattern is the paper's at a lower level: the CC space is far above both general
# Wikipedia spaces, and the wrong domain gives almost nothing. On shared items, the right domain leads
# the wrong one by {glue:text}`similarity_crossed_nature` for animals, and by
# {glue:text}`similarity_crossed_transportation` for vehicles. The paper's Common Crawl vectors did
# poorly on animals, while our web vectors do well. For BERT it is the other way round. (The paper's
# `cu-general` is all of Wikipedia, and ours is a small sample.)
#
# ## Mix the two domains
#
# The paper found that mixing the two corpora harms the animals, even when no nature text is taken
# away. We train spaces of one size with 10% to 90% nature text. Each knows different words, so we
# score the context's own CC space on the same items every time.

# %% tags=["hide-input"] mystnb={"figure": {"caption": "Mixtures of the two corpora, all of one size, beside the context's own CC space on the same items. Bands are 95% intervals over items and seeds.", "name": "fig-mixtures"}, "image": {"alt": "For animals, the mixture rises steadily from about zero at 10% nature text to the level of the CC space at 90%. For vehicles, it stays level with the CC space until about 70% and then falls, within wide bands."}}
mixed = comparisons[comparisons["b"].str.fullmatch(r"mix-\d+")]
curves = plots.both_sides(mixed.assign(percent=mixed["b"].str[4:].astype(int), b="mixture"))
plot_lines(curves, "percent", "r", "side", xlabel="nature text, %", ylabel="r with people");

# %% [markdown]
# For animals, every step towards nature text helps, and the CC space leads the even mixture by
# {glue:text}`similarity_mix_50_nature`. Vehicles hardly suffer until little transport text is left.
#
# That curve mixes two causes: less of the right text, and more of the wrong text. To part them,
# `mix-whole` has both corpora in full. The CC space still leads it by
# {glue:text}`similarity_mix_whole_nature` for animals, so the extra text does a little harm. For
# vehicles the difference is {glue:text}`similarity_mix_whole_transportation`: adding nature text
# *helps*. Both intervals only just clear zero.
#
# ## Where it breaks
#
# Our task is not quite the paper's. Its ten animals ran from parrot to whale, so telling birds from
# mammals earns a good *r*. Ours are compared within a category, which is probably harder. The
# Leuven raters also saw Dutch words, and we look up English translations. And the vehicles are a
# single category of under 30 items, so their intervals could hide a large effect.
#
# ## Exercises
#
# ```{exercise} Resample the wrong thing
# :label: ex-resample-pairs
# Bootstrap the mammals' *r* as if the pairs were independent, and then over items. Predict which
# interval is wider, and by how much.
# ```
#
# ```{solution-start} ex-resample-pairs
# :class: dropdown
# ```

# %%
times = stats.resample(len(mammals))  # how often each resample holds each mammal
schemes = {"pairs": stats.resample(len(people)), "items": times[:, i] * times[:, j]}
for name, weights in schemes.items():
    low, high = np.quantile(stats.correlations(cosine, people, weights), [0.025, 0.975])
    print(f"{name}: {low:.2f} to {high:.2f}")

# %% [markdown]
# Over items, the interval is about twice as wide. Resampling pairs asks what other pairs of these
# same mammals would show, and there are no others. We want to know about other mammals.
#
# ```{solution-end}
# ```
#
# ```{exercise} One person as a model
# :label: ex-one-rater
# The ceiling is for the mean of many raters. Predict how well one rater's answers correlate with
# the mean of the others. Is the space as good as a person?
# ```
#
# ```{solution-start} ex-one-rater
# :class: dropdown
# ```

# %%
one = [np.corrcoef(own, by_rater.sum(axis=0) - own)[0, 1] for own in by_rater]
print(f"one rater: {min(one):.2f} to {max(one):.2f}, median {np.median(one):.2f}; space: {r:.2f}")

# %% [markdown]
# A typical person is well below the ceiling, and still above the space.
#
# ```{solution-end}
# ```
#
# ```{exercise} Read the misses
# :label: ex-similarity-misses
# List the pairs that the space ranks far higher than people do. What do they have in common?
# ```
#
# ```{solution-start} ex-similarity-misses
# :class: dropdown
# ```

# %%
excess = pd.Series(cosine).rank() - pd.Series(people).rank()
print(
    *(f"{mammals[i[pair]]} and {mammals[j[pair]]}" for pair in excess.nlargest(6).index), sep="\n"
)
counts = pd.Series(map(semproj.load_space("nature").count, mammals), mammals)
print(f"rarest: {counts.idxmin()}, {counts.min():.0f} mentions; median: {counts.median():.0f}")

# %% [markdown]
# One word is in nearly all of them. The dromedary is the rarest of these mammals in the corpus, and
# its vector has landed among much smaller ones. One bad vector spoils many pairs at once, which is
# why items are the unit of chance.
#
# ```{solution-end}
# ```
#
# ## Take-aways
#
# - For animals, domain text predicts similarity far better than as much general text.
# - The wrong domain is of no use for animals, and mixing it in does some harm. For vehicles we find
#   no harm.
# - Every space is far below what people agree on.
# - When data come in pairs, resample the items.
