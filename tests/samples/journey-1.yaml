name: Salt for the abbey
rules: gritty
climate: temperate
season: spring
footwear: boots
shelter: tent
rest_at: 40%
party:
  - {name: Odo, level: 2, hp: 13, ac: 5, damage: 1d8}
  - {name: Carter, count: 2, hp: 5, ac: 9, damage: 1d4, load: laden}
wandering:
  - {name: Boars, chance: 1/12, fight: [{name: Boar, count: 2, hd: 2, ac: 7, damage: 1d6}]}
legs:
  - {miles: 45, terrain: hills, route: trail}
  - {inn: 1}
  - {name: The fen, miles: 12, terrain: swamp, weather: rain}
  - {fight: [{name: Robber, count: 3, hd: 1, ac: 7, damage: 1d6}]}
