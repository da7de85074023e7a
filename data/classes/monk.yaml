# The monk. docs/reference/martial-classes.md says how it is played.
# The figures are from the SRD 5.1 and 5.2; docs/reference/characters.md gives the credit.

2014:
  name: Monk
  hit_die: 8
  trained: {level 1: [str, dex], level 14: [str, dex, con, int, wis, cha]}
  strength: 10
  dexterity: {level 1: 16, level 4: 18, level 8: 20}
  constitution: {level 1: 13, level 19: 15}
  intelligence: 12
  wisdom: {level 1: 16, level 12: 18, level 16: 20}
  charisma: 8
  weapons: [{weapon: quarterstaff, hands: 2}]
  unarmoured: $(10+$dex+$wis)
  no_shield: yes
  attacks: {level 5: 2}
  weapon: {if: monk, ability: dex, dice: 1d$(4+2*(($level+1)/6))}
  parts:
    - level 2: {if: [unarmoured, no shield], adds: {speed: $(10+5*(($level-2)/4))}}
  immune: {level 10: [poison, poisoned]}
  pools: {level 2: {ki: $level}}
  short_rest: [ki]
  traits: [{level 7: evasion}]
  actions:
    - level 5: {name: stunning strike, takes: hit, pool: ki, save: con $(8+$prof+$wis),
                effect: {condition: stunned, until: source's turn ends}}
    - level 2: {name: flurry of blows, takes: bonus, pool: ki, attack: $weapon, count: 2,
                damage: 1d$(4+2*(($level+1)/6))+$dex, type: bludgeoning, when: attacked}
    - {name: martial arts, takes: bonus, uses: at will, attack: $weapon, count: 1,
       damage: 1d$(4+2*(($level+1)/6))+$dex, type: bludgeoning, when: attacked}
  subclass: {level 3: open hand}
  subclasses:
    open hand:
      actions:
        - level 6: {name: wholeness of body, on: self, heal: $(3*$level)}
