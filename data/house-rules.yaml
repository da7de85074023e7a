# Ready-made house rules. docs/reference/house-rules.md has the syntax.
#
# Any of them can be copied into a file of your own and changed. Add its name as `name`, and write
# a number for $shield_ac, which here stands for the switch of that name.
#
# The ideas are common property among players. The wording, the numbers and the tables are
# hitdice's own.

# A chain of kills is not cut short by the limit on depth.
cleave:
  notes: One with a level who fells a foe in melee at once attacks another, for as long as it fells them.
  for: characters
  trigger: fells
  when: melee
  on: another foe
  attack: yes

# The counter outlasts the fight, so the shield stays broken on a journey or in a campaign.
splintered shields:
  notes: One with a shield gives it up to ignore a blow that would fell it, and loses its armour class.
  for: those with a shield
  counters: {shields splintered: 1}
  per: life
  trigger: would fall
  when: [blow, shields splintered = 0]
  cancel: yes
  count: shields splintered
  traits: {name: no shield, ac: -$shield_ac, when: shields splintered = 1}

# A blow is whatever rolls to hit, so a fireball is left alone.
exploding damage:
  notes: Every damage die of an attack explodes.
  trigger: would roll damage
  when: blow
  dice: explode

escalation:
  notes: Those with a level have +1 to hit for each round after the first, up to +6.
  for: characters
  trigger: attacks
  add: min(round - 1, 6)

# Leather soaks nothing, mail 1 or 2, and plate 2 or 3. A blow always does at least 1.
armour as damage reduction:
  notes: Besides its usual work, armour takes 1 off each blow for every 3 of armour class over 10.
  trigger: would take damage
  when: blow
  reduce: min(max(ac - 10, 0) / 3, damage - 1)

# It replaces the fall of a character. Each roll is 2 worse than the one before, until a night's rest.
# The rows that leave out `leaves` let it fall by the usual rules.
death and dismemberment:
  notes: A character who would fall rolls on a table instead, from a second wind to death.
  for: characters
  counters: {brushes with death: 5}
  per: day
  trigger: would fall
  on: self
  roll: 2d6 - 2 * brushes with death
  table:
    2 or less: {name: a mortal wound, effect: slain}
    3-5: {name: cut down}
    6-7: {name: a mangled arm, leaves: 1, effect: {name: mangled arm, to_hit: -4}}
    8-9: {name: knocked senseless, leaves: 1, effect: {condition: stunned, rounds: 1d4}}
    10-11: {name: knocked flat, leaves: 1, effect: prone}
    12+: {name: a second wind, leaves: 1, temp_hp: level}
  then: {count: brushes with death}

fumbles:
  notes: An attack that misses on a natural 1 rolls on a table of mishaps.
  trigger: misses
  when: roll = 1
  on: self
  roll: 1d6
  table:
    1: {name: strikes a comrade, on: an ally, range: 5, attack: yes}
    2-3: {name: drops its weapon, effect: {name: disarmed, cannot: act, rounds: 1}}
    4-5: {name: leaves an opening, effect: {name: off balance, ac: -2, rounds: 1}}
    6: {name: recovers}

# A natural 20 counts too, so that the rule means something where there are no criticals.
maximised criticals:
  notes: A critical hit or a natural 20 does its usual roll, plus the most that its dice can show.
  trigger: would roll damage
  when: critical or roll = 20
  dice: not doubled
  also:
    trigger: rolls damage
    when: critical or roll = 20
    add: highest

minions:
  notes: Those with the tag minion die of any damage, but take none from what they save against.
  for: minion
  trigger: would take damage
  when: saved
  cancel: yes
  also: {trigger: takes damage, when: it is standing, on: self, effect: slain}

# It has no trigger, since it changes the action for the whole fight.
potions as a bonus action:
  notes: An action with potion in its name takes a bonus action.
  action: potion
  takes: bonus

# Levels 1 and 2 cost 1 on attacks and saves, level 3 brings disadvantage instead, and 6 kills.
exhaustion on being dropped:
  notes: A character gains a level of exhaustion each time that it falls, until a night's rest.
  for: characters
  counters: {exhaustion levels: 6}
  per: day
  trigger: falls
  when: it is down
  count: exhaustion levels
  then: {when: exhaustion levels = 6, on: self, effect: slain}
  traits:
    - {name: tired, to_hit: -1, saves: -1, when: [exhaustion levels >= 1, exhaustion levels <= 2]}
    - {name: worn out, disadvantage: [attacks, saves], when: exhaustion levels >= 3}

initiative each round:
  notes: Individual initiative is rolled again each round.
  switches: {reroll_initiative: yes}

# A save for half still halves it.
breath equal to hit points:
  notes: An attack or action with breath in its name does damage equal to the breather's present hit points.
  trigger: rolls damage
  when: attack is breath
  becomes: hp
