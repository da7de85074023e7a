# Armour and shields, from the SRD 5.1 and 5.2, which docs/reference/characters.md credits. The word
# "armour" in a name is ignored. docs/classes/gear.md explains the keys.

unarmoured: {also: [no armour, none, unarmored], kind: none}
padded: {kind: light, ac: 11}
leather: {kind: light, ac: 11}
studded leather: {also: studded, kind: light, ac: 12}
hide: {kind: medium, ac: 12}
chain shirt: {kind: medium, ac: 13}
scale mail: {also: [scale, scalemail], kind: medium, ac: 14}
breastplate: {also: breast plate, kind: medium, ac: 14}
half plate: {also: halfplate, kind: medium, ac: 15}
ring mail: {also: ringmail, kind: heavy, ac: 14}
chain mail: {also: [chain, chainmail], kind: heavy, ac: 16, strength: 13}
splint: {also: splint mail, kind: heavy, ac: 17, strength: 15}
plate: {also: [plate mail, full plate, platemail], kind: heavy, ac: 18, strength: 15}

no shield: {kind: shield}
shield: {also: [wooden shield, steel shield], kind: shield, ac: 2}

# Magic.
glamoured studded leather: {kind: light, ac: 13}
elven chain: {also: elven chain shirt, kind: medium, ac: 14}
dragon scale mail: {kind: medium, ac: 15, grants: {unmodelled: ["dragon scale mail: its resistance and saves"]}}
dwarven plate: {kind: heavy, ac: 20, strength: 15}
armour of invulnerability:
  kind: heavy
  ac: 18
  strength: 15
  grants:
    resist: [nonmagical]
    actions: [{name: invulnerability, effect: {immune: nonmagical, rounds: 100}}]
sentinel shield: {kind: shield, ac: 2, grants: {adds: {initiative: 3}}} # advantage is worth about 3
spellguard shield:
  kind: shield
  ac: 2
  grants:
    traits: [{name: spellguard, advantage: magic saves}]
    rules: [{name: spellguard shield, trigger: is attacked, when: spell, disadvantage: yes}]
arrow-catching shield:
  kind: shield
  ac: 2
  grants:
    rules: [{name: arrow-catching shield, trigger: is attacked, when: missile, reduce: 2}]
    unmodelled: ["arrow-catching shield: drawing shots from an ally"]
