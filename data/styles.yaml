# Fighting styles. Each is a feature; docs/classes/gear.md explains what they do to weapons. Those of
# the SRD 5.1 and 5.2 are credited in docs/reference/characters.md. The others are only their mechanics.

archery: {weapon: {if: ranged, bonus: 2}}
defense: {also: defence, if: armoured, adds: {ac: 1}}
dueling: {also: duelling, weapon: {if: [melee, in one hand], damage: 2}}
great weapon fighting:
  also: [great weapon, gwf]
  2014:
    weapon: {if: [melee, in two hands], rules: [{name: great weapon fighting, trigger: would roll damage,
                                                 when: [melee, <with>], dice: reroll 1-2}]}
  2024:
    weapon: {if: [melee, in two hands], rules: [{name: great weapon fighting, trigger: would roll damage,
                                                 when: [melee, <with>], dice: at least 3}]}
two-weapon fighting: {also: [two weapons, twf], weapon: {if: off hand, full_damage: yes}}
protection:
  if: shield
  2014:
    rules: [{name: protection, trigger: an ally is attacked, when: distance <= 5, takes: reaction,
             disadvantage: yes}]
  2024:
    rules: [{name: protection, trigger: an ally is attacked, when: distance <= 5, takes: reaction,
             disadvantage: yes, on: target,
             effect: {name: protected, attacked_with: disadvantage, until: source's turn starts}}]
interception:
  rules: [{name: interception, trigger: an ally would take damage, when: [blow, distance <= 5],
           takes: reaction, reduce: 1d10 + $prof}]
blind fighting: {blindsight: 10}
thrown weapon fighting:
  weapon: {if: thrown, rules: [{name: thrown weapon fighting, trigger: rolls damage, when: [missile, <with>],
                                add: 2}]}
unarmed fighting:
  weapon: [{if: unarmed, dice: 1d6}, {if: [unarmed, main, no shield], dice: 1d8}]
  unmodelled: ["unarmed fighting: damage to one that it grapples"]
blessed warrior: {spells: [sacred flame]}
druidic warrior: {spells: [produce flame]}
superior technique:
  actions: [{name: trip attack, takes: hit, uses: 1, damage: 1d6, save: "str $(8+$prof+max($str, $dex))",
             effect: {condition: prone, only: target size <= large}}]
  short_rest: [trip attack]
