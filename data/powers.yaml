# The rules that fields of an effect or a creature stand for, each under the field's key.
# docs/reference/house-rules.md has the syntax.
#   rules   its rules, which take the name of their effect
#   effect  more fields for that effect
#   $key    the value of the field with that key
#
# They restate traits of the System Reference Document 5.1 by Wizards of the Coast LLC, which is
# licensed under Creative Commons Attribution 4.0.

fortitude:
  rules:
    - trigger: would fall
      when: [not critical, damage is not radiant]
      on: self
      save: con
      dc: 5 + damage
      saved: {leaves: 1}

endures:
  rules:
    - {trigger: would fall, when: damage <= $endures, leaves: 1, cures: this}

absorbs:
  rules:
    - {trigger: resists damage, when: it is standing, heal: damage of ($absorbs)}

feeds:
  rules:
    - {trigger: effect starts, when: source is standing, on: source, heal: damage}

shares_damage:
  rules:
    - trigger: would take damage
      on: held
      then:
        - {loses: damage - damage / 2}
        - {becomes: damage / 2}

reactive:
  rules:
    - {trigger: anyone's turn starts, restores: reaction}

stacks:
  rules:
    - {trigger: effect is renewed, counters: {tally: 63}, count: tally, cancel: yes}
    - {trigger: effect would hurt, times: tally, add: $ongoing}

swallows:
  effect: {inside: yes, cannot: move, until: source falls}
  rules:
    - {trigger: effect would start, when: bearers >= $swallows or source is not standing, cancel: yes}
    - {trigger: effect starts, cures: grappled}
    - {trigger: turn starts, when: no source is standing, cures: this}
    - {trigger: effect ends, when: it is standing, effect: prone}

disgorged_by:
  rules:
    - trigger: deals damage
      when: target is its source
      counters: {tally: $disgorged_by}
      count: {tally: damage}
    - trigger: turn ends
      when: tally >= $disgorged_by
      on: source
      save: $disgorge_save
      then: {on: bearers, cures: this}
    - {trigger: turn ends, reset: tally}
    - {trigger: turn starts, reset: tally}

holds: # it is on the attacker, and its source is the victim
  effect: {cannot: move, until: source falls}
  rules: []

drains_by:
  rules:
    - trigger: effect starts
      counters: {tally: 40}
      count: {tally: $drains_by}
      then: {when: tally >= $drains_score, effect: slain}
    - trigger: effect is renewed
      count: {tally: $drains_by}
      cancel: yes
      then: {when: tally >= $drains_score, effect: slain}
    - {trigger: rolls a save, when: save is $drains_score, reduce: tally / 2}
