"""Train word2vec models: `grid.train` makes them, and `store.read_models` opens them."""
