# Fifth edition: four ready-made characters, a line each, against a young green dragon.
# Any field overrides the class's: try hp_now, spent or spells. `hitdice show` prints them in full.
# The dragon is from the SRD 5.1 (CC BY 4.0); docs/reference/characters.md has the credit.
name: The green dragon's glade
sides:
  Party:
    - {character: fighter 5, name: Brand}
    - {character: rogue 5, name: Wren}
    - {character: cleric 5, name: Maud}
    - {character: wizard 5, name: Orrin}
  Dragon:
    - name: Young green dragon
      ac: 18
      hp: 136
      initiative: +1
      saves: {str: 4, dex: 4, con: 6, int: 3, wis: 4, cha: 5}
      immune: [poison, poisoned]
      attacks:
        - {name: bite, bonus: +7, damage: "2d10+4[piercing]+2d6[poison]"}
        - {name: claw, count: 2, bonus: +7, damage: 2d6+4, type: slashing}
      actions:   # a 30-foot cone catches about three
        - {name: poison breath, recharge: 5, damage: 12d6, type: poison, targets: 3, save: con 14 half}
