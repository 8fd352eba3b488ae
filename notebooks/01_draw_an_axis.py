# %% [markdown]
# # Draw an axis
#
# **Can a computer that has only read text tell how big people think a bear is?**
#
# ```{admonition} What you will learn
# - What a semantic projection is, as a picture and as a formula.
# - How to rate words with it, in one call.
# - How to check its scores against people, and where it breaks.
# ```
#
# This chapter needs no download. Change the words in the first cell, and run it again.

# %%
import matplotlib.pyplot as plt
import numpy as np

import semproj
from semproj import book, plots, style

book.start()

SPACE = "web"
ITEMS = ["bear", "cat", "deer", "duck", "parrot", "seal", "snake", "tiger", "turtle", "whale"]
SMALL = ["bird", "rabbit", "rat"]
LARGE = ["lion", "giraffe", "elephant"]

# %% [markdown]
# ## Words are points
#
# A word *embedding* gives each word a vector, so that words used alike lie close together. We
# call the whole set of vectors a *space*. The space `web` was learned from general text.

# %%
space = semproj.load_space(SPACE)
bear, tiger, truck = space.embed(["bear", "tiger", "truck"])  # scaled to length 1

print(f"{len(space.words):,} words, each with {len(bear)} numbers")
print(f"bear and tiger: {bear @ tiger:.2f}, bear and truck: {bear @ truck:.2f}")

# %% [markdown]
# The product of two unit vectors is their *cosine similarity*. It says that a bear is more like a
# tiger than like a truck, but not in what way. No single number in the vector means "size".
#
# ## A feature is a direction
#
# So we make that direction ourselves. Take a few small animals and a few large ones, the
# *anchors*. Draw an arrow from the middle of the first group to the middle of the second. Then
# drop every other animal straight onto the arrow.

# %% tags=["hide-input"] mystnb={"figure": {"caption": "The size axis, drawn between three small and three large anchors (blue). An animal's score is where its dotted line meets the axis.", "name": "fig-axis"}, "image": {"alt": "Ten animals scattered around a horizontal arrow. The arrow runs from bird, rabbit and rat on the left to lion, giraffe and elephant on the right. A dotted line drops from each animal onto the arrow."}}
plots.plot_axis(space, ITEMS, SMALL, LARGE);

# %% [markdown]
# Cat and duck land near the small end, and tiger, bear and whale nearer the large end. Whatever else
# sets the animals apart, the vertical direction here, is thrown away. This is *semantic
# projection* {cite:p}`grand2022`.
#
# ## The formula
#
# Let $\mathbf{l}$ be the mean vector of the low anchors, and $\mathbf{h}$ that of the high ones.
# The score of a word with vector $\mathbf{x}$ is
#
# $$
# \text{score}(\mathbf{x}) =
# \frac{(\mathbf{x} - \mathbf{l}) \cdot (\mathbf{h} - \mathbf{l})}{\lVert \mathbf{h} - \mathbf{l} \rVert^2}.
# $$
#
# It is 0 at the low pole and 1 at the high pole. {cite:t}`iordan2022` describe the axis as the
# mean of all nine differences between a high and a low anchor, which equals
# $\mathbf{h} - \mathbf{l}$. In code, it is three lines.

# %%
low, high = space.embed(SMALL).mean(axis=0), space.embed(LARGE).mean(axis=0)
axis = high - low
print(f"bear: {(bear - low) @ axis / (axis @ axis):.2f}")

# %% [markdown]
# ## Two kinds of endpoint
#
# `semproj.rate` does the same for a list. With objects as endpoints, the method is called
# *contextual* projection, because the anchors come from the items' own context. The older way,
# *adjective* projection, draws the axis between words such as "small" and "large".

# %%
contextual = semproj.rate(ITEMS, low=SMALL, high=LARGE, method="contextual", space=space)
adjective = semproj.rate(
    ITEMS,
    low_adjectives=["small", "tiny", "little"],
    high_adjectives=["large", "huge", "giant"],
    method="adjective",
    space=space,
)
scores = contextual["score"].to_frame("contextual").assign(adjective=adjective["score"])
scores.sort_values("contextual")

# %% [markdown]
# The bear's contextual score is the one that we computed above. The two orders differ, and to
# say which is better we need people.
#
# ## Check it against people
#
# In the Lancaster norms {cite:p}`lynott2020`, people rated how strongly they experience things by
# hearing. We predict that from three quiet and three noisy animals. The anchors are left out of
# the test, since we told the method where they belong.

# %%
QUIET, NOISY = ["worm", "snail", "moth"], ["lion", "wolf", "dog"]

people = semproj.load_ratings("lancaster/animals/auditory").means.drop(QUIET + NOISY)
predicted = semproj.project(space.embed(people.index), space.embed(QUIET), space.embed(NOISY))
r = np.corrcoef(predicted, people)[0, 1]

# %% tags=["hide-input"] mystnb={"figure": {"caption": "Predicted against rated loudness. Each dot is an animal. The three worst misses are named.", "name": "fig-loudness"}, "image": {"alt": "A scatter plot in which rated loudness rises with the projection score, with wide scatter around the line."}}
line = np.polynomial.Polynomial.fit(predicted, people, 1)
fig, ax = plt.subplots()
ax.plot(predicted, people, linestyle="", markersize=4, alpha=0.7, **style.look("contextual"))
ax.plot(*line.linspace(2), color=style.MUTED)
worst = np.argsort(abs(people.to_numpy() - line(predicted)))[-3:]
for miss, side in zip(sorted(worst, key=predicted.item), ["left", "right", "left"], strict=True):
    ax.annotate(f" {people.index[miss]} ", (predicted[miss], people.iloc[miss]), ha=side)
ax.set(xlabel="projection score", ylabel="mean rating, 0 to 5");

# %% tags=["remove-cell"]
book.quote(r=r, n=len(people))

# %% [markdown]
# Over {glue:text}`n` animals, the scores correlate with the ratings at *r* = {glue:text}`r`. This
# *r* is the book's measure of success. It ignores the scale of the scores, and asks only whether
# they rise with the ratings.
#
# ## Where it breaks
#
# **The axis carries every difference between the poles**, not just the one that we meant. Our
# large anchors all live in Africa. Our noisy anchors are all mammals, so small noisy creatures
# such as wasps get low scores.

# %%
tests = ["safari", "zebra", "whale", "mountain", "skyscraper"]
semproj.rate(tests, low=SMALL, high=LARGE, method="contextual", space=space)[["score"]].T

# %% [markdown]
# A zebra comes out larger than a whale or a mountain, and so does a safari. A score means
# something only among items of the anchors' own kind, and even there it is rough.
#
# **A word has one vector for all its senses.** "Seal" is also a stamp, and "duck" is also a verb.
# The rest of the book asks whether text from one domain mends that.
#
# ## Exercises
#
# ```{exercise} Swap the poles
# :label: ex-swap
# Predict what happens to each score if `SMALL` and `LARGE` change places. Try it, then explain it
# from the formula.
# ```
#
# ```{solution-start} ex-swap
# :class: dropdown
# ```

# %%
swapped = semproj.rate(ITEMS, low=LARGE, high=SMALL, method="contextual", space=space)
(swapped["score"] + contextual["score"]).round(3).unique()

# %% [markdown]
# Each score $s$ becomes $1 - s$. The point on the line is the same, and we measure it from the
# other end.
#
# ```{solution-end}
# ```
#
# ```{exercise} Rescue the whale
# :label: ex-whale
# The whale should have the highest score. Change one anchor to put it there, without using
# "whale". Before you run it, predict which other animals will move up with it.
# ```
#
# ```{solution-start} ex-whale
# :class: dropdown
# ```

# %%
with_orca = ["orca", "giraffe", "elephant"]
moved = semproj.rate(ITEMS, low=SMALL, high=with_orca, method="contextual", space=space)
scores[["contextual"]].assign(with_orca=moved["score"]).sort_values("with_orca")

# %% [markdown]
# An orca lifts the whale, and the turtle and the seal with it: the axis now partly means "lives in the sea".
# Note what we just did. We chose an anchor by looking at the result, so this axis can no longer be
# tested on these animals. That is why the book fixes its anchors before scoring.
#
# ```{solution-end}
# ```
#
# ```{exercise} An axis that means nothing
# :label: ex-random
# Draw six animals at random as anchors, and correlate the scores with rated loudness. Do that 500
# times. What mean do you expect, and how large a spread?
# ```
#
# ```{solution-start} ex-random
# :class: dropdown
# ```

# %%
rng = np.random.default_rng(0)
vectors = space.embed(people.index)
chance = []
for _ in range(500):
    a, b, rest = np.split(rng.permutation(len(people)), [3, 6])
    guess = semproj.project(vectors[rest], vectors[a], vectors[b])
    chance.append(np.corrcoef(guess, people.iloc[rest])[0, 1])
print("2.5%, 50% and 97.5% points:", np.quantile(chance, [0.025, 0.5, 0.975]).round(2))

# %% [markdown]
# The middle is near zero, but the spread is wide. Any axis between animals separates some kinds
# of animal, and kinds differ in loudness. A modest *r* does not show that an axis means what you
# named it.
#
# ```{solution-end}
# ```
#
# ## Take-aways
#
# - A feature is a direction in a space. An item's score is its place along that direction.
# - The endpoints can be objects (contextual projection) or adjectives.
# - An axis picks up whatever else separates its poles, so check it against people.
