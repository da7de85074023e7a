# Other names for the spells of spells.yaml. A name also loses an owner, as in "Melf's acid arrow",
# and has "our" read as "or", as in "mage armour", so those need no line here.

bigby's hand: arcane hand
mordenkainen's sword: arcane sword
blindness: blindness/deafness
blindness deafness: blindness/deafness
enlarge: enlarge/reduce
enlarge reduce: enlarge/reduce
hunters mark: hunter's mark
protection from evil: protection from evil and good
firebolt: fire bolt

# Black Flag's.
charm: charm person
dominate: dominate person
greater dominate: dominate monster
hold: hold person
greater hold: hold monster
restoration: lesser restoration
