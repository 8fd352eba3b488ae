# The 14 dimensions of Richie, Zou and Bhatia (2019), with their adjectives.
format: 1
title: Seven other domains

spaces:
  web: web

contexts:
  brand:
    category: brand
    features:
      sincere:
        ratings: richie/brand/sincere
        low_adjectives: [insincere, dishonest, indecent, gloomy]
        high_adjectives: [sincere, honest, wholesome, cheerful]
      exciting:
        ratings: richie/brand/exciting
        low_adjectives: [boring, timid, bland, dull]
        high_adjectives: [exciting, daring, spirited, imaginative]
  good:
    category: product
    features:
      hedonic:
        ratings: richie/good/hedonic
        low_adjectives: [boring, dull, unenjoyable]
        high_adjectives: [hedonistic, fun, exciting, delightful, thrilling, enjoyable]
      utilitarian:
        ratings: richie/good/utilitarian
        low_adjectives: [useless, pointless, unnecessary, ineffective]
        high_adjectives: [utilitarian, effective, helpful, functional, necessary, practical]
  trait:
    category: personality trait
    features:
      masculine:
        ratings: richie/trait/masculine
        low_adjectives: [feminine, female, woman]
        high_adjectives: [masculine, male, man]
      feminine:
        ratings: richie/trait/feminine
        low_adjectives: [masculine, male, man]
        high_adjectives: [feminine, female, woman]
  food:
    category: food
    features:
      tasty:
        ratings: richie/food/tasty
        low_adjectives: [disgusting, bland, tasteless]
        high_adjectives: [tasty, yummy, delicious, appetizing, scrumptious, delectable]
      nutritious:
        ratings: richie/food/nutritious
        low_adjectives: [unhealthy, harmful, damaging]
        high_adjectives: [nutritious, healthy, nourishing, wholesome]
  occupation:
    category: occupation
    features:
      significance:
        ratings: richie/occupation/significance
        low_adjectives: [insignificant, meaningless, unimportant, pointless]
        high_adjectives: [significant, meaningful, important]
      autonomy:
        ratings: richie/occupation/autonomy
        low_adjectives: [dependent, subordinate, controlled]
        high_adjectives: [autonomy, freedom, independence, discretion]
  risk:
    category: risk
    features:
      dread-inducing:
        ratings: richie/risk/dread-inducing
        low_adjectives: [controllable, safe, contained]
        high_adjectives: [dread, uncontrollable, catastrophic, fatal]
      unknowable:
        ratings: richie/risk/unknowable
        low_adjectives: [knowable, observable, known, immediate, old]
        high_adjectives: [unknowable, unobservable, unknown, delayed, new]
  people:
    category: person
    features:
      warm:
        ratings: richie/people/warm
        low_adjectives: [cold, greedy, insincere, intolerant, unhelpful]
        high_adjectives: [warm, generous, helpful, sincere, tolerant]
      competent:
        ratings: richie/people/competent
        low_adjectives: [inefficient, incompetent, unintelligent, shortsighted]
        high_adjectives: [efficient, foresighted, creative, competent, intelligent]
