# The rogue. docs/classes/martial.md says how it is played.
# The figures are from the SRD 5.1 and 5.2; docs/reference/characters.md gives the credit.
# The subclasses after the first are not in those: only their mechanics are restated here.

parts:
  - &opening advantage or ally beside target
  - &sneak_attack {name: sneak attack, takes: hit, damage: $(($level+1)/2)d6,
                   when: [*opening, not disadvantage]}
  - &hide {level 2: {name: hide, takes: bonus, uses: at will, stealth: $($dex+2*$prof), effect: hiding}}
  - &uncanny_dodge {level 5: {name: uncanny dodge, takes: reaction, halves: yes}}
  - &luck {level 20: {stroke of luck: 1}}
  - &reflexes # the second turn is only an attack
    level 17: {name: thief's reflexes, trigger: a foe's turn ends, uses: 1, on: a foe, attack: yes,
               when: [round = 1, self is not surprised]}
  - &first_blow {name: assassinate, advantage: attacks, when: round = 1}
  - &arcane_trickster
    caster: third
    spell_mod: $int
    spells: [shield]
    harmless: [mage hand legerdemain]
    unmodelled: [{level 9: magical ambush}, {level 13: versatile trickster}, {level 17: spell thief}]
  - &cunning {trigger: rolls damage, uses: 1, per: turn}

name: Rogue
hit_die: 8
trained: [dex, int]
strength: 8
dexterity: {level 1: 16, level 4: 18, level 8: 20}
constitution: {level 1: 14, level 10: 16, level 12: 18, level 16: 20}
intelligence: 12
wisdom: {level 1: 15, level 19: 17}
charisma: 10
weapons: [rapier]
items: [{level 1: leather, level 3: studded leather}]
traits:
  - level 2: {name: cunning action, disengages: yes, pursues: yes}
  - level 7: evasion
  - level 18: {name: elusive, attacked_with: no advantage, when: self is not incapacitated}
pools: *luck
short_rest: [stroke of luck]
subclass: thief
subclass_level: 3

2014:
  wields: [simple, hand crossbow, longsword, rapier, shortsword]
  covers: [sneak attack, cunning action, roguish archetype, uncanny dodge, evasion, slippery mind, elusive,
           stroke of luck]
  harmless: [thieves' cant, reliable talent]
  parts:
    - {name: sneak attack, if: finesse or ranged, actions: [*sneak_attack]}
    - level 15: {name: slippery mind, trained: [wis]}
  actions: [*hide, *uncanny_dodge]
  rules:
    - level 20: {name: stroke of luck, trigger: would miss, pool: stroke of luck, counts_as: hit}
  subclasses:
    thief:
      covers: [thief's reflexes]
      harmless: [fast hands, second-story work, supreme sneak, use magic device]
      rules: [*reflexes]
    assassin:
      covers: [assassinate, death strike]
      harmless: [bonus proficiencies, infiltration expertise, impostor]
      parts:
        - name: assassinate
          rules:
            - {name: assassinate, trigger: would hit, when: target is surprised, counts_as: critical}
          traits: [*first_blow]
      rules:
        - level 17: {name: death strike, trigger: rolls damage, when: [blow, target is surprised], on: target,
                     save: con $(8+$prof+$dex), add: damage}
    arcane trickster: *arcane_trickster

2024:
  wields: [simple, martial finesse, martial light]
  masteries: 2
  covers: [sneak attack, cunning action, rogue subclass, steady aim, cunning strike, uncanny dodge, evasion,
           improved cunning strike, devious strikes, slippery mind, elusive, stroke of luck]
  harmless: [thieves' cant, reliable talent]
  parts:
    - name: sneak attack
      if: finesse or ranged
      actions: [*sneak_attack]
      rules:
        - level 5:
            <<: *cunning
            name: cunning strike
            when: [*opening, not disadvantage, blow, not spell, target hp >= damage + $(4*$level),
                   target is not poisoned, target is not immune to poisoned]
            reduce: 1d6
            on: target
            effect: {condition: poisoned, save: con $(8+$prof+$dex), until: save, rounds: 10}
        - level 14:
            <<: *cunning
            name: devious strikes
            when: [*opening, not disadvantage, blow, not spell, target hp >= damage + $(6*$level),
                   target is not blinded, target is not immune to blinded]
            reduce: 3d6
            on: target
            effect: {condition: blinded, save: dex $(8+$prof+$dex), rounds: 1}
    - level 15: {name: slippery mind, trained: [wis, cha]}
  actions:
    - *hide
    - level 3: {name: steady aim, takes: bonus, uses: at will, when: [not attacked, feet moved = 0],
                effect: {advantage: attacks, cannot: move, until: [it attacks, its turn]}}
    - *uncanny_dodge
  rules:
    - level 20:
        name: stroke of luck
        trigger: would miss
        pool: stroke of luck
        counts_as: critical
        also: {trigger: would fail a save, when: margin + 20 - roll >= 0, pool: stroke of luck,
               counts_as: success}
  subclasses:
    thief:
      covers: [thief's reflexes]
      harmless: [second-story work, use magic device]
      rules: [*reflexes]
    assassin:
      covers: [assassinate, death strike]
      harmless: [assassin's tools, infiltration expertise]
      unmodelled: {level 13: [envenom weapons]}
      parts:
        - name: assassinate
          adds: {initiative: 3} # as good as advantage
          traits: [*first_blow]
          actions: [{name: surprising strike, takes: hit, damage: $level,
                     when: [round = 1, *opening, not disadvantage]}]
      rules:
        - level 17: {<<: *cunning, name: death strike, when: [blow, round = 1, *opening, not disadvantage],
                     on: target, save: con $(8+$prof+$dex), add: damage}
    arcane trickster: *arcane_trickster
