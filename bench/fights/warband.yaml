# Four ready-made characters who weigh their spells, against a mixed band.
sides:
  Party: [fighter 5, rogue 5, cleric 5, wizard 5]
  Foes: [2 ogres, 6 goblins, troll]
