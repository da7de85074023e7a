# Conditions and ready-made traits. Each `effect` has the fields of docs/reference/actions.md.
#   also  another spelling
#   kin   the same thing in the other edition: immunity to one, or a cure, serves for both
#   idle  it changes nothing: `always`, or `off the field`, where nobody moves
#   2024  its `effect`, `idle` and `given` under `conditions: 2024`, where they differ
#   given    the condition that an attack, an action or a rule gives in its place
#   form of  immunity to that one, a cure for it and a test of it serve for this too
#
# The fifth-edition ones restate rules of the System Reference Documents 5.1 and 5.2 by Wizards of
# the Coast LLC, which are licensed under Creative Commons Attribution 4.0.

blinded: {also: blind, effect: {sight: blind}}
charmed: {also: charm, effect: {cannot: attack its source, until: source falls}}
deafened: {also: deaf, idle: always}
exhaustion:
  also: exhausted
  effect: {condition: exhaustion 3}
  2024: {effect: {condition: exhaustion 1}, given: wearied}
exhaustion 1:
  form of: exhaustion
  effect: {}
  2024: {effect: {to_hit: -2, saves: -2, slowed: 5}}
exhaustion 2:
  form of: exhaustion
  effect: {slowed: half}
  2024: {effect: {to_hit: -4, saves: -4, slowed: 10}}
exhaustion 3:
  form of: exhaustion
  effect: {slowed: half, disadvantage: [attacks, saves]}
  2024: {effect: {to_hit: -6, saves: -6, slowed: 15}}
exhaustion 4:
  form of: exhaustion
  effect:
    condition: exhaustion 3
    rules:
      - {trigger: effect starts, when: hp > max hp / 2, hp: "max(1, max hp / 2)"}
      - {trigger: fight starts, when: hp > max hp / 2, hp: "max(1, max hp / 2)"}
      - {trigger: would be healed, becomes: "min(healing, max(0, max hp / 2 - hp))"}
  2024: {effect: {to_hit: -8, saves: -8, slowed: 20}}
exhaustion 5:
  form of: exhaustion
  effect: {condition: exhaustion 4, cannot: move}
  2024: {effect: {to_hit: -10, saves: -10, slowed: 25}}
exhaustion 6: {form of: exhaustion, effect: {outcome: dies}}
frightened: {also: fear, effect: {disadvantage: attacks, cannot: approach its source}}
grappled:
  idle: off the field
  effect: {cannot: move, until: source falls}
  2024:
    effect:
      cannot: move
      until: source falls
      rules: [{trigger: attacks, when: target is not its source, disadvantage: yes}]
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
wearied: # one more level of exhaustion
  form of: exhaustion
  effect:
    rules:
      - trigger: effect starts
        then:
          - {when: it is exhaustion 5, effect: exhaustion 6}
          - {when: [it is exhaustion 4, it is not exhaustion 5], cures: exhaustion 4, effect: exhaustion 5}
          - {when: [it is exhaustion 3, it is not exhaustion 4], cures: exhaustion 3, effect: exhaustion 4}
          - {when: it is exhaustion 2, cures: exhaustion 2, effect: exhaustion 3}
          - {when: it is exhaustion 1, cures: exhaustion 1, effect: exhaustion 2}
          - when: [it is not exhaustion 2, it is not exhaustion 3, it is not exhaustion 4, it is not exhaustion 5]
            effect: exhaustion 1
          - {cures: this}
bewildered: # three times in four it loses its turn, and else it strikes at random
  effect:
    fights: anyone
    cannot: react
    rules:
      - {trigger: effect starts, chance: 75%, effect: {name: dazed, cannot: [attack, move], rounds: 1}}

# Old-school.
sleep: {kin: asleep, effect: {condition: incapacitated, hits_on_it: [certain, fatal]}}
paralysis: {kin: paralyzed, effect: {condition: incapacitated, hits_on_it: certain}}
turned to stone: {also: petrification, kin: petrified, effect: {outcome: dies}}
sickened: {effect: {cannot: [attack, cast], slowed: half}}
disease: {also: diseased, effect: {}} # this and the next act only after days
lycanthropy: {effect: {}}
rotting disease: {form of: disease, effect: {cannot: heal}}
ruined armour:
  also: ruined armor
  effect:
    rules: [{trigger: is attacked, when: ac > 10, add: ac - 10}]
ruined weapon: # it fights on with a fist or a stick
  effect:
    rules: [{trigger: rolls damage, when: [melee, not magical], becomes: "min(damage, 1d2)"}]
slain: {effect: {outcome: dies}}
flees: {effect: {outcome: flees}}

# Traits.
pack tactics: {effect: {advantage: attacks, when: ally beside target}}
magic resistance: {effect: {advantage: magic saves}}
undead fortitude: {effect: {fortitude: yes}}
flyby: {effect: {disengages: yes}}
sunlight sensitivity: {effect: {disadvantage: attacks, when: light is sunlight}}
daylight penalty: {effect: {to_hit: -1, when: light is sunlight}}
led: {effect: {morale: 2, when: ally is leader}}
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
