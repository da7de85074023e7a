/* prose.h explains the patterns. The first that fits is taken, so the longer come first. */
#include "import/fifth/actions/phrases.h"

#define EACH_TURN "at start|end of each of ~ turns"
#define TYPE                                                                                       \
  "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|"  \
  "thunder"
#define OTHER_TYPES TYPE "? " TYPE "? " TYPE "? " TYPE "? or|and " TYPE
#define CHOSEN_BY                                                                                  \
  "as_determined_by|determined_by|depending_on|based_on|chosen_by|as_chosen_by|as_appropriate"
#define SIZE "medium|large|huge|gargantuan or smaller"

static const hd_clause_phrase damage[] = {
    {"or? $ &? damage? if|when|while? used|wielded|held? with|in 2 hands to_make_melee_attack?"},
    {"or $ &? damage? if|when|while? used|wielded|held? 2 handed"},
    {"if|when used|wielded with|in? 1 handed|hand"},
    {"or? $ & damage with_shillelagh|while_enlarged or_if_wielded_with_2_hands?"},
    {"or $ & damage in ~ form"},
    {"in melee or $ & damage at range", HD_SAYS_THROWN},
    {"or $ & damage if target is bloodied", HD_SAYS_OTHER_DAMAGE, .text = "target hp <= 50%"},
    {"or $ & damage if target is grappled by ~ plus", HD_SAYS_OTHER_DAMAGE,
     .text = "target is grappled"},
    {"or $ & damage if ~ is_bloodied|has_half_of_its_hp_or_fewer|has_half_its_hp_or_fewer",
     HD_SAYS_OTHER_DAMAGE, .text = "hp <= 50%"},
    {"plus $ & damage if attack roll had advantage", HD_SAYS_EXTRA_DAMAGE, .text = "advantage"},
    {"$ & damage " EACH_TURN, HD_SAYS_ONGOING},
    {"lose|loses $ hp " EACH_TURN " due_to_infernal_wound?", HD_SAYS_ONGOING},
    {EACH_TURN " target|each_target|restrained_target grappled_by_it? take $ & damage",
     HD_SAYS_ONGOING},
    {"plus? $ & damage? " OTHER_TYPES " damage? ~ choice", HD_SAYS_DAMAGE},
    {"plus? $ & damage? " OTHER_TYPES " damage " CHOSEN_BY " * .", HD_SAYS_DAMAGE},
    {"plus? $ & " OTHER_TYPES " damage?", HD_SAYS_DAMAGE},
    {"plus? $ & damage or " TYPE " damage", HD_SAYS_DAMAGE},
    {"plus? $ damage of type " CHOSEN_BY " * .", HD_SAYS_DAMAGE},
    {"plus? extra|additional? $ points_of? magical|nonmagical? &? damage", HD_SAYS_DAMAGE},
    {"plus? extra|additional? $ &", HD_SAYS_DAMAGE},
    {"plus $ .", HD_SAYS_DAMAGE},
    {"if ~ scores critical hit it rolls damage dice 3 times instead of twice", HD_SAYS_TRIPLE},
    {"starts burning", HD_SAYS_BURNING},
    {"until target take action to douse fire"},
};

static const hd_clause_phrase saves[] = {
    {"must? succeed_on|succeed_at|make_on|make_successful|make|succeed dc # % save "
     "against_this_magic|against_disease|"
     "against_being_petrified|against_poison? or?",
     HD_SAYS_SAVE},
    {"% save dc #", HD_SAYS_SAVE},
    {"or|and? half as_much|that? damage? on successful|success 1|save?", HD_SAYS_HALF},
    {"only? half as_much? &? damage only?", HD_SAYS_HALF},
    {"ending effect|frightened on_itself? on_success|with_successful_save"},
    {"if save fails by # or more target ages ** ."},
    {"if_save_fails|if_target_fails_save|failure by # or more", HD_SAYS_BAD_FAILURE},
    {"if its save result is # or lower", HD_SAYS_BAD_FAILURE, 1},
    {"failure or success", HD_SAYS_STAGE, HD_ANYWAY},
    {"second failure", HD_SAYS_STAGE, HD_ON_SECOND_FAILURE},
    {"on_failed_save|on_failure|first_failure|failure|if_save_fails", HD_SAYS_STAGE, HD_ON_FAILURE},
    {"on_successful_save|on_success|success|if_save_is_successful", HD_SAYS_STAGE, HD_ON_SUCCESS},
    {"can? repeat this? save at end of each of its turns", HD_SAYS_END, HD_ENDS_BY_SAVE},
    {"at end of each of its turns target|it can? repeat save", HD_SAYS_END, HD_ENDS_BY_SAVE},
    {"with disadvantage if ~ is within line of sight", HD_SAYS_LASTING_FEAR},
    {"must? repeat save at end of its next turn if_it_is_still_restrained?", HD_SAYS_SECOND_SAVE},
    {"at_which_point|when it repeat save", HD_SAYS_SECOND_SAVE},
    {"if target|save * is immune to * 24 hours", HD_SAYS_IMMUNE},
    {"that_succeeds_on_save|that_successfully_save? is immune to * 24 hours", HD_SAYS_IMMUNE},
    {"~ cant take this action again until start of its next turn", HD_SAYS_ONCE_A_ROUND},
};

static const hd_clause_phrase effects[] = {
    {"grappled escape dc #", HD_SAYS_ESCAPE, HD_PARSED_GRAPPLED},
    {"as action restrained? target can make dc # % check * .", HD_SAYS_ESCAPE},
    {"until web|rope|net|webbing is destroyed * .", HD_SAYS_TOO_MUCH, HD_ENDS_BY_SAVE,
     "breaking free"},
    {"cant regain hp except by magical means"},
    {"cant regain hp", HD_SAYS_EFFECT, HD_PARSED_NO_HEALING},
    {"cant take|use reactions", HD_SAYS_EFFECT, HD_PARSED_NO_REACTIONS},
    {"cant cast spells with verbal component", HD_SAYS_EFFECT, HD_PARSED_NO_SPELLS},
    {"speed is 0", HD_SAYS_EFFECT, HD_PARSED_NO_MOVING},
    {"disadvantage on next attack roll it make before end of its next turn", HD_SAYS_END,
     HD_ENDS_BY_ATTACKING},
    {"disadvantage on strength based attack rolls strength checks and strength save",
     HD_SAYS_EFFECT, HD_PARSED_BAD_ATTACKS},
    {"disadvantage on ability_checks_and? attack rolls", HD_SAYS_EFFECT, HD_PARSED_BAD_ATTACKS},
    {"disadvantage on strength_checks_and? % save and_all_ability_checks?", HD_SAYS_BAD_SAVES},
    {"next attack roll made against target before * has advantage", HD_SAYS_END,
     HD_ENDS_WHEN_ATTACKED},
    {"~ can ~ only grappled target and has advantage on attack rolls to do so", HD_SAYS_ADVANTAGE,
     .text = "target is grappled"},
    {"# penalty to ac", HD_SAYS_AC},
    {"rolls $ whenever it make ability check or attack roll and subtracts * .", HD_SAYS_PENALTY},
    {"or? die .", HD_SAYS_EFFECT, HD_PARSED_DIES},
    {"can take|use either action or bonus action on its turn but? not both", HD_SAYS_EFFECT,
     HD_PARSED_NO_BONUS_ACTION},
    {"cant make more than 1 attack on its turn", HD_SAYS_EFFECT, HD_PARSED_ONE_ATTACK},
    {"swallowed by ~ .", HD_SAYS_END, HD_ENDS_WITH_SOURCE},
    {"swallowed", HD_SAYS_END, HD_ENDS_WITH_SOURCE},
    {"~ swallows target which is no longer grappled", HD_SAYS_END, HD_ENDS_WITH_SOURCE},
    {"cover_xphb? total cover against attacks and other effects outside ~ and", HD_SAYS_EFFECT,
     HD_PARSED_SWALLOWED},
    {"~ can has only|up_to # target|targets swallowed at 1? time", HD_SAYS_ROOM},
    {"if ~ take # damage or more on single turn from * must succeed on dc # % save at end of that "
     "turn or regurgitate ** .",
     HD_SAYS_DISGORGING},
    {"hp maximum is_reduced|reduced|decreases by amount equal to &? damage taken", HD_SAYS_DRAINED},
    {"~ regain hp equal to that amount", HD_SAYS_FEEDS},
    {"each time ~ hits wounded target with this attack damage dealt by wound increases by $",
     HD_SAYS_STACKS},
    {"instead of dealing damage ~ can grapple target escape dc #", HD_SAYS_GRAPPLE_INSTEAD},
    {"speed is halved", HD_SAYS_SLOWED, .text = "half"},
    {"speed decreases|is_reduced by $ ft", HD_SAYS_SLOWED},
    {"~ can automatically hit target with its ~ and", HD_SAYS_SURE_HIT},
};

static const hd_clause_phrase durations[] = {
    {"for|after # minute|minutes it_succeeds_automatically?", HD_SAYS_ROUNDS, 10},
    {"for # round|rounds", HD_SAYS_ROUNDS, 1},
    {"for # hour|hours|day|days"},
    {"until start of its|target next turn", HD_SAYS_END, HD_ENDS_AT_ITS_TURN},
    {"until start|end of ~ next turn", HD_SAYS_ROUNDS, 1},
    {"until|while this? grapple ends|lasts"},
    {"until this? poison|curse ends"},
    {"until disease is cured"},
    {"until freed|removed|magic|it_is_removed|it_is_lifted * spell|magic * ."},
    {"until ~ dies|is_destroyed or_is_on_different_plane_of_existence_from_target?", HD_SAYS_END,
     HD_ENDS_WITH_SOURCE},
    {"which ends early if target take any? damage * .", HD_SAYS_END, HD_ENDS_BY_DAMAGE},
    {"or until it take damage or * .", HD_SAYS_END, HD_ENDS_BY_DAMAGE},
    {"wound also? closes if target receives magical healing", HD_SAYS_END, HD_ENDS_BY_HEALING},
    {"until song ends", HD_SAYS_END, HD_ENDS_WITH_SOURCE},
    {"for same duration"},
    {"for $ minutes"},
    {"this effect ends for target if it|target take damage * .", HD_SAYS_END, HD_ENDS_BY_DAMAGE},
    {"wakes up if it take damage * .", HD_SAYS_END, HD_ENDS_BY_DAMAGE},
    {"or? until it take damage", HD_SAYS_END, HD_ENDS_BY_DAMAGE},
    {"while charmed by ~ target"},
    {"while poisoned|grappled|cursed|frightened|restrained|charmed|deafened|swallowed "
     "in_this_way?"},
    {"these|this? effect|effects|poison|curse last|lasts"},
};

static const hd_clause_phrase help[] = {
    {"regain $ hp", HD_SAYS_HEAL},
    {"gains $ temporary hp", HD_SAYS_TEMP_HP},
    {"gains # bonus to its? ac", HD_SAYS_AC},
    {"ac increases by #", HD_SAYS_AC},
    {"advantage on attack rolls", HD_SAYS_EFFECT, HD_PARSED_GOOD_ATTACKS},
    {"can add $ to its roll * .", HD_SAYS_BLESSING},
    {"freed from any curse disease poison blindness or deafness", HD_SAYS_CURES,
     HD_PARSED_POISONED | HD_PARSED_BLINDED},
    {"~ removes all diseases and neutralizes all poisons * .", HD_SAYS_CURES, HD_PARSED_POISONED},
    {"can benefit from only 1 ~ at time"},
    {"this effect ends if ~ is incapacitated", HD_SAYS_END, HD_ENDS_WITH_SOURCE},
};

/* Whom it works on: foes are taken to be living humanoids of Medium size. */
static const hd_clause_phrase assumed[] = {
    {"if target|it is " SIZE " target?"},
    {"if target|it is target other than elf_or? undead|construct or_construct|or_elf?"},
    {"if target is target that isnt undead|construct or_construct|or_elf?"},
    {"if target is flammable object * ."},
    {"if target|it is non_undead_target|humanoid|target or_flammable_object? "
     "that_isnt_being_worn_or_carried?"},
    {"subjected to following effect"},
    {"if attack hits that|target? target? take ~ damage"},
    {"if attack hits"},
    {"must make following save"},
    {"if|and ~ isnt already grappling|constricting target"},
    {"and ~ doesnt has # other targets grappled"},
    {"from 1_of|all|both * and"},
    {"from 1_of|all|both * ."},
    {"and? ~ cant * another_target|other_targets"},
    {"~ has # ~ each of which can grapple only? 1 target"},
    {"~ can grapple|smother * at 1? time * ."},
};

static const hd_clause_phrase shoves[] = {
    {"pushed|pulled|flung up_to|up? # ft straight? out_of * and"},
    {"pushed|pulled|flung up_to|up? # ft straight? out_of * ."},
    {"pushed|flung up_to|up? # ft straight? away * and", HD_SAYS_PUSHED},
    {"pushed|flung up_to|up? # ft straight? away * .", HD_SAYS_PUSHED},
    {"pushed up_to? # ft", HD_SAYS_PUSHED},
    {"~ pushes|moves target up_to? # ft straight? away_from itself|it", HD_SAYS_PUSHED},
    {"pulled up_to|up? # ft straight? toward * and", HD_SAYS_PUSHED, 1},
    {"pulled up_to|up? # ft straight? toward * .", HD_SAYS_PUSHED, 1},
    {"pulled up_to? # ft", HD_SAYS_PUSHED, 1},
    {"~ pulls|moves target up_to? # ft straight? toward itself|it", HD_SAYS_PUSHED, 1},
    {"must succeed on strength contest against ~ or", HD_SAYS_CONTEST},
};

/* Where creatures stand, what comes long after, and colour. */
static const hd_clause_phrase idle[] = {
    {"pushed out of ~ space"},
    {"if no unoccupied space is within range ** ."},
    {"~ can? fly|move|moves up to half? its flying|fly? speed "
     "without_provoking_opportunity_attacks?"},
    {"isnt knocked|stunned|flung|pushed away_or_knocked? prone?"},
    {"is|being underwater doesnt grant resistance * ."},
    {"if|when ~ damage|attack? reduces target to 0 hp * stable ** ."},
    {"if? target is? reduced to 0 hp * stable ** ."},
    {"another target can use action to shake target awake"},
    {"as_action? target within 5 ft of ~ can pull target * out of it ** ."},
    {"if ~ sees its reflection * ."},
    {"~ effect can is reversed * ."},
    {"~ must take bonus action on its subsequent turns to continue ~ ."},
    {"it can stop ~ at any time"},
    {"song ends if ~ is incapacitated"},
    {"grapple|grappled ends"},
    {"no longer grappled"},
    {"every 24 hours ** ."},
    {"hp maximum decreases by $ for? every 24 hours that_elapse?"},
    {"hp maximum doesnt return to normal when finishing long rest"},
    {"dies? if disease|curse reduces * hp maximum to 0 * ."},
    {"if target hp maximum drops to 0 as result of this disease * ."},
    {"this? reduction to_target_hp_maximum? lasts until * ."},
    {"dies if this effect|attack reduces its hp maximum to 0"},
    {"~ can has no more than ~ zombies under its control * ."},
    {"any target can take action to stanch wound ** ."},
    {"if ~ dies any? swallowed target is no longer restrained ** ."},
    {"disease is cured on success"},
    {"disease has no effect for 1 minute * ."},
    {"after 1 minute diseased ** ."},
    {"when target is outside body of water ** every # minutes * ."},
    {"gains no benefit from finishing ~ rest|rests"},
    {"magical? curse take effect whenever target take short or long rest * ."},
    {"humanoid|if_humanoid|if_non_evil_humanoid * rises ** ."},
    {"if target is killed by this damage it is absorbed * ."},
    {"cursed with ~ lycanthropy|rot"},
    {"effect ends if webbing is destroyed"},
    {"webbing has_ac|can_is_attacked * ."},
    {"emptying * holy water * ."},
    {"hitom? ~ returns to ~ hand * ."},
    {"effect ends on_target|on_it?"},
    {"instead of restrained"},
    {"unable to breathe unless_it_can_breathe_water?"},
    {"at_risk_of? suffocating unless_it_can_breathe_water?"},
    {"begins to turn to stone"},
    {"restrained|frightened|poisoned|cursed|paralyzed target"},
    {"by_webbing|in_addition|contract_disease|ignites|instead|diseased|cursed|deafened"},
};

static const hd_clause_phrase joins[] = {{"and|target|it|its|is|has|take|knocked|fall|falls"}};

const hd_clause_phrase *hd_clause_phrase_at(hd_prose at, hd_found *found) {
#define TABLE(phrases)                                                                             \
  { phrases, HD_COUNT_OF(phrases) }
  static const struct {
    const hd_clause_phrase *phrases;
    size_t count;
  } tables[] = {TABLE(damage),  TABLE(saves),  TABLE(effects), TABLE(durations), TABLE(help),
                TABLE(assumed), TABLE(shoves), TABLE(idle),    TABLE(joins)};
  for (size_t t = 0; t < HD_COUNT_OF(tables); t++)
    for (size_t i = 0; i < tables[t].count; i++)
      if (hd_prose_at(at, tables[t].phrases[i].pattern, found)) return &tables[t].phrases[i];
  return NULL;
}

const char *hd_topic_of(hd_prose at) {
  static const struct {
    const char *pattern, *topic;
  } topics[] = {
      {"swallowed|swallows", "swallowing"}, {"engulfed|engulfs", "engulfing"},
      {"moved # ft", "the charge"},         {"hp maximum", "drained hit points"},
      {"attaches|attached", "attaching"},   {"armor", "damage to armour"},
      {"% score", "the drained score"},     {"result is # or lower", "a badly failed save"},
      {"curse|cursed", "the curse"},        {"control|obeys|regards", "control of the target"},
      {"critical", "its critical hits"},    {"wound", "the wound"},
      {"grapple|grappled", "the grapple"},  {"disease", "disease"},
  };
  for (size_t i = 0; i < HD_COUNT_OF(topics); i++)
    if (hd_prose_find(at, NULL, topics[i].pattern, NULL)) return topics[i].topic;
  return "some of its effects";
}
