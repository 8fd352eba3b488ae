# %% [markdown]
# # Try transformers
#
# **Does a transformer need domain text, or is it enough to tell it the domain?**
#
# {cite:t}`iordan2022` counted BERT {cite:p}`devlin2019` among their CU spaces. We add `mpnet`, a
# sentence encoder {cite:p}`reimers2019`. A transformer reads any text, so we can also give it the
# context in words. The comparisons with the CC spaces and with bare words were declared in advance.
# The comparison of the two methods is exploratory.

# %%
import semproj
from semproj import book, claims, plots
from semproj.encoders import in_category

book.start()

STUDY = "book"  # or the path of a copy that names your own ratings

# %% [markdown]
# ## Put the category in the text
#
# A text's vector is the mean of the model's last layer. The spaces ending in `-category` read
# these texts in place of the bare words.

# %%
print(in_category(["seal", "whale"], "animal"), in_category(["large"], "animal", adjectives=True))

# %% [markdown]
# The vectors of the study's words come with semproj, so this page runs without PyTorch.
#
# ## Features

# %%
study = semproj.load_study(STUDY)
table = claims.transformer_table(study)
names = list(study.further.transformers)
book.summary(table, *(f"cc vs {name}" for name in names))

# %% tags=["remove-cell"]
for name in names:
    book.quote_comparison(table, f"cc vs {name}", "cc_over_" + name.replace("-", "_"))
for name in ["bert", "mpnet"]:
    book.quote_comparison(table, f"{name}-category vs {name}", f"category_{name}")

# %% [markdown]
# For animals, the CC space beats BERT on bare words by {glue:text}`cc_over_bert_nature`. With the
# category in the text, that lead falls to {glue:text}`cc_over_bert_category_nature`. The sentence
# encoder is tied with the CC space in both contexts, with or without the category. For vehicles, so
# is BERT.

# %% tags=["hide-input"] mystnb={"figure": {"caption": "Mean r over each context's features in the four transformer spaces, with 95% intervals over items.", "name": "fig-transformers"}, "image": {"alt": "Contextual projection lies right of adjective projection in every row. BERT on bare animal words is near zero, and the category moves it far to the right. For vehicles, the adjectives are weak except in mpnet with the category."}}
cells = plots.both_sides(table[table["a"].str.endswith(" contextual")])
cells[["space", "method"]] = cells["side"].str.split(expand=True).to_numpy()
plots.plot_by_context(cells, "space", "method");

# %% [markdown]
# Naming the category adds {glue:text}`category_bert_nature` to BERT for animals, and
# {glue:text}`category_bert_transportation` for vehicles. It adds {glue:text}`category_mpnet_nature`
# and {glue:text}`category_mpnet_transportation` to the sentence encoder. There it mostly helps the
# adjectives, and narrows their gap to the anchors. "A very large animal" is a contextual endpoint of a
# kind.
#
# ## Similarity

# %%
similarity = claims.compare_similarity(claims.score_similarity(study))
book.summary(similarity, *(f"cc vs {name}" for name in names))

# %% tags=["remove-cell"]
book.quote_comparison(similarity, "cc vs bert", "similarity_bert")
book.quote_comparison(similarity, "cc vs mpnet-category", "similarity_mpnet")

# %% [markdown]
# The counts here are of categories. For animals, the CC space beats BERT by
# {glue:text}`similarity_bert_nature`, in the direction that the paper found. Against the sentence
# encoder with the category, it is tied: {glue:text}`similarity_mpnet_nature` for animals and
# {glue:text}`similarity_mpnet_transportation` for vehicles.
#
# ## Where it breaks
#
# BERT was not trained to give a lone word a useful vector, and another layer or wording might serve
# it better. We tried one of each. The transformers also read vastly more text than our spaces did,
# so this is a comparison of tools and not of corpora.
#
# ## Take-aways
#
# - Context matters to transformers too, and one word of it is cheap to give.
# - A sentence encoder that is told the category is level with our CC spaces.
