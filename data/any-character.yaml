# What every fifth-edition character has, whatever its class. The slots are those of the SRD 5.1 and
# 5.2, which docs/reference/characters.md credits.

feature:
  level: $total
  tags: [humanoid]
  # What is in a sheet's own figures already, or is a choice that the sheet lists by itself.
  covers: [ability score improvement, ability score improvements, ability score increase,
           ability score increases, proficiencies, hit points, equipment, extra attack, two extra attacks,
           three extra attacks, spellcasting, pact magic, fighting style, additional fighting style,
           weapon mastery, unarmed strike, epic boon, feat, size, speed, creature type]
  harmless: [age, alignment, languages, extra language, skills, tool proficiency, ritual casting, expertise]

# By caster level: the whole of a full caster's levels, and a half or a third of the others'.
slots:
  {level 1: [2], level 2: [3], level 3: [4, 2], level 4: [4, 3], level 5: [4, 3, 2], level 6: [4, 3, 3],
   level 7: [4, 3, 3, 1], level 8: [4, 3, 3, 2], level 9: [4, 3, 3, 3, 1], level 10: [4, 3, 3, 3, 2],
   level 11: [4, 3, 3, 3, 2, 1], level 13: [4, 3, 3, 3, 2, 1, 1], level 15: [4, 3, 3, 3, 2, 1, 1, 1],
   level 17: [4, 3, 3, 3, 2, 1, 1, 1, 1], level 18: [4, 3, 3, 3, 3, 1, 1, 1, 1],
   level 19: [4, 3, 3, 3, 3, 2, 1, 1, 1], level 20: [4, 3, 3, 3, 3, 2, 2, 1, 1]}

pact_slots:
  {level 1: [1], level 2: [2], level 3: [0, 2], level 5: [0, 0, 2], level 7: [0, 0, 0, 2],
   level 9: [0, 0, 0, 0, 2], level 11: [0, 0, 0, 0, 3], level 17: [0, 0, 0, 0, 4]}
