# A journey for hitdice. Save it as road.yaml, change it, and try:
#   hitdice journey road.yaml                          who arrives, and when
#   hitdice journey road.yaml --explain                what a day costs each, and why
#   hitdice compare road.yaml --with shelter=none      what the tent is worth
# Indent with spaces. Everything after a # is a comment.
name: To the mines
rules: gritty         # with wounds and injuries; under classic, 0 hit points is death
climate: temperate    # with the season, this draws each day's weather
season: autumn        # or late autumn; it turns as the days go by
footwear: boots
shelter: tent
rest_at: 50%          # they camp when anyone is down to this share of its strength
# food_days: 10       # what each carries, if not what the road needs; water_days likewise
party:
  - {character: fighter 2, packed: yes}    # packed: the armour is carried, not worn
  - {character: cleric 2, packed: yes}
  - thief 2
wandering:            # checked each day on the road
  - {name: Wolves, chance: 1/20, fight: [2 wolves]}
legs:
  - {miles: 120, terrain: forest, route: trail}
  - {inn: 2}          # days
  - {name: The pass, miles: 30, terrain: mountains}
  - {fight: [ogre], surprised: 2/6}
