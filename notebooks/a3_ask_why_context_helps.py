# %% [markdown]
# # Ask why context helps
#
# **Is it more mentions, the right sense of each word, or domain text as such?**
#
# A CC corpus differs from general text in all three ways. The analyses here were declared in
# advance. What we make of them is exploratory, since none changes one cause alone.

# %%
import pandas as pd

import semproj
from semproj import book, claims, plots
from semproj.claims.plots import plot_lines
from semproj.files import DATA

book.start()

STUDY = "book"  # or the path of a copy that names your own ratings

# %% [markdown]
# ## How much text is it worth?
#
# We train on an eighth, a quarter and a half of each corpus. A small corpus lacks many words, and
# dropping them would give each space a different test. So every space is scored on the items that
# the whole CC and size-matched spaces share. An item that it lacks gets the mean score, an endpoint
# that it lacks is left out, and an axis with an empty pole gets *r* = 0.

# %%
study = semproj.load_study(STUDY)
sizes = claims.corpus_table(study)

# %% tags=["hide-input"] mystnb={"figure": {"caption": "Mean r over features and methods against corpus size. The last point of the general curve is all our general text. Bands are 95% intervals over items and seeds.", "name": "fig-corpus-sizes"}, "image": {"alt": "For animals, the CC curve rises steeply and lies far above the general curve, which reaches the CC corpus's second point only at 20 million words. For vehicles, the CC curve starts higher and the two nearly meet at six million words."}}
curves = sizes[~sizes["space"].isin(["web", "cu-mentions"])].assign(millions=sizes["words"] / 1e6)
curves["text"] = curves["space"].str.startswith("cc").map({True: "cc", False: "cu-matched"})
axes = {"xscale": "log", "xticks": [0.5, 1, 2, 5, 10, 20], "xlabel": "million words"}
figure = plot_lines(curves, "millions", "r", "text", ylabel="r with people", **axes)
figure.legends[0].get_texts()[1].set_text("general text");

# %% tags=["remove-cell"]
at = sizes.set_index(["space", "context"])
for context in study.contexts:
    for space in ["cc", "cc-part-25", "cc-part-50", "cu-matched", "cu-mentions", "cu-general"]:
        book.quote(**{f"{space}_{context}".replace("-", "_"): at.loc[(space, context), "r"]})
    lead = book.with_interval(at.loc["cu-mentions", context], prefix="difference")
    book.quote(**{f"cc_over_mentions_{context}": lead})
words = at["words"].xs("nature", level="context")
book.quote(words_worth=round(words["cu-general"] / words["cc-part-25"]))

# %% [markdown]
# For animals, a quarter of the CC corpus reaches {glue:text}`cc_part_25_nature`, and all our general
# text reaches {glue:text}`cu_general_nature`. By that yardstick, a word of nature text is worth about
# {glue:text}`words_worth` general words. For vehicles, domain text is ahead while both corpora are
# small. Then its curve flattens and general text catches up, which may be why the main study finds
# no clear difference there.
#
# ## More mentions?
#
# The control `cu-mentions` is general text of the CC corpus's size. It is built from the passages
# around each study word, until the word occurs as often as in the CC corpus or the text runs out.
# The table gives each space's mean *r*, and how often its corpus has the median item.

# %% tags=["hide-input"]
control = sizes[sizes["space"].isin(["cu-matched", "cu-mentions", "cc-part-50", "cc"])]
control = control.sort_values(["context", "r"]).set_index(["context", "space"])
pd.DataFrame(
    {
        "mentions": control["mentions"].round().astype(int),
        "r": control.apply(book.with_interval, axis=1, value="r"),
    }
)

# %% tags=["remove-cell"]
corpora = pd.read_csv(DATA / "results" / "corpora.csv", index_col="corpus")
for context in ["nature", "transportation"]:
    reached = corpora.loc[f"{context}-mentions", "mentions_reached"]
    book.quote(**{f"mentions_reached_{context}": f"{reached:.0%}"})

# %% [markdown]
# For animals, more mentions lift general text from {glue:text}`cu_matched_nature` to
# {glue:text}`cu_mentions_nature`. That closes a little under half of the gap, and the CC space
# still leads by {glue:text}`cc_over_mentions_nature`. For vehicles there was little gap to close.
#
# The control falls short, however. The general text ran out at {glue:text}`mentions_reached_nature`
# of the wanted mentions for animals, and {glue:text}`mentions_reached_transportation` for vehicles.
# A fairer rival, which we noticed afterwards, is half of the CC corpus (`cc-part-50`). It mentions
# the median animal about as often as the control does, and reaches {glue:text}`cc_part_50_nature`.
# So a mention in a text about animals seems to teach more than a mention elsewhere.
#
# ## The right sense?
#
# If the CC space wins by picking the animal sense of "bat" and "seal", its lead should vanish
# without such words. The list of ambiguous items is model-labelled. We also split the items by how
# common they are in general text.

# %% mystnb={"figure": {"caption": "The CC space's lead over size-matched general text on some of the items, with 95% intervals. Too few vehicles are ambiguous to be scored alone.", "name": "fig-subsets"}, "image": {"alt": "For animals, the lead is about .3 in every subset. For vehicles, every interval holds zero."}}
subsets = claims.subset_table(study)
plots.plot_by_context(subsets, "items", value="difference");

# %% tags=["remove-cell"]
for items, rows in subsets.groupby("items"):
    book.quote_comparison(rows, "cc vs cu-matched", items.replace(" ", "_"))

# %% [markdown]
# It does not vanish. Among animals with one sense, the lead is {glue:text}`one_sense_nature`, and
# among those with several it is {glue:text}`several_senses_nature`. It is
# {glue:text}`commoner_half_nature` on the commoner half and {glue:text}`rarer_half_nature` on the
# rarer. Only the items are split, though: an ambiguous or rare *endpoint* affects every subset.
#
# ## Take-aways
#
# - For animals, frequency explains part of the CC advantage, and the items' senses little of it.
# - The rest seems to come from what domain text says about the items.
# - For vehicles, domain text clearly helps only when text is scarce.
