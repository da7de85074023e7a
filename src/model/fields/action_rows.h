/* The fields of attacks, actions and saves. See fields.h for what a row holds. */

/* An attack has the rows before `takes`, and an action has them all. */
BEGIN(action)
FIELD(HD_ATTACK_NAME, ATTACK, "name", HD_TEXT, ELSE("attack, or action"),
      .help = "What reports call it.")
FIELD(HD_ATTACK_COUNT, ATTACK, "count", WHOLE(0, 10000), .mistakes = "number,times", ELSE("1"),
      .notation = HD_OR_A_RATE,
      .help = "How many times it is made in a turn, with targets chosen afresh; 3/2 is three in "
              "two rounds.")
FIELD(HD_ATTACK_DAMAGE, ATTACK, "damage", HD_DAMAGE, .mistakes = "dmg,dam",
      .help = "Dice, a range, or 7 (2d6), which means the dice.")
FIELD(HD_ATTACK_BONUS, ATTACK, "bonus", BONUS, .mistakes = "to_hit,attack_bonus,ab",
      ELSE("by class or hit dice, or 0"), IS(HD_HOW_TO_HIT), .hides = KEYS("thac0"),
      .clears = KEYS("thac0", "hit"), .help = "Added to the roll to hit.")
FIELD(HD_ATTACK_THAC0, ATTACK, "thac0", BONUS, IS(HD_HOW_TO_HIT), .hides = KEYS("bonus"),
      .clears = KEYS("bonus", "hit"), .notation = HD_THAC0,
      .help = "The roll that hits descending armour class 0, instead of a bonus.")
FIELD(HD_ATTACK_HIT, ATTACK, "hit", HD_CHANCE, .mistakes = "chance", IS(HD_HOW_TO_HIT),
      RIVALS("bonus", "thac0"), .help = "A flat chance to hit, instead of a roll.")
FIELD(HD_ATTACK_ADVANTAGE, ATTACK, "advantage", HD_FLAG, .mistakes = "adv",
      .help = "It takes the better of two rolls to hit.")
FIELD(HD_ATTACK_DISADVANTAGE, ATTACK, "disadvantage", HD_FLAG,
      .help = "It takes the worse of two rolls to hit.")
FIELD(HD_ATTACK_TYPE, ATTACK, "type", HD_TEXT, .mistakes = "damage_type",
      .help = "The type of its damage, such as fire.")
FIELD(HD_ATTACK_MAGICAL, ATTACK, "magical", HD_FLAG, .mistakes = "magic",
      ELSE("only if it is a spell"), ACTION(attack.magical), IS(HD_OWN_WRITER),
      .help = "It gets past defences against what is nonmagical.")
FIELD(HD_ATTACK_PLUS, ATTACK, "plus", WHOLE(0, 100), .mistakes = "enchantment",
      ELSE("by its name, or 1 if it is magical"), ACTION(attack.plus),
      .help = "It is magical, with this plus for a foe that needs_plus; its bonus and damage are "
              "taken to include it.")
FIELD(HD_ATTACK_LOST_EVERY, ATTACK, "lost_every", WHOLE(0, HD_MAX_POINTS),
      ACTION(attack.lost_every),
      .help = "Its count is one less for every so many hit points lost, as with a hydra's heads.")
FIELD(HD_ATTACK_MADE_OF, ATTACK, "made_of", MATERIALS, .mistakes = "silvered,silver,material",
      ACTION(attack.made_of), .help = "Silver or adamantine, for a foe that is harmed_by that.")
FIELD(HD_ATTACK_AT_ZERO, ATTACK, "at_zero",
      CHOICE(KEYS("falls", "destroyed", "stable", "left at 1")), ELSE("falls"),
      ACTION(attack.at_zero),
      .help = "What becomes of one that its damage would bring to 0 hit points.")
FIELD(HD_ATTACK_SAVE, ATTACK, "save", HD_RECORD, .of = &hd_throw_fields,
      .mistakes = "dc,saving_throw", ACTION(attack.save),
      .help = "The saving throw that it allows, as in dex 13 half.")
FIELD(HD_ATTACK_EFFECT, ATTACK, "effect", HD_RECORDS, .of = &hd_effect_fields, .also = "effects",
      .mistakes = "condition",
      .help = "Effects that a hit or a failed save puts on its target, or that allies get at once.")
FIELD(HD_ATTACK_RANGE, ATTACK, "range", FEET, ELSE("5"), IS(HD_NEEDS_GROUND), .notation = HD_BANDS,
      .help = "Feet, or bands of them such as 80/320; over 10 it is a missile.")
FIELD(HD_ATTACK_REACH, ATTACK, "reach", FEET, IS(HD_NEEDS_GROUND),
      .help = "The feet that it reaches in melee; with a range too, it can be thrown.")
FIELD(HD_ATTACK_WEAPON_SPEED, ATTACK, "weapon_speed", WHOLE(0, 1000), .mistakes = "speed_factor",
      ELSE("by its name, or 0"),
      .help = "The segments that it adds between strikes, under initiative: segments.")
FIELD(HD_ATTACK_SLOW, ATTACK, "slow", HD_FLAG, ELSE("by its name, under slow_weapons"),
      ACTION(attack.slow), .given_offset = offsetof(hd_action, attack.slow_given),
      .help = "One who fights with it acts last in each round.")
FIELD(HD_ACTION_TAKES, COST, "takes", CHOICE(hd_timing_names),
      .mistakes = "action,bonus_action,reaction,legendary", ELSE("action"), ACTION(takes),
      .notation = HD_TIMING_WORDS, .help = "When it is taken, and what part of a turn it uses.")
FIELD(HD_ACTION_USES, COST, "uses", WHOLE(0, HD_MOST_USES), OR_WORD("at will", HD_AT_WILL),
      .mistakes = "charges,per_day", ELSE("1, or at will if something else limits it"),
      .hides = KEYS("pool", "cost"), .clears = KEYS("recharge"), .notation = HD_PER_DAY,
      .help = "How many times it can be taken: a number, or at will.")
FIELD(HD_ACTION_RECHARGE, COST, "recharge", WHOLE(1, 1000), ACTION(recharge),
      .hides = KEYS("uses", "pool", "cost"), .clears = KEYS("uses"), .notation = HD_UP_TO_SIX,
      .help = "Once spent, it is ready again on a d6 of this or more.")
FIELD(HD_ACTION_CHANCE, COST, "chance", HD_CHANCE, ELSE("it is taken by choice"), ACTION(chance),
      .help = "In each turn it is taken on this chance, and otherwise not; for hitting, see hit.")
FIELD(HD_ACTION_POOL, COST, "pool", HD_TEXT, .mistakes = "resource", .hides = KEYS("uses"),
      .help = "The creature's pool that it spends from.")
FIELD(HD_ACTION_COST, COST, "cost", WHOLE(1, HD_MOST_USES), DEFAULT(1), ACTION(cost),
      .help = "What it spends of its pool, or of legendary points.")
FIELD(HD_ACTION_SPELL_LEVEL, COST, "spell_level", WHOLE(0, HD_HIGHEST_SLOT), .mistakes = "level",
      .help = "It is a spell of this level; 0 is a cantrip.")
FIELD(HD_ACTION_SLOT, COST, "slot", WHOLE(1, HD_HIGHEST_SLOT), ELSE("its spell_level"),
      ACTION(slot), IS(HD_OWN_WRITER), .help = "The least level of slot that it spends.")
FIELD(HD_ACTION_CAST_AT, COST, "cast_at", WHOLE(1, HD_HIGHEST_SLOT), ACTION(cast_at),
      .help = "The level at which a spell that spends no slot is cast.")
FIELD(HD_ACTION_UPCAST, RESULT, "upcast", HD_DAMAGE, ACTION(upcast), IS(HD_OWN_READER),
      .help = "More damage or healing for each level of the slot over spell_level.")
FIELD(HD_ACTION_UPCAST_TARGETS, AIM, "upcast_targets", WHOLE(0, 1000), ACTION(upcast_targets),
      .help = "More targets for each level of the slot over spell_level.")
FIELD(HD_ACTION_UPCAST_COUNT, AIM, "upcast_count", WHOLE(0, 100), ACTION(upcast_count),
      .help = "More repeats for each level of the slot over spell_level.")
FIELD(HD_ACTION_SIMULTANEOUS, AIM, "simultaneous", HD_FLAG, ACTION(simultaneous),
      .help = "Its repeats are all aimed before any strikes, as the darts of a magic missile are.")
FIELD(HD_ACTION_UPCAST_TO, COST, "upcast_to", WHOLE(1, HD_HIGHEST_SLOT), ACTION(upcast_to),
      .help = "The highest level of slot that adds anything.")
FIELD(HD_ACTION_ON, AIM, "on", CHOICE(hd_aim_names), ELSE("by what it does"),
      .help = "Whom it is for; allies include itself.")
FIELD(HD_ACTION_TARGETS, AIM, "targets", WHOLE(1, HD_MAX_CREATURES),
      OR_WORD("all", HD_MAX_CREATURES), ELSE("1, or by its area"),
      .help = "How many different targets share one roll of damage or healing; or all.")
FIELD(HD_ACTION_AREA, AIM, "area", FEET, .mistakes = "radius,aoe,cone", ACTION(area),
      .help = "The size in feet of what it covers.")
FIELD(HD_ACTION_SHAPE, AIM, "shape", CHOICE(hd_shape_names), ELSE("radius"), ACTION(shape),
      IS(HD_OWN_WRITER), .help = "The shape of its area.")
FIELD(HD_ACTION_STAYS, AIM, "stays", HD_FLAG, ACTION(stays),
      .help = "An area that lasts: the action that makes it, and the aura that it then is.")
FIELD(HD_ACTION_SPARES_FRIENDS, AIM, "spares_friends", HD_FLAG, ACTION(spares_friends),
      .help = "Its area harms no friend, so on a map it can be laid over them.")
FIELD(HD_ACTION_NEEDS_SIGHT, AIM, "needs_sight", HD_FLAG, ACTION(needs_sight),
      .help = "It must see its target.")
FIELD(HD_ACTION_GAZE, AIM, "gaze", HD_FLAG, ACTION(gaze),
      .help = "Each must see the other; from an aura, a foe may look away.")
FIELD(HD_ACTION_TARGET, AIM, "target", HD_TEXT, ELSE("the creature's"),
      .help = "The tactic by which it chooses foes.")
FIELD(HD_ACTION_ATTACK, RESULT, "attack", HD_TEXT, .mistakes = "weapon",
      .help = "The name of the creature's attack whose fields it takes, but for count.")
FIELD(HD_ACTION_IS_ATTACK, RESULT, "is_attack", HD_FLAG, ELSE("yes with attack"), ACTION(is_attack),
      IS(HD_OWN_WRITER),
      .help = "Actions with takes: hit can join its hits, in the creature's own turn.")
FIELD(HD_ACTION_EACH_HIT, COST, "each_hit", HD_FLAG, ACTION(each_hit),
      .help = "With takes: hit, it can join every hit of a turn, and not only one.")
FIELD(HD_ACTION_SPENDS_BONUS, COST, "spends_bonus", HD_FLAG, ACTION(spends_bonus),
      .help = "With takes: hit, it also takes the turn's bonus action.")
FIELD(HD_ACTION_HEAL, RESULT, "heal", HD_DAMAGE, .mistakes = "healing", ACTION(heal),
      IS(HD_OWN_READER), .help = "The hit points that it heals.")
FIELD(HD_ACTION_AT, AIM, "at", HD_CHANCE, ELSE("when it pays; 50% under plays: listed"),
      .fallback = 0.5, ACTION(at), IS(HD_OWN_WRITER),
      .help = "It heals only those at or under this share of full hit points.")
FIELD(HD_ACTION_TEMP_HP, RESULT, "temp_hp", HD_DAMAGE, ACTION(temp_hp), IS(HD_OWN_READER),
      .help = "Temporary hit points that it gives, which do not add up.")
FIELD(HD_ACTION_CURES, RESULT, "cures", HD_PHRASES, .mistakes = "removes,ends", ACTION(cures),
      IS(HD_OWN_READER), .help = "Conditions or effects that it ends.")
FIELD(HD_ACTION_STABILISES, RESULT, "stabilises", HD_FLAG, .also = "stabilizes", ACTION(stabilises),
      .help = "It ends a dying ally's death saves.")
FIELD(HD_ACTION_REVIVES, RESULT, "revives", HD_FLAG, ACTION(revives),
      .help = "It brings a dead ally back with 1 hit point, once the fight is over.")
FIELD(HD_ACTION_SUMMONS, RESULT, "summons", HD_TEXT, .mistakes = "summon,conjures,calls",
      ACTION(summons),
      .help = "The monster, or the summoned creature of its side, that it brings; its effects go "
              "to those.")
FIELD(
    HD_ACTION_SUMMONS_NUMBER, RESULT, "how_many", HD_POINTS, ELSE("1, or all its targets"),
    ACTION(how_many),
    .help = "How many it summons, or how many of a group of foes it catches, as a number or dice.")
FIELD(HD_ACTION_ALONE_OVER, AIM, "alone_over", WHOLE(1, 1000), ACTION(alone_over),
      .help = "A foe with more hit dice than this, if only by a plus, can be taken only by itself.")
FIELD(HD_ACTION_ALONE_MODIFIER, AIM, "alone_modifier", BONUS, ACTION(alone_modifier),
      .help = "Added to the save when it is aimed at one foe, and not at several.")
FIELD(HD_ACTION_SPLITS, RESULT, "splits", HD_FLAG, ACTION(splits),
      .help = "The creature becomes two, each with half its hit points.")
FIELD(HD_ACTION_TELEPORTS, RESULT, "teleports", FEET, ACTION(teleports),
      .help = "The creature goes up to so many feet at once, and out of any grapple.")
FIELD(HD_ACTION_HIDES, RESULT, "stealth", BONUS, .mistakes = "hides", ACTION(stealth),
      .given_offset = offsetof(hd_action, hides),
      .help = "It needs cover or poor light, and a check with this bonus against foes' perception.")
FIELD(HD_ACTION_COUNTERS, RESULT, "counters", BONUS, ACTION(counter_bonus),
      .given_offset = offsetof(hd_action, counters),
      .help = "It stops a spell up to its own level; a higher one by a check with this bonus; or, "
              "with a save, one whose caster fails that.")
FIELD(HD_ACTION_HP_POOL, AIM, "hp_pool", HD_DAMAGE, ACTION(hp_pool), IS(HD_OWN_READER),
      .help = "It takes the weakest foes first, until their hit points have used up this roll.")
FIELD(HD_ACTION_HD_POOL, AIM, "hd_pool", HD_DAMAGE, ACTION(hd_pool), IS(HD_OWN_READER),
      .help = "It takes the weakest foes first, until their hit dice have used up this roll.")
FIELD(
    HD_ACTION_TURNS, AIM, "turns", WHOLE(1, 1000), ACTION(turns),
    .help =
        "It reaches only those whom a cleric of this level turns, and its uses are for each fight.")
FIELD(HD_ACTION_ROUTINE, RESULT, "routine", HD_FLAG, .mistakes = "multiattack", ACTION(routine),
      .help = "The creature makes its whole routine of attacks again.")
FIELD(HD_ACTION_TRIGGER, COST, "trigger", CHOICE(hd_trigger_names), ELSE("hit"), ACTION(trigger),
      IS(HD_OWN_WRITER),
      .help = "What sets off a reaction: being hit (before damage), hurt (after it) or missed, or "
              "a foe's spell.")
FIELD(HD_ACTION_HALVES, RESULT, "halves", HD_FLAG, ACTION(halves),
      .help = "It is a reaction that halves the hit.")
FIELD(HD_ACTION_INSTANT, COST, "instant", HD_FLAG, ACTION(instant),
      .help = "It is a spell with no casting time.")
FIELD(HD_ACTION_WHEN, COST, "when", HD_NAMES, .mistakes = "if", ELSE("whenever it is useful"),
      .help = "Tests that must hold for it to be taken.")
FIELD(HD_ACTION_CONCENTRATION, RESULT, "concentration", HD_FLAG,
      .help = "Its effects need concentration, unless they say otherwise.")
FIELD(HD_ACTION_ROUNDS, RESULT, "rounds", WHOLE(1, HD_LONGEST_EFFECT), .mistakes = "duration",
      .notation = HD_OR_DICE,
      .help = "The rounds that its effects last, as a number or dice, unless they say otherwise.")
FIELD(HD_ACTION_NOTES, BASICS, "notes", HD_TEXT, .mistakes = "description,comment",
      .help = "Free text, which changes nothing.")
FIELD(HD_ACTION_SPELL, BASICS, "spell", HD_TEXT,
      .help = "A ready-made spell to start from; other fields replace its own.")
END

BEGIN(saving_throw)
FIELD(HD_THROW_ABILITY, BASICS, "ability", HD_TEXT, .mistakes = "type,stat,kind,vs,against", .help = "The kind of save: an ability such as dex, or an old-school one such as breath.")
FIELD(HD_THROW_DC, BASICS, "dc", BONUS, ELSE("an old-school save needs none"), MEMBER(hd_save, dc), .help = "The total that makes the save.")
FIELD(HD_THROW_HALF, BASICS, "half", HD_FLAG, MEMBER(hd_save, half), .help = "A made save halves the damage, instead of avoiding it.")
FIELD(HD_THROW_MODIFIER, BASICS, "modifier", BONUS, .mistakes = "bonus,penalty", ELSE("0"), MEMBER(hd_save, modifier), .help = "Added to the roll.")
END

/* A row for each kind of save, under the number of that kind. */
BEGIN(saves)
FIELD(HD_SAVES_STR, BASICS, "str", BONUS, .also = "strength", ELSE("its score's modifier"), .help = "Its bonus to Strength saves.")
FIELD(HD_SAVES_DEX, BASICS, "dex", BONUS, .also = "dexterity", .mistakes = "reflex", ELSE("its score's modifier"), .help = "Its bonus to Dexterity saves.")
FIELD(HD_SAVES_CON, BASICS, "con", BONUS, .also = "constitution", .mistakes = "fortitude", ELSE("its score's modifier"), .help = "Its bonus to Constitution saves.")
FIELD(HD_SAVES_INT, BASICS, "int", BONUS, .also = "intelligence", ELSE("its score's modifier"), .help = "Its bonus to Intelligence saves.")
FIELD(HD_SAVES_WIS, BASICS, "wis", BONUS, .also = "wisdom", .mistakes = "will", ELSE("its score's modifier"), .help = "Its bonus to Wisdom saves.")
FIELD(HD_SAVES_CHA, BASICS, "cha", BONUS, .also = "charisma", ELSE("its score's modifier"), .help = "Its bonus to Charisma saves.")
FIELD(HD_SAVES_DEATH, BASICS, "death", BONUS, .also = "poison", ELSE("by class or hit dice"), .help = "The roll that saves against death or poison.")
FIELD(HD_SAVES_WANDS, BASICS, "wands", BONUS, .also = "wand", ELSE("by class or hit dice"), .help = "The roll that saves against wands.")
FIELD(HD_SAVES_PARALYSIS, BASICS, "paralysis", BONUS, .also = "petrification", ELSE("by class or hit dice"), .help = "The roll that saves against paralysis or petrification.")
FIELD(HD_SAVES_BREATH, BASICS, "breath", BONUS, ELSE("by class or hit dice"), .help = "The roll that saves against breath.")
FIELD(HD_SAVES_SPELLS, BASICS, "spells", BONUS, .also = "spell", .mistakes = "magic", ELSE("by class or hit dice"), .help = "The roll that saves against spells.")
FIELD(HD_SAVES_AS, BASICS, "as", HD_TEXT, .help = "An old-school class and level to save as, such as F4 or NH.")
END
