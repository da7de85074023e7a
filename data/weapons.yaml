# The weapon_speed of an attack that has one of these names and gives none. The figures are those
# that Alexis Smolensk's Tao of D&D uses.
dagger: {speed: 2}
short sword: {also: shortsword, speed: 3}
hammer: {also: warhammer, speed: 4}
long sword: {also: longsword, speed: 5}
mace: {speed: 7}
morning star: {also: morningstar, speed: 7}
halberd: {speed: 9}
two-handed sword: {also: greatsword, speed: 10}
