# Conditions and ready-made traits. Each `effect` has the fields of docs/reference/actions.md.
#   also  another spelling
#   kin   the same thing in the other edition: immunity to one, or a cure, serves for both
#   idle  it changes nothing: `always`, or `off the field`, where nobody moves
#
# The fifth-edition ones restate rules of the System Reference Document 5.1 by Wizards of the Coast
# LLC, which is licensed under Creative Commons Attribution 4.0.

blinded: {also: blind, effect: {disadvantage: attacks, attacked_with: advantage}}
charmed: {also: charm, effect: {cannot: attack its source, until: source falls}}
deafened: {also: deaf, idle: always}
exhaustion: {also: exhausted, effect: {disadvantage: [attacks, saves]}} # its third level
frightened: {also: fear, effect: {disadvantage: attacks}}
grappled: {idle: off the field, effect: {cannot: move, until: source falls}}
incapacitated: {effect: {cannot: [act, react]}}
invisible: {effect: {advantage: attacks, attacked_with: disadvantage}}
paralyzed:
  also: paralysed
  kin: paralysis
  effect: {condition: incapacitated, fails: [str saves, dex saves], attacked_with: advantage, hits_on_it: critical}
petrified:
  effect: {condition: incapacitated, fails: [str saves, dex saves], attacked_with: advantage,
           resist: all, immune: [poison, poisoned]}
poisoned: {effect: {disadvantage: attacks}}
prone: {effect: {disadvantage: attacks, attacked_with: advantage, until: its turn}}
restrained: {effect: {cannot: move, disadvantage: [attacks, dex saves], attacked_with: advantage}}
stunned: {effect: {condition: incapacitated, fails: [str saves, dex saves], attacked_with: advantage}}
unconscious:
  effect: {condition: incapacitated, fails: [str saves, dex saves], attacked_with: advantage, hits_on_it: critical}
asleep: {kin: sleep, effect: {condition: unconscious, until: damage}}

# Old-school.
sleep: {kin: asleep, effect: {condition: incapacitated, hits_on_it: [certain, fatal]}}
paralysis: {kin: paralyzed, effect: {condition: incapacitated, hits_on_it: certain}}
slain: {effect: {outcome: dies}}
flees: {effect: {outcome: flees}}

# Traits.
pack tactics: {effect: {advantage: attacks, when: allies >= 1}}
magic resistance: {effect: {advantage: magic saves}}
undead fortitude: {effect: {fortitude: yes}}
evasion: {effect: {evasion: yes}}
reckless: {effect: {advantage: attacks, attacked_with: advantage}}
