# The sorcerer. data/characters.yaml credits the SRD.

2014:
  name: Sorcerer
  strength: 8
  dexterity: 14
  constitution: {level 1: 15, level 12: 17, level 16: 19, level 19: 20}
  intelligence: 10
  wisdom: 12
  charisma: {level 1: 16, level 4: 18, level 8: 20}
  spell_mod: $cha
  spells: [shield, counterspell, meteor swarm, sunburst, chain lightning, disintegrate, cone of cold,
           fireball, misty step, scorching ray,
           {level 1: burning hands, level 11: ""}, {level 1: magic missile, level 6: ""},
           fire bolt, ray of frost]
  hit_die: 6
  caster: full
  trained: [con, cha]
  weapons: [dagger]
  subclass: draconic
  subclasses:
    draconic:
      casts: # Elemental Affinity
        level 6:
          fireball: {damage: 8d6+$mod}
          burning hands: {damage: 3d6+$mod}
          fire bolt: {damage: $(1+($total+1)/6)d10+$mod}
      adds: {hp: $level}
      unarmoured: $(13+$dex)
