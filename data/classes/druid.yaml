# The druid. docs/classes/casters.md says how each feature is played, and credits the
# SRD 5.1 and the SRD 5.2. Subclasses after the first are not from those, and are only mechanics.

parts:
  # A beast's hit points are temporary ones, so what is left of a blow carries over, and
  # concentration goes on. The rule on being attacked puts the beast's armour class for the druid's.
  - &shape {name: wild shape, pool: wild shape, on: self, when: [self is not wild shape, hp <= 25%]}
  - &beast {name: wild shape, cannot: [cast, attack]}
  - &reverts {trigger: takes damage, when: temp hp = 0, cures: this}
  - &claws {name: beast's attacks, uses: at will, is_attack: yes, range: 5, type: slashing,
            when: self is wild shape}
  - &fights_as_a_beast {name: wild shape, takes: bonus, when: self is not wild shape}

calling: druid
strength: 8
dexterity: 14
constitution: {level 1: 15, level 12: 17, level 16: 19, level 19: 20}
intelligence: 12
wisdom: {level 1: 16, level 4: 18, level 8: 20}
charisma: 10
hit_die: 8
caster: full
spell_mod: $wis
trained: [int, wis]
weapons: [scimitar]
items: [{level 1: leather, level 3: studded leather}, shield]
subclass: land

2014:
  wields: [club, dagger, dart, javelin, mace, quarterstaff, scimitar, sickle, sling, spear]
  subclass_level: 2
  covers: [spellcasting, druid circle, wild shape, wild shape improvement, beast spells, archdruid]
  harmless: [druidic, timeless body, ritual casting, cantrip versatility]
  pools: {wild shape: {level 2: 2, level 20: 20}}
  short_rest: {level 2: [wild shape]}
  spells: [heal, mass cure wounds, healing word, sunburst, fire storm, ice storm, blight, call lightning,
           moonbeam, faerie fire, {level 1: thunderwave, level 11: ""}, produce flame]
  actions: # a wolf, a black bear, and then a brown bear
    - level 2:
        <<: *shape
        temp_hp: {level 2: 11, level 4: 19, level 8: 34}
        effect: {<<: *beast, cannot: {level 2: [cast, attack], level 18: attack},
                 rules: [*reverts, {trigger: is attacked, add: {level 2: ac - 13, level 4: ac - 11}}]}
    - level 2: {<<: *claws, count: {level 2: 1, level 4: 2}, bonus: {level 2: 4, level 4: 3, level 8: 5},
                damage: {level 2: 2d4+2, level 4: 1d8+2, level 8: 1d10+4}}
  subclasses:
    land: # of the mountain
      also: circle of the land
      covers: [circle spells, nature's ward, nature's sanctuary]
      harmless: [bonus cantrip, natural recovery]
      immune: {level 10: [poison, poisoned]}
      spells: [lightning bolt]
      rules:
        - level 14: {name: nature's sanctuary, trigger: is attacked,
                     when: [blow, attacker is beast or attacker is plant], on: attacker, save: wis $dc, cancel: yes}
    moon: # a brown bear, a polar bear, and then an earth elemental
      also: circle of the moon
      covers: [combat wild shape, circle forms, primal strike, elemental wild shape]
      harmless: [thousand forms]
      actions:
        - <<: *fights_as_a_beast
          cost: {level 10: 2}
          temp_hp: {level 2: 34, level 6: 42, level 10: 126}
          effect:
            <<: *beast
            cannot: {level 2: [cast, attack], level 18: attack}
            resist: {level 10: nonmagical}
            vulnerable: {level 10: thunder}
            rules: [*reverts, {trigger: is attacked, add: {level 2: ac - 11, level 6: ac - 12, level 10: ac - 17}}]
        - {name: beast's attacks, count: 2, bonus: {level 2: 5, level 6: 7, level 10: 8}, magical: {level 6: yes},
           damage: {level 2: 1d10+4, level 6: 1d10+5, level 10: 2d8+5}, type: {level 10: bludgeoning}}

2024:
  wields: [simple, martial] # as a warden
  covers: [spellcasting, druid subclass, primal order, warden, wild shape, elemental fury,
           improved elemental fury, beast spells, archdruid]
  harmless: [druidic, magician]
  pools: {wild shape: {level 2: 2, level 6: 3, level 17: 4}}
  short_rest_one: {level 2: [wild shape]}
  spells: [heal, mass cure wounds, healing word, sunburst, fire storm, ice storm, conjure woodland beings,
           call lightning, moonbeam, faerie fire, {level 1: thunderwave, level 11: ""}, produce flame]
  actions: # a wolf, a black bear, and then a brown bear
    - level 2:
        <<: *shape
        takes: bonus
        temp_hp: $level
        effect: {<<: *beast, cannot: {level 2: [cast, attack], level 18: attack},
                 rules: [*reverts, {trigger: is attacked, add: {level 2: ac - 12, level 4: ac - 11}}]}
    - level 2: {<<: *claws, count: {level 2: 1, level 4: 2}, bonus: {level 2: 4, level 8: 5},
                damage: {level 2: 1d6+2, level 8: 1d6+3}}
  rules:
    - level 20: {name: archdruid, trigger: fight starts, when: wild shape = 0, restores: wild shape}
  parts:
    - level 7: {name: potent spellcasting, option: usual,
                casts: {potent spellcasting: {if: [cantrip, gives damage], more_damage: $wis}}}
    - level 7:
        name: primal strike
        option: yes
        actions: [{name: primal strike, takes: hit, damage: {level 7: 1d8, level 15: 2d8}, type: thunder}]
  subclasses:
    land: # arid
      also: circle of the land
      covers: [circle of the land spells, land's aid, nature's ward, natural recovery, nature's sanctuary]
      immune: [{level 10: poisoned}]
      resist: [{level 10: fire}]
      spells: [fireball, blight, fire bolt]
      casts:
        natural recovery: {level 6: {if: fireball, as: natural, uses: 1}}
      actions:
        - {name: land's aid, pool: wild shape, range: 60, area: 10, type: necrotic, save: con $dc half,
           magical: yes, damage: {level 3: 2d6, level 10: 3d6, level 14: 4d6}}
        - level 14: {name: nature's sanctuary, pool: wild shape, on: allies, targets: 3, range: 120,
                     effect: {ac: 2, resist: fire, rounds: 10, until: source falls}}
    moon: # a brown bear, a polar bear, an elephant, and then a mammoth
      also: circle of the moon
      covers: [circle forms, circle of the moon spells, improved circle forms]
      unmodelled: [casting circle spells as a beast, {level 10: moonlight step}, {level 14: lunar form}]
      actions:
        - <<: *fights_as_a_beast
          temp_hp: $(3*$level)
          effect:
            <<: *beast
            cannot: {level 2: [cast, attack], level 18: attack}
            rules:
              - *reverts
              - {trigger: is attacked, add: ac - $(13+$wis)}
              - level 6: {trigger: rolls a save, when: save is con, add: "$(max(0, $wis))"}
        - {name: beast's attacks, count: 2, bonus: {level 3: 5, level 6: 7, level 12: 8, level 18: 10},
           damage: {level 3: 1d6+3, level 6: 1d8+5, level 12: 2d8+6, level 18: 2d10+7}, type: {level 6: radiant}}
