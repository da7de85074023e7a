# Two players toss a coin in turn, and the first to throw heads wins.
# As a fight: one hit point each, and an even chance to hit.
# The first player wins 1/2 + 1/8 + 1/32 + ... = 2 games in 3.
name: First to throw heads
rules: {preset: naive, initiative: listed}
sides:
  First:
    - {name: First player, hp: 1, hit: 50%, damage: 1}
  Second:
    - {name: Second player, hp: 1, hit: 50%, damage: 1}
