/* The fields of an effect. See fields.h for what a row holds. */
BEGIN(effect)
FIELD(HD_EFFECT_NAME, BASICS, "name", HD_TEXT, ELSE("its condition's, or its action's"),
      .help = "A creature bears only one effect of each name.")
FIELD(HD_EFFECT_CONDITION, CHANGES, "condition", HD_PHRASES, .also = "conditions",
      .help = "One or more conditions or ready-made traits, such as prone.")
FIELD(HD_EFFECT_SAVE, DELIVERY, "save", HD_RECORD, .of = &hd_throw_fields, .mistakes = "dc",
      IS(HD_NOT_OF_A_TRAIT), .help = "A save of its own, which avoids it.")
FIELD(HD_EFFECT_REPEAT, END, "repeat", HD_RECORD, .of = &hd_throw_fields, IS(HD_NOT_OF_A_TRAIT),
      .help = "The save that ends it, if that is neither its own nor its action's.")
FIELD(HD_EFFECT_ON, DELIVERY, "on", HD_CHOICE, .choices = KEYS("target", "self", "saver"),
      ELSE("target"), IS(HD_NOT_OF_A_TRAIT),
      .help = "It goes to the target, to whoever acts (self), or to a target that makes the "
              "action's save (saver).")
FIELD(HD_EFFECT_FAILED_BY, DELIVERY, "failed_by", WHOLE(1, 100), EFFECT(failed_by),
      .help = "It is put on only if the action's save fails by this much or more.")
FIELD(HD_EFFECT_CHANCE, DELIVERY, "chance", HD_CHANCE, .fallback = 1, ELSE("100%"), EFFECT(chance),
      IS(HD_NOT_OF_A_TRAIT), .help = "It is put on only so often, and then if its save fails.")
FIELD(HD_EFFECT_ONLY, BASICS, "only", HD_NAMES, IS(HD_NOT_OF_A_TRAIT),
      .help = "Tests that its target must pass, as in target size <= large.")
FIELD(HD_EFFECT_TO_HIT, CHANGES, "to_hit", HD_POINTS, .mistakes = "bonus,attack,hit",
      EFFECT(to_hit), .merge = HD_ADDS,
      .help = "A number or dice added to its bearer's attack rolls.")
FIELD(HD_EFFECT_SAVES, CHANGES, "saves", HD_POINTS, EFFECT(saves), .merge = HD_ADDS,
      .help = "A number or dice added to its bearer's saves.")
FIELD(HD_EFFECT_AC, CHANGES, "ac", BONUS, .mistakes = "armor,armour", EFFECT(modifiers.ac),
      .merge = HD_ADDS, .help = "Added to its bearer's armour class.")
FIELD(HD_EFFECT_MORALE, CHANGES, "morale", BONUS, EFFECT(morale), .merge = HD_ADDS,
      .help = "Added to its bearer's morale.")
FIELD(HD_EFFECT_BASE_AC, CHANGES, "base_ac", WHOLE(1, 1000), EFFECT(modifiers.base_ac),
      .merge = HD_GREATEST, IS(HD_AC_FLOOR),
      .help = "Its bearer's least armour class before what effects add, as with mage armor.")
FIELD(HD_EFFECT_MIN_AC, CHANGES, "min_ac", WHOLE(1, 1000), EFFECT(modifiers.min_ac),
      .merge = HD_GREATEST, IS(HD_AC_FLOOR),
      .help = "Its bearer's least armour class after what effects add, as with barkskin.")
FIELD(HD_EFFECT_DAMAGE, CHANGES, "damage", HD_DAMAGE, .mistakes = "dmg", EFFECT(damage),
      .help = "Added to each of its bearer's hits.")
FIELD(HD_EFFECT_ON_CRITICAL, CHANGES, "on_critical", HD_DAMAGE, EFFECT(on_critical),
      .help = "Added to each of its bearer's critical hits.")
FIELD(HD_EFFECT_CRITICAL_FACES, CHANGES, "critical_faces", WHOLE(0, 1000), .mistakes = "crit_range",
      EFFECT(modifiers.critical_faces), .merge = HD_GREATEST,
      .help = "Its bearer's attacks are critical on this many top faces.")
FIELD(
    HD_EFFECT_ADVANTAGE, CHANGES, "advantage", HD_PHRASES,
    .help = "Its bearer has advantage on these: attacks, saves, magic saves, dex saves and so on.")
FIELD(HD_EFFECT_DISADVANTAGE, CHANGES, "disadvantage", HD_PHRASES,
      .help = "Its bearer has disadvantage on these, which are written as for advantage.")
FIELD(HD_EFFECT_ATTACKED_WITH, CHANGES, "attacked_with", HD_PHRASES,
      .choices = KEYS("advantage", "disadvantage", "no advantage"),
      FLAGS(HD_GIVES_ADVANTAGE, HD_GIVES_DISADVANTAGE, HD_DENIES_ADVANTAGE),
      .help = "Attacks on its bearer have advantage or disadvantage, or never have advantage.")
FIELD(HD_EFFECT_FAILS, CHANGES, "fails", HD_PHRASES,
      .help = "Saves that its bearer always fails, such as dex saves.")
FIELD(HD_EFFECT_CANNOT, CHANGES, "cannot", HD_PHRASES,
      .choices = KEYS("act", "cast", "heal", "react", "attack its source", "move", "multiattack",
                      "take a bonus action", "attack its target again", "approach its source",
                      "attack"),
      FLAGS(HD_CANNOT_ACT, HD_CANNOT_CAST, HD_CANNOT_HEAL, HD_CANNOT_REACT, HD_SPARES_ITS_SOURCE,
            HD_CANNOT_MOVE, HD_ATTACKS_ONCE, HD_HAS_NO_BONUS_ACTION, HD_SPARES_ITS_TARGET,
            HD_FEARS_ITS_SOURCE, HD_CANNOT_ATTACK),
      .help = "What its bearer cannot do; heal means be healed, and attack its routine.")
FIELD(HD_EFFECT_HITS_ON_IT, CHANGES, "hits_on_it", HD_PHRASES,
      .choices = KEYS("critical", "certain", "fatal", "critical when close"),
      FLAGS(HD_HITS_ARE_CRITICAL, HD_IS_ALWAYS_HIT, HD_IS_SLAIN_BY_A_HIT,
            HD_CLOSE_HITS_ARE_CRITICAL),
      .help = "Hits on its bearer are critical, certain or fatal; or critical from within 5 feet.")
FIELD(HD_EFFECT_PRONE, CHANGES, "prone", HD_FLAG, FLAGS(HD_IS_PRONE),
      .help = "Attacks on its bearer have advantage from within 5 feet, and else disadvantage.")
FIELD(HD_EFFECT_SIGHT, CHANGES, "sight", HD_PHRASES,
      .choices = KEYS("blind", "invisible", "hiding", "outlined", "in fog", "in darkness",
                      "sees the invisible", "sees in darkness"),
      SIGHT(HD_IS_BLIND, HD_IS_INVISIBLE, HD_IS_HIDING, HD_IS_OUTLINED, HD_IS_IN_FOG,
            HD_IS_IN_MAGICAL_DARKNESS, HD_SEES_THE_INVISIBLE, HD_SEES_IN_MAGICAL_DARKNESS),
      .help = "What changes how its bearer sees and is seen; darkness is the magical kind.")
FIELD(HD_EFFECT_DARKVISION, CHANGES, "darkvision", SENSE, EFFECT(modifiers.darkvision),
      .merge = HD_GREATEST, .help = "The feet that its bearer sees in the dark.")
FIELD(HD_EFFECT_BLINDSIGHT, CHANGES, "blindsight", SENSE, EFFECT(modifiers.blindsight),
      .merge = HD_GREATEST, .help = "The feet within which its bearer needs no eyes.")
FIELD(HD_EFFECT_TRUESIGHT, CHANGES, "truesight", SENSE, EFFECT(modifiers.truesight),
      .merge = HD_GREATEST,
      .help = "The feet that its bearer sees through any darkness, and invisibility.")
FIELD(
    HD_EFFECT_FIGHTS, CHANGES, "fights", HD_CHOICE, .choices = KEYS("its allies", "anyone"),
    FLAGS(HD_IS_CONTROLLED, HD_ATTACKS_ANYONE),
    .help =
        "Its bearer takes no actions, and makes its attacks on its allies, or on anyone at random.")
FIELD(HD_EFFECT_AWAY, CHANGES, "away", HD_FLAG, FLAGS(HD_IS_AWAY),
      .help = "Its bearer can reach nobody, and nobody can reach it.")
FIELD(HD_EFFECT_IMMUNE_TO_SPELLS, CHANGES, "immune_to_spells", WHOLE(1, HD_HIGHEST_SLOT),
      EFFECT(modifiers.immune_to_spells), .merge = HD_GREATEST,
      .help = "Foes' spells of this level or lower do nothing to its bearer.")
FIELD(HD_EFFECT_FLY, CHANGES, "fly", FEET, EFFECT(fly), .merge = HD_GREATEST,
      .help = "Its bearer can fly at this speed.")
FIELD(HD_EFFECT_DISENGAGES, CHANGES, "disengages", HD_FLAG, .mistakes = "flyby",
      FLAGS(HD_DISENGAGES), .help = "Its bearer draws no free attacks as it moves.")
FIELD(HD_EFFECT_AURA, DELIVERY, "aura", FEET, EFFECT(aura),
      .help = "The trait is for the allies within so many feet while its owner can act, and not "
              "for itself.")
FIELD(HD_EFFECT_EVASION, CHANGES, "evasion", HD_FLAG, FLAGS(HD_EVADES),
      .help = "Where a dexterity save halves damage, its bearer takes none if it saves, and half "
              "if it fails.")
FIELD(HD_EFFECT_EXTRA_ATTACK, CHANGES, "extra_attack", HD_FLAG, FLAGS(HD_HAS_AN_EXTRA_ATTACK),
      .help = "After its routine, its bearer makes its first attack once more.")
FIELD(HD_EFFECT_ATTACKS_TWICE, CHANGES, "attacks_twice", HD_FLAG, EFFECT(attacks_twice),
      .help = "After its routine, its bearer makes the whole of it once more.")
FIELD(HD_EFFECT_ENCHANTS, CHANGES, "enchants", HD_FLAG, EFFECT(enchants),
      .help = "Its bearer's first attack counts as magical, and only that has the effect's damage.")
FIELD(HD_EFFECT_FORTITUDE, CHANGES, "fortitude", HD_FLAG, EFFECT(powers.fortitude),
      IS(HD_NAMES_A_RULE),
      .help = "Damage that would fell its bearer leaves 1 hit point on a con save of DC 5 + the "
              "damage, unless it is radiant or critical.")
FIELD(HD_EFFECT_ENDURES, CHANGES, "endures", WHOLE(0, HD_MAX_POINTS), EFFECT(powers.endures),
      IS(HD_NOT_OF_A_TRAIT | HD_NAMES_A_RULE),
      .help = "Once, damage of at most this that would fell its bearer leaves 1 hit point.")
FIELD(HD_EFFECT_RESIST, CHANGES, "resist", HD_PHRASES, .mistakes = "resistances",
      EFFECT(modifiers.resist), .merge = HD_JOINS,
      .help = "Types of damage of which its bearer takes half.")
FIELD(HD_EFFECT_IMMUNE, CHANGES, "immune", HD_PHRASES, .mistakes = "immunities", .merge = HD_JOINS,
      .help = "Types of damage, conditions and effects that do nothing to its bearer.")
FIELD(HD_EFFECT_VULNERABLE, CHANGES, "vulnerable", HD_PHRASES, EFFECT(modifiers.vulnerable),
      .merge = HD_JOINS, .help = "Types of damage of which its bearer takes double.")
FIELD(HD_EFFECT_REGENERATE, CHANGES, "regenerate", WHOLE(0, HD_MAX_POINTS),
      .mistakes = "regeneration", EFFECT(regenerate), .merge = HD_ADDS,
      .help = "Hit points that its bearer regains in each upkeep.")
FIELD(HD_EFFECT_ONGOING, CHANGES, "ongoing", HD_DAMAGE, EFFECT(ongoing),
      .help = "Damage in each of its bearer's upkeeps.")
FIELD(HD_EFFECT_STACKS, CHANGES, "stacks", HD_FLAG, EFFECT(powers.stacks),
      IS(HD_NOT_OF_A_TRAIT | HD_NAMES_A_RULE),
      .help = "Each further hit adds its ongoing damage again.")
FIELD(HD_EFFECT_SLOWED, CHANGES, "slowed", WHOLE(1, 1000), OR_WORD("half", HD_BY_HALF),
      .mistakes = "speed", EFFECT(slowed), .help = "Feet off its bearer's speed, or half.")
FIELD(HD_EFFECT_REACTIVE, CHANGES, "reactive", HD_FLAG, EFFECT(powers.reactive),
      IS(HD_NAMES_A_RULE), .help = "Its bearer has a reaction in every creature's turn.")
FIELD(HD_EFFECT_PURSUES, CHANGES, "pursues", HD_FLAG, .mistakes = "aggressive", FLAGS(HD_PURSUES),
      .help = "Its bearer may add its speed to a move toward a foe.")
FIELD(HD_EFFECT_SHARES_DAMAGE, CHANGES, "shares_damage", HD_FLAG, EFFECT(powers.shares_damage),
      IS(HD_NAMES_A_RULE),
      .help = "The larger half of damage to its bearer goes to a creature that it grapples.")
FIELD(HD_EFFECT_INSIDE, CHANGES, "inside", HD_FLAG, FLAGS(HD_IS_INSIDE), IS(HD_NOT_OF_A_TRAIT),
      .help = "Its bearer is inside its source: it can reach no other, and no other can reach it.")
FIELD(HD_EFFECT_SWALLOWS, CHANGES, "swallows", WHOLE(1, HD_MAX_CREATURES),
      OR_WORD("all", HD_MAX_CREATURES), .mistakes = "swallowed", EFFECT(powers.swallows),
      IS(HD_NOT_OF_A_TRAIT | HD_NAMES_A_RULE),
      .help = "Its bearer is swallowed, by a source that can hold this many, or all.")
FIELD(HD_EFFECT_DISGORGED_BY, CHANGES, "disgorged_by", WHOLE(1, HD_MAX_POINTS),
      EFFECT(powers.disgorged_by), IS(HD_NAMES_A_RULE),
      .help = "The damage from inside, in one turn, that makes the swallower roll disgorge_save.")
FIELD(HD_EFFECT_DISGORGE_SAVE, CHANGES, "disgorge_save", HD_RECORD, .of = &hd_throw_fields,
      EFFECT(powers.disgorge_save),
      .help = "The save that the swallower must then make, or let all out.")
FIELD(HD_EFFECT_PUSHES, CHANGES, "pushes", WHOLE(1, 1000), EFFECT(pushes),
      IS(HD_OWN_WRITER | HD_ACTS_AT_ONCE), .help = "The feet that its target goes straight away.")
FIELD(HD_EFFECT_PULLS, CHANGES, "pulls", WHOLE(1, 1000), IS(HD_ACTS_AT_ONCE),
      .help = "The feet that its target comes straight closer.")
FIELD(HD_EFFECT_HURTS, CHANGES, "hurts", HD_DAMAGE, EFFECT(hurts),
      IS(HD_ACTS_AT_ONCE | HD_NOT_OF_A_TRAIT),
      .help = "Damage as it is put on, which its own save may halve.")
FIELD(HD_EFFECT_DRAINS_SCORE, CHANGES, "drains_score", CHOICE(hd_score_names), ELSE("strength"),
      EFFECT(powers.drains_score), IS(HD_NOT_OF_A_TRAIT),
      .help = "The ability score that drains_by lowers.")
FIELD(HD_EFFECT_DRAINS_BY, CHANGES, "drains_by", HD_POINTS, EFFECT(powers.drains_by),
      IS(HD_NOT_OF_A_TRAIT | HD_NAMES_A_RULE),
      .help = "Each time that it is put on, this comes off a score; at 0 its bearer dies.")
FIELD(HD_EFFECT_DRAINS, CHANGES, "drains", HD_PHRASES, EFFECT(drains),
      IS(HD_ONE_IS_BARE | HD_GOES_BY_DAMAGE),
      .help = "Damage of these types, or all, comes off the target's maximum hit points until a "
              "night's rest.")
FIELD(HD_EFFECT_FEEDS, CHANGES, "feeds", HD_FLAG, EFFECT(powers.feeds),
      IS(HD_GOES_BY_DAMAGE | HD_NAMES_A_RULE), .help = "The attacker regains as much as it drains.")
FIELD(HD_EFFECT_DRAINS_LEVELS, CHANGES, "drains_levels", WHOLE(1, 1000),
      .mistakes = "energy_drain,level_drain,levels", EFFECT(drains_levels),
      IS(HD_ACTS_AT_ONCE | HD_NOT_OF_A_TRAIT),
      .help = "Its target loses so many levels or hit dice for good, and dies with the last.")
FIELD(HD_EFFECT_HOLDS, CHANGES, "holds", HD_DAMAGE, .mistakes = "attaches,constricts",
      EFFECT(holds), IS(HD_NOT_OF_A_TRAIT | HD_NAMES_A_RULE),
      .help = "The attacker holds on until either falls, and deals this in each of its turns in "
              "place of that attack.")
FIELD(HD_EFFECT_FATAL, CHANGES, "fatal", HD_FLAG, .mistakes = "deadly,lethal", EFFECT(fatal),
      IS(HD_NOT_OF_A_TRAIT),
      .help = "Unless it is cured, its bearer dies as its rounds run out, or after the fight.")
FIELD(HD_EFFECT_OUTCOME, CHANGES, "outcome", HD_CHOICE, .choices = KEYS("dies", "flees", "drops"),
      EFFECT(outcome), BITS(HD_SLAYS, HD_PUTS_TO_FLIGHT, HD_DROPS_TO_ZERO), .merge = HD_JOINS,
      .help = "Its target dies, flees or drops to 0 hit points, at once.")
FIELD(HD_EFFECT_RULES, CHANGES, "rules", RULES, IS(HD_GOES_BY_DAMAGE),
      .help = "Rules that its bearer has while it lasts.")
FIELD(HD_EFFECT_ROUNDS, END, "rounds", WHOLE(0, HD_LONGEST_EFFECT), .mistakes = "duration,turns",
      ELSE("its action's"), EFFECT(rounds), IS(HD_NOT_OF_A_TRAIT), .notation = HD_OR_DICE,
      .help = "How many of its bearer's turns it lasts, as a number or dice. It ends after the "
              "last of them or, if the "
              "bearer put it on itself, as that turn starts.")
FIELD(HD_EFFECT_UNTIL, END, "until", HD_PHRASES,
      .choices = KEYS("save", "damage", "its turn", "it attacks", "attacked", "source falls",
                      "healed", "save when hurt", "source's turn starts", "source's turn ends",
                      "round"),
      .mistakes = "ends", ELSE("as its conditions do, or the whole fight"), EFFECT(until),
      BITS(HD_UNTIL_SAVE, HD_UNTIL_DAMAGE, HD_UNTIL_ITS_TURN, HD_UNTIL_IT_ATTACKS,
           HD_UNTIL_ATTACKED, HD_UNTIL_SOURCE_FALLS, HD_UNTIL_HEALED, HD_UNTIL_SAVE_WHEN_HURT,
           HD_UNTIL_SOURCE_STARTS, HD_UNTIL_SOURCE_ENDS, HD_UNTIL_ROUND_ENDS),
      IS(HD_NOT_OF_A_TRAIT),
      .help = "What ends it; a save is repeated as each of its bearer's turns ends.")
FIELD(HD_EFFECT_ESCAPE, END, "escape", WHOLE(1, 1000), EFFECT(escape), IS(HD_NOT_OF_A_TRAIT),
      .help = "The DC of the check by which its bearer may end it, with an action.")
FIELD(HD_EFFECT_CONCENTRATION, END, "concentration", HD_FLAG, ELSE("as its action says"),
      EFFECT(concentration), IS(HD_NOT_OF_A_TRAIT),
      .help = "It lasts only while its source keeps concentration.")
FIELD(HD_EFFECT_MAGICAL, DELIVERY, "magical", HD_FLAG, ELSE("as its action is"), EFFECT(magical),
      IS(HD_OWN_WRITER), .help = "Saves against it are magic saves.")
FIELD(HD_EFFECT_WHEN, BASICS, "when", HD_NAMES, .mistakes = "if,while",
      .help = "Tests that must hold for a trait to count.")
FIELD(HD_EFFECT_NOTES, BASICS, "notes", HD_TEXT, .mistakes = "description,comment",
      .help = "Free text, which changes nothing.")
END
