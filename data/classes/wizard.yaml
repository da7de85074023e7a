# The wizard. data/characters.yaml credits the SRD.

2014:
  name: Wizard
  strength: 8
  dexterity: 14
  constitution: {level 1: 15, level 12: 17, level 16: 19, level 19: 20}
  intelligence: {level 1: 16, level 4: 18, level 8: 20}
  wisdom: 12
  charisma: 10
  spell_mod: $int
  spells: [shield, counterspell, meteor swarm, sunburst, chain lightning, finger of death, disintegrate,
           hold monster, cone of cold, fireball, misty step, {level 1: sleep, level 5: ""}, scorching ray,
           {level 1: magic missile, level 17: ""}, fire bolt, ray of frost]
  hit_die: 6
  caster: full
  trained: [int, wis]
  weapons: [dagger]
  unarmoured: $(13+$dex)
  subclass: evocation
  subclasses:
    evocation:
      casts: # Empowered Evocation
        level 10:
          meteor swarm: {damage: "20d6+$mod[fire]+20d6[bludgeoning]"}
          sunburst: {damage: 12d6+$mod}
          chain lightning: {damage: 10d8+$mod}
          cone of cold: {damage: 8d8+$mod}
          fireball: {damage: 8d6+$mod}
          lightning bolt: {damage: 8d6+$mod}
          magic missile: {damage: 3d4+$(3+$mod)}
          fire bolt: {damage: $(1+($total+1)/6)d10+$mod}
