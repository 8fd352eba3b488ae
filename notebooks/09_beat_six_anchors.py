# %% [markdown]
# # Beat six anchors
#
# **Can the same six examples give better ratings, and say how far to trust them?**
#
# ```{admonition} What you will learn
# - How one model can use adjectives, anchors and a few real ratings together.
# - How much that gains, on domains that it was never fitted to.
# - What its two kinds of interval mean, and which items to have rated next.
# ```
#
# The examples run live, with no download. The comparisons are too slow for that, and some need a
# transformer, so we read them from tables that `python -m experiments.measure` wrote.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

import semproj
from semproj import book, style
from semproj.files import DATA

book.start()

RATINGS = "lancaster/animals/auditory"
ANCHORS = {"low": ["worm", "snail", "moth"], "high": ["lion", "wolf", "dog"]}
ADJECTIVES = {"low_adjectives": ["silent", "quiet"], "high_adjectives": ["loud", "noisy"]}

# %% [markdown]
# ## A guess, and then a correction
#
# The published methods use adjectives or anchors. Averaging the two is risky, because some
# adjective axes are worthless. A *Gaussian process* {cite:p}`rasmussen2006` starts from the
# adjectives' guess $g$, and corrects it wherever the anchors show it to be wrong:
#
# $$
# \text{score}(\mathbf{x}) = g(\mathbf{x}) + k(\mathbf{x}, A)\,\big[k(A, A) + \sigma^2 I\big]^{-1}\big(\mathbf{y} - g(A)\big).
# $$
#
# $A$ holds the anchors, and $\mathbf{y}$ is $-1$ for a low one and $+1$ for a high one. The
# *kernel* $k$ says how far two words should share a correction. We add the product of their guesses
# to their similarity, so that the anchors can also turn the whole guess up or down.

# %%
web = semproj.load_space("web")
anchors = ANCHORS["low"] + ANCHORS["high"]
people = semproj.load_ratings(RATINGS).means.drop(anchors, errors="ignore")
people = people[[len(web.rows(item)) == 1 and not web.inexact([item]) for item in people.index]]

x = web.embed([*anchors, *people.index])
x -= x.mean(axis=0)
low, high = (web.embed(words).mean(axis=0) for words in ADJECTIVES.values())
guess = 2 * x @ (high - low)
kernel = x @ x.T + np.outer(guess, guess)

n, y = len(anchors), np.repeat([-1, 1], [len(ANCHORS["low"]), len(ANCHORS["high"])])
pull = np.linalg.solve(kernel[:n, :n] + 0.5 * np.eye(n), y - guess[:n])
sketch = guess[n:] + kernel[n:, :n] @ pull

# %% [markdown]
# That is the heart of `method="combined"`, the default of `semproj.rate`. The package adds three things.
#
# - **Plurals.** A noun is averaged with its plural. "Seals" are seldom stamps.
# - **Learned directions.** For features that people rated in other norms
#   {cite:p}`stoinski2024,sudre2012,binder2016`, we found the direction that best predicts them, and
#   described each with model-labelled adjectives. Your adjectives borrow from the features they resemble.
# - **A learned metric.** Similarity counts those kinds of direction more than others.

# %%
scores = {
    "adjective": semproj.rate(people.index, **ADJECTIVES, method="adjective")["score"],
    "contextual": semproj.rate(people.index, **ANCHORS, method="contextual")["score"],
    "our sketch": sketch,
    "combined": semproj.rate(people.index, **ANCHORS, **ADJECTIVES)["score"],
}
pd.DataFrame(scores).corrwith(people).to_frame("r with people")

# %% [markdown]
# One feature with one set of anchors proves nothing, either way.
#
# ## The test
#
# We declared the test first, in `experiments/README.md`. It takes the study's 24 features and the
# 14 of {cite:t}`richie2019`. For each, it draws 100 sets of anchors from the outer quarters of the
# ratings, and never scores them. The learned weights saw no animal, no vehicle and none of Richie's
# items. Richie's occupations, risks and foods were *reserved*: we ran the method on them once, when it was final.


# %% tags=["hide-input"]
def saved(name):
    return pd.read_csv(DATA / "results" / f"combined_{name}.csv")


accuracy = saved("accuracy")
groups = {"study": "study (24)", "richie": "Richie, open (8)", "reserved": "reserved (6)"}
by_group = accuracy.pivot_table("r", "method", "group")[list(groups)].rename(columns=groups)
by_group["all (38)"] = mean_r = accuracy.groupby("method")["r"].mean()
by_group = by_group.rename_axis(index=None, columns="mean r")
by_group.loc[["adjective", "contextual", "combined", "combined + mpnet"]]

# %% tags=["remove-cell"]
by_feature = accuracy.pivot_table("r", ["domain", "feature"], "method")
base, best = mean_r["contextual"], mean_r["combined + mpnet"]
held_back = by_group[groups["reserved"]] - by_group.loc["contextual", groups["reserved"]]
own = saved("declared").groupby("method")["r"].mean()
book.quote(
    gain=mean_r["combined"] - base,
    gain_mpnet=best - base,
    reserved=held_back["combined"],
    reserved_mpnet=held_back["combined + mpnet"],
    wins=int((by_feature["combined"] > by_feature["contextual"]).sum()),
    goal=base * np.sqrt(2),
    best=best,
    short=base * np.sqrt(2) - best,
    times=f"{(best / base) ** 2:.1f}",
    times_web=f"{(mean_r['combined'] / base) ** 2:.1f}",
    own_contextual=own["contextual"],
    own_combined=own["combined"],
    own_mpnet=own["combined + mpnet"],
)

# %% [markdown]
# With the shipped vectors, the method gains {glue:text}`gain` over contextual projection, and is
# ahead on {glue:text}`wins` of the 38 features. With the sentence encoder all-mpnet-base-v2 beside
# them, it gains {glue:text}`gain_mpnet`. On the reserved features, the one test that none of our
# choices could flatter, the gains are {glue:text}`reserved` and {glue:text}`reserved_mpnet`.
#
# **We missed our goal**, which was to double the variance explained. That needs a mean *r* of
# {glue:text}`goal`, and we reach {glue:text}`best`: {glue:text}`short` short. The squared mean *r*
# grows {glue:text}`times` times with the encoder, and {glue:text}`times_web` times without it.

# %% tags=["hide-input"] mystnb={"figure": {"caption": "Mean r in each domain, from three anchors a pole. The reserved domains are starred.", "name": "fig-combined-domains"}, "image": {"alt": "A dot plot of nine domains and four methods. The combined method lies to the right of contextual projection in nearly every domain, and the encoder adds most for famous people."}}
looks = {name: style.look(name) for name in ("adjective", "contextual", "combined")}
looks["combined + mpnet"] = style.look("mpnet")
starred = accuracy["domain"] + np.where(accuracy["group"] == "reserved", "*", "")
by_domain = accuracy.pivot_table("r", starred, "method").sort_values("combined")
fig, ax = plt.subplots(figsize=(style.WIDTH, 4.2))
for name, look in looks.items():
    ax.plot(by_domain[name], by_domain.index, linestyle="", label=name, **look)
ax.grid(axis="y", color=style.FAINT)
ax.set(xlabel="mean r with people")
fig.legend(loc="outside upper center", ncols=4, columnspacing=0.6, handletextpad=0);

# %% [markdown]
# Domains differ more than methods do. The encoder helps most with famous people, whose names are
# phrases: the mean of a first name and a surname says little about the person.
#
# ## What earns its place
#
# Each row takes one thing away. Where that is a learned part, the settings are tuned again.

# %% tags=["hide-input"]
removed = {
    "the anchors": ("combined, adjectives only", "combined"),
    "the adjectives": ("combined, anchors only", "combined"),
    "plurals": ("combined, no plurals", "combined"),
    "learned directions": ("combined, no learned directions", "combined"),
    "the learned metric": ("combined, no learned metric", "combined"),
    "both learned parts": ("combined, nothing learned", "combined"),
    "the category, with mpnet": ("combined + mpnet, no category", "combined + mpnet"),
    "web, with mpnet": ("combined, mpnet alone", "combined + mpnet"),
}
changes = {
    part: by_group.loc[less] - by_group.loc[whole] for part, (less, whole) in removed.items()
}
pd.DataFrame(changes).T.rename_axis(columns="change in r without")

# %% tags=["remove-cell"]
trained = saved("spaces").groupby("method")["r"].mean()
book.quote(
    cc_gain=trained["combined, cc"] - trained["contextual, cc"],
    cc_beside=trained["combined, web + cc"] - trained["combined, web"],
)

# %% [markdown]
# No one part does it all. The study's features have close relatives in the norms, such as the size
# of tools, and Richie's mostly have none. On the reserved features the learned parts add almost
# nothing, so don't count on them far from everyday objects. In our own CC spaces, for which nothing is learned, the method
# still gains {glue:text}`cc_gain`. Adding a CC space to `web` gains another {glue:text}`cc_beside`.
#
# In informal trials these added little or nothing, so we left them out: reweighting by the item
# list's own axes, smoothing words with their neighbours, word frequency, other prompts, and asking
# a small language model (FLAN-T5, base and large).
#
# ## How much do the anchors matter?
#
# Without ratings, `rate` leaves out each anchor in turn and sees how far each score and rank moves.

# %%
examples = ["bear", "cat", "duck", "parrot", "snake", "turtle", "whale"]
semproj.rate(examples, **ANCHORS, **ADJECTIVES).sort_values("rank")

# %% tags=["remove-cell"]
spread = saved("intervals").query("method == 'combined'")
checks = saved("checks")
signs = ["r", "separation", "rare"]
within = checks[signs] - checks.groupby(["domain", "feature"])[signs].transform("mean")
weak = checks["separation"] < 0
book.quote(
    score_coverage=f"{spread['score_coverage'].mean():.0%}",
    rank_coverage=f"{spread['rank_coverage'].mean():.0%}",
    caught=f"{checks['planted_flagged'].mean():.0%}",
    false_alarms=f"{checks['flagged'].mean() / 6:.0%}",
    weak_r=checks.loc[weak, "r"].mean(),
    strong_r=checks.loc[~weak, "r"].mean(),
    separation_r=checks["r"].corr(checks["separation"]),
    rare_r=checks["r"].corr(checks["rare"]),
    rare_within=within["r"].corr(within["rare"]),
    within_r=within["r"].corr(within["separation"]),
)

# %% [markdown]
# These 90% intervals are about the choice of anchors, and not about people. In our draws they held an item's
# average score {glue:text}`score_coverage` of the time, and its average rank {glue:text}`rank_coverage`.
#
# The same trick checks the anchors themselves. Here we slip a noisy animal into the quiet pole.

# %%
semproj.check_anchors([*ANCHORS["low"], "coyote"], ANCHORS["high"], **ADJECTIVES)

# %% [markdown]
# When we planted the highest-rated item among the low anchors, the check flagged it
# {glue:text}`caught` of the time. It also flagged {glue:text}`false_alarms` of sound anchors.
#
# The gap between the poles' held-out scores is their *separation*. It is a rough guide to accuracy
# (*r* = {glue:text}`separation_r` over all draws). Draws that the check calls weak reach a mean *r* of
# {glue:text}`weak_r`, and the others {glue:text}`strong_r`. But within one feature the link reverses
# ({glue:text}`within_r`), probably because anchors that are alike predict each other and little else. Use it to
# spot a hard feature, never to pick anchors. Rare anchors also mark hard features (*r* =
# {glue:text}`rare_r` between their number and accuracy), and tell little within one ({glue:text}`rare_within`).
#
# ## Add some ratings
#
# Known ratings are further observations for the same model. The scores are then on the raters' own
# scale, and the interval is a prediction of what people would say.

# %%
known = people.sample(20, random_state=0)
unseen = people.drop(known.index)
table = semproj.rate(unseen.index, **ANCHORS, **ADJECTIVES, known=known)

inside = unseen.between(table["ci_low"], table["ci_high"]).mean()
print(f"r = {table['score'].corr(unseen):.2f}; {inside:.0%} of human means are in their interval")

# %% tags=["hide-input"] mystnb={"figure": {"caption": "The learning curve, averaged over Richie's 14 features and scored on unrated items. The combined method also has six anchors and the adjectives; “ratings only” and ridge regression have neither.", "name": "fig-learning-curve"}, "image": {"alt": "Correlation rises with the number of known ratings from 0 to 100. The combined method starts above both published methods and stays above ridge regression. It passes the level of one human rater, and stays well below the noise ceiling."}}
curves = saved("curve")
curve = curves.query("group != 'study'").pivot_table("r", "known", "method")
lines = {name: looks[name] for name in ("combined + mpnet", "combined")}
lines["ratings only"] = looks["combined"] | {"marker": "", "linestyle": "--"}
lines["ridge"] = {"color": style.INK, "marker": "."}
fig, ax = plt.subplots(figsize=(style.WIDTH, 4.6))
for name, look in lines.items():
    ax.plot(curve[name].dropna(), label=name, markersize=5, **look)
for name in ("ceiling", "one rater", "contextual", "adjective"):
    colour = looks.get(name, {"color": style.MUTED})["color"]
    ax.axhline(curve.loc[0, name], color=colour, linestyle=":")
    ax.annotate(name, (100, curve.loc[0, name] - 0.01), ha="right", va="top")
ax.set(xlabel="known ratings", ylabel="mean r with people", ylim=(0.2, 1))
fig.legend(loc="outside upper center", ncols=4, columnspacing=1);

# %% tags=["remove-cell"]
by_size = curves.query("known >= 20").pivot_table("r", "known", "method")
margins = by_size.sub(by_size["ridge"], axis=0)
coverage = curves.query("known >= 20").pivot_table("coverage", "known", "method").to_numpy()
all_but_one = saved("leave_one_out").groupby("method")["r"].mean()
ridge, rated = curve["ridge"].dropna(), curve["combined"]
choice = saved("choice").pivot_table("r", "known", "choice")
book.quote(
    worth=int(np.interp(rated[0], ridge, ridge.index).round()),
    rater=int(np.interp(curve.loc[0, "one rater"], rated, rated.index).round()),
    large=len(curves.groupby(["domain", "feature"])),
    margin=f"{book.as_text(margins['combined'].min())} to {book.as_text(margins['combined'].max())}",
    margin_alone=f"{book.as_text(margins['ratings only'].min())} to {book.as_text(margins['ratings only'].max())}",
    coverage=f"{coverage.min():.0%} to {coverage.max():.0%}",
    loo=all_but_one["ratings only"],
    loo_mpnet=all_but_one["ratings only + mpnet"],
    loo_ridge=all_but_one["ridge"],
    choice_gain=(choice["suggested"] - choice["random"]).mean(),
)

# %% [markdown]
# Six anchors and some adjectives are worth about {glue:text}`worth` ratings to ridge regression. With
# about {glue:text}`rater` ratings, the method agrees with the group as well as one more rater does.
#
# Over all {glue:text}`large` features with 60 items or more, its mean *r* beats tuned ridge regression's at
# every size from 20 to 100, by {glue:text}`margin`, or by {glue:text}`margin_alone` from the ratings alone. Its 90% intervals cover
# {glue:text}`coverage` of held-out means, though one small sample, like ours above, can be well off. Given all ratings but one, Richie et al. report .77 with
# other vectors. We reach {glue:text}`loo` with `web`, where ridge has {glue:text}`loo_ridge`, and
# {glue:text}`loo_mpnet` with the encoder. So we match them only with the encoder.
#
# ## Which items next?
#
# The model knows where it is unsure. `suggest_items` picks the item whose rating would say most
# about all the others, then the next, and so on.

# %%
semproj.suggest_items(people.index, n=8, **ANCHORS, **ADJECTIVES)

# %% tags=["hide-input"]
choice.T.rename_axis(index=None, columns="mean r, by ratings")

# %% [markdown]
# On items that neither could choose, suggested ratings beat random ones by
# {glue:text}`choice_gain` on average. It is a small gain, but it is free.
#
# ## Where it breaks
#
# **Good anchors leave less to gain.** Drawn anchors are often poor examples. With the study's own
# anchors, contextual projection has {glue:text}`own_contextual` and the combined method
# {glue:text}`own_combined`. The encoder adds nothing there ({glue:text}`own_mpnet`).
#
# **Coverage is an average.** Intervals are about as wide for one item as for another, so they fit badly
# where most ratings are tied at one end of the scale.
#
# **It learns what is in the text**, stereotypes included. A predicted rating of people or jobs is no measurement of them.
#
# ## Exercises
#
# ```{exercise} Worthless adjectives
# :label: ex-worthless
# Replace the adjectives with "sour" against "sweet". Predict what happens to *r* for adjective
# projection and for the combined method. Try it, and explain the difference.
# ```
#
# ```{solution-start} ex-worthless
# :class: dropdown
# ```

# %%
taste = {"low_adjectives": ["sour", "bitter"], "high_adjectives": ["sweet", "sugary"]}
tables = {
    "adjective": semproj.rate(people.index, **taste, method="adjective"),
    "combined": semproj.rate(people.index, **ANCHORS, **taste),
    "combined, no adjectives": semproj.rate(people.index, **ANCHORS),
}
pd.Series({name: each["score"].corr(people) for name, each in tables.items()}).to_frame("r")

# %% [markdown]
# Adjective projection has nothing else to go on. The combined method stays near what the anchors
# alone give, because they correct the guess.
#
# ```{solution-end}
# ```
#
# ```{exercise} Will more ratings close the interval?
# :label: ex-width
# Predict how the width of the prediction interval changes from 10 known ratings to 40 and 120. Would
# four times the ratings halve it?
# ```
#
# ```{solution-start} ex-width
# :class: dropdown
# ```

# %%
for size in (10, 40, 120):
    widths = []
    for seed in range(8):
        shuffled = people.sample(frac=1, random_state=seed)
        table = semproj.rate(shuffled.index[120:], **ANCHORS, **ADJECTIVES, known=shuffled[:size])
        widths.append((table["ci_high"] - table["ci_low"]).mean())
    print(f"{size} ratings: width {np.mean(widths):.2f}")

# %% [markdown]
# No. The interval for a mean would halve, but this one is for a new item. It includes whatever the
# vectors don't know about that item, and no number of other items' ratings supplies that.
#
# ```{solution-end}
# ```
#
# ## Take-aways
#
# - Give adjectives and anchors together. The anchors correct the adjectives' guess.
# - That beats both published methods, but does not double the variance explained.
# - A few dozen real ratings give better scores, on a real scale, with intervals that hold.
