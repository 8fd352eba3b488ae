# A third context for the book's comparisons. The endpoints are model-labelled, without sight of
# the ratings, from words that even the small general corpus has. They were fixed before scoring.
format: 1
title: Does context matter for food?

text:
  general: [wikipedia/random.jsonl.xz]
  extra: [wikipedia/topical.jsonl.xz, wikipedia/labelled.jsonl.xz]

training: {seeds: 3, epochs: 20, min_count: 3}

spaces:
  cc: "models/{context}"
  cu-matched: "models/{context}-matched"
  web: web

contexts:
  food:
    category: food
    corpus:
      topic: [food, dish, cooking, cuisine, recipe, baked, sauce]
    features:
      size:
        kind: concrete
        ratings: thingsplus/foods/size
        low: [seed, salt, grain]
        high: [turkey, dinner, feast]
        low_adjectives: [small, little, tiny]
        high_adjectives: [large, big, huge]
      weight:
        kind: concrete
        ratings: thingsplus/foods/heavy
        low: [leaf, seed, tea]
        high: [turkey, sheep, cattle]
        low_adjectives: [light, thin, slight]
        high_adjectives: [heavy, fat, thick]
      pleasantness:
        kind: subjective
        ratings: thingsplus/foods/pleasant
        low: [liver, fat, blood]
        high: [honey, cream, sugar]
        low_adjectives: [bad, poor, negative]
        high_adjectives: [good, great, happy]
