/* The rule switches, with their values in each preset. See fields.h for what a row holds. */
FIELD(HD_RULE_PRESET, BASICS, "preset", CHOICE(hd_preset_names),
      .mistakes = "naive,classic,gritty,mass,5e,2024",
      PRESETS("naive", "classic", "gritty", "mass", "5e", "2024"),
      .help = "the switches to start from")
FIELD(HD_RULE_HOUSE, BASICS, "house", RULES, .mistakes = "house_rules,rules", PRESETS("none"),
      .help = "house rules for everyone, by ready-made name or in full")
FIELD(HD_RULE_INITIATIVE, BASICS, "initiative",
      CHOICE(KEYS("individual", "side", "listed", "segments")),
      PRESETS("individual", "side", "side", "side", "individual"), .help = "who acts when")
FIELD(HD_RULE_SURPRISE, BASICS, "surprise", CHOICE(KEYS("lost_turn", "disadvantage")),
      UNTIL_2024("lost_turn", "disadvantage"),
      .help = "what surprise costs: round 1, or initiative")
FIELD(HD_RULE_PLAYS, BASICS, "plays", CHOICE(hd_plays_names), PRESETS("listed", "auto"),
      .help = "how well creatures choose")
FIELD(HD_RULE_NATURALS, BASICS, "naturals", HD_FLAG, PRESETS("no", "yes"),
      .help = "a 1 always misses, a 20 always hits")
FIELD(HD_RULE_CRITICALS, BASICS, "criticals", CHOICE(KEYS("none", "double_dice", "double_damage")),
      .mistakes = "crits", PRESETS("none", "none", "none", "none", "double_dice"),
      .help = "what a hit with a 20 does")
FIELD(HD_RULE_MIN_DAMAGE, BASICS, "min_damage", WHOLE(0, HD_MAX_POINTS),
      PRESETS("0", "1", "1", "1", "0"), .help = "the least damage of a hit")
FIELD(HD_RULE_ARMOR, BASICS, "armor", CHOICE(KEYS("ascending", "descending", "auto")),
      PRESETS("ascending", "auto", "auto", "auto", "ascending"),
      .help = "the scale that ac is written in")
FIELD(HD_RULE_HD_BONUS, BASICS, "hd_bonus", HD_FLAG, PRESETS("no", "yes", "yes", "yes", "no"),
      .help = "hit dice give the attack bonus")
FIELD(HD_RULE_DEATH, BASICS, "death", CHOICE(KEYS("zero", "negative", "saves")),
      PRESETS("zero", "zero", "negative", "negative", "saves"),
      .help = "what happens at 0 hit points")
FIELD(HD_RULE_MORALE, BASICS, "morale", HD_FLAG, PRESETS("no", "yes", "yes", "yes", "no"),
      .help = "those with a morale score may flee")
FIELD(HD_RULE_HIDDEN, BASICS, "hidden", CHOICE(hd_hiding_names), PRESETS("none"),
      .help = "how hit points are kept unknown")
FIELD(HD_RULE_LOSERS, BASICS, "losers", CHOICE(KEYS("killed", "left")), PRESETS("killed"),
      NEEDS(HD_RULE_DEATH), .help = "the fate of a beaten side's fallen")
FIELD(HD_RULE_ROUND_SECONDS, BASICS, "round_seconds", WHOLE(1, 86400),
      PRESETS("6", "10", "12", "12", "6"), .help = "the length of a round, for reports")
FIELD(HD_RULE_MAX_ROUNDS, BASICS, "max_rounds", WHOLE(1, 1000000), PRESETS("1000"),
      .help = "after these the fight is a draw")
FIELD(HD_RULE_INITIATIVE_DIE, BASICS, "initiative_die", WHOLE(1, 100), PRESETS("20"),
      .help = "the die for individual initiative")
FIELD(HD_RULE_REROLL_INITIATIVE, BASICS, "reroll_initiative", HD_FLAG, PRESETS("no"),
      .help = "individual initiative is rolled again each round")
FIELD(HD_RULE_ATTACK_DIE, BASICS, "attack_die", WHOLE(2, 100), PRESETS("20"),
      .help = "the die rolled to hit")
FIELD(HD_RULE_CRITICAL_FACES, BASICS, "critical_faces", WHOLE(1, 100), PRESETS("1"),
      .help = "how many of its top faces are critical")
FIELD(HD_RULE_DEFAULT_AC, BASICS, "default_ac", WHOLE(-1000, 1000), PRESETS("10"),
      .help = "the ascending ac of one that has none")
FIELD(HD_RULE_ARMOR_BASE, BASICS, "armor_base", WHOLE(0, 1000), PRESETS("19"),
      .help = "the two armour scales add up to this")
FIELD(HD_RULE_DESCENDING_UP_TO, BASICS, "descending_up_to", WHOLE(-1000, 1000), PRESETS("9"),
      .help = "the highest ac that auto reads as descending")
FIELD(HD_RULE_HIT_DIE, BASICS, "hit_die", WHOLE(1, 1000), PRESETS("8"),
      .help = "the die that hd counts")
FIELD(HD_RULE_MASS_DIE, BASICS, "mass_die", HD_FLAG, FROM_GRITTY,
      .help = "a class adds its dice to one for body mass")
FIELD(HD_RULE_HD_BONUS_SLOWS, BASICS, "hd_bonus_slows", WHOLE(1, 1000), PRESETS("7"),
      .help = "past these hit dice, two give +1")
FIELD(HD_RULE_HD_BONUS_MAX, BASICS, "hd_bonus_max", WHOLE(0, 1000), PRESETS("14"),
      .help = "the highest bonus from hit dice")
FIELD(HD_RULE_MORALE_ROLL, BASICS, "morale_roll", HD_POINTS, PRESETS("2d6"),
      .help = "the dice of a morale check")
FIELD(HD_RULE_MORALE_LOSSES, BASICS, "morale_losses", HD_CHANCE, PRESETS("50%"),
      .help = "the losses that bring the second check")
FIELD(HD_RULE_MORALE_HURT, BASICS, "morale_hurt", HD_CHANCE, PRESETS("50%"),
      .help = "the hit points at which a side of one checks")
FIELD(HD_RULE_EXTRA_CHANCE, BASICS, "extra_chance", HD_CHANCE, PRESETS("33%"),
      .help = "under hidden: extra, the chance of more")
FIELD(HD_RULE_EXTRA_ROLL, BASICS, "extra_roll", HD_POINTS, PRESETS("1d6"),
      .help = "under hidden: extra, how many more")
FIELD(HD_RULE_LEVELLED_DIES_AT, BODY, "levelled_dies_at", WHOLE(-HD_DEEPEST_DEATH, 0),
      PRESETS("-10"), NEEDS(HD_RULE_DEATH), .help = "under death: negative, where characters die")
FIELD(HD_RULE_UNLEVELLED_DIES_AT, BODY, "unlevelled_dies_at", WHOLE(-HD_DEEPEST_DEATH, 0),
      PRESETS("-4"), NEEDS(HD_RULE_DEATH), .help = "under death: negative, where the others die")
FIELD(HD_RULE_WAKING_DIE, BODY, "waking_die", WHOLE(1, 100), PRESETS("20"), NEEDS(HD_RULE_DEATH),
      .help = "the die to stay conscious")
FIELD(HD_RULE_DEFAULT_SCORE, BODY, "default_score", WHOLE(0, 1000), PRESETS("10"),
      .help = "an ability score that is not given")
FIELD(HD_RULE_DEATH_SAVE_DC, BODY, "death_save_dc", WHOLE(2, 100), PRESETS("10"),
      NEEDS(HD_RULE_DEATH), .help = "under death: saves, the roll that succeeds")
FIELD(HD_RULE_DEATH_SAVES, BODY, "death_saves", WHOLE(1, 10), PRESETS("3"), NEEDS(HD_RULE_DEATH),
      .help = "the failures that kill; the successes that steady")
FIELD(HD_RULE_SAVE_DIE, ABILITIES, "save_die", WHOLE(2, 100), PRESETS("20"),
      .help = "the die for saving throws")
FIELD(HD_RULE_RECHARGE_DIE, ABILITIES, "recharge_die", WHOLE(1, 100), PRESETS("6"),
      .help = "the die for recharge")
FIELD(HD_RULE_AVERTED_PENALTY, ABILITIES, "averted_penalty", WHOLE(0, 100), PRESETS("4"),
      .help = "off the attacks of one who looks away from an old-school gaze")
FIELD(HD_RULE_GAZER_BONUS, ABILITIES, "gazer_bonus", WHOLE(0, 100), PRESETS("2"),
      .help = "on the gazer's attacks at such a one")
FIELD(HD_RULE_CONCENTRATION_DC, ABILITIES, "concentration_dc", WHOLE(0, 1000), PRESETS("10"),
      .help = "the least dc to keep concentration")
FIELD(HD_RULE_ONE_SPELL, ABILITIES, "one_spell", HD_FLAG, UNTIL_2024("yes", "no"),
      .help = "beside a bonus spell, only a cantrip")
FIELD(HD_RULE_ONE_SLOT, ABILITIES, "one_slot", HD_FLAG, UNTIL_2024("no", "yes"),
      .help = "only one spell slot is spent in a turn")
FIELD(HD_RULE_QUICK_POTIONS, ABILITIES, "quick_potions", HD_FLAG, UNTIL_2024("no", "yes"),
      .help = "a potion takes a bonus action")
FIELD(HD_RULE_CONDITIONS, ABILITIES, "conditions", CHOICE(KEYS("2014", "2024")),
      UNTIL_2024("2014", "2024"), .help = "whose exhaustion and grappling are played")
FIELD(HD_RULE_STUN, BODY, "stun", HD_FLAG, FROM_GRITTY, .help = "a hard blow costs a turn")
FIELD(HD_RULE_STUN_BY_ATTACK, BODY, "stun_by_attack", HD_FLAG, PRESETS("no"),
      .help = "a hard blow costs attacks instead")
FIELD(HD_RULE_STUN_PART, BODY, "stun_part", WHOLE(1, 1000), PRESETS("4"),
      NEEDS(HD_RULE_STUN, HD_RULE_STUN_BY_ATTACK), .help = "1 part in this many of its hp stuns")
FIELD(HD_RULE_STUN_TWO_PART, BODY, "stun_two_part", WHOLE(1, 1000), PRESETS("3"),
      NEEDS(HD_RULE_STUN_BY_ATTACK), .help = "1 part in this many costs two attacks")
FIELD(HD_RULE_STUN_THREE_PART, BODY, "stun_three_part", WHOLE(1, 1000), PRESETS("2"),
      NEEDS(HD_RULE_STUN_BY_ATTACK), .help = "1 part in this many costs three attacks")
FIELD(HD_RULE_WOUNDS, BODY, "wounds", HD_FLAG, .mistakes = "bleeding", FROM_GRITTY,
      .help = "heavy hits cause bleeding")
FIELD(HD_RULE_WOUND_DAMAGE, BODY, "wound_damage", WHOLE(1, 1000), PRESETS("11"),
      NEEDS(HD_RULE_WOUNDS), .help = "the damage for each point of bleeding")
FIELD(HD_RULE_BINDING, BODY, "binding", HD_FLAG, FROM_GRITTY, NEEDS(HD_RULE_WOUNDS, HD_RULE_BODY),
      .help = "wounds are bound in a fight")
FIELD(HD_RULE_BINDING_ROUNDS, BODY, "binding_rounds", WHOLE(1, 100), PRESETS("3"),
      NEEDS(HD_RULE_BINDING), .help = "the rounds to bind a wound")
FIELD(HD_RULE_BINDING_FURTHER, BODY, "binding_further", WHOLE(0, 100), PRESETS("2"),
      NEEDS(HD_RULE_BINDING), .help = "the rounds for each further point of bleeding")
FIELD(HD_RULE_BINDING_HOLDS, BODY, "binding_holds", HD_FLAG, PRESETS("yes"), NEEDS(HD_RULE_BINDING),
      .help = "no blood is lost during binding")
FIELD(HD_RULE_INJURIES, BODY, "injuries", HD_FLAG, FROM_GRITTY, NEEDS(HD_RULE_DEATH),
      .help = "a heavy hit that fells leaves an injury")
FIELD(HD_RULE_INJURY_DAMAGE, BODY, "injury_damage", WHOLE(1, 1000), PRESETS("12"),
      NEEDS(HD_RULE_INJURIES), .help = "the damage for each injury point")
FIELD(HD_RULE_INJURY_ABOVE, BODY, "injury_above", HD_CHANCE, PRESETS("50%"),
      NEEDS(HD_RULE_INJURIES), .help = "it must have had over this share of its hp")
FIELD(HD_RULE_INJURY_HEALING, BODY, "injury_healing", WHOLE(1, 1000), PRESETS("10"),
      NEEDS(HD_RULE_INJURIES), .help = "the healing that cures an injury point")
FIELD(HD_RULE_BODY, BODY, "body", HD_FLAG, FROM_GRITTY,
      .help = "body units are counted apart from hit points")
FIELD(HD_RULE_DEFAULT_BU, BODY, "default_bu", WHOLE(1, 1000), PRESETS("8"), NEEDS(HD_RULE_BODY),
      .help = "the most body units of one with no bu")
FIELD(HD_RULE_BU_BELOW_ZERO, BODY, "bu_below_zero", WHOLE(1, 1000), PRESETS("3"),
      NEEDS(HD_RULE_BODY), .help = "hp to a unit below 0, for the levelled")
FIELD(HD_RULE_BODY_WOUND, BODY, "body_wound", HD_CHANCE, PRESETS("50%"), NEEDS(HD_RULE_BODY),
      .help = "the share of its units that wounds")
FIELD(HD_RULE_BODY_BLEEDING, BODY, "body_bleeding", WHOLE(0, 100), PRESETS("1"),
      NEEDS(HD_RULE_BODY), .help = "what such a wound bleeds")
FIELD(HD_RULE_REST_HEALING, BODY, "rest_healing", WHOLE(1, 1000), PRESETS("1"),
      .help = "a day's rest: hp a level, or body units")
FIELD(HD_RULE_BREAK_TAKES, BODY, "break_takes", HD_CHANCE, PRESETS("50%"),
      .help = "what a broken arm or leg takes")
FIELD(HD_RULE_COLD_TAKES, BODY, "cold_takes", HD_CHANCE, PRESETS("10%"),
      .help = "what an hour of cold takes")
FIELD(HD_RULE_COLD_LIGHT, BODY, "cold_light", HD_CHANCE, PRESETS("50%"),
      .help = "a light spell mends cold under this")
FIELD(HD_RULE_MENDING_DAYS, BODY, "mending_days", WHOLE(1, 1000), PRESETS("7"),
      .help = "days of rest to mend 1 hp a level")
FIELD(HD_RULE_FIGHTING_STRENGTH, BODY, "fighting_strength", WHOLE(0, 1000), PRESETS("9"),
      .help = "under it, a fighter attacks by hit dice")
FIELD(HD_RULE_WRONG_HAND, BODY, "wrong_hand", WHOLE(0, 100), PRESETS("2"),
      .help = "what the wrong hand costs to hit")
FIELD(HD_RULE_SHIELD_AC, BODY, "shield_ac", WHOLE(0, 100), PRESETS("1", "1", "1", "1", "2"),
      .help = "what a shield is worth")
FIELD(HD_RULE_TRAINING_WEEKS, PEOPLE, "training_weeks", WHOLE(1, 1000), PRESETS("8"),
      .help = "from commoner to recruit, ordinarily")
FIELD(HD_RULE_RECRUIT_NEEDS, PEOPLE, "recruit_needs", WHOLE(1, 1000), PRESETS("3"),
      .help = "the body units needed to enlist")
FIELD(HD_RULE_RECRUIT_GAINS, PEOPLE, "recruit_gains", WHOLE(0, 1000), PRESETS("2"),
      .help = "the body units gained")
FIELD(HD_RULE_RECRUIT_LEAST, PEOPLE, "recruit_least", WHOLE(1, 1000), PRESETS("6"),
      .help = "the fewest body units that a recruit has")
FIELD(HD_RULE_RECRUIT_MOST, PEOPLE, "recruit_most", WHOLE(1, 1000), PRESETS("8"),
      .help = "the most body units that a recruit has")
FIELD(HD_RULE_VETERAN_FIGHTS, PEOPLE, "veteran_fights", WHOLE(1, 1000), PRESETS("3"),
      .help = "fights that make a recruit a man-at-arms")
FIELD(HD_RULE_REST_DICE, TRAVEL, "rest_dice", HD_FLAG, PRESETS("no", "no", "no", "no", "yes"),
      .help = "a short rest heals by hit dice")
FIELD(HD_RULE_XP_LOST, TRAVEL, "xp_lost", WHOLE(0, 1000), PRESETS("20"),
      .help = "experience for a hit point lost")
FIELD(HD_RULE_XP_DEALT, TRAVEL, "xp_dealt", WHOLE(0, 1000), PRESETS("10"),
      .help = "experience for a point dealt")
FIELD(HD_RULE_XP_SHARED, TRAVEL, "xp_shared", WHOLE(0, 1000), PRESETS("20"),
      .help = "experience shared for a point that the side lost")
FIELD(HD_RULE_CASTING_TIME, ABILITIES, "casting_time", HD_FLAG, FROM_GRITTY,
      .help = "spells take turns to cast")
FIELD(HD_RULE_SPOILED_SPELLS, ABILITIES, "spoiled_spells", HD_FLAG,
      PRESETS("no", "yes", "yes", "yes", "no"), .help = "a caster who is hit first loses its spell")
FIELD(HD_RULE_SLOW_WEAPONS, ABILITIES, "slow_weapons", HD_FLAG,
      PRESETS("no", "yes", "yes", "yes", "no"),
      .help = "two-handed weapons and crossbows strike last")
FIELD(HD_RULE_DASH, GROUND, "dash", HD_FLAG, PRESETS("no", "yes"), IS(HD_NEEDS_GROUND),
      .help = "one who cannot attack moves twice")
FIELD(HD_RULE_DEFAULT_SPEED, GROUND, "default_speed", WHOLE(0, HD_FARTHEST), PRESETS("30"),
      IS(HD_NEEDS_GROUND), .help = "the feet moved by one with no speed")
FIELD(HD_RULE_DEFAULT_RANGE, GROUND, "default_range", WHOLE(0, HD_FARTHEST), PRESETS("5"),
      IS(HD_NEEDS_GROUND), .help = "the feet reached with no range")
FIELD(HD_RULE_FRONTAGE, GROUND, "frontage", WHOLE(0, HD_MAX_CREATURES), PRESETS("0"),
      IS(HD_NEEDS_GROUND), .help = "how many can reach one foe; 0 for any")
FIELD(HD_RULE_ROOM, GROUND, "room", WHOLE(0, HD_FARTHEST), PRESETS("300"),
      IS(HD_NEEDS_GROUND | HD_NOT_ON_A_MAP), .help = "on a line, the feet to give way in")
FIELD(HD_RULE_FREE_ATTACKS, GROUND, "free_attacks", HD_FLAG, PRESETS("yes"), IS(HD_NEEDS_GROUND),
      .help = "one who leaves a melee is struck at")
FIELD(HD_RULE_CLOSE_SHOTS, GROUND, "close_shots", HD_FLAG, PRESETS("no", "no", "no", "no", "yes"),
      IS(HD_NEEDS_GROUND), .help = "missiles have disadvantage beside a foe")
FIELD(HD_RULE_DODGE, GROUND, "dodge", HD_FLAG, PRESETS("no", "no", "no", "no", "yes"),
      IS(HD_NEEDS_GROUND), .help = "one who can attack nobody dodges")
FIELD(HD_RULE_FALLING_DIE, GROUND, "falling_die", WHOLE(1, 100), PRESETS("6"), IS(HD_NEEDS_GROUND),
      .help = "the die of damage for each 10 feet fallen")
FIELD(HD_RULE_CHARGE_BONUS, GROUND, "charge_bonus", WHOLE(0, 100), PRESETS("2"),
      IS(HD_NEEDS_GROUND), .help = "to hit, for a charge and against the charger")
FIELD(HD_RULE_CHARGE_RUN, GROUND, "charge_run", WHOLE(0, HD_FARTHEST), PRESETS("20"),
      IS(HD_NEEDS_GROUND), .help = "the feet that make a charge")
FIELD(HD_RULE_SAFE_DISTANCE, GROUND, "safe_distance", WHOLE(5, HD_FARTHEST), PRESETS("40"),
      IS(HD_NEEDS_GROUND), .help = "how far from foes one withdraws")
FIELD(HD_RULE_LEADER_REACH, GROUND, "leader_reach", WHOLE(0, HD_FARTHEST), PRESETS("30"),
      IS(HD_NEEDS_GROUND), .help = "the feet within which a leader counts")
FIELD(HD_RULE_LEADER_MORALE, GROUND, "leader_morale", WHOLE(0, 100), PRESETS("1"),
      IS(HD_NEEDS_GROUND), .help = "what a leader adds to morale")
FIELD(HD_RULE_CELL_FEET, GROUND, "cell_feet", WHOLE(1, 1000), PRESETS("5"), IS(HD_NEEDS_A_MAP),
      .help = "the width of a cell of a map")
FIELD(HD_RULE_FLANKING, GROUND, "flanking", WHOLE(0, 100), PRESETS("2", "2", "2", "2", "0"),
      IS(HD_NEEDS_A_MAP), .help = "to hit, with a friend on the far side")
FIELD(HD_RULE_HEIGHT_BONUS, GROUND, "height_bonus", WHOLE(0, 100), PRESETS("1"), IS(HD_NEEDS_A_MAP),
      .help = "to hit, from higher ground")
FIELD(HD_RULE_CLIMB, GROUND, "climb", WHOLE(0, HD_FARTHEST), PRESETS("10"), IS(HD_NEEDS_A_MAP),
      .help = "the most feet up or down in one step")
FIELD(HD_RULE_FRONT_DEPTH, GROUND, "front_depth", WHOLE(5, HD_FARTHEST), PRESETS("40"),
      IS(HD_NEEDS_A_MAP), .help = "the feet that belong to a front")
FIELD(HD_RULE_ROUND_SEGMENTS, GROUND, "round_segments", WHOLE(1, 100), PRESETS("10"),
      .help = "under initiative: segments, how many a round has")
FIELD(HD_RULE_ACTION_POINTS, GROUND, "action_points", HD_FLAG, FROM_GRITTY,
      IS(HD_NEEDS_GROUND | HD_OWN_NUMBERS), .help = "a round is spent in points")
FIELD(HD_RULE_ROUND_POINTS, GROUND, "round_points", WHOLE(1, 100), PRESETS("5"),
      IS(HD_NEEDS_GROUND), NEEDS(HD_RULE_ACTION_POINTS), .help = "the points of a round")
FIELD(HD_RULE_ATTACK_POINTS, GROUND, "attack_points", WHOLE(0, 100), PRESETS("2"),
      IS(HD_NEEDS_GROUND), NEEDS(HD_RULE_ACTION_POINTS), .help = "what attacks or an action cost")
FIELD(HD_RULE_DRAW_POINTS, GROUND, "draw_points", WHOLE(0, 100), PRESETS("1"), IS(HD_NEEDS_GROUND),
      NEEDS(HD_RULE_ACTION_POINTS), .help = "what a change of weapon costs")
FIELD(HD_RULE_SPELL_POINTS, GROUND, "spell_points", WHOLE(0, 100), PRESETS("1"),
      IS(HD_NEEDS_GROUND), NEEDS(HD_RULE_ACTION_POINTS), .help = "what letting a spell go costs")
FIELD(HD_RULE_HEAT, MASS, "heat", HD_FLAG, ONLY_MASS, IS(HD_NEEDS_GROUND | HD_OWN_NUMBERS),
      .help = "melee wears fighters down")
FIELD(HD_RULE_HEAT_MELEE, MASS, "heat_melee", WHOLE(0, 1000), PRESETS("2"), IS(HD_NEEDS_GROUND),
      NEEDS(HD_RULE_HEAT), .help = "the heat of a round in melee")
FIELD(HD_RULE_HEAT_PRESS, MASS, "heat_press", WHOLE(0, 100), PRESETS("10"), IS(HD_NEEDS_GROUND),
      NEEDS(HD_RULE_HEAT), .help = "the feet from a foe that count as melee")
FIELD(HD_RULE_HEAT_ARMOR, MASS, "heat_armor", WHOLE(-1000, 1000), PRESETS("15"),
      IS(HD_NEEDS_GROUND), NEEDS(HD_RULE_HEAT), .help = "the ascending ac that adds 1 heat a round")
FIELD(HD_RULE_HEAT_WEATHER, MASS, "heat_weather", WHOLE(0, 100), PRESETS("0"), IS(HD_NEEDS_GROUND),
      NEEDS(HD_RULE_HEAT), .help = "the heat that the day adds to a round")
FIELD(HD_RULE_HEAT_STEP, MASS, "heat_step", WHOLE(1, 1000), PRESETS("10"), IS(HD_NEEDS_GROUND),
      NEEDS(HD_RULE_HEAT), .help = "the heat for each -1 to hit and damage")
FIELD(HD_RULE_HEAT_LIMIT, MASS, "heat_limit", WHOLE(1, 1000), PRESETS("24"), IS(HD_NEEDS_GROUND),
      NEEDS(HD_RULE_HEAT), .help = "the heat that forces a withdrawal")
FIELD(HD_RULE_HEAT_REST, MASS, "heat_rest", WHOLE(1, 1000), PRESETS("1"), IS(HD_NEEDS_GROUND),
      NEEDS(HD_RULE_HEAT), .help = "what a round out of melee sheds")
FIELD(HD_RULE_HESITATION, MASS, "hesitation", HD_FLAG, ONLY_MASS,
      IS(HD_NEEDS_GROUND | HD_OWN_NUMBERS), .help = "rear ranks hang back")
FIELD(HD_RULE_HESITATION_CHANCE, MASS, "hesitation_chance", HD_CHANCE, PRESETS("75%"),
      IS(HD_NEEDS_GROUND), NEEDS(HD_RULE_HESITATION), .help = "the chance to lose a turn")
FIELD(HD_RULE_HESITATION_LED, MASS, "hesitation_led", HD_CHANCE, PRESETS("50%"),
      IS(HD_NEEDS_GROUND), NEEDS(HD_RULE_HESITATION),
      .help = "the chance to lose a turn near a leader")
FIELD(HD_RULE_EVACUATION, MASS, "evacuation", HD_FLAG, ONLY_MASS,
      IS(HD_NEEDS_GROUND | HD_OWN_NUMBERS), NEEDS(HD_RULE_DEATH),
      .help = "the fallen are carried off")
FIELD(HD_RULE_EVACUATION_REACH, MASS, "evacuation_reach", WHOLE(5, 100), PRESETS("10"),
      IS(HD_NEEDS_GROUND), NEEDS(HD_RULE_EVACUATION),
      .help = "the feet from which they are fetched")
FIELD(HD_RULE_EVACUATION_ROUNDS, MASS, "evacuation_rounds", WHOLE(0, 1000), PRESETS("25"),
      IS(HD_NEEDS_GROUND), NEEDS(HD_RULE_EVACUATION), .help = "the rounds that a bearer is gone")
FIELD(HD_RULE_ROUT, MASS, "rout", HD_FLAG, ONLY_MASS, IS(HD_NEEDS_GROUND | HD_OWN_NUMBERS),
      NEEDS(HD_RULE_MORALE), .help = "flight spreads, and the routed may rally")
FIELD(HD_RULE_ROUT_REACH, MASS, "rout_reach", WHOLE(5, 100), PRESETS("5"), IS(HD_NEEDS_GROUND),
      NEEDS(HD_RULE_ROUT), .help = "the feet within which friends are shaken")
FIELD(HD_RULE_RALLY_ROUNDS, MASS, "rally_rounds", WHOLE(1, 100), PRESETS("15"), IS(HD_NEEDS_GROUND),
      NEEDS(HD_RULE_ROUT), .help = "the rounds of safety before each try to rally")
FIELD(HD_RULE_RALLY_TRIES, MASS, "rally_tries", WHOLE(1, 100), PRESETS("3"), IS(HD_NEEDS_GROUND),
      NEEDS(HD_RULE_ROUT), .help = "the failures after which it is gone")
FIELD(HD_RULE_TRUCE, MASS, "truce", HD_FLAG, ONLY_MASS, IS(HD_NEEDS_GROUND | HD_OWN_NUMBERS),
      .help = "spent sides may call a draw, and a hopeless one gives up")
FIELD(HD_RULE_TRUCE_AT, MASS, "truce_at", HD_CHANCE, PRESETS("50%"), IS(HD_NEEDS_GROUND),
      NEEDS(HD_RULE_TRUCE), .help = "a side with this share standing is spent")
FIELD(HD_RULE_TRUCE_CHANCE, MASS, "truce_chance", HD_CHANCE, PRESETS("1%"), IS(HD_NEEDS_GROUND),
      NEEDS(HD_RULE_TRUCE), .help = "its chance in a round with no melee")
FIELD(HD_RULE_TRUCE_STRENGTH, MASS, "truce_strength", HD_CHANCE, PRESETS("60%"),
      IS(HD_NEEDS_GROUND), NEEDS(HD_RULE_TRUCE),
      .help = "a truce needs each side to have this share of the other's strength")
FIELD(HD_RULE_HOPELESS_STRENGTH, MASS, "hopeless_strength", HD_CHANCE, PRESETS("33%"),
      IS(HD_NEEDS_GROUND), NEEDS(HD_RULE_TRUCE),
      .help = "a spent side with less than this share of its foes' strength gives up")
