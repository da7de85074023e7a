# The barbarian. docs/reference/martial-classes.md says how it is played.
# The figures are from the SRD 5.1 and 5.2; docs/reference/characters.md gives the credit.

2014:
  name: Barbarian
  hit_die: 12
  trained: [str, con]
  strength: {level 1: 16, level 4: 18, level 8: 20, level 20: 24}
  dexterity: {level 1: 13, level 19: 15}
  constitution: {level 1: 16, level 12: 18, level 16: 20, level 20: 24}
  intelligence: 8
  wisdom: 12
  charisma: 10
  weapons: [greataxe]
  items: {level 1: [scale mail], level 5: [half plate], level 20: []}
  unarmoured: $(10+$dex+$con)
  attacks: {level 5: 2}
  adds: {level 7: {initiative: 3}} # advantage is worth about 3
  parts:
    - level 5: {if: no heavy armour, adds: {speed: 10}}
  traits:
    - level 2: {name: danger sense, advantage: dex saves}
    - level 9: {name: brutal critical, on_critical: $(($level-5)/4)d12}
  actions:
    - name: rage
      takes: bonus
      uses: {level 1: 2, level 3: 3, level 6: 4, level 12: 5, level 17: 6, level 20: at will}
      effect: {damage: {level 1: 2, level 9: 3, level 16: 4}, resist: [bludgeoning, piercing, slashing],
               advantage: str saves, immune: {level 6: [charmed, frightened]}, rounds: 10}
    - level 2: {name: reckless attack, takes: free, uses: at will, when: not attacked,
                effect: {advantage: attacks, attacked_with: advantage, until: its turn}}
  subclass: {level 3: berserker}
  subclasses:
    berserker:
      actions:
        - level 3: {name: frenzy, takes: bonus, uses: at will, attack: $weapon, count: 1,
                    when: [self is rage, attacked]}
        - level 14: {name: retaliation, takes: reaction, trigger: hurt, attack: $weapon, count: 1}
