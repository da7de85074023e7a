name: Dinosaurs
rules: {preset: naive, initiative: listed}
sides:
  A:
    - {name: Brachiosaurus, hp: 36d8, hit: 95%, damage: 5d4}
  B:
    - {name: Tyrannosaurus, hp: 18d8, hit: 95%, attacks: [{damage: 1d6, count: 2}, {damage: 5d8}]}
