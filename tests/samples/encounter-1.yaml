name: The flooded crypt
rules: {preset: 5e}
map: |
  ##########
  #PP..~~.G#
  #P...~~.G#
  #....#..W#
  ##########
grid: square
legend:
  "#": {name: wall, terrain: open, passable: no, tall: 1000000}
  P: {name: open, terrain: open, start: Party}
  ".": {name: open, terrain: open}
  "~": {name: difficult, terrain: open, cost: 2}
  G: {name: open, terrain: open, start: Ghoul}
  W: {name: open, terrain: open, start: Bog hag}
sides:
  Party:
    - name: Isolde
      level: 3
      ac: 18
      hp: 24
      strength: 15
      dexterity: 10
      constitution: 14
      intelligence: 8
      wisdom: 16
      charisma: 12
      attacks:
        - {name: mace, damage: 1d6+2, type: bludgeoning, bonus: 4}
      tags: [humanoid, caster]
      saves: {wis: 5, cha: 3}
      slots: [4, 2]
      pools: {channel divinity: 1}
      short_rest: [channel divinity]
      actions:
        - {name: turn undead, pool: channel divinity, targets: 4, area: 30, magical: yes,
           save: wis 13,
           effect: [{name: turned, cannot: [act, react], rounds: 10, until: damage}],
           when: "foes >= 3, target is undead"}
        - {name: preserve life, pool: channel divinity, on: allies, targets: 2, range: 30,
           heal: 7, at: 20%, when: "hp <= 33% or fallen >= 2, ally hp <= 33%"}
        - {name: healing word, takes: bonus, spell_level: 1, on: allies, range: 60, heal: 1d4+6,
           at: 10%, upcast: 1d4+1}
        - {name: cure wounds, spell_level: 1, on: allies, reach: 5, heal: 1d8+6, at: 20%,
           upcast: 1d8+1}
        - {name: lesser restoration, spell_level: 2, on: allies, reach: 5,
           cures: [paralyzed, paralysis, blinded], when: foes >= 4 or foe hp >= 27}
        - {name: bless, spell_level: 1, on: allies, targets: 3,
           effect: [{to_hit: 1d4, saves: 1d4, rounds: 10, concentration: yes}], range: 30,
           upcast_targets: 1,
           when: "round <= 2, allies >= 2, no ally is bless, foes >= 4 or foe hp >= 27"}
        - {name: spiritual weapon, takes: bonus, spell_level: 2, damage: 1d8+3, type: force,
           bonus: 5, effect: [{name: spiritual weapon, on: self, rounds: 10}], range: 60,
           when: "self is not spiritual weapon, foes >= 4 or foe hp >= 27"}
        - {name: spectral blow, takes: bonus, uses: at will, damage: 1d8+3, type: force, bonus: 5,
           magical: yes, range: 60, when: self is spiritual weapon}
        - {name: hold person, spell_level: 2, target: deadliest, save: wis 13,
           effect: [{condition: paralyzed, rounds: 10, until: save, concentration: yes}],
           range: 60, upcast_targets: 1, when: "allies >= 1, target is humanoid, target hp >= 30"}
        - {name: guiding bolt, spell_level: 1, damage: 4d6, type: radiant, bonus: 5,
           effect: [{attacked_with: advantage, rounds: 2, until: attacked}], range: 120,
           upcast: 1d6, when: "target hp >= 14, slot 1 >= 2"}
        - {name: sacred flame, spell_level: 0, damage: 1d8, type: radiant, save: dex 13,
           range: 60}
    - name: Tam
      level: 3
      ac: 18
      hp: 31
      initiative: 1
      strength: 16
      dexterity: 13
      constitution: 16
      intelligence: 8
      wisdom: 12
      charisma: 10
      attacks:
        - {name: longsword, damage: 1d8+5, type: slashing, bonus: 5}
      tags: [humanoid]
      saves: {str: 5, con: 5}
      short_rest: [second wind, action surge]
      traits:
        - {name: improved critical, critical_faces: 2}
      actions:
        - {name: second wind, takes: bonus, uses: 1, on: self, heal: 1d10+3, at: 50%}
        - {name: action surge, takes: free, uses: 1, on: self, routine: yes,
           when: "attacked, foes >= 3 or foe hp >= 15"}
    - name: Wren
      level: 3
      ac: 15
      hp: 20
      initiative: 2
      strength: 8
      dexterity: 14
      constitution: 15
      intelligence: 16
      wisdom: 12
      charisma: 10
      armour: none
      attacks:
        - {name: dagger, damage: 1d4+2, type: piercing, bonus: 4}
      tags: [humanoid, caster]
      saves: {int: 5, wis: 3}
      slots: [4, 2]
      actions:
        - {name: shield, takes: reaction, trigger: hit, spell_level: 1, on: self,
           effect: [{ac: 5, until: its turn}]}
        - {name: sleep, spell_level: 1, on: foes, area: 20, hp_pool: 5d8,
           effect: [{condition: asleep, rounds: 10, until: damage}], range: 90, upcast: 2d8,
           when: "foes >= 2, target hp <= 15, target is not undead"}
        - {name: scorching ray, spell_level: 2, count: 3, damage: 2d6, type: fire, bonus: 5,
           range: 120, when: foes >= 3 or foe hp >= 20}
        - {name: magic missile, spell_level: 1, damage: 3d4+3, type: force, hit: 1, range: 120,
           upcast: 1d4+1, when: target hp >= 8}
        - {name: fire bolt, spell_level: 0, damage: 1d10, type: fire, bonus: 5, range: 120}
        - {name: ray of frost, spell_level: 0, damage: 1d8, type: cold, bonus: 5, range: 60}
  Foes:
    - name: Ghoul
      count: 2
      ac: 12
      hp: 22
      attacks:
        - {name: attack, damage: 2d4+2, bonus: 4}
    - name: Bog hag
      ac: 14
      hp: 6d8+6
      attacks:
        - {name: attack, damage: 2d6+3, bonus: 5}
      resist: [cold]
      actions:
        - {name: Choking mist, recharge: 5, targets: 2, damage: 2d6, save: con 12,
           effect: [{condition: poisoned, rounds: 3}]}
