# Feats. Each is a feature; docs/classes/gear.md lists them, and explains what they do to weapons. None
# raises a score, since a character's scores are final. Those of the SRD 5.1 and 5.2 are credited in
# docs/reference/characters.md. The others are only their mechanics, in hitdice's words.

# Power attacks. The effect is on every attack of the turn, so rules take it back from other attacks.
# A plain blow is enough for a foe with few hit points.
great weapon master:
  also: gwm
  2014:
    weapon:
      - if: [melee, heavy]
        actions: [{name: power attack, takes: free, on: self, uses: at will,
                   when: [not attacked, foe in reach, foe hp > 12],
                   effect: {to_hit: -5, damage: 10, until: its turn}}]
        rules: [{name: no power attack, trigger: attacks, when: [it is power attack, <not with>], add: 5,
                 also: {trigger: rolls damage, when: [it is power attack, blow, <not with>], reduce: 10}}]
      - &hew
        if: [melee, main]
        actions: [{name: hew with <name>, takes: bonus, uses: at will, strikes: yes, when: hewing = 1}]
        rules:
          - name: great weapon master
            counters: {hewing: 1}
            per: turn
            trigger: hits
            when: [melee, not spell, critical or target is not standing]
            count: hewing
  2024:
    weapon:
      - if: heavy
        rules: [{name: heavy weapon mastery, trigger: rolls damage, add: $prof,
                 when: [<with>, attack is not hew, attack is not butt]}]
      - *hew
sharpshooter:
  unmodelled: ["sharpshooter: ignoring cover"]
  2014:
    weapon:
      if: ranged
      far: yes
      actions: [{name: power shot, takes: free, on: self, uses: at will,
                 when: [not attacked, foe in reach, foe hp > 12],
                 effect: {to_hit: -5, damage: 10, until: its turn}}]
      rules: [{name: no power shot, trigger: attacks, when: [it is power shot, <not with>], add: 5,
               also: {trigger: rolls damage, when: [it is power shot, blow, <not with>], reduce: 10}}]
  2024:
    weapon: {if: ranged, far: yes}
    unmodelled: ["sharpshooter: ignoring cover, and a foe beside it"]

# More attacks.
polearm master:
  also: pam
  weapon:
    if: [polearm, main]
    actions: [{name: butt of <name>, takes: bonus, uses: at will, when: attacked, strikes: yes,
               damage: 1d4+<plus>, type: bludgeoning}]
    rules: [{name: polearm master, trigger: a foe moves, when: [distance <= <reach>, distance + feet > <reach>],
             takes: reaction, on: target, attack: <words>}]
crossbow expert:
  unmodelled: ["crossbow expert: shooting with a foe beside it"]
  2014:
    weapon:
      - {if: crossbow, loading: no}
      - if: [hand crossbow, no shield]
        actions: [{name: second <name>, takes: bonus, uses: at will, when: attacked, strikes: yes}]
  2024:
    weapon: {if: crossbow, loading: no, full_damage: yes}
dual wielder:
  2014:
    weapon: [{paired: yes}, {if: off hand, ac: 1}]
  2024:
    weapon:
      - {paired: yes}
      - if: [off hand, melee]
        actions: [{name: second <name>, takes: bonus, uses: at will, when: attacked, strikes: off hand}]
sentinel:
  weapon:
    if: [melee, main]
    rules: [{name: sentinel, trigger: an ally is hit, when: melee, takes: reaction, on: attacker,
             attack: <words>}]
  unmodelled: ["sentinel: stopping a foe that moves away"]

# Better attacks.
savage attacker:
  2014: {rules: [{name: savage attacker, trigger: would roll damage, when: [blow, melee, not spell], uses: 1,
                  per: turn, dice: best of two}]}
  2024: {rules: [{name: savage attacker, trigger: would roll damage, when: [blow, not spell], uses: 1,
                  per: turn, dice: best of two}]}
elven accuracy: # rolling both dice again 7 times in 10 hits about as often as a third die
  weapon:
    if: not strength
    rules: [{name: elven accuracy, trigger: would miss, when: [advantage, spell or <with>], chance: 70%,
             reroll: yes}]
piercer:
  weapon:
    if: piercing
    rules:
      - {name: piercer, trigger: would roll damage, when: <with>, uses: 1, per: turn, dice: reroll 1-2}
      - {name: piercer's critical, trigger: rolls damage, when: [<with>, critical], add: 1d<die>}
slasher:
  weapon:
    if: slashing
    rules:
      - {name: slasher, trigger: hits, when: <with>, uses: 1, per: turn, on: target,
         effect: {name: hamstrung, slowed: 10, until: source's turn starts}}
      - {name: slasher's critical, trigger: hits, when: [<with>, critical], on: target,
         effect: {name: gashed, disadvantage: attacks, until: source's turn starts}}
crusher:
  weapon:
    if: bludgeoning
    rules: [{name: crusher's critical, trigger: hits, when: [<with>, critical], on: target,
             effect: {name: reeling, attacked_with: advantage, until: source's turn starts}}]
  unmodelled: ["crusher: moving its target"]
charger:
  2014: {unmodelled: [charger]}
  2024: {rules: [{name: charger, trigger: rolls damage, when: [melee, blow, not spell, feet moved >= 10],
                  uses: 1, per: turn, add: 1d8}]}
tavern brawler:
  2014: {weapon: {if: unarmed, dice: 1d4}}
  2024: {weapon: {if: unarmed, dice: 1d4, rules: [{name: tavern brawler, trigger: would roll damage,
                                                   when: <with>, dice: reroll 1}]}}
grappler:
  rules: [{name: grappler, trigger: attacks, when: target is grappled, advantage: yes}]
  2014: {unmodelled: ["grappler: pinning"]}
  2024:
    weapon:
      if: unarmed
      rules: [{name: punch and grab, trigger: hits, uses: 1, per: turn, on: target,
               when: [<with>, target is not grappled, target size <= size + 1], save: str <dc>,
               effect: {condition: grappled, escape: <dc>}}]
weapon master:
  2014: {wields: [martial]}
  2024: {adds: {masteries: 1}}
martial weapon training: {wields: [martial]}
gunner: {wields: [musket, pistol], weapon: {if: musket or pistol, loading: no}}
martial adept:
  actions: [{name: trip attack, takes: hit, uses: 1, damage: 1d6, save: "str $(8+$prof+max($str, $dex))",
             effect: {condition: prone, only: target size <= large}}]
  short_rest: [trip attack]

# Defence.
alert:
  2014: {adds: {initiative: 5}, unmodelled: ["alert: no surprise, and unseen attackers"]}
  2024: {adds: {initiative: $prof}}
tough: {adds: {hp: $(2*$total)}}
resilient (str): {also: [resilient str, resilient strength, resilient (strength)], trained: [str]}
resilient (dex): {also: [resilient dex, resilient dexterity, resilient (dexterity)], trained: [dex]}
resilient (con): {also: [resilient con, resilient constitution, resilient (constitution)], trained: [con]}
resilient (int): {also: [resilient int, resilient intelligence, resilient (intelligence)], trained: [int]}
resilient (wis): {also: [resilient wis, resilient wisdom, resilient (wisdom)], trained: [wis]}
resilient (cha): {also: [resilient cha, resilient charisma, resilient (charisma)], trained: [cha]}
resilient: {unmodelled: ["resilient (name its ability, as in resilient con)"]}
lucky: # it keeps its luck for saves and for blows at it
  2014:
    pools: {luck points: 3}
    rules: &luck
      - {name: lucky save, trigger: would fail a save, pool: luck points, reroll: yes}
      - {name: lucky escape, trigger: would be hit, when: critical or hp <= 50%, pool: luck points, reroll: yes}
  2024:
    pools: {luck points: $prof}
    rules:
      - {name: lucky save, trigger: rolls a save, pool: luck points, advantage: yes}
      - {name: lucky escape, trigger: is attacked, when: hp <= 50%, pool: luck points, disadvantage: yes}
heavy armor master:
  also: heavy armour master
  if: heavy armour
  2014: {rules: [{name: heavy armor master, trigger: would take damage, when: [blow, not magical],
                  reduce: "min(3, damage of (bludgeoning, piercing, slashing))"}]}
  2024: {rules: [{name: heavy armor master, trigger: would take damage, when: blow,
                  reduce: "min($prof, damage of (bludgeoning, piercing, slashing))"}]}
medium armor master: {also: medium armour master, wears: {most_dex: 3}}
defensive duelist:
  also: defensive duellist
  if: finesse
  2014: {rules: [{name: defensive duelist, trigger: would be hit, when: [melee, not critical, margin < $prof],
                  takes: reaction, reduce: $prof}]}
  2024: {rules: [{name: defensive duelist, trigger: would be hit, when: [melee, not critical, margin < $prof],
                  takes: reaction, reduce: $prof, on: self,
                  effect: {name: parrying, until: its turn,
                           rules: [{trigger: is attacked, when: melee, reduce: $prof}]}}]}
shield master:
  if: shield
  rules: [{name: behind its shield, trigger: would take damage, when: [saved, dodged = 1], takes: reaction,
           cancel: yes, counters: {dodged: 1}, per: turn,
           also: {trigger: makes a save, when: save is dex, count: dodged}}]
  2014:
    actions: [{name: shield shove, takes: bonus, uses: at will, range: 5, save: str $(8+$prof+$str),
               effect: {condition: prone, only: target size <= size + 1}}]
  2024:
    actions: [{name: shield bash, takes: hit, save: str $(8+$prof+$str), effect: prone}]
mobile: {adds: {speed: 10}, rules: [{name: mobile, trigger: attacks, when: [melee, it is not slipping away],
                                     on: self, effect: {name: slipping away, disengages: yes, until: its turn}}]}
speedy: {adds: {speed: 10}, unmodelled: ["speedy: free attacks on it have disadvantage"]}
durable:
  2014: {}
  2024: {rules: [{name: durable, trigger: rolls a death save, advantage: yes}],
         unmodelled: ["durable: healing by a hit die"]}
inspiring leader:
  2014: {actions: [{name: inspiring leader, takes: start, on: allies, targets: 6,
                    temp_hp: "$(max(1, $total+$cha))"}]}
  2024: {actions: [{name: inspiring leader, takes: start, on: allies, targets: 6,
                    temp_hp: "$(max(1, $total+max($cha, $wis)))"}]}
  short_rest: [inspiring leader]
healer:
  2014: {actions: [{name: healer, uses: 4, range: 5, heal: 1d6+$(4+$total)}]}
  2024: {unmodelled: [healer]}
mage slayer:
  unmodelled: ["mage slayer: breaking concentration"]
  2014: {weapon: {if: [melee, main],
                  rules: [{name: mage slayer, trigger: a foe acts, when: [spell, distance <= 5], takes: reaction,
                           on: target, attack: <words>}]}}
  2024: {rules: [{name: mage slayer, trigger: would fail a save, uses: 1, per: short rest, counts_as: success,
                  when: save is int or save is wis or save is cha}]}
skulker:
  2014: {unmodelled: [skulker]}
  2024: {blindsight: 10, unmodelled: ["skulker: hiding"]}

# Spells. A character that lists its own spells lists these there too.
war caster:
  also: warcaster
  traits: [{name: war caster, advantage: concentration saves}]
  unmodelled: ["war caster: a spell as a free attack"]
magic initiate: {unmodelled: ["magic initiate (name its list, as in magic initiate wizard)"]}
magic initiate (wizard):
  also: [magic initiate wizard, magic initiate sorcerer, magic initiate (sorcerer)]
  spells: [{spell: shield, uses: 1}]
magic initiate (cleric):
  also: [magic initiate cleric, magic initiate bard, magic initiate (bard)]
  actions: &word [{name: initiate's healing word, takes: bonus, uses: 1, range: 60, spell_level: 1,
                   heal: "1d4+$(max($int, $wis, $cha))"}]
magic initiate (druid): {also: magic initiate druid, actions: *word}
magic initiate (warlock): {also: magic initiate warlock, spells: [{spell: hex, uses: 1}]}
fey touched: {spells: [{spell: misty step, uses: 1}], unmodelled: ["fey touched: its spell of level 1"]}
shadow touched: {spells: [{spell: invisibility, uses: 1}], unmodelled: ["shadow touched: its spell of level 1"]}
spell sniper: {unmodelled: [spell sniper]}
elemental adept: {unmodelled: [elemental adept]}
metamagic adept: {unmodelled: [metamagic adept]}
eldritch adept: {unmodelled: [eldritch adept]}
telekinetic: {unmodelled: [telekinetic]}
mounted combatant: {unmodelled: [mounted combatant]}
poisoner: {unmodelled: [poisoner]}
chef: {unmodelled: [chef]}
musician: {unmodelled: [musician]}

# Epic boons.
boon of combat prowess:
  rules: [{name: combat prowess, trigger: would miss, uses: 1, per: round, counts_as: hit}]
boon of dimensional travel:
  actions: [{name: dimensional travel, takes: free, uses: at will, teleports: 30, when: attacked}]
boon of fate:
  rules: [{name: boon of fate, trigger: would fail a save, when: margin >= -5, uses: 1, add: 2d4}]
boon of irresistible offense:
  also: boon of irresistible offence
  rules: [{name: irresistible offense, trigger: rolls damage, when: roll = 20, add: "max(strength, dexterity)"}]
  unmodelled: ["boon of irresistible offense: ignoring resistance"]
boon of spell recall: {unmodelled: [boon of spell recall]}
boon of the night spirit:
  traits: [{name: night spirit, when: light is not bright,
            resist: [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, slashing,
                     thunder]}]
  unmodelled: ["boon of the night spirit: invisibility"]
boon of truesight: {truesight: 60}
boon of fortitude: {adds: {hp: 40}, unmodelled: ["boon of fortitude: more healing"]}
boon of speed:
  adds: {speed: 30}
  actions: [{name: escape artist, takes: bonus, uses: at will, on: self, cures: grappled,
             effect: {disengages: yes, until: its turn}}]

# These have no bearing on a fight, beyond a score or the armour that is written.
ability score improvement: {}
actor: {}
athlete: {}
crafter: {}
dungeon delver: {}
keen mind: {}
linguist: {}
observant: {}
prodigy: {}
ritual caster: {}
skill expert: {}
skilled: {}
telepathic: {}
boon of skill: {}
lightly armored: {also: lightly armoured}
moderately armored: {also: moderately armoured}
heavily armored: {also: heavily armoured}
