# Ready-made rules for the powers that old-school monsters share. docs/reference/house-rules.md has
# the syntax. A creature names one under `rules`, and may replace any field: {rule: hug, damage: 1d8}.

hug:
  notes: A second claw that hits the same foe in a turn also crushes it.
  counters: {claw hits: 1}
  per: turn
  trigger: hits
  when:
    - &paws attack is claw or attack is claws or attack is paw or attack is talon or attack is arm or attack is fist or attack is hand or attack is pincer
    - target claw hits = 1
  on: target
  damage: 2d8
  also: {name: first claw, trigger: hits, when: [*paws], count: target claw hits}

grab and sting:
  notes: Its sting has +2 to hit a foe that a claw has hit in this turn.
  counters: {claw hits: 1}
  per: turn
  trigger: attacks
  when: [attack is sting, target claw hits = 1]
  add: 2
  also: {name: first claw, trigger: hits, when: [*paws], count: target claw hits}

infection:
  notes: A character whom it leaves with less than half its hit points has lycanthropy.
  trigger: hits
  when: [target has a level, target is standing, 2 * target hp < target max hp, target is not lycanthropy]
  on: target
  effect: lycanthropy

charge:
  notes: Double damage after a run; with no battlefield, in round 1.
  trigger: rolls damage
  when: [melee, attack is not trample, feet moved >= 20]
  becomes: 2 * damage

trample:
  notes: The attack called trample has +4 to hit a foe of human size or less.
  trigger: attacks
  when: [attack is trample, target size <= medium]
  add: 4

dive:
  notes: Its first attack has +2 to hit.
  trigger: attacks
  uses: 1
  add: 2

swoop:
  notes: Double damage to a foe that is surprised.
  trigger: rolls damage
  when: [melee, target is surprised]
  becomes: 2 * damage

carry off:
  notes: On a roll of 18 or more against a small foe that is surprised, both leave the fight.
  trigger: hits
  when: [target is surprised, roll >= 18, target size <= small]
  on: target
  effect: [{name: carried off, outcome: dies}, {on: self, condition: flees}]

battle rage:
  notes: It has +2 to hit humans and their like.
  trigger: attacks
  when: target is humanoid or target has a level
  add: 2

rust:
  notes: A weapon that hits it in melee is ruined, unless it is magical.
  trigger: is hit
  when: [melee, not magical, target is not ruined weapon, target is humanoid or target has a level]
  on: target
  effect: ruined weapon

half from silver:
  notes: What harms it without being magical does half damage.
  trigger: would take damage
  when: not magical
  becomes: damage / 2

half from blades:
  notes: Beside a resistance to slashing, for weapons that have no type of damage.
  trigger: would take damage
  when:
    - damage is not slashing
    - damage is not bludgeoning
    - attack is sword or attack is longsword or attack is shortsword or attack is broadsword or attack is greatsword or attack is scimitar or attack is axe or attack is battleaxe or attack is dagger or attack is halberd
  becomes: damage / 2

half from blunt weapons:
  notes: The same, beside a resistance to bludgeoning.
  trigger: would take damage
  when:
    - damage is not slashing
    - damage is not bludgeoning
    - attack is mace or attack is club or attack is hammer or attack is warhammer or attack is flail or attack is staff or attack is sling
  becomes: damage / 2

save bonus against magic:
  notes: It has +2 on saves against magic.
  trigger: rolls a save
  when: save is magic or save is spells or save is wands
  add: 2

fear of fire:
  notes: Its morale is 2 less once it has been burnt.
  trigger: would take damage
  when: damage is fire or damage is acid
  uses: 1
  on: self
  effect: {name: fear of fire, morale: -2}

troll regeneration:
  notes: Its regeneration starts 3 rounds after its first wound, and mends no fire or acid. It rises in 2d6 rounds, unless those felled it.
  trigger: takes damage
  when: it is standing
  uses: 1
  on: self
  effect: {name: fresh wounds, cannot: heal, rounds: 2}
  also:
    - {trigger: takes damage, when: damage is fire or damage is acid, on: self, drains: "damage of (fire, acid)"}
    - trigger: falls
      when: damage is fire or damage is acid
      on: self
      effect: slain
      otherwise: {on: self, cures: fresh wounds, effect: {name: knitting together, cannot: [act, heal], rounds: 2d6}}
