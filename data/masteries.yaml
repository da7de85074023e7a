# The weapon masteries of the SRD 5.2, which docs/reference/characters.md credits. Each is a change to
# the weapons that have it, as docs/classes/gear.md explains.

# The counter marks the second blow, which adds no modifier.
cleave:
  rules:
    - name: cleave mastery
      trigger: hits
      when: [melee, <with>]
      counters: {cleaving: 1}
      uses: 1
      per: turn
      on: another foe
      then: [{count: its cleaving}, {attack: yes}, {reset: its cleaving}]
      also: {trigger: rolls damage, when: cleaving = 1, reduce: "max(<mod>, 0)"}

graze:
  rules: [{name: graze, trigger: misses, when: <with>, on: target, damage: "max(<mod>, 0)", type: <type>,
           magical: <magical>}]

nick: {quick: yes}

push: {effect: {name: pushed, pushes: 10, only: target size <= large}}

sap: {effect: {name: sapped, disadvantage: attacks, until: [it attacks, source's turn starts]}}

slow: {effect: {name: slowed by a blow, slowed: 10, until: source's turn starts}}

topple: {effect: {condition: prone, save: con <dc>}}

vex:
  effect:
    name: vexed
    until: source's turn ends
    rules: [{trigger: is attacked, when: target is its source, advantage: yes, cures: this}]
