# An encounter for hitdice. Save it as tonight.yaml, change it, and try:
#   hitdice sim tonight.yaml                          who wins, and who dies
#   hitdice compare tonight.yaml --with Ogre.count=2  what one more ogre does
#   hitdice show tonight.yaml                         how it was understood
# Indent with spaces. Everything after a # is a comment.
name: Tonight's fight
rules: classic        # or 5e, gritty, mass or naive; hitdice rules classic lists the switches
sides:
  Party:
    # Ready-made characters, by class and level:
    - cleric 2
    - {character: thief 2, name: Pip, hp: 9}
    # Or give the figures yourself:
    - name: Bram
      level: 2
      ac: 16          # ascending; for descending, write it as the books do: 3 [16]
      hp: 15
      bonus: 2        # to hit
      damage: 1d8+1
  Foes:
    # Monsters by name; hitdice monster lists them. Any field replaces their own.
    - {monster: ogre, count: 1}
    # Or paste a stat line, in quotes:
    - stats: "Toll bandits (2): AC 7; MV 12; HD 1; #AT 1; D 1-6; ML 7"
# distance: 60        # start 60 feet apart, so that bows and speed count
