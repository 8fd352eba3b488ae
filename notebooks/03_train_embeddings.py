# %% [markdown]
# # Train embeddings
#
# **What does a space learn from text about one domain that it misses in general text?**
#
# ```{admonition} What you will learn
# - How word2vec turns text into vectors, by training a small model live.
# - How we cut the study's corpora from Wikipedia.
# - How the training text decides what a word means.
# ```
#
# This chapter needs no download.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from gensim.models import Word2Vec

import semproj
from semproj import book, corpus, style

book.start()

LIVE = {"vector_size": 50, "window": 5, "epochs": 3, "seed": 0}
WORDS = ["seal", "bat", "jaguar"]

# %% [markdown]
# ## Train a small model
#
# *Skip-gram* word2vec {cite:p}`mikolov2013` plays a guessing game. It sees a word $w$, and must
# tell a word $c$ that stood near it from a few words $n$ drawn at random, the *negatives*. Each
# word has a vector $\mathbf{x}$, and a second vector $\mathbf{u}$ for when it is the neighbour.
# Training nudges them to raise
#
# $$
# \log \sigma(\mathbf{x}_w \cdot \mathbf{u}_c) + \sum_{n} \log \sigma(-\mathbf{x}_w \cdot \mathbf{u}_n),
# $$
#
# where $\sigma$ is the logistic function. Words with the same neighbours get similar vectors.
#
# The library gensim {cite:p}`rehurek2010` ships a small, real Wikipedia dump. We strip its markup,
# and keep lower-cased runs of letters.

# %%
articles = corpus.read_tokens(corpus.example_dump())
# gensim ignores whatever follows the 10,000th word of a text, so we cut long articles.
texts = [words[i : i + 10_000] for words in articles for i in range(0, len(words), 10_000)]
print(f"{len(articles)} articles, {sum(map(len, texts)):,} words")

# %%
model = Word2Vec(texts, sg=1, negative=5, min_count=5, workers=1, **LIVE)  # one worker: repeatable
live = semproj.Space("live", model.wv.index_to_key, model.wv.vectors)

rows, columns = ["three", "france", "oxygen"], ["four", "germany", "carbon"]
pd.DataFrame(live.embed(rows) @ live.embed(columns).T, rows, columns)

# %% [markdown]
# The largest similarities are on the diagonal. In a few seconds, and with no labels, the model
# has grouped numbers, countries and elements. It has read too little to know about bears.
#
# ## The study's corpora
#
# The paper's idea is to train on one domain alone. It calls such a space *contextually
# constrained* (CC), and a space from general text *contextually unconstrained* (CU). Its CC
# corpora came from Wikipedia's category tree, and had 50 to 70 million words.
#
# Our Wikipedia snapshot is smaller and has no categories. So `semproj corpus` selects articles by
# topic, from a few seed words ([how, and how well](../book/guide/corpora.md)). More text makes a
# better space, so each CC corpus gets a random sample of general text of the *same size*.

# %%
NAMES = {
    "nature": "cc",
    "nature-matched": "cu-matched",
    "transportation": "cc",
    "transportation-matched": "cu-matched",
    "general": "cu-general",
}
seeds = {name: semproj.load_seeds(name) for name in NAMES}
pd.DataFrame(
    {
        "role": NAMES,
        "million words": {name: seeds[name][0].meta["corpus_words"] / 1e6 for name in NAMES},
        "seeds": {name: len(seeds[name]) for name in NAMES},
    }
)

# %% tags=["remove-cell"]
book.quote(**{name: str(value) for name, value in seeds["nature"][0].meta["settings"].items()})

# %% [markdown]
# Each model has {glue:text}`dimensions` dimensions, a window of {glue:text}`window` words, and
# {glue:text}`epochs` passes over its text. Training is random, so we repeat it from several
# *seeds*. These commands made the models. They use a faster engine than gensim's, whose
# [departures from word2vec and quality](../book/guide/training.md) the guide sets out.
#
# ```console
# $ semproj corpus --study --out corpora
# $ semproj train corpora/*.txt --out models --seeds 10
# ```
#
# ## The text picks the sense
#
# Here are the nearest words to three animals, in the nature space and in general text.


# %%
def neighbours(space, word, n=4):
    similarity = space.embed(space.words) @ space.embed([word])[0]
    return ", ".join(space.words[i] for i in np.argsort(-similarity)[1 : n + 1])


pair = ["nature", "general"]
pd.DataFrame({name: {word: neighbours(seeds[name][0], word) for word in WORDS} for name in pair})

# %% [markdown]
# In the nature space, each word is an animal among its relatives. General text blurs the senses:
# a seal is partly an emblem, and a jaguar is a car.
#
# The text also decides how often the model meets an item at all.

# %% tags=["hide-input"] mystnb={"figure": {"caption": "How often each of the paper's 20 items occurs in its CC corpus, and in general text of the same size. The scale is logarithmic.", "name": "fig-mentions"}, "image": {"alt": "For each of ten animals and ten vehicles, the dot for the CC corpus lies well to the right of the dot for general text."}}
contexts = semproj.load_study().contexts
fig, axes = plt.subplots(1, len(contexts), sharex=True)
ratios = []
for ax, (context, declared) in zip(axes, contexts.items(), strict=True):
    items = declared.paper_items
    counts = {
        n: [seeds[n][0].count(item) for item in items] for n in (context, f"{context}-matched")
    }
    ax.hlines(items, *counts.values(), color=style.FAINT)
    for name, count in counts.items():
        ax.plot(count, items, linestyle="", label=NAMES[name], **style.look(NAMES[name]))
    ax.set(title=context, xscale="log", xlabel="mentions", ylim=(len(items) - 0.5, -0.5))
    ax.xaxis.set_major_formatter("{x:,.0f}")
    ratios.extend(np.divide(*counts.values()))
fig.legend(*ax.get_legend_handles_labels(), loc="outside upper center", ncols=2);

# %% tags=["remove-cell"]
book.quote(ratio=round(np.median(ratios)), parrot=round(seeds["nature-matched"][0].count("parrot")))

# %% [markdown]
# The typical item is {glue:text}`ratio` times as common in its CC corpus. The size-matched model
# must learn "parrot" from {glue:text}`parrot` mentions. So a CC space has two advantages, the
# right sense and more examples. [An appendix](a3_ask_why_context_helps.ipynb) tries to part them.
#
# ## Where it breaks
#
# We have about a tenth of the paper's text. A word seen under {glue:text}`min_count` times gets
# no vector, so small spaces lack some items, and a CC space is poor at words from other domains.
#
# ## Exercises
#
# ```{exercise} Two seeds
# :label: ex-seeds
# Take two seeds of the nature space. Is "bear" in one similar to "bear" in the other? Do the two
# agree on the animals' sizes? Predict both answers.
# ```
#
# ```{solution-start} ex-seeds
# :class: dropdown
# ```

# %%
one, two = seeds["nature"][:2]
size = contexts["nature"].features["size"]
animals = contexts["nature"].paper_items
scores = [semproj.project(*map(s.embed, (animals, size.low, size.high))) for s in (one, two)]
print(f"bear with bear: {one.embed(['bear'])[0] @ two.embed(['bear'])[0]:.2f}")
print(f"size with size: r = {np.corrcoef(scores)[0, 1]:.2f}")

# %% [markdown]
# The two bears are unrelated, yet the scores agree. The game depends only on dot products, so each
# seed finds the same shape in another rotation. Average *scores* over seeds, never vectors.
#
# ```{solution-end}
# ```
#
# ```{exercise} The other context
# :label: ex-other-context
# What will "jaguar" and "falcon" mean in the transportation space? Find a word of your own
# whose meaning differs between the two CC spaces.
# ```
#
# ```{solution-start} ex-other-context
# :class: dropdown
# ```

# %%
pair, words = ["nature", "transportation"], ["jaguar", "falcon", "wing"]
pd.DataFrame({name: {word: neighbours(seeds[name][0], word) for word in words} for name in pair})

# %% [markdown]
# The animals become machines. Neither space is wrong: each learned the sense that its text uses.
#
# ```{solution-end}
# ```
#
# ## Take-aways
#
# - Word2vec gives similar vectors to words with similar neighbours.
# - A CC space is trained on one domain. Its fair rival is general text of the same size.
# - Domain text picks a word's sense, and mentions the items far more often.
