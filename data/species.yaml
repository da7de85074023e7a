# Species, with their subraces and lineages, from the SRD 5.1 and 5.2, which docs/reference/characters.md
# credits. Each is a feature. None raises a score, since a character's scores are final. `race` is its row
# in the costs of travel.

human:
  also: variant human
  race: human
  harmless: [skillful, versatile, skills, feat, extra language]
  2014: {}
  2024:
    covers: [resourceful]
    rules: [{name: heroic inspiration, trigger: would fail a save, uses: 1, per: day, reroll: yes}]

dwarf: &dwarf
  also: mountain dwarf
  race: dwarf
  resist: [poison]
  traits: [{name: dwarven resilience, advantage: poisoned saves}]
  covers: [darkvision, dwarven resilience, dwarven combat training, dwarven toughness]
  harmless: [stonecunning, tool proficiency, dwarven armor training]
  2014: &old_dwarf {speed: 25, darkvision: 60, wears: {any_weight: yes},
                    wields: [battleaxe, handaxe, light hammer, warhammer]}
  2024: {darkvision: 120, adds: {hp: $total}}
hill dwarf: {<<: *dwarf, also: dwarf (hill), 2014: {<<: *old_dwarf, adds: {hp: $total}}}

elf: &elf
  race: elf
  darkvision: 60
  immune: [asleep]
  traits: [&fey {name: fey ancestry, advantage: charmed saves}]
  covers: [darkvision, superior darkvision, fey ancestry, trance, elf weapon training, fleet of foot,
           elven lineage, drow magic, drow weapon training, sunlight sensitivity]
  harmless: [keen senses, extra language, cantrip, mask of the wild]
high elf:
  <<: *elf
  also: [elf (high), elf high]
  2014: {wields: &elven_arms [longsword, shortsword, longbow, shortbow]}
  2024: {spells: [{level 5: {spell: misty step, uses: 1}}]}
wood elf: {<<: *elf, also: [elf (wood), elf wood], speed: 35, 2014: {wields: *elven_arms}, 2024: {}}
drow:
  <<: *elf
  also: [dark elf, elf (drow), elf drow, drow elf]
  darkvision: 120
  actions:
    - level 3: {name: drow's faerie fire, uses: 1, spell_level: 1, range: 60, area: 10, save: dex $(8+$prof+$cha),
                effect: {name: faerie fire, sight: outlined, attacked_with: advantage, rounds: 10,
                         concentration: yes}}
  unmodelled: [{level 5: "drow: darkness"}]
  2014: {traits: [*fey, sunlight sensitivity], wields: [rapier, shortsword, hand crossbow]}
  2024: {}
half-elf:
  race: half-elf
  darkvision: 60
  immune: [asleep]
  traits: [*fey]
  covers: [darkvision, fey ancestry]
  harmless: [skill versatility]

halfling: &halfling
  also: [lightfoot halfling, lightfoot, halfling (lightfoot)]
  race: halfling
  size: small
  traits: [&brave {name: brave, advantage: frightened saves}]
  rules: [{name: halfling luck, trigger: would miss, when: roll = 1, reroll: yes,
           also: {trigger: would fail a save, when: roll = 1, reroll: yes}}]
  covers: [lucky, luck, brave, stout resilience]
  harmless: [halfling nimbleness, naturally stealthy]
  2014: {speed: 25}
  2024: {}
stout halfling:
  <<: *halfling
  also: [stout, halfling (stout)]
  resist: [poison]
  traits: [*brave, {name: stout resilience, advantage: poisoned saves}]

gnome:
  also: [rock gnome, forest gnome, gnome (rock), gnome (forest), gnome rock, gnome forest]
  race: gnome
  size: small
  darkvision: 60
  covers: [darkvision, gnome cunning, gnomish cunning]
  harmless: [artificer's lore, tinker, gnomish lineage, natural illusionist, speak with small beasts]
  2014:
    speed: 25
    rules: [{name: gnome cunning, trigger: rolls a save, advantage: yes,
             when: [save is magic, save is int or save is wis or save is cha]}]
  2024:
    traits: [{name: gnomish cunning, advantage: [int saves, wis saves, cha saves]}]

half-orc:
  race: half-orc
  darkvision: 60
  rules: [&relentless {name: relentless endurance, trigger: would fall, when: damage < hp + temp hp + max hp,
                       uses: 1, per: day, leaves: 1}]
  weapon: {if: [melee, not unarmed],
           rules: [{name: savage attacks, trigger: rolls damage, when: [critical, melee, <with>], add: 1d<die>}]}
  covers: [darkvision, relentless endurance, savage attacks]
  harmless: [menacing]
orc:
  race: other
  darkvision: 120
  rules: [*relentless]
  actions: [{name: adrenaline rush, takes: bonus, uses: $prof, on: self, temp_hp: $prof,
             effect: {pursues: yes, until: its turn}}]
  short_rest: [adrenaline rush]
  covers: [darkvision, relentless endurance, adrenaline rush]
  harmless: [powerful build]

tiefling: &tiefling
  race: other
  also: [infernal tiefling, tiefling (infernal), tiefling infernal]
  darkvision: 60
  resist: [fire]
  unmodelled: [{level 5: "tiefling: darkness"}]
  covers: [darkvision, hellish resistance, infernal legacy, fiendish legacy]
  harmless: [otherworldly presence]
  actions:
    - level 3: {name: infernal rebuke, takes: reaction, trigger: hurt, uses: 1, spell_level: 1, range: 60,
                damage: 3d10, type: fire, save: dex $(8+$prof+$cha) half}
  2014: {}
  2024:
    actions:
      - level 3: {name: infernal rebuke, takes: reaction, trigger: hurt, uses: 1, spell_level: 1, range: 60,
                  damage: 2d10, type: fire, save: "dex $(8+$prof+max($int, $wis, $cha)) half"}
abyssal tiefling:
  race: other
  also: [tiefling (abyssal), tiefling abyssal]
  darkvision: 60
  resist: [poison]
  covers: [darkvision, fiendish legacy]
  harmless: [otherworldly presence]
  unmodelled: [{level 3: "abyssal tiefling: ray of sickness"}]
  actions:
    - level 5: {name: abyssal hold, uses: 1, spell_level: 2, range: 60, when: target is humanoid,
                save: "wis $(8+$prof+max($int, $wis, $cha))",
                effect: {condition: paralyzed, until: save, rounds: 10, concentration: yes}}
chthonic tiefling:
  race: other
  also: [tiefling (chthonic), tiefling chthonic]
  darkvision: 60
  resist: [necrotic]
  covers: [darkvision, fiendish legacy]
  harmless: [otherworldly presence]
  spells: [{level 3: {spell: false life, uses: 1}}]
  unmodelled: [{level 5: "chthonic tiefling: ray of enfeeblement"}]

dragonborn:
  race: other
  unmodelled: ["dragonborn: its resistance and the type of its breath (name its colour, as in red dragonborn)"]
  2014:
    <<: &dragon
      short_rest: [breath weapon]
      covers: [breath weapon, draconic ancestry, damage resistance]
    actions:
      - &breath {name: breath weapon, area: 15, shape: cone, save: dex $(8+$con+$prof) half,
                 damage: {level 1: 2d6, level 6: 3d6, level 11: 4d6, level 16: 5d6}}
  2024:
    <<: &new_dragon
      darkvision: 60
      covers: [darkvision, breath weapon, draconic ancestry, damage resistance, draconic flight]
    actions:
      - &new_breath {name: breath weapon, takes: attack, uses: $prof, area: 15, shape: cone,
                     save: dex $(8+$con+$prof) half, damage: $(1+($total+1)/6)d10}
      - &wings {level 5: {name: draconic flight, takes: bonus, effect: {fly: 30}}}
black dragonborn:
  race: other
  also: [dragonborn (black), dragonborn black]
  resist: [acid]
  2014: {<<: *dragon, actions: [{<<: *breath, type: acid, area: 30, shape: line}]}
  2024: {<<: *new_dragon, actions: [{<<: *new_breath, type: acid}, *wings]}
blue dragonborn:
  race: other
  also: [dragonborn (blue), dragonborn blue]
  resist: [lightning]
  2014: {<<: *dragon, actions: [{<<: *breath, type: lightning, area: 30, shape: line}]}
  2024: {<<: *new_dragon, actions: [{<<: *new_breath, type: lightning}, *wings]}
brass dragonborn:
  race: other
  also: [dragonborn (brass), dragonborn brass]
  resist: [fire]
  2014: {<<: *dragon, actions: [{<<: *breath, type: fire, area: 30, shape: line}]}
  2024: {<<: *new_dragon, actions: [{<<: *new_breath, type: fire}, *wings]}
bronze dragonborn:
  race: other
  also: [dragonborn (bronze), dragonborn bronze]
  resist: [lightning]
  2014: {<<: *dragon, actions: [{<<: *breath, type: lightning, area: 30, shape: line}]}
  2024: {<<: *new_dragon, actions: [{<<: *new_breath, type: lightning}, *wings]}
copper dragonborn:
  race: other
  also: [dragonborn (copper), dragonborn copper]
  resist: [acid]
  2014: {<<: *dragon, actions: [{<<: *breath, type: acid, area: 30, shape: line}]}
  2024: {<<: *new_dragon, actions: [{<<: *new_breath, type: acid}, *wings]}
gold dragonborn:
  race: other
  also: [dragonborn (gold), dragonborn gold]
  resist: [fire]
  2014: {<<: *dragon, actions: [{<<: *breath, type: fire}]}
  2024: {<<: *new_dragon, actions: [{<<: *new_breath, type: fire}, *wings]}
green dragonborn:
  race: other
  also: [dragonborn (green), dragonborn green]
  resist: [poison]
  2014: {<<: *dragon, actions: [{<<: *breath, type: poison, save: con $(8+$con+$prof) half}]}
  2024: {<<: *new_dragon, actions: [{<<: *new_breath, type: poison}, *wings]}
red dragonborn:
  race: other
  also: [dragonborn (red), dragonborn red]
  resist: [fire]
  2014: {<<: *dragon, actions: [{<<: *breath, type: fire}]}
  2024: {<<: *new_dragon, actions: [{<<: *new_breath, type: fire}, *wings]}
silver dragonborn:
  race: other
  also: [dragonborn (silver), dragonborn silver]
  resist: [cold]
  2014: {<<: *dragon, actions: [{<<: *breath, type: cold, save: con $(8+$con+$prof) half}]}
  2024: {<<: *new_dragon, actions: [{<<: *new_breath, type: cold}, *wings]}
white dragonborn:
  race: other
  also: [dragonborn (white), dragonborn white]
  resist: [cold]
  2014: {<<: *dragon, actions: [{<<: *breath, type: cold, save: con $(8+$con+$prof) half}]}
  2024: {<<: *new_dragon, actions: [{<<: *new_breath, type: cold}, *wings]}

goliath:
  <<: &goliath
    race: other
    speed: 35
    covers: [giant ancestry, cloud's jaunt, fire's burn, frost's chill, hill's tumble, stone's endurance,
             storm's thunder]
    harmless: [powerful build, large form, natural athlete, mountain born]
  2014:
    speed: 30
    resist: [cold]
    rules: [{name: stone's endurance, trigger: would take damage, takes: reaction, uses: 1, per: short rest,
             reduce: 1d12 + con}]
  2024: {unmodelled: ["goliath: giant ancestry (name it, as in stone goliath)"]}
cloud goliath:
  <<: *goliath
  also: [goliath (cloud), goliath cloud, goliath (cloud giant)]
  actions: [{name: cloud's jaunt, takes: bonus, uses: $prof, teleports: 30}]
fire goliath:
  <<: *goliath
  also: [goliath (fire), goliath fire, goliath (fire giant)]
  rules: [{name: fire's burn, trigger: hits, uses: $prof, per: day, on: target, damage: 1d10 fire,
           when: target is standing}]
frost goliath:
  <<: *goliath
  also: [goliath (frost), goliath frost, goliath (frost giant)]
  rules: [{name: frost's chill, trigger: hits, uses: $prof, per: day, on: target, damage: 1d6 cold,
           when: target is standing, effect: {name: chilled, slowed: 10, until: source's turn starts}}]
hill goliath:
  <<: *goliath
  also: [goliath (hill), goliath hill, goliath (hill giant)]
  rules: [{name: hill's tumble, trigger: hits, uses: $prof, per: day, on: target, effect: prone,
           when: [target is standing, target is not prone, target size <= large]}]
stone goliath:
  <<: *goliath
  also: [goliath (stone), goliath stone, goliath (stone giant)]
  rules: [{name: stone's endurance, trigger: would take damage, takes: reaction, uses: $prof, per: day,
           reduce: 1d12 + con}]
storm goliath:
  <<: *goliath
  also: [goliath (storm), goliath storm, goliath (storm giant)]
  rules: [{name: storm's thunder, trigger: takes damage, takes: reaction, uses: $prof, per: day,
           when: [it is standing, target is standing, distance <= 60], on: target, damage: 1d8 thunder}]
