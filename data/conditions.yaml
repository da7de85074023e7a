# Conditions and ready-made traits. Each `effect` has the fields of docs/reference/actions.md.
#   also  another spelling
#   kin   the same thing in the other edition: immunity to one, or a cure, serves for both
#   idle  it changes nothing: `always`, or `off the field`, where nobody moves
#
# The fifth-edition ones restate rules of the System Reference Document 5.1 by Wizards of the Coast
# LLC, which is licensed under Creative Commons Attribution 4.0.

blinded: {also: blind, effect: {sight: blind}}
charmed: {also: charm, effect: {cannot: attack its source, until: source falls}}
deafened: {also: deaf, idle: always}
exhaustion: {also: exhausted, effect: {disadvantage: [attacks, saves]}} # its third level
frightened: {also: fear, effect: {disadvantage: attacks, cannot: approach its source}}
grappled: {idle: off the field, effect: {cannot: move, until: source falls}}
incapacitated: {effect: {cannot: [act, react]}}
invisible: {effect: {sight: invisible}}
paralyzed:
  also: paralysed
  kin: paralysis
  effect: {condition: incapacitated, fails: [str saves, dex saves], attacked_with: advantage,
           hits_on_it: critical when close}
petrified:
  effect: {condition: incapacitated, fails: [str saves, dex saves], attacked_with: advantage,
           resist: all, immune: [poison, poisoned]}
poisoned: {effect: {disadvantage: attacks}}
prone: {effect: {prone: yes, disadvantage: attacks, until: its turn}}
restrained: {effect: {cannot: move, disadvantage: [attacks, dex saves], attacked_with: advantage}}
stunned: {effect: {condition: incapacitated, fails: [str saves, dex saves], attacked_with: advantage}}
unconscious:
  effect: {condition: incapacitated, fails: [str saves, dex saves], attacked_with: advantage,
           hits_on_it: critical when close}
asleep: {kin: sleep, effect: {condition: unconscious, until: damage}}

# What monsters and spells do beside those.
hiding: {also: hidden, effect: {sight: hiding, until: it attacks}}
dominated:
  also: controlled
  effect: {condition: charmed, fights: its allies, cannot: react}
confused: {effect: {fights: anyone, cannot: react}}
banished: {effect: {away: yes, cannot: [act, react]}}
conjured: # for the summoned, who vanish as it ends
  effect:
    until: source falls
    rules: [{trigger: effect ends, effect: flees}]
in its place: # for a new form, or a host: its source is gone for as long as it lasts
  effect:
    rules:
      - trigger: effect starts
        on: source
        effect: {name: out of its body, away: yes, cannot: [act, react], until: source falls}
      - {trigger: effect ends, on: source, cures: out of its body}
      - {trigger: falls, cures: this}
corroded armour:
  also: corroded armor
  effect:
    rules:
      - {trigger: effect starts, counters: {tally: 10}, count: tally}
      - {trigger: effect is renewed, count: tally, cancel: yes}
      - {trigger: is attacked, when: ac > 10, add: "min(tally, ac - 10)"}
corroded weapon:
  effect:
    rules:
      - {trigger: effect starts, counters: {tally: 5}, count: tally}
      - {trigger: effect is renewed, count: tally, cancel: yes}
      - {trigger: rolls damage, when: [melee, not magical], reduce: tally}
pitted weapon:
  effect:
    rules:
      - {trigger: effect starts, counters: {tally: 5}, count: tally}
      - {trigger: effect is renewed, count: tally, cancel: yes}
      - {trigger: attacks, when: [melee, not magical], reduce: tally}
etched weapon: # even a magic one
  effect:
    rules:
      - {trigger: effect starts, counters: {tally: 5}, count: tally}
      - {trigger: effect is renewed, count: tally, cancel: yes}
      - {trigger: rolls damage, when: [melee, not spell], reduce: tally}
wearied: # a level of exhaustion, which adds up
  effect:
    rules:
      - {trigger: effect starts, counters: {tally: 6}, count: tally}
      - trigger: effect is renewed
        count: tally
        cancel: yes
        then:
          - {when: tally >= 2, effect: {name: weary legs, slowed: half}}
          - {when: tally >= 3, effect: exhaustion}
          - {when: tally >= 6, effect: slain}
bewildered: # three times in four it loses its turn, and else it strikes at random
  effect:
    fights: anyone
    cannot: react
    rules:
      - {trigger: effect starts, chance: 75%, effect: {name: dazed, cannot: [attack, move], rounds: 1}}

# Old-school.
sleep: {kin: asleep, effect: {condition: incapacitated, hits_on_it: [certain, fatal]}}
paralysis: {kin: paralyzed, effect: {condition: incapacitated, hits_on_it: certain}}
slain: {effect: {outcome: dies}}
flees: {effect: {outcome: flees}}

# Traits.
pack tactics: {effect: {advantage: attacks, when: ally beside target}}
magic resistance: {effect: {advantage: magic saves}}
undead fortitude: {effect: {fortitude: yes}}
flyby: {effect: {disengages: yes}}
sunlight sensitivity: {effect: {disadvantage: attacks, when: light is sunlight}}
misty escape:
  effect:
    rules: [{trigger: would fall, when: light is not sunlight, leaves: 1, on: self, effect: flees}]
evasion: {effect: {evasion: yes}}
reckless: {effect: {advantage: attacks, attacked_with: advantage}}
opportunist: # advantage on the attacks that it makes out of its turn
  effect:
    rules:
      - {trigger: turn starts, counters: {busy: 1}, count: busy}
      - {trigger: turn ends, reset: busy}
      - {trigger: attacks, when: busy = 0, advantage: yes}
reflects spells:
  effect:
    rules:
      - trigger: would take damage
        when:
          - spell
          - missile or attack is magic missile or attack is lightning bolt or attack is sunbeam
        then: [{chance: 1/6, on: attacker, damage: damage}, {cancel: yes}]
immutable: {effect: {immune: polymorph}}
