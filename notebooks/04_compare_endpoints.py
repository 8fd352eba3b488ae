# %% [markdown]
# # Objects or adjectives?
#
# **Is "rat to elephant" a better size axis than "small to large"?**
#
# ```{admonition} What you will learn
# - How to put an interval on a correlation by resampling.
# - Why two methods are compared by their *paired* difference.
# - Whether the paper's first claim holds on our ratings.
# ```

# %%
import numpy as np

import semproj
from semproj import book, plots
from semproj.comparisons import between_methods, compare, declared_contrasts
from semproj.scoring import score_study

book.start()

STUDY = "book"  # or the path of your own study file

# %% [markdown]
# ## The declared test
#
# The paper found contextual projection better on 18 of 24 features, tied on 5 and worse on 1. We
# fixed our endpoints and our tests in `data/study.yml` before scoring anything. The anchors are
# model-labelled from general knowledge. An anchor is never a test item.

# %%
study = semproj.load_study(STUDY)
scored = score_study(study)  # every feature, in every space and seed, by both methods

example = scored[0]
declared = study.contexts[example.context].features[example.feature]
for method in declared.methods:
    print(example.feature, method, *declared.poles(method))

# %% [markdown]
# ## One feature
#
# Our animals are a sample, and other animals would give another *r*. The *bootstrap*
# {cite:p}`efron1993` imitates that: draw items with replacement, compute *r* again, and repeat.
# We draw the training seeds in the same way. Both methods face the same draw, and we keep their
# difference.

# %%
spaces = list(study.spaces)
known = example.shared(spaces[:1])  # the first space, cc, and the items that it knows
people = known.ratings.means.to_numpy()
contextual, adjective = (known.scores[spaces[0], method] for method in declared.methods)


def mean_r(scores, seeds, items):
    return np.corrcoef(people[items], scores[seeds][:, items])[0, 1:].mean()


rng = np.random.default_rng(0)
draws = []
for _ in range(1000):
    seeds, items = (rng.integers(n, size=n) for n in contextual.shape)
    draws.append([mean_r(contextual, seeds, items), mean_r(adjective, seeds, items)])
draws = np.array(draws)
print("95% interval of the difference:", np.quantile(draws @ [1, -1], [0.025, 0.975]).round(2))

# %% [markdown]
# If the interval is above zero, we call contextual projection *better*, and if below, *worse*. If
# it holds zero, as here, the two are *tied*. The package does the same for all features, and widens
# each interval slightly, since plain ones are too narrow with few items {cite:p}`hesterberg2014`.
#
# ## All 24 features
#
# As declared, we average over the CC space and the size-matched CU space, on the items that both
# know.

# %%
differences, comparisons = compare(scored, declared_contrasts(spaces)[:3])

# %% mystnb={"figure": {"caption": "Contextual against adjective projection. Left: each method's r with people. Right: their paired difference, hollow where it is tied. Lines are 95% intervals over items and seeds.", "name": "fig-methods"}, "image": {"alt": "For most of the 24 features the contextual dot lies to the right of the adjective dot, but most intervals of the difference include zero. Vehicle intervals are much wider than animal intervals."}}
plots.plot_comparison(differences, "contextual vs adjective");

# %% tags=["remove-cell"]
book.quote_comparison(comparisons, "contextual vs adjective", "methods")
book.quote_comparison(comparisons, "contextual vs zero", "contextual")
book.quote_comparison(comparisons, "adjective vs zero", "adjective")
rows = differences[differences["comparison"] == "contextual vs adjective"]
book.quote(ahead=int((rows["difference"] > 0).sum()))

# %% [markdown]
# The blue dot is ahead on {glue:text}`ahead` features. But one feature says little, above all with
# two dozen vehicles, and the count is {glue:text}`methods_counts`. Correcting for 24 tests
# {cite:p}`benjamini1995` leaves {glue:text}`methods_counts_bh`.
#
# The primary test is the mean over a context's features, which is far more precise.

# %%
book.summary(comparisons)

# %% [markdown]
# Both methods correlate with people. Contextual projection is ahead by
# {glue:text}`methods_nature` for animals, and by {glue:text}`methods_transportation` for vehicles.
# **The claim holds on average**, though on fewer single features than in the paper.
#
# ## Where it breaks
#
# The contest is uneven. Contextual projection is given six labelled examples, and adjective
# projection none. The result shows that examples help, and not that objects are a better kind of
# word.
#
# Anchors also trail on some features. For vehicle speed, our slow anchors are a barge, a canoe and
# a wagon, and the fast ones all fly. That axis says little about a bicycle against a train. Look,
# too, at the adjectives for vehicle cost: they point the wrong way.
#
# ## Exercises
#
# ```{exercise} Break the pairs
# :label: ex-pairs
# Shuffle one column of `draws`, so that the two methods no longer share their items. Will the
# spread of the difference grow or shrink?
# ```
#
# ```{solution-start} ex-pairs
# :class: dropdown
# ```

# %%
paired, unpaired = draws[:, 0] - draws[:, 1], draws[:, 0] - rng.permutation(draws[:, 1])
print(f"SD paired: {paired.std():.3f}, unpaired: {unpaired.std():.3f}")

# %% [markdown]
# It grows. A draw with easy items helps both methods, and pairing cancels that luck. This is why
# overlapping intervals on the left of the figure need not mean a tie on the right.
#
# ```{solution-end}
# ```
#
# ```{exercise} A far larger space
# :label: ex-web-methods
# The web vectors were trained on far more text, so their adjectives should be better learned.
# Predict whether objects still win there. Test it with `between_methods`.
# ```
#
# ```{solution-start} ex-web-methods
# :class: dropdown
# ```

# %%
book.summary(compare(scored, [between_methods(spaces[-1:])])[1])

# %% [markdown]
# They do, and by more. Better vectors do not make "cheap" and "costly" point along the prices of
# vehicles. We did not declare this test, so it is exploratory.
#
# ```{solution-end}
# ```
#
# ## Take-aways
#
# - Averaged over features, objects beat adjectives in both contexts.
# - Compare methods on the same resampled items, by their difference.
# - "Tied" means that we cannot tell. It is no evidence that two methods are equal.
