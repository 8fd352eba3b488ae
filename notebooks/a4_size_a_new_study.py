# %% [markdown]
# # Size a new study
#
# **What can ten items show, and how many would you need?**
#
# {cite:t}`iordan2022` tested ten animals and ten vehicles. We first score those items alone, and
# then simulate studies of several sizes. Both analyses were declared in advance.

# %%
import semproj
from semproj import book, claims
from semproj.claims.plots import plot_lines

book.start()

STUDY = "book"  # or the path of a copy that names your own ratings
POWER = 0.8

# %% [markdown]
# ## The paper's own items
#
# We keep each feature on which at least eight of the paper's ten items are rated and have vectors.

# %%
study = semproj.load_study(STUDY)
theirs = claims.paper_item_table(study)
book.summary(theirs, *theirs["comparison"].unique())

# %% tags=["remove-cell"]
NAMES = {"contextual vs adjective": "methods", "cc vs cu-matched": "spaces"}
for comparison, name in NAMES.items():
    book.quote_comparison(theirs, comparison, f"paper_items_{name}")

# %% [markdown]
# All four differences point the paper's way. Contextual projection leads by
# {glue:text}`paper_items_methods_nature` for animals and
# {glue:text}`paper_items_methods_transportation` for vehicles. The CC spaces lead by
# {glue:text}`paper_items_spaces_nature` and {glue:text}`paper_items_spaces_transportation`. The
# first interval holds zero. The last does not, although the CC space has no clear lead on all our
# vehicles. It only just clears zero, and is one of four tests.
#
# Single features are another matter. The counts are {glue:text}`paper_items_methods_counts` for the
# methods, and {glue:text}`paper_items_spaces_counts` for the spaces.
#
# ## Simulated studies
#
# Treat our items as the population. Draw a study from them with replacement, bootstrap it, and note
# its verdict on the mean over twelve features. Repeat that 200 times for each size.

# %% mystnb={"figure": {"caption": "The share of simulated studies that find each advantage. The dotted line is the usual target. Each point is uncertain by up to about .07 from the simulation alone.", "name": "fig-power"}, "image": {"alt": "Rising curves. For animals, the CC advantage is found most of the time with ten items, and the contextual advantage needs forty to eighty. For vehicles, the contextual advantage needs about forty and the CC advantage well over a hundred."}}
power = claims.power_table(study)
axes = {"xscale": "log", "xticks": study.further.study_sizes, "xlabel": "items in the study"}
figure = plot_lines(power, "n_items", "better", "comparison", ylabel="share that find it", **axes)
for ax in figure.axes:
    ax.axhline(POWER, color="grey", linestyle=":")

# %%
smallest = power[power["n_items"] == power["n_items"].min()].set_index(["comparison", "context"])
enough = power[power["better"] >= POWER].groupby(["comparison", "context"])["n_items"].min()
needed = enough.map(str).reindex(smallest.index, fill_value=f"over {power['n_items'].max()}")
smallest[["better", "tied", "worse"]].map("{:.0%}".format).assign(items_needed=needed).sort_index()

# %% tags=["remove-cell"]
for (comparison, context), row in smallest.iterrows():
    name = f"{NAMES[comparison]}_{context}"
    book.quote(
        **{f"ten_{name}": f"{row['better']:.0%}", f"needed_{name}": needed[comparison, context]}
    )
for comparison, rows in smallest.groupby("comparison"):
    book.quote(**{f"ten_{NAMES[comparison]}_features": f"{rows['features_better'].sum():.1f}"})

# %% [markdown]
# The table gives the verdicts of ten-item studies. They find the CC advantage for animals
# {glue:text}`ten_spaces_nature` of the time, because it is large. They find the contextual
# advantage {glue:text}`ten_methods_nature` of the time for animals, and
# {glue:text}`ten_methods_transportation` for vehicles.
#
# To find the contextual advantage four times in five, the smallest of our sizes that will do is
# **{glue:text}`needed_methods_nature` animals or {glue:text}`needed_methods_transportation`
# vehicles**; forty animals fall just short. The CC advantage needs {glue:text}`needed_spaces_nature` animals, but
# {glue:text}`needed_spaces_transportation` vehicles.
#
# A ten-item study calls contextual projection better on {glue:text}`ten_methods_features` of the 24
# features on average. The paper reports 18. Its effects may be larger than ours, but its printed
# margins are also far narrower than resampling ten items gives. So its counts and ours do not
# measure the same thing.
#
# ## Where it breaks
#
# The simulation takes our observed differences as true. The CC advantage for vehicles may be zero,
# and then no size is enough. Our features also share only some of their items. In a study that
# rates the same items on every feature, errors would probably cancel less, so take these sizes as floors.
#
# For speed, a simulated study holds the seeds fixed, and uses 200 resamples with Poisson weights.
#
# ## Take-aways
#
# - Ten items can show a very large mean difference, and almost nothing about one feature.
# - Plan on 40 to 80 items to compare the two methods.
