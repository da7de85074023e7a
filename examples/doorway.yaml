name: Two hold a doorway
rules: classic
map: |
  ###############
  #.......#.ooo.#
  #.......#.ooo.#
  #......F..ooo.#
  #......F..ooo.#
  #.......#.ooo.#
  #.......#.ooo.#
  ###############
legend:
  F: Fighter
  o: Orc
sides:
  Party:
    tactics: hold a gap
    creatures:
      - {name: Fighter, count: 2, level: 3, ac: 17, hp: 20, bonus: 3, damage: 1d8+1}
  Orcs:
    - {name: Orc, count: 12, ac: 13, hd: 1, damage: 1d6}
variants:
  no wall: legend.#=open
