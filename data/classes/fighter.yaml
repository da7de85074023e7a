# The fighter. docs/classes/martial.md says how it is played.
# The figures are from the SRD 5.1 and 5.2; docs/reference/characters.md gives the credit.
# The subclasses after the first are not in those: only their mechanics are restated here.

parts:
  - &second_wind {name: second wind, takes: bonus, on: self, heal: 1d10+$level}
  - &action_surge
    level 2: {name: action surge, takes: free, uses: {level 2: 1, level 17: 2}, routine: yes, when: attacked}
  - &indomitable_uses {level 9: {indomitable: {level 9: 1, level 13: 2, level 17: 3}}}
  - &indomitable {name: indomitable, trigger: would fail a save, pool: indomitable, reroll: yes,
                  when: save is con or save is int or save is wis or save is cha or hp <= 50%}
  - &improved_critical {name: improved critical, critical_faces: {level 3: 2, level 15: 3}}
  - &survivor {level 18: {name: survivor, regenerate: "$(max(1, 5+$con))", when: hp <= 50%}}
  - &die {level 3: 1d8, level 10: 1d10, level 18: 1d12}
  - &manoeuvre {takes: hit, each_hit: yes, pool: superiority dice, damage: *die}
  - &battle_master
    also: battlemaster
    covers: [combat superiority, improved combat superiority, ultimate combat superiority, maneuvers,
             maneuver options, additional maneuvers, additional superiority die]
    harmless: [student of war, know your enemy]
    unmodelled: {level 15: [relentless]}
    pools: {superiority dice: {level 3: 4, level 7: 5, level 15: 6}}
    short_rest: [superiority dice]
    parts: # the tests keep two dice off one hit
      - name: menacing attack
        option: usual
        actions:
          - {<<: *manoeuvre, name: menacing attack, save: "wis $(8+$prof+max($str, $dex))",
             when: [self is not riposte, target is not frightened],
             effect: {condition: frightened, until: source's turn ends}}
      - name: trip attack
        option: yes
        actions:
          - {<<: *manoeuvre, name: trip attack, save: "str $(8+$prof+max($str, $dex))",
             when: [self is not riposte, menacing attack is not ready or target is frightened],
             effect: {condition: prone, only: target size <= large}}
      - name: precision attack
        option: usual
        rules: [{name: precision attack, trigger: would miss, when: [margin >= -4, roll > 1, not spell],
                 pool: superiority dice, add: *die}]
      - name: riposte
        option: usual
        rules: [{name: riposte, trigger: is missed, when: [melee, distance <= 5], takes: reaction,
                 pool: superiority dice, on: self, attack: yes,
                 effect: {name: riposte, damage: *die, until: [it attacks, its turn]}}]
      - name: parry
        option: yes
        rules: [{name: parry, trigger: would take damage, when: [melee, blow, hp <= 50%], takes: reaction,
                 pool: superiority dice, reduce: *die, then: {reduce: "max(dex, 0)"}}]
  - &eldritch_knight
    caster: third
    spell_mod: $int
    spells: [shield]
    harmless: [weapon bond, war bond]
    unmodelled: [{level 7: war magic}, {level 10: eldritch strike}, {level 15: arcane charge},
                 {level 18: improved war magic}]

name: Fighter
hit_die: 10
trained: [str, con]
strength: {level 1: 16, level 4: 18, level 6: 20}
dexterity: {level 1: 13, level 19: 15}
constitution: {level 1: 16, level 8: 18, level 12: 20}
intelligence: 8
wisdom: {level 1: 12, level 14: 14, level 16: 16}
charisma: 10
attacks: {level 5: 2, level 11: 3, level 20: 4}
pools: *indomitable_uses
subclass: champion
subclass_level: 3

2014:
  weapons: [longsword]
  items: [{level 1: chain mail, level 5: splint, level 8: plate}, shield]
  style: [dueling]
  covers: [second wind, action surge, martial archetype, indomitable]
  harmless: [martial versatility]
  short_rest: [second wind, action surge]
  actions: [*second_wind, *action_surge]
  rules: [{level 9: *indomitable}]
  subclasses:
    champion:
      covers: [improved critical, remarkable athlete, superior critical, survivor]
      style: {level 10: [defense]}
      parts: [{level 7: {name: remarkable athlete, adds: {initiative: $(($prof+1)/2)}}}]
      traits: [*improved_critical, *survivor]
    battle master: *battle_master
    eldritch knight: *eldritch_knight

2024:
  weapons: [greatsword]
  items: [{level 1: chain mail, level 5: splint, level 8: plate}]
  style: [defense]
  masteries: {level 1: 3, level 4: 4, level 10: 5, level 16: 6}
  covers: [second wind, action surge, fighter subclass, tactical shift, indomitable, studied attacks]
  harmless: [tactical mind]
  short_rest: [action surge]
  short_rest_one: [second wind]
  actions:
    - <<: *second_wind
      uses: {level 1: 2, level 4: 3, level 10: 4}
      effect: {level 5: {name: tactical shift, disengages: yes, until: its turn}}
    - *action_surge
  rules:
    - level 9: {<<: *indomitable, add: $level}
    - level 13:
        name: studied attacks
        trigger: misses
        on: target
        effect: {name: studied, until: source's turn ends}
        also: {trigger: hits, when: target is studied, on: target, cures: studied}
        traits: [{name: studied attacks, advantage: attacks, when: target is studied}]
  subclasses:
    champion:
      covers: [improved critical, remarkable athlete, heroic warrior, superior critical, survivor]
      style: {level 7: [great weapon fighting]}
      traits: [*improved_critical, *survivor]
      parts:
        - {name: remarkable athlete, adds: {initiative: 3}} # as good as advantage
        - level 10:
            name: heroic warrior
            pools: {heroism: 1}
            rules:
              - name: heroic warrior
                trigger: turn starts
                when: heroism = 0
                restores: heroism
                also:
                  - {trigger: would miss, pool: heroism, reroll: yes}
                  - {trigger: would fail a save, pool: heroism, reroll: yes}
      rules:
        - level 18: # one time in five brings its chance of rising to that of an 18, with advantage
            name: defy death
            trigger: rolls a death save
            advantage: yes
            also: {trigger: turn starts, when: it is down, chance: 20%, heal: 1}
    battle master: *battle_master
    eldritch knight: *eldritch_knight
