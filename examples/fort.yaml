name: The fort at the gorge
rules: mass
map: |
  ......44444444...............K..............55555555......
  ......44444444..............1...............55555555......
  ......44444444........11111111111111........55555555......
  ......................11111111111111......................
  ......................11111111111111......................
  ...................bbb..............bbb...................
  ..........................................................
  ..........................................................
  ........%%................................................
  ........%%%....................................%%.........
  ...............................................%%%........
  ..........................................................
  ..........................................................
  ..........................................................
  ..........................................................
  .....b..........|||||||||||NNNN|||||||||||..........b.....
  .....b..........|===a=a=a=a....a=a=a=a===|..........b.....
  .....b..........|=.......nnnnnnnn.......=|..........b.....
  ................|=.......nnnnnnnn.......=|................
  ................|a..........n...........a|................
  ..222...........|=......................=|...........333..
  ..222...........|a......................a|...........333..
  ..222...........|=ww..................ee=|...........333..
  ..222...........|aww..................eea|...........333..
  ..222...........W.ww..................ee.E...........333..
  ..222...........W.www................eee.E...........333..
  .2222...........W.ww........C.........ee.E...........3333.
  ..222...........|aww..................eea|...........333..
  ..222...........|=ww..................ee=|...........333..
  ..222...........|aww..................eea|...........333..
  ..222...........|=.....rrrrr..sssss.....=|...........333..
  ..222...........|a.....rrrrr..sssss.....a|...........333..
  ..222...........|=.....rrrrr..sssss.....=|...........333..
  ................|=......................=|................
  ................|=.........####.........=|................
  ................|=.........####.........=|................
  __________________________________________________________
  __________________________________________________________
legend:
  "|": {terrain: palisade, owner: Garrison}
  N: {terrain: gate, owner: Garrison, front: North gate}
  W: {terrain: gate, owner: Garrison, front: West gate}
  E: {terrain: gate, owner: Garrison, front: East gate}
  "=": rampart
  "_": chasm
  "%": forest
  a: [Archer, rampart]
  n: North watch
  w: West watch
  e: East watch
  r: First reserve
  s: Second reserve
  C: Captain
  1: Red Fang
  2: Black Hand
  3: Broken Eye
  4: Bone Gnawers
  5: Ash Wolves
  b: Orc archer
  K: Warlord
templates:
  - &spearman {name: Spearman, ac: 15, hp: 2d6+3, bonus: 1, damage: 1d6, morale: 9}
  - &sergeant {name: Sergeant, level: 2, ac: 16, hp: 18, bonus: 2, damage: 1d8, morale: 10, leader: yes}
  - &orc {name: Orc, ac: 13, hp: 2d6, bonus: 1, damage: 1d6, morale: 8}
  - &chief {name: Chief, ac: 15, hp: 16, bonus: 2, damage: 1d8, morale: 10, leader: yes}
sides:
  Garrison:
    tactics: stand guard
    creatures:
      - {name: Captain, level: 5, ac: 18, hp: 35, bonus: 4, damage: 1d8+2, leader: yes}
      - name: Archer
        count: 20
        ac: 12
        hp: 2d6
        morale: 8
        attacks: [{name: bow, damage: 1d6, range: 70}, {name: dagger, damage: 1d4}]
      - {<<: *spearman, name: North spear, count: 16, unit: North watch}
      - {<<: *sergeant, name: North sergeant, unit: North watch}
      - {<<: *spearman, name: West spear, count: 16, unit: West watch}
      - {<<: *sergeant, name: West sergeant, unit: West watch}
      - {<<: *spearman, name: East spear, count: 16, unit: East watch}
      - {<<: *sergeant, name: East sergeant, unit: East watch}
      - {<<: *spearman, name: Veteran, count: 15, unit: First reserve, reserve: yes, moves: advance}
      - {<<: *spearman, name: Levy, count: 15, unit: Second reserve, reserve: yes, moves: advance, morale: 8}
  Horde:
    - {name: Warlord, ac: 17, hp: 30, bonus: 4, damage: 1d10, leader: yes}
    - name: Orc archer
      count: 12
      ac: 12
      hp: 2d6
      morale: 8
      attacks: [{name: bow, damage: 1d6, range: 70}, {name: dagger, damage: 1d4}]
    - {<<: *orc, name: Fang, count: 42, unit: Red Fang, front: North gate}
    - {<<: *chief, name: Fang chief, unit: Red Fang}
    - {<<: *orc, name: Hand, count: 39, unit: Black Hand, front: West gate}
    - {<<: *chief, name: Hand chief, unit: Black Hand}
    - {<<: *orc, name: Eye, count: 39, unit: Broken Eye, front: East gate}
    - {<<: *chief, name: Eye chief, unit: Broken Eye}
    - {<<: *orc, name: Gnawer, count: 24, unit: Bone Gnawers, reserve: yes}
    - {<<: *orc, name: Wolf, count: 24, unit: Ash Wolves, reserve: yes}
