# Magic weapons, after the SRD 5.1 and 5.2, which docs/reference/characters.md credits. Each is a change
# to one weapon, as docs/classes/gear.md explains. `usually` is its kind where none is named.

flame tongue: {also: flametongue, usually: longsword, damage: "2d6[fire]"} # lit before the fight
frost brand: {also: frostbrand, usually: longsword, damage: "1d6[cold]", grants: {resist: [fire]}}
sun blade:
  also: sunblade
  usually: longsword
  plus: 2
  is: [finesse]
  type: radiant
  rules: [{name: sun blade, trigger: rolls damage, when: [<with>, target is undead], add: 1d8}]
dragon slayer:
  also: dragonslayer
  usually: longsword
  plus: 1
  rules: [{name: dragon slayer, trigger: rolls damage, when: [<with>, target is dragon], add: 3d6}]
giant slayer:
  usually: longsword
  plus: 1
  effect: {condition: prone, save: str 15, only: target is giant}
  rules: [{name: giant slayer, trigger: rolls damage, when: [<with>, target is giant], add: 2d6}]
holy avenger:
  usually: longsword
  plus: 3
  rules: [{name: holy avenger, trigger: rolls damage, when: [<with>, target is fiend or target is undead],
           add: 2d10 radiant}]
  traits:
    - {name: holy avenger, advantage: magic saves}
    - {name: holy avenger's aura, aura: 10, advantage: magic saves}
vicious:
  also: vicious weapon
  usually: longsword
  2014: {rules: [{name: vicious weapon, trigger: rolls damage, when: [<with>, roll = 20], add: 7}]}
  2024: {damage: 2d6}
life stealing:
  usually: longsword
  2014: {rules: [{name: life stealing, trigger: rolls damage, add: 10 necrotic, on: self, temp_hp: 10,
                  when: [<with>, roll = 20, target is not undead, target is not construct]}]}
  2024: {rules: [{name: life stealing, trigger: rolls damage, add: 15 necrotic, on: self, temp_hp: 15,
                  when: [<with>, roll = 20, target is not undead, target is not construct]}]}
sharpness:
  usually: longsword
  rules: [{name: sharpness, trigger: rolls damage, when: [<with>, roll = 20], add: 14}]
  grants: {unmodelled: ["sword of sharpness: maiming"]}
wounding:
  usually: longsword
  2014: {grants: {unmodelled: [sword of wounding]}}
  2024: {damage: "2d6[necrotic]", effect: {name: wounded, cannot: heal, save: con 15, until: save}}
vorpal:
  usually: longsword
  plus: 3
  rules: [{name: vorpal sword, trigger: rolls damage, when: [<with>, roll = 20], add: 6d8}]
  grants: {unmodelled: ["vorpal sword: beheading, and ignoring resistance"]}
luck blade:
  usually: longsword
  plus: 1
  rules: [{name: luck blade, trigger: would fail a save, uses: 1, per: day, reroll: yes}]
  grants: {adds: {saves: 1}}
defender: {usually: longsword, plus: 3} # its plus stays on the blade
berserker: {usually: battleaxe, plus: 1, grants: {adds: {hp: $total}, unmodelled: ["berserker axe: its curse"]}}
dwarven thrower: {usually: warhammer, plus: 3, grants: {unmodelled: ["dwarven thrower: throwing it"]}}
speed:
  usually: scimitar
  plus: 2
  actions: [{name: quick <name>, takes: bonus, uses: at will, strikes: yes}]
venom:
  usually: dagger
  plus: 1
  actions: [{name: venom, takes: hit, uses: 1, effect: {condition: poisoned, hurts: "2d10[poison]",
                                                         save: con 15, rounds: 10}}]
disruption:
  usually: mace
  rules: [{name: disruption, trigger: rolls damage, when: [<with>, target is fiend or target is undead],
           add: 2d6 radiant},
          {name: disruption destroys, trigger: hits, on: target, save: wis 15, effect: slain,
           when: [<with>, target is fiend or target is undead, target is standing, target hp <= 25],
           saved: {effect: {condition: frightened, until: source's turn ends}}}]
smiting:
  usually: mace
  plus: 1
  rules: [{name: smiting, trigger: rolls damage, when: [<with>, roll = 20], add: 7}]
  grants: {unmodelled: ["mace of smiting against constructs"]}
lightning:
  usually: javelin
  actions: [{name: lightning throw, damage: 4d6, type: lightning, save: dex 13 half, area: 120, shape: line,
             magical: yes}]
oathbow: {usually: longbow, grants: {unmodelled: ["oathbow: its sworn enemy"]}}
warning:
  also: weapon of warning
  usually: longsword
  grants: {adds: {initiative: 3}, unmodelled: ["weapon of warning: no surprise"]}
moon-touched: {usually: longsword}
staff of striking:
  usually: quarterstaff
  plus: 3
  actions: [{name: striking, takes: hit, uses: 3, damage: 3d6, type: force}]
staff of power:
  usually: quarterstaff
  plus: 2
  grants:
    adds: {ac: 2, saves: 2, spell_bonus: 2}
    unmodelled: ["staff of power: its charges"]
