# A small study that needs no download: `semproj study lancaster`. Copy it to start your own.
# People rated how strongly they experience each thing by hearing, touch, taste and smell, 0 to 5
# (Lynott et al. 2020). The endpoints are model-labelled, without sight of the ratings.
format: 1
title: Animals and vehicles by the senses

spaces:
  cc: "{context}"
  cu-matched: "{context}-matched"
  web: web

contexts:
  nature:
    category: animal
    features:
      loudness:
        ratings: lancaster/animals/auditory
        low: [worm, snail, moth]
        high: [lion, wolf, dog]
        low_adjectives: [soft, silent, quiet]
        high_adjectives: [loud, booming, noisy]
      taste:
        ratings: lancaster/animals/gustatory
        low: [scorpion, raven, coyote]
        high: [lamb, shrimp, lobster]
        low_adjectives: [poisonous, toxic, disgusting]
        high_adjectives: [edible, delicious, tasty]
      touch:
        ratings: lancaster/animals/haptic
        low: [falcon, shark, crocodile]
        high: [dog, rabbit, pony]
        low_adjectives: [distant, remote, wild]
        high_adjectives: [soft, warm, tame]
  transportation:
    category: vehicle
    features:
      loudness:
        ratings: lancaster/vehicles/auditory
        low: [glider, balloon, schooner]
        high: [locomotive, bomber, tank]
        low_adjectives: [soft, silent, quiet]
        high_adjectives: [loud, booming, noisy]
      smell:
        ratings: lancaster/vehicles/olfactory
        low: [glider, balloon, spacecraft]
        high: [locomotive, tanker, steamer]
        low_adjectives: [clean, pure, fresh]
        high_adjectives: [dirty, foul, toxic]
