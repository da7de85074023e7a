name: <img src=x>
rules: {preset: gritty, initiative: segments, hidden: fair}
distance: 30
sides:
  "<img a>": [{name: "<img b>", ac: 12, hp: 2d6, attacks: [{name: "<img c>", damage: 1d12+4}]}]
  Foes: [{name: Rat, count: 2, ac: 11, hd: 1, damage: 1d3, morale: 5}]
