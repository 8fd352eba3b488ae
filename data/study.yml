# The book's study: Experiment 2 of Iordan et al. (2022), on independent human ratings.
#
# Anchors are model-labelled from general knowledge, without sight of the ratings, and are never
# among the paper's 20 items. Those for animal size follow the paper, and the adjectives follow
# Grand et al. (2022), as far as every space has the words: giraffe, speedy and exciting, for
# example, are too rare in some corpus. No endpoint is revised for a better score.
#
# The declared analysis. Pearson r between projection scores and mean ratings, on unit vectors,
# averaged over seeds. A feature's endpoints are never scored on it. Each comparison uses the items
# that its spaces share, and resamples items (jointly across features) and seeds. Its primary test
# is the 95% interval of the mean difference in r in each context.
#   1. Each method correlates positively with people, averaged over cc and cu-matched.
#   2. Contextual against adjective projection, averaged over cc and cu-matched.
#   3. cc against cu-matched, averaged over methods; against the other spaces separately.
#   4. cc with contextual projection against each other cell of the 2 by 2.
#   5. Concrete against subjective features, by permuting features within each context.
format: 1
title: Context matters, on independent ratings

analysis: {resamples: 1000, seed: 0, unit_vectors: true}

training: {dimensions: 100, window: 9, epochs: 5, negative: 5, min_count: 5, sample: 0.001, seeds: 10}

text:
  general: [wikipedia/random.jsonl.xz]
  extra: [wikipedia/topical.jsonl.xz]
mixtures: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]
learning_curve: [0.125, 0.25, 0.5]
phrases: [
  aircraft carrier, blue whale, cruise ship, dirt bike, fire truck, fruit fly, garbage truck,
  german shepherd, giant panda, go kart, golf cart, grizzly bear, guinea pig, hot air balloon,
  humpback whale, kick scooter, killer whale, lightning bug, monitor lizard, persian cat,
  polar bear, police car, praying mantis, school bus, sea urchin, siamese cat, sperm whale,
  spider monkey, station wagon, subway train, wood louse
]

# The further analyses, declared before any of them was scored.
#   6. Similarity: r between cosine and mean rated similarity in each category, resampling items
#      and seeds, without pairs of an item with itself. The test is cc against cu-matched, averaged
#      over a context's categories. Likewise cc against each other space, the other context's cc,
#      the mixtures and the transformers, each on the items that the two share.
#   7. Similarity from features: ridge regression on the standardised distances along the 12
#      contextual axes. A pair is predicted by a fit that saw neither of its items, and no anchor
#      is an item. The test is against cosine in cu-matched. Controls: the raw dimensions, random
#      directions, and the same anchors dealt to the poles at random.
#   8. Transformers: cc against each, and each with the category in the text against bare words.
#   9. Other anchors, drawn from the bottom and top quarters of the ratings and never scored: three
#      a pole, against the declared anchors and the adjectives on the same items; then 1 to 10 a
#      pole on one test set. The other context's anchors, where a feature has the same name in both.
#      The SD of contextual r over seeds, over resampled items and over drawn anchors.
#  10. Claims 2, 3, 5 and 6 in the main pair of spaces under every combination of: unit or raw
#      vectors, Pearson or Spearman, rare words in or out, and the first or second source.
#  11. Baselines, given whichever sign suits them: log word frequency, and both kinds of random axis.
#  12. Claims 2 and 3 on the paper's items alone, and in simulated studies of each size. The size
#      that a study needs is the smallest at which 80% of them find our difference.
#  13. Why cc helps. The learning curve and the general corpus with as many mentions are scored on
#      the items that the main pair shares. There, an item that a space lacks gets the mean score,
#      an endpoint that it lacks is left out, and an axis with an empty pole gets r = 0. Claim 3 is
#      repeated on the commoner and the rarer half of the items, and with and without the
#      ambiguous ones. Those are model-labelled: another sense is likely as common in general text.
# Anything else in the book is exploratory.
further:
  draws: 200
  rare: 20
  penalty: 10
  study_sizes: [10, 20, 40, 80, 160]
  transformers:
    bert: bert
    bert-category: "bert-{context}"
    mpnet: mpnet
    mpnet-category: "mpnet-{context}"

spaces:
  cc: "{context}"
  cu-matched: "{context}-matched"
  cu-general: general
  web: web

contexts:
  nature:
    category: animal
    corpus:
      topic: [animal, mammal, prey, predator, amphibian, breed, plumage]
    paper_items: [bear, cat, deer, duck, parrot, seal, snake, tiger, turtle, whale]
    ambiguous: [
      bat, bear, buffalo, bug, bull, canary, cardinal, chihuahua, cricket, cobra, coral, dalmatian,
      eagle, falcon, fly, fox, hedgehog, jaguar, mole, mouse, panther, pike, python, ram, ray, robin,
      seal, sole, swallow, tick, turkey, viper, wolf
    ]
    similarity:
      mammals: leuven/mammal
      birds: leuven/bird
      fish: leuven/fish
      insects: leuven/insect
      reptiles: leuven/reptile
    features:
      size:
        kind: concrete
        ratings: thingsplus/animals/size
        second: leuven/animals/is big
        low: [bird, rabbit, rat]
        high: [lion, rhinoceros, elephant]
        low_adjectives: [small, tiny, little]
        high_adjectives: [large, huge, giant]
      domesticity:
        kind: concrete
        ratings: osherson/animals/domestic
        second: -sudre/animals/is it wild
        low: [crocodile, coyote, panther]
        high: [dog, goat, cattle]
        low_adjectives: [wild, feral, savage]
        high_adjectives: [domestic, domesticated, tame]
      predacity:
        kind: concrete
        ratings: sudre/animals/is it a predator
        second: osherson/animals/hunter
        low: [cattle, hare, dove]
        high: [falcon, panther, cobra]
        low_adjectives: [harmless, gentle, herbivorous]
        high_adjectives: [predatory, carnivorous, aggressive]
      speed:
        kind: concrete
        ratings: sudre/animals/is it fast
        second: leuven/animals/is fast
        low: [tortoise, slug, clam]
        high: [falcon, hare, greyhound]
        low_adjectives: [slow, sluggish, gradual]
        high_adjectives: [fast, rapid, quick]
      furriness:
        kind: concrete
        ratings: sudre/animals/is it hairy
        second: leuven/animals/has a fur (vacht)
        low: [cod, crab, cobra]
        high: [beaver, hare, bison]
        low_adjectives: [bald, naked, smooth]
        high_adjectives: [hairy, woolly, furry]
      aquaticness:
        kind: concrete
        ratings: sudre/animals/does it live in water
        second: leuven/animals/lives in water
        low: [cattle, hare, falcon]
        high: [cod, herring, crab]
        low_adjectives: [dry, country, land]
        high_adjectives: [wet, water, ocean]
      dangerousness:
        kind: subjective
        ratings: sudre/animals/is it dangerous
        second: leuven/animals/is dangerous
        low: [dove, hare, tortoise]
        high: [cobra, scorpion, panther]
        low_adjectives: [safe, harmless, calm]
        high_adjectives: [dangerous, deadly, threatening]
      edibility:
        kind: subjective
        ratings: leuven/animals/is edible
        second: sudre/animals/can you eat it
        low: [scorpion, raven, coyote]
        high: [lamb, shrimp, lobster]
        low_adjectives: [poisonous, toxic, disgusting]
        high_adjectives: [edible, delicious, tasty]
      intelligence:
        kind: subjective
        ratings: osherson/animals/smart
        second: sudre/animals/is it smart
        low: [worm, snail, moth]
        high: [raven, monkey, dog]
        low_adjectives: [stupid, dull, foolish]
        high_adjectives: [intelligent, smart, wise]
      humanness:
        kind: subjective
        ratings: binder/animals/human
        second: leuven/animals/resembles humans
        low: [worm, snail, crab]
        high: [gorilla, primate, chimpanzee]
        low_adjectives: [alien, primitive, wild]
        high_adjectives: [human, social, personal]
      cuteness:
        kind: subjective
        ratings: leuven/animals/is cute
        low: [slug, scorpion, crab]
        high: [lamb, pony, panda]
        low_adjectives: [ugly, nasty, horrible]
        high_adjectives: [pretty, lovely, charming]
      arousal:
        kind: subjective
        ratings: thingsplus/animals/arousing
        second: binder/animals/arousal
        low: [cattle, dove, tortoise]
        high: [falcon, crocodile, jaguar]
        low_adjectives: [boring, ordinary, dull]
        high_adjectives: [interesting, dramatic, fun]

  transportation:
    category: vehicle
    corpus:
      topic: [vehicle, transport, automobile, airliner, steamship, spaceflight, passenger, freight]
    paper_items:
      [airplane, bicycle, boat, car, helicopter, motorcycle, rocket, shuttle, submarine, truck]
    ambiguous: [
      balloon, buggy, carrier, convertible, fighter, jet, liner, pickup, plane, quad, tank, trailer,
      train, van, zeppelin
    ]
    similarity:
      vehicles: leuven/vehicle
    features:
      size:
        kind: concrete
        ratings: thingsplus/vehicles/size
        second: leuven/vehicles/is big
        low: [cart, scooter, wheelchair]
        high: [spaceship, carrier, tanker]
        low_adjectives: [small, tiny, little]
        high_adjectives: [large, huge, giant]
      speed:
        kind: concrete
        ratings: leuven/vehicles/goes fast
        second: sudre/vehicles/is it fast
        low: [barge, canoe, wagon]
        high: [jet, missile, spacecraft]
        low_adjectives: [slow, sluggish, gradual]
        high_adjectives: [fast, rapid, quick]
      openness:
        kind: concrete
        ratings: leuven/vehicles/has no roof
        second: -sudre/vehicles/can it keep you dry
        low: [sedan, tank, spacecraft]
        high: [canoe, chariot, convertible]
        low_adjectives: [closed, enclosed, covered]
        high_adjectives: [open, exposed, uncovered]
      wheeledness:
        kind: concrete
        ratings: leuven/vehicles/has wheels
        second: sudre/vehicles/does it have wheels
        low: [canoe, barge, yacht]
        high: [sedan, wagon, locomotive]
        low_adjectives: [floating, flying, sliding]
        high_adjectives: [wheeled, rolling, driving]
      cost:
        kind: concrete
        ratings: leuven/vehicles/is expensive
        second: sudre/vehicles/is it valuable
        low: [canoe, wagon, wheelchair]
        high: [yacht, jet, spacecraft]
        low_adjectives: [inexpensive, cheap, budget]
        high_adjectives: [expensive, costly, fancy]
      loudness:
        kind: concrete
        ratings: lancaster/vehicles/auditory
        second: leuven/vehicles/produces noise
        low: [glider, balloon, schooner]
        high: [locomotive, bomber, tank]
        low_adjectives: [soft, silent, quiet]
        high_adjectives: [loud, booming, noisy]
      comfort:
        kind: subjective
        ratings: leuven/vehicles/is comfortable (comfortabel)
        low: [canoe, wagon, tank]
        high: [yacht, sedan, liner]
        low_adjectives: [uncomfortable, rough, harsh]
        high_adjectives: [comfortable, luxurious, pleasant]
      dangerousness:
        kind: subjective
        ratings: binder/vehicles/harm
        second: leuven/vehicles/is dangerous
        low: [tram, ferry, wheelchair]
        high: [bomber, tank, missile]
        low_adjectives: [safe, harmless, calm]
        high_adjectives: [dangerous, deadly, threatening]
      arousal:
        kind: subjective
        ratings: thingsplus/vehicles/arousing
        second: binder/vehicles/arousal
        low: [tram, barge, trailer]
        high: [bomber, spacecraft, fighter]
        low_adjectives: [boring, ordinary, dull]
        high_adjectives: [interesting, dramatic, fun]
      personalness:
        kind: subjective
        ratings: sudre/vehicles/do you use it daily
        second: binder/vehicles/self
        low: [tanker, spacecraft, battleship]
        high: [taxi, subway, suv]
        low_adjectives: [rare, unusual, occasional]
        high_adjectives: [personal, everyday, daily]
      usefulness:
        kind: subjective
        ratings: binder/vehicles/benefit
        second: sudre/vehicles/is it helpful
        low: [chariot, balloon, glider]
        high: [tractor, ferry, locomotive]
        low_adjectives: [useless, unnecessary, impractical]
        high_adjectives: [useful, helpful, practical]
      skill:
        kind: subjective
        ratings: leuven/vehicles/is hard to learn to use it
        low: [wagon, wheelchair, canoe]
        high: [jet, spacecraft, bomber]
        low_adjectives: [easy, simple, basic]
        high_adjectives: [difficult, skilled, demanding]
