# A monster of hitdice's library. It has the fields of any creature, and may be edited.
- name: Reed stalker
  edition: old-school
  ac: 15
  hd: 3+1
  attacks:
    - {name: attack, count: 2, damage: 1d4}
  speed: 40
  morale: 9
