/* The fields of a rule and of its steps. See fields.h for what a row holds. */

/* A step has the rows before `trigger`, and a rule has them all. */
BEGIN(house_rule)
FIELD(HD_STEP_NAME, BASICS, "name", HD_TEXT, .help = "What replays call it.")
FIELD(HD_STEP_NOTES, BASICS, "notes", HD_TEXT, .mistakes = "description,comment",
      .help = "Free text, which changes nothing.")
FIELD(HD_STEP_WHEN, TESTS, "when", HD_NAMES, .mistakes = "if,condition",
      .help = "Tests that must hold.")
FIELD(HD_STEP_CHANCE, TESTS, "chance", HD_CHANCE, ELSE("100%"), .fallback = 1, STEP(chance),
      .help = "It happens only by this chance, such as 2/6.")
FIELD(HD_STEP_OTHERWISE, TESTS, "otherwise", STEPS, .also = "else",
      .help = "Steps to take instead, if when or chance fails.")
FIELD(HD_STEP_TIMES, TESTS, "times", FORMULA, .mistakes = "repeat", ELSE("1"),
      .help = "How many times it is done, up to 100.")
FIELD(HD_STEP_ON, AIM, "on",
      CHOICE(KEYS("self", "target", "attacker", "source", "a foe", "another foe", "an ally", "held",
                  "foes", "allies", "everyone", "bearers")),
      .mistakes = "target,to,who", ELSE("as the step that it is in, or self"),
      .help = "Whom it is for.")
FIELD(HD_STEP_ONLY, AIM, "only", HD_NAMES,
      .help = "Tests that each one of a group must pass, as target.")
FIELD(HD_STEP_RANGE, AIM, "range", FEET, .mistakes = "within,area,radius", ELSE("no limit"),
      STEP(range), .help = "On a battlefield, the feet within which it finds them.")
FIELD(HD_STEP_TARGETS, AIM, "targets", WHOLE(1, HD_MAX_CREATURES), ELSE("all"), STEP(targets),
      .help = "The most of a group that it reaches, as listed.")
FIELD(HD_STEP_SAVE, AIM, "save", HD_RECORD, .of = &hd_throw_fields,
      .help = "A saving throw that avoids the rest of the step, as in con 13 or dex 13 half.")
FIELD(HD_STEP_DC, AIM, "dc", FORMULA, .help = "The save's DC, where that is a formula.")
FIELD(HD_STEP_SAVED, AIM, "saved", STEPS, .mistakes = "success,on_success",
      .help = "Steps to take instead, if the save is made.")
FIELD(HD_STEP_BECOMES, EVENT, "becomes", FORMULA, .mistakes = "set,instead",
      .help = "Replaces the damage or healing.")
FIELD(HD_STEP_ADD, EVENT, "add", FORMULA, .mistakes = "bonus,to_hit,plus,extra",
      .help = "Added to the roll, damage or healing.")
FIELD(HD_STEP_REDUCE, EVENT, "reduce", FORMULA, .mistakes = "subtract,minus,soak,penalty",
      .help = "Taken off the roll, damage or healing.")
FIELD(HD_STEP_LEAVES, EVENT, "leaves", FORMULA,
      .help = "The damage is cut so as to leave it this many hit points, if it has them.")
FIELD(HD_STEP_CANCEL, EVENT, "cancel", HD_FLAG, .mistakes = "ignore,negate,prevent",
      EVENT_BITS(HD_CANCELS),
      .help = "The action, attack, hit, damage, healing or effect does not happen.")
FIELD(HD_STEP_REROLL, EVENT, "reroll", HD_FLAG, EVENT_BITS(HD_REROLLS),
      .help = "The die is rolled again, and the new roll stands.")
FIELD(HD_STEP_ADVANTAGE, EVENT, "advantage", HD_FLAG, EVENT_BITS(HD_ROLLS_WITH_ADVANTAGE),
      .help = "The roll has advantage.")
FIELD(HD_STEP_DISADVANTAGE, EVENT, "disadvantage", HD_FLAG, EVENT_BITS(HD_ROLLS_WITH_DISADVANTAGE),
      .help = "The roll has disadvantage.")
FIELD(HD_STEP_COUNTS_AS, EVENT, "counts_as", CHOICE(KEYS("hit", "miss", "critical", "success")),
      .mistakes = "result",
      EVENT_BITS(HD_COUNTS_AS_A_HIT, HD_COUNTS_AS_A_MISS, HD_COUNTS_AS_CRITICAL,
                 HD_COUNTS_AS_A_SUCCESS),
      .help = "What the attack or save comes to, whatever was rolled; a hit is an ordinary one.")
FIELD(HD_STEP_DICE, EVENT, "dice", HD_PHRASES,
      .choices = KEYS("explode", "reroll 1", "reroll 1-2", "highest", "lowest", "not doubled",
                      "best of two", "at least 3"),
      EVENT_BITS(HD_DICE_EXPLODE, HD_DICE_REROLL_ONES, HD_DICE_REROLL_TWOS, HD_DICE_HIGHEST,
                 HD_DICE_LOWEST, HD_DICE_ONCE, HD_DICE_BEST_OF_TWO, HD_DICE_AT_LEAST_THREE),
      .help = "What the damage dice do.")
FIELD(HD_STEP_COUNT, RESULT, "count", HD_NESTED,
      .help =
          "A counter that goes up by 1; or counters, each with a formula to add, as in {fury: -2}.")
FIELD(HD_STEP_RESET, RESULT, "reset", HD_PHRASES, .help = "Counters that go back to 0.")
FIELD(HD_STEP_DAMAGE, RESULT, "damage", FORMULA, .help = "Damage, which meets defences as usual.")
FIELD(HD_STEP_TYPE, RESULT, "type", HD_TEXT, .help = "The type of that damage.")
FIELD(HD_STEP_MAGICAL, RESULT, "magical", HD_FLAG, STEP(magical),
      .help = "Its damage, save and effects are magical.")
FIELD(HD_STEP_LOSES, RESULT, "loses", FORMULA,
      .help = "Hit points that are lost, whatever the defences.")
FIELD(HD_STEP_DRAINS, RESULT, "drains", FORMULA,
      .help = "Taken off maximum hit points, until a night's rest.")
FIELD(HD_STEP_HEAL, RESULT, "heal", FORMULA, .mistakes = "regain,regenerate",
      .help = "Hit points that are regained.")
FIELD(HD_STEP_HP, RESULT, "hp", FORMULA, .help = "What its hit points become, up to its maximum.")
FIELD(HD_STEP_TEMP_HP, RESULT, "temp_hp", FORMULA,
      .help = "Temporary hit points, which do not add up.")
FIELD(HD_STEP_CURES, RESULT, "cures", HD_PHRASES, .mistakes = "ends,removes",
      .help = "Conditions or effects that end; this is the rule's own effect.")
FIELD(HD_STEP_RESTORES, RESULT, "restores", HD_PHRASES, .mistakes = "recharges",
      .help = "Its reaction, or actions and pools that each get back one use.")
FIELD(HD_STEP_EFFECT, RESULT, "effect", HD_RECORDS, .of = &hd_effect_fields, .also = "effects",
      .help = "Effects that are put on.")
FIELD(HD_STEP_ATTACK, RESULT, "attack", HD_TEXT, .mistakes = "attacks",
      .help = "The rule's owner makes one attack at once: yes, or its name.")
FIELD(HD_STEP_ACTION, RESULT, "action", HD_TEXT, .mistakes = "use",
      .help = "The rule's owner takes the action of this name at once, if it is ready and useful.")
FIELD(HD_STEP_ROLL, RESULT, "roll", FORMULA, .help = "What is rolled on its table.")
FIELD(HD_STEP_TABLE, RESULT, "table", STEPS, .notation = HD_BY_ROLL,
      .help = "A step for each range of that roll, as in {1-3: {effect: prone}}.")
FIELD(HD_STEP_ROLLED, RESULT, "rolled", HD_TEXT,
      .help =
          "In a table that is written as a list, the range of this row: 3, 1-2, 11+ or 2 or less.")
FIELD(HD_STEP_THEN, RESULT, "then", STEPS, .also = "do", .help = "Further steps, in order.")
FIELD(HD_HOUSE_TRIGGER, BASICS, "trigger", HD_TEXT, .mistakes = "event,whenever",
      .help = "The event that sets it off, such as hits or an ally falls.")
FIELD(HD_HOUSE_RULE, BASICS, "rule", HD_TEXT,
      .help = "A ready-made rule to start from; other fields replace its own.")
FIELD(HD_HOUSE_FOR, BASICS, "for", HD_PHRASES, .mistakes = "applies_to", ELSE("everyone"),
      .help = "Who has it: characters, monsters, those with a shield, or a tag, size or name.")
FIELD(HD_HOUSE_ALSO, BASICS, "also", RULES,
      .help =
          "Further triggers, each with its steps, under the same name and for the same creatures.")
FIELD(HD_HOUSE_TRAITS, BASICS, "traits", HD_RECORDS, .of = &hd_effect_fields,
      .help = "Effects that are on whoever has the rule, while their when holds.")
FIELD(HD_HOUSE_SWITCHES, BASICS, "switches", HD_RECORD, .of = &hd_rule_fields,
      .help = "Switches that a house rule sets, unless the file does.")
FIELD(HD_HOUSE_USES, COST, "uses", WHOLE(0, HD_MOST_USES), .mistakes = "once,limit",
      ELSE("no limit"), .help = "How many times it can fire, for each creature.")
FIELD(HD_HOUSE_COUNTERS, COST, "counters", HD_NESTED, .mistakes = "counter",
      .help =
          "Numbers that it keeps for each creature, each with its highest value, as in {fury: 3}.")
FIELD(HD_HOUSE_PER, COST, "per",
      CHOICE(KEYS("fight", "turn", "round", "short rest", "day", "life")),
      .mistakes = "resets,lasts", ELSE("fight"),
      .help = "When its uses come back, and its counters go back to 0.")
FIELD(HD_HOUSE_TAKES, COST, "takes", CHOICE(hd_timing_names), .notation = HD_TIMING_WORDS,
      .help = "With a trigger, reaction uses up the owner's reaction. With no trigger, what its "
              "action takes instead.")
FIELD(HD_HOUSE_POOL, COST, "pool", HD_TEXT, .help = "The owner's pool that it spends from.")
FIELD(HD_HOUSE_COST, COST, "cost", WHOLE(1, HD_MOST_USES), ELSE("1"),
      .help = "What it spends of that pool.")
END
