# The ranger. docs/classes/martial.md says how it is played.
# The figures are from the SRD 5.1 and 5.2; docs/reference/characters.md gives the credit.
# The subclasses after the first are not in those: only their mechanics are restated here.

parts:
  - &colossus_slayer {name: colossus slayer, takes: hit, damage: 1d8, when: target hp <= 99%}
  - &favoured target is dragon or target is fiend or target is undead
  - &hit_before {name: multiattack defense, trigger: is hit, when: blows taken = 0,
                 counters: {blows taken: 1}, per: turn, count: blows taken}
  - &iron_mind {level 7: {name: iron mind, trained: [wis]}}
  - &dread_ambusher {name: dread ambusher, adds: {initiative: $wis}}

name: Ranger
hit_die: 10
trained: [str, dex]
caster: half
spell_mod: $wis
calling: ranger
strength: 12
dexterity: {level 1: 16, level 4: 18, level 8: 20}
constitution: {level 1: 14, level 19: 16}
intelligence: 10
wisdom: {level 1: 15, level 12: 17, level 16: 19}
charisma: 8
weapons: [longbow]
items: [{level 1: leather, level 3: studded leather}]
style: {level 2: [archery]}
attacks: {level 5: 2}
subclass: hunter
subclass_level: 3

2014:
  covers: [natural explorer, ranger archetype, vanish, feral senses, foe slayer]
  harmless: [favored enemy, primeval awareness, hide in plain sight, martial versatility]
  spells: [cure wounds, hunter's mark]
  traits: [{level 18: {name: feral senses, sight: sees the invisible}}]
  actions:
    - spells
    - level 14: {name: vanish, takes: bonus, uses: at will, stealth: $($dex+$prof), effect: hiding}
  rules:
    - level 20:
        name: foe slayer
        trigger: would miss
        when: [*favoured, slain foes = 0, margin + wis >= 0, roll > 1]
        counters: {slain foes: 1}
        per: turn
        add: wis
        count: slain foes
        also: {trigger: rolls damage, when: [*favoured, slain foes = 0, blow], add: wis, count: slain foes}
  subclasses:
    hunter:
      covers: [hunter's prey, defensive tactics, multiattack, superior hunter's defense]
      parts:
        - level 11:
            name: volley
            option: usual
            actions: [{name: volley, uses: at will, attack: $weapon, count: 1, targets: 3}]
        - {name: colossus slayer, option: usual, actions: [*colossus_slayer]}
        - name: giant killer
          option: yes
          rules:
            - &giant_killer {name: giant killer, trigger: is hit, when: [target size >= large, distance <= 5],
                             takes: reaction, attack: yes}
            - {<<: *giant_killer, name: giant killer after a miss, trigger: is missed}
        - name: horde breaker
          option: yes
          rules:
            - {name: horde breaker, trigger: hits, when: not spell, uses: 1, per: turn, on: another foe,
               attack: yes}
        - level 7:
            name: multiattack defense
            option: usual
            rules: [{<<: *hit_before, also: {trigger: is attacked, when: blows taken = 1, reduce: 4}}]
        - level 7: {name: steel will, option: yes, traits: [{name: steel will, advantage: frightened saves}]}
        - level 15: {name: evasion, option: usual, traits: [evasion]}
        - level 15: {name: uncanny dodge, option: yes,
                     actions: [{name: uncanny dodge, takes: reaction, halves: yes}]}
    gloom stalker:
      covers: [dread ambusher, iron mind, stalker's flurry, shadowy dodge, gloom stalker magic]
      unmodelled: [umbral sight]
      darkvision: 60
      parts:
        - <<: *dread_ambusher
          rules:
            - {name: dread ambusher, trigger: turn ends, when: [round = 1, attacked], on: self,
               effect: {name: dread ambusher, damage: 1d8, until: [it attacks, its turn]}, attack: yes}
        - *iron_mind
      rules:
        - level 11: {name: stalker's flurry, trigger: misses, when: not spell, uses: 1, per: turn, attack: yes}
        - level 15: &shadowy_dodge {name: shadowy dodge, trigger: is attacked, when: blow, takes: reaction,
                                    disadvantage: yes}

2024:
  masteries: 2
  covers: [favored enemy, ranger subclass, roving, tireless, relentless hunter, nature's veil, precise hunter,
           feral senses, foe slayer]
  harmless: [deft explorer]
  spells: [cure wounds]
  blindsight: {level 18: 30}
  parts: [{level 6: {name: roving, if: no heavy armour, adds: {speed: 10}}}]
  actions:
    - level 10: {name: tireless, takes: start, uses: "$(max(1, $wis))", temp_hp: 1d8+$wis}
    - name: favored enemy
      takes: bonus
      spell_level: 1
      uses: $(2+($level-1)/4)
      effect: {name: hunter's mark, damage: {level 1: "1d6[force]", level 20: "1d10[force]"},
               concentration: {level 1: yes, level 13: no}, advantage: {level 17: attacks}}
    - spells
    - level 14: {name: nature's veil, takes: bonus, uses: "$(max(1, $wis))",
                 effect: {condition: invisible, until: source's turn ends}}
  subclasses:
    hunter:
      covers: [hunter's prey, colossus slayer, defensive tactics, multiattack defense, superior hunter's prey,
               superior hunter's defense]
      harmless: [hunter's lore]
      actions: [*colossus_slayer]
      rules:
        - level 7: {<<: *hit_before, also: {trigger: is attacked, when: blows taken = 1, disadvantage: yes}}
        - level 11: {name: superior hunter's prey, trigger: hits, when: self is hunter's mark, uses: 1,
                     per: turn, on: another foe, damage: {level 11: 1d6 force, level 20: 1d10 force}}
        - level 15: {name: superior hunter's defense, trigger: would take damage, takes: reaction,
                     becomes: damage / 2}
    gloom stalker:
      covers: [dread ambusher, iron mind, shadowy dodge, gloom stalker spells]
      unmodelled: [umbral sight, {level 11: stalker's flurry}]
      darkvision: 60
      parts: [*dread_ambusher, *iron_mind]
      actions:
        - {name: dreadful strike, takes: hit, uses: "$(max(1, $wis))", type: psychic,
           damage: {level 3: 2d6, level 11: 2d8}}
      rules: [{level 15: *shadowy_dodge}]
