# A first-level party, well equipped. To see the rest: hitdice compare examples/wilds.yaml
name: 700 miles of wilds
rules: gritty
climate: temperate
season: autumn
footwear: boots
clothing: suited
shelter: tent
party:
  - {character: fighter 1, constitution: 14, packed: yes}
  - {character: cleric 1, wisdom: 15, packed: yes}
  - {character: thief 1, race: halfling, weight: 60, dexterity: 16, dac: 7}
  - {character: mage 1, race: elf, weight: 120, intelligence: 16}
wandering:
  - {name: Wolves, chance: 1/40, fight: [{name: Wolf, count: 2, ac: 12, hd: 2+2, damage: 1d6, morale: 6}]}
legs:
  - {miles: 300, terrain: forest, route: trail}
  - {inn: 3}
  - {miles: 250, terrain: hills}
  - {miles: 150, terrain: marsh}
variants:
  badly equipped: footwear=sandals; clothing=light; shelter=none; food=short; water=foul; Party.packed=no
  armour worn: Party.packed=no
  seventh level: Party.level=7
  seventh, badly equipped:
    Party.level=7; footwear=sandals; clothing=light; shelter=none; food=short; water=foul; Party.packed=no
