# Items that bear on a fight, after the SRD 5.1 and 5.2, which docs/reference/characters.md credits. Each
# is a feature; docs/classes/gear.md explains `plus`, `typed` and the <blanks>.

# Potions. A character drinks its own.
potion of healing:
  also: [healing potion, potion]
  actions: [{name: potion of healing, on: self, uses: <count>, heal: 2d4+2}]
  used_up: [potion of healing]
potion of greater healing:
  actions: [{name: potion of greater healing, on: self, uses: <count>, heal: 4d4+4}]
  used_up: [potion of greater healing]
potion of superior healing:
  actions: [{name: potion of superior healing, on: self, uses: <count>, heal: 8d4+8}]
  used_up: [potion of superior healing]
potion of supreme healing:
  actions: [{name: potion of supreme healing, on: self, uses: <count>, heal: 10d4+20}]
  used_up: [potion of supreme healing]
potion of heroism:
  actions: [{name: potion of heroism, on: self, uses: <count>, temp_hp: 10,
             effect: {name: bless, to_hit: 1d4, saves: 1d4}}]
  used_up: [potion of heroism]
potion of speed:
  actions: [{name: potion of speed, on: self, uses: <count>,
             effect: {name: haste, ac: 2, advantage: dex saves, extra_attack: yes, rounds: 10}}]
  used_up: [potion of speed]
potion of invulnerability:
  actions: [{name: potion of invulnerability, on: self, uses: <count>, effect: {resist: all, rounds: 10}}]
  used_up: [potion of invulnerability]
potion of resistance:
  typed: yes
  actions: [{name: potion of <type> resistance, on: self, uses: <count>, effect: {resist: <type>}}]
  used_up: [potion of <type> resistance]

# What is thrown.
acid:
  also: [acid vial, vial of acid]
  used_up: [vial of acid]
  2014: {actions: [{name: vial of acid, uses: <count>, range: 20, bonus: $dex, damage: 2d6, type: acid}]}
  2024: {actions: [{name: vial of acid, takes: attack, uses: <count>, range: 20, save: dex $(8+$dex+$prof),
                    damage: 2d6, type: acid}]}
holy water:
  also: holy water flask
  used_up: [holy water]
  2014: {actions: [{name: holy water, uses: <count>, range: 20, bonus: $dex, damage: 2d6, type: radiant,
                    when: target is undead or target is fiend}]}
  2024: {actions: [{name: holy water, takes: attack, uses: <count>, range: 20, save: dex $(8+$dex+$prof),
                    damage: 2d8, type: radiant, when: target is undead or target is fiend}]}
healer's kit:
  actions: [{name: healer's kit, uses: 10, range: 5, stabilises: yes}]
  used_up: [healer's kit]
net: {unmodelled: [net]}
alchemist's fire: {also: alchemist's fire flask, unmodelled: [alchemist's fire]}
caltrops: {also: caltrops bag, unmodelled: [caltrops]}
antitoxin: {also: antitoxin vial, unmodelled: [antitoxin]}

# Armour class and saves.
cloak of protection: {adds: {ac: 1, saves: 1}}
ring of protection: {adds: {ac: 1, saves: 1}}
ioun stone of protection: {adds: {ac: 1}}
stone of good luck: {also: [luckstone, stone of good luck luckstone], adds: {saves: 1, initiative: 1}}
bracers of defense: {also: bracers of defence, if: [unarmoured, no shield], adds: {ac: 2}}
robe of stars: {adds: {saves: 1}, spells: [{spell: magic missile, uses: 6, cast_at: 5}]}
robe of the archmagi:
  unarmoured: $(15+$dex)
  adds: {spell_bonus: 2, spell_dc: 2}
  traits: [magic resistance]
mantle of spell resistance: {traits: [magic resistance]}
adamantine armour:
  rules: [{name: adamantine armour, trigger: would be hit, when: critical, counts_as: hit}]
cloak of displacement: # damage stops it until its next turn
  traits: [{name: displacement, attacked_with: disadvantage,
            when: [it is not revealed, it is not incapacitated, it is not restrained, it is not grappled]}]
  rules: [{name: displacement fails, trigger: takes damage, when: it is not revealed, on: self,
           effect: {name: revealed, until: its turn}}]
ring of evasion:
  rules: [{name: ring of evasion, trigger: would fail a save, when: save is dex, takes: reaction, uses: 3,
           per: day, counts_as: success}]
gloves of missile snaring:
  rules: [{name: missile snaring, trigger: would take damage, when: [blow, missile, not spell],
           takes: reaction, reduce: 1d10 + dex}]

# Resistance.
ring of resistance: {typed: yes, resist: [<type>]}
armour of resistance: {typed: yes, resist: [<type>]}
ring of warmth:
  2014: {resist: [cold]}
  2024: {rules: [{name: ring of warmth, trigger: would take damage, when: damage is cold,
                  reduce: "min(2d8, cold damage)"}]}
boots of the winterlands: {resist: [cold]}
brooch of shielding:
  resist: [force]
  rules: [{name: brooch of shielding, trigger: would take damage, when: attack is magic missile, cancel: yes}]
periapt of proof against poison: {immune: [poison, poisoned]}
ring of free action: {immune: [paralyzed, restrained]}

# Scores.
gauntlets of ogre power: {at_least: {strength: 19}}
belt of hill giant strength: {at_least: {strength: 21}}
belt of stone giant strength: {at_least: {strength: 23}}
belt of frost giant strength: {at_least: {strength: 23}}
belt of fire giant strength: {at_least: {strength: 25}}
belt of cloud giant strength: {at_least: {strength: 27}}
belt of storm giant strength: {at_least: {strength: 29}}
amulet of health: {at_least: {constitution: 19}}
headband of intellect: {at_least: {intelligence: 19}}

# Attacks and spells.
bracers of archery:
  wields: [longbow, shortbow]
  weapon: {if: longbow or shortbow, damage: 2}
wraps of unarmed power: {plus: 1, weapon: {if: unarmed, bonus: <plus>, damage: <plus>, magical: yes}}
wand of the war mage: {plus: 1, adds: {spell_bonus: <plus>}}
rod of the pact keeper: &focus {plus: 1, adds: {spell_bonus: <plus>, spell_dc: <plus>}}
arcane grimoire: *focus
amulet of the devout: *focus
bloodwell vial: *focus
rhythm-maker's drum: *focus
pearl of power: {unmodelled: [pearl of power]}
# Each charge is one casting at the lowest level. The last is kept, since using it may destroy the wand.
wand of magic missiles: {spells: [{spell: magic missile, name: wand of magic missiles, uses: 6}]}
wand of fireballs: {spells: [{spell: fireball, name: wand of fireballs, uses: 6, save: dex 15 half}]}
wand of lightning bolts:
  spells: [{spell: lightning bolt, name: wand of lightning bolts, uses: 6, save: dex 15 half}]
wand of web: {actions: [{name: wand of web, uses: 6, range: 60, area: 10, save: dex 15, magical: yes,
                         effect: {condition: restrained, escape: 15, concentration: yes}}]}
wand of paralysis: {actions: [{name: wand of paralysis, uses: 6, range: 60, save: con 15, magical: yes,
                               effect: {condition: paralyzed, until: save, rounds: 10}}]}
necklace of fireballs:
  spells: [{spell: fireball, name: necklace of fireballs, uses: 6, save: dex 15 half}]
  used_up: [necklace of fireballs]
circlet of blasting: {spells: [{spell: scorching ray, name: circlet of blasting, uses: 1, bonus: 5}]}

# Senses and movement.
goggles of night: {darkvision: 60}
winged boots: {fly: 30}
wings of flying: {fly: 60}
broom of flying: {fly: 50}
boots of striding and springing: {speed: 30, wears: {any_weight: yes}}
slippers of spider climbing: {climb: 30}
