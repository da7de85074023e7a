# Kinds of terrain for the legend of a map, with the fields of docs/reference/battlefield.md.
# `symbols` are those that need no legend. The figures are hitdice's own.
symbols:
  ".": open
  "#": wall
  ":": difficult
  "~": water
  "_": chasm
  "*": cover
  "%": forest
  "&": thicket
  "^": hill
  "=": rampart
  "+": gate
  "|": palisade
  "!": fire

kinds:
  open: {}
  wall: {passable: no, tall: 1000000}
  difficult: {cost: 2}
  water: {cost: 3}
  chasm: {passable: no}
  cover: {cover: 2}
  forest: {cost: 2, cover: 2}
  thicket: {cost: 2, tall: 10}
  hill: {height: 10}
  rampart: {height: 5}
  gate: {hp: 30, tall: 10, cover: 4}
  palisade: {hp: 60, tall: 10, cover: 4, cost: 2}
  fire: {hazard: "1d6[fire]"}
