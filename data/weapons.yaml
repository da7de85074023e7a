# What an attack of one of these names has, if it gives none. `speed` is its weapon_speed, by the
# figures that Alexis Smolensk's Tao of D&D uses. `type` and `range` are for a ready-made character's
# weapon, and are those of the SRD 5.1, which characters.yaml credits.
dagger: {speed: 2, type: piercing}
short sword: {also: shortsword, speed: 3, type: piercing}
hammer: {also: warhammer, speed: 4, type: bludgeoning}
long sword: {also: longsword, speed: 5, type: slashing}
mace: {speed: 7, type: bludgeoning}
morning star: {also: morningstar, speed: 7, type: piercing}
halberd: {speed: 9, type: slashing}
two-handed sword: {also: greatsword, speed: 10, type: slashing}
battleaxe: {also: battle axe, type: slashing}
club: {also: greatclub, type: bludgeoning}
flail: {type: bludgeoning}
glaive: {type: slashing}
greataxe: {type: slashing}
handaxe: {also: axe, type: slashing}
javelin: {type: piercing}
lance: {type: piercing}
light hammer: {type: bludgeoning}
maul: {type: bludgeoning}
pike: {type: piercing}
quarterstaff: {also: staff, type: bludgeoning}
rapier: {type: piercing}
scimitar: {type: slashing}
sickle: {type: slashing}
spear: {type: piercing}
trident: {type: piercing}
unarmed strike: {type: bludgeoning}
war pick: {type: piercing}
whip: {type: slashing}
dart: {type: piercing, range: 20/60}
hand crossbow: {type: piercing, range: 30/120}
heavy crossbow: {type: piercing, range: 100/400}
light crossbow: {also: crossbow, type: piercing, range: 80/320}
longbow: {also: long bow, type: piercing, range: 150/600}
shortbow: {also: short bow, type: piercing, range: 80/320}
sling: {type: bludgeoning, range: 30/120}
