# Weapons. docs/classes/gear.md explains the keys.
#
# `speed` is the weapon_speed of any attack of that name, by the figures that Alexis Smolensk's Tao of
# D&D uses. The rest is from the SRD 5.1 and 5.2, which docs/reference/characters.md credits.

club: {dice: 1d4, type: bludgeoning, is: [simple, light], mastery: slow}
dagger: {speed: 2, dice: 1d4, type: piercing, is: [simple, light, finesse], thrown: 20/60, mastery: nick}
greatclub: {also: great club, dice: 1d8, type: bludgeoning, is: [simple, two-handed], mastery: push}
handaxe: {also: [hand axe, axe], dice: 1d6, type: slashing, is: [simple, light], thrown: 20/60, mastery: vex}
javelin: {dice: 1d6, type: piercing, is: [simple], thrown: 30/120, mastery: slow}
light hammer: {dice: 1d4, type: bludgeoning, is: [simple, light], thrown: 20/60, mastery: nick}
mace: {speed: 7, dice: 1d6, type: bludgeoning, is: [simple], mastery: sap}
quarterstaff: {also: [staff, quarter staff, wooden staff], dice: 1d6, versatile: 1d8, type: bludgeoning,
               is: [simple, polearm], mastery: topple}
sickle: {dice: 1d4, type: slashing, is: [simple, light], mastery: nick}
spear: {dice: 1d6, versatile: 1d8, type: piercing, is: [simple, polearm], thrown: 20/60, mastery: sap}
unarmed strike: {also: [unarmed, fist], dice: 1, type: bludgeoning, is: [simple, unarmed]}

dart: {dice: 1d4, type: piercing, is: [simple, finesse, thrown], range: 20/60, mastery: vex}
light crossbow: {also: crossbow, dice: 1d8, type: piercing, is: [simple, two-handed, loading, crossbow],
                 range: 80/320, mastery: slow}
shortbow: {also: short bow, dice: 1d6, type: piercing, is: [simple, two-handed], range: 80/320, mastery: vex}
sling: {dice: 1d4, type: bludgeoning, is: [simple], range: 30/120, mastery: slow}

battleaxe: {also: battle axe, dice: 1d8, versatile: 1d10, type: slashing, is: [martial], mastery: topple}
flail: {dice: 1d8, type: bludgeoning, is: [martial], mastery: sap}
glaive: {dice: 1d10, type: slashing, is: [martial, heavy, two-handed, polearm], reach: 10, mastery: graze}
greataxe: {also: great axe, dice: 1d12, type: slashing, is: [martial, heavy, two-handed], mastery: cleave}
greatsword: {also: [two-handed sword, great sword], speed: 10, dice: 2d6, type: slashing,
             is: [martial, heavy, two-handed], mastery: graze}
halberd: {speed: 9, dice: 1d10, type: slashing, is: [martial, heavy, two-handed, polearm], reach: 10,
          mastery: cleave}
lance: {dice: 1d12, type: piercing, is: [martial, two-handed], reach: 10, mastery: topple, # on foot
        2014: {}, 2024: {dice: 1d10, is: [martial, heavy, two-handed, polearm]}}
longsword: {also: long sword, speed: 5, dice: 1d8, versatile: 1d10, type: slashing, is: [martial],
            mastery: sap}
maul: {dice: 2d6, type: bludgeoning, is: [martial, heavy, two-handed], mastery: topple}
morningstar: {also: morning star, speed: 7, dice: 1d8, type: piercing, is: [martial], mastery: sap}
pike: {dice: 1d10, type: piercing, is: [martial, heavy, two-handed], reach: 10, mastery: push,
       2014: {}, 2024: {is: [martial, heavy, two-handed, polearm]}}
rapier: {dice: 1d8, type: piercing, is: [martial, finesse], mastery: vex}
scimitar: {dice: 1d6, type: slashing, is: [martial, light, finesse], mastery: nick}
shortsword: {also: short sword, speed: 3, dice: 1d6, type: piercing, is: [martial, light, finesse],
             mastery: vex}
trident: {type: piercing, is: [martial], thrown: 20/60, mastery: topple,
          2014: {dice: 1d6, versatile: 1d8}, 2024: {dice: 1d8, versatile: 1d10}}
war pick: {also: warpick, dice: 1d8, type: piercing, is: [martial], mastery: sap,
           2014: {}, 2024: {versatile: 1d10}}
warhammer: {also: [hammer, war hammer], speed: 4, dice: 1d8, versatile: 1d10, type: bludgeoning,
            is: [martial], mastery: push}
whip: {dice: 1d4, type: slashing, is: [martial, finesse], reach: 10, mastery: slow}

blowgun: {dice: 1, type: piercing, is: [martial, loading], range: 25/100, mastery: vex}
hand crossbow: {dice: 1d6, type: piercing, is: [martial, light, loading, crossbow], range: 30/120,
                mastery: vex}
heavy crossbow: {dice: 1d10, type: piercing, is: [martial, heavy, two-handed, loading, crossbow],
                 range: 100/400, mastery: push}
longbow: {also: long bow, dice: 1d8, type: piercing, is: [martial, heavy, two-handed], range: 150/600,
          mastery: slow}
musket: {dice: 1d12, type: piercing, is: [martial, two-handed, loading], range: 40/120, mastery: slow}
pistol: {dice: 1d10, type: piercing, is: [martial, loading], range: 30/90, mastery: vex}
