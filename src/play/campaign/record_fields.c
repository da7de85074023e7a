/* The stored fields of each kind of record: key, member, type, bounds, and what clears it.
 *
 * The kernel's variables that are plain numbers or creatures have no rows here. Theirs are made
 * from the state table, combat/core/variables.h. */
#include "play/campaign/campaign.h"

#include "report/replay/ending.h"

#include <string.h>

#define MOST_EXPERIENCE INT64_C(1000000000000000) /* a JSON number holds it exactly */

const char *const hd_rank_names[] = {[HD_RECRUIT] = "recruit", [HD_MAN_AT_ARMS] = "man-at-arms"};
static const char *const arm_names[] = {[HD_RIGHT_ARM] = "right", [HD_LEFT_ARM] = "left"};

static const hd_bit_name field_flags[] = {{"hand to hand", HD_HAND_TO_HAND},
                                          {"charged", HD_HAS_CHARGED},
                                          {"fought", HD_HAS_FOUGHT},
                                          {"busy", HD_IS_BUSY},
                                          {"still", HD_IS_WAITING},
                                          {"shaken", HD_IS_SHAKEN},
                                          {"at bay", HD_IS_CORNERED},
                                          {"gave way", HD_HAS_WITHDRAWN},
                                          {"sits out", HD_SITS_OUT},
                                          {"acted", HD_HAS_ACTED},
                                          {"dodges", HD_IS_DODGING},
                                          {"readied", HD_IS_READY},
                                          {"checked first", HD_UNIT_CHECKED_FIRST},
                                          {"checked losses", HD_UNIT_CHECKED_LOSSES},
                                          {NULL}};
static const hd_bit_name turn_flags[] = {{"looked round", HD_MOVED_FOR_ACTIONS},
                                         {"took its place", HD_MOVED_FOR_ROUTINE},
                                         {"stands off", HD_KEEPS_ITS_DISTANCE},
                                         {NULL}};
const hd_bit_name hd_uses_of_a_turn[] = {
    {"action", HD_USED_ACTION},           {"bonus", HD_USED_BONUS},
    {"routine", HD_USED_ROUTINE},         {"extra attack", HD_USED_EXTRA_ATTACK},
    {"one attack", HD_USED_ONE_ATTACK},   {"spell", HD_USED_SPELL},
    {"bonus spell", HD_USED_BONUS_SPELL}, {NULL}};

/* RECORD is the struct of the table that is being defined. */
#define AT(member) offsetof(RECORD, member)
#define WHOLE(most) HD_STORED_WHOLE, 0, (most)
#define POINTS WHOLE(HD_MAX_POINTS)
#define ANY_COUNT WHOLE(INT32_MAX)
#define EXPERIENCE HD_STORED_LARGE, 0, MOST_EXPERIENCE
#define WORD(absent, names, count)                                                                 \
  HD_STORED_WORD, (absent), (count)-1, .words = (names), .size = sizeof(const char *)
#define LIST(item_type, ...)                                                                       \
  HD_STORED_LIST, .size = sizeof(item_type),                                                       \
                  .items = (&(const hd_stored_field){NULL, 0, __VA_ARGS__})
#define FOR_A_TURN .cleared_when = (HD_AFTER_A_TURN | HD_AFTER_A_FIGHT)
#define FOR_A_FIGHT .cleared_when = HD_AFTER_A_FIGHT
#define ON_THE_FIELD .cleared_when = HD_OFF_THE_FIELD
#define COMPILED .compiled = true

/* clang-format off */
#define RECORD hd_stored_note
static const hd_stored_field note_fields[] = {
  {"text", AT(text), HD_STORED_TEXT},
  {"rounds", AT(rounds), ANY_COUNT},
  {NULL}};
#undef RECORD

#define RECORD hd_stored_effect
static const hd_stored_field effect_fields[] = {
  {"effect", AT(effect), HD_STORED_DOCUMENT, COMPILED},
  {"due", AT(due), HD_STORED_FLAG},
  {NULL}};
static const hd_stored_field effect_item = {.type = HD_STORED_OBJECT, COMPILED};
#undef RECORD

#define RECORD hd_creature_record
static const hd_stored_field creature_fields[] = {
  {"status", AT(status), WORD(HD_NOT_STORED, hd_status_names, HD_STATUS_COUNT)},
  {"taken", AT(taken), ANY_COUNT},
  {"name", AT(name), HD_STORED_TEXT, COMPILED},
  {"side", AT(side), ANY_COUNT, COMPILED},
  {"stats", AT(stats), HD_STORED_DOCUMENT, COMPILED},
  {"written", AT(written), HD_STORED_DOCUMENT},
  {"hit_dice", AT(hit_dice), HD_STORED_TEXT, COMPILED},
  {"out", AT(out), HD_STORED_FLAG, COMPILED},
  {"summoned", AT(summoned), HD_STORED_FLAG, COMPILED},
  {"splits", AT(splits), POINTS, FOR_A_FIGHT, COMPILED},
  {"max_hp", AT(max_hp), HD_STORED_WHOLE, 1, HD_MAX_POINTS, COMPILED},
  {"bu", AT(bu), HD_STORED_WHOLE, 1, HD_MAX_POINTS},
  {"hp_over", AT(hp_over), POINTS},
  {"hp_at_most", AT(hp_at_most), POINTS},
  {"hp_chances", AT(hp_chances), HD_STORED_DOCUMENT, COMPILED},
  {"notes", AT(notes), LIST(hd_stored_note, HD_STORED_OBJECT, .items = note_fields)},
  {"effects", AT(effects), HD_STORED_LIST, .size = sizeof(hd_stored_effect), .items = &effect_item,
   FOR_A_FIGHT, COMPILED},
  {"spent", AT(spent), LIST(int32_t, WHOLE(HD_MOST_USES))},
  {"counters", AT(counters), HD_STORED_DOCUMENT},
  {"initiative", AT(initiative), HD_STORED_WHOLE, INT32_MIN, INT32_MAX, FOR_A_FIGHT},
  {"initiative_called", AT(initiative_called), HD_STORED_FLAG, FOR_A_FIGHT},
  {"delaying", AT(delaying), HD_STORED_FLAG, FOR_A_TURN},
  {"readied", AT(readied), HD_STORED_FLAG, FOR_A_TURN},
  {"trigger", AT(trigger), HD_STORED_TEXT, FOR_A_TURN},
  {"turn_in", AT(turn_in), ANY_COUNT, FOR_A_FIGHT},
  {"death_save_in", AT(death_save_in), ANY_COUNT, FOR_A_FIGHT},
  {"attacks_made", AT(attacks_made), LIST(int32_t, ANY_COUNT), FOR_A_TURN},
  {"attacks_lost", AT(attacks_lost), WHOLE(3), FOR_A_TURN},
  {"used", AT(used), LIST(int32_t, HD_STORED_BIT_OR_WHOLE, .bit_names = hd_uses_of_a_turn),
   FOR_A_FIGHT},
  {"place", AT(place), HD_STORED_TEXT, ON_THE_FIELD},
  {"mood", AT(mood), WORD(HD_NOT_STORED, hd_mood_names, HD_MOOD_COUNT), ON_THE_FIELD},
  {"sent_to", AT(sent_to), HD_STORED_TEXT, ON_THE_FIELD},
  {"post", AT(post), HD_STORED_TEXT, ON_THE_FIELD},
  {"area_at", AT(area_at), HD_STORED_TEXT, ON_THE_FIELD},
  {"area_from", AT(area_from), HD_STORED_TEXT, ON_THE_FIELD},
  {"flags", AT(field_state.flags), HD_STORED_BITS, .bit_names = field_flags,
   ON_THE_FIELD},
  {"done", AT(field_clock.done), HD_STORED_BITS, .bit_names = turn_flags,
   .cleared_when = HD_AFTER_A_TURN | HD_OFF_THE_FIELD},
  {"injured_arm", AT(injured_arm), WORD(HD_NEITHER_ARM, arm_names, HD_ARM_COUNT)},
  {"harm", AT(harm), HD_STORED_DOCUMENT, COMPILED},
  {"harm_shares", AT(harm_shares), LIST(double, HD_STORED_FRACTION, COMPILED), COMPILED},
  {"cold_hours", AT(cold_hours), POINTS, COMPILED},
  {"days_mending", AT(days_mending), POINTS, COMPILED},
  {"fatigue", AT(fatigue), POINTS},
  {"hunger", AT(hunger), POINTS},
  {"thirst", AT(thirst), POINTS},
  {"sick", AT(sick), POINTS},
  {"dice_spent", AT(dice_spent), POINTS},
  {"xp", AT(xp), EXPERIENCE},
  {"xp_in_levels", AT(xp_in_levels), EXPERIENCE},
  {"took_part", AT(took_part), HD_STORED_FLAG},
  {"rank", AT(rank), WORD(HD_COMMONER, hd_rank_names, HD_RANK_COUNT)},
  {"training", AT(training), ANY_COUNT},
  {"fights", AT(fights), POINTS},
  {NULL}};
#undef RECORD

#define RECORD hd_side_record
static const hd_stored_field side_fields[] = {
  {"name", AT(name), HD_STORED_TEXT, COMPILED},
  {"kept", AT(kept), HD_STORED_FLAG},
  {"surprised", AT(surprised), HD_STORED_DOCUMENT, COMPILED},
  {"checked_first", AT(checked_first), HD_STORED_FLAG},
  {"checked_losses", AT(checked_losses), HD_STORED_FLAG},
  {"cleared", AT(cleared), POINTS, COMPILED},
  {"initiative", AT(initiative), HD_STORED_WHOLE, INT32_MIN, INT32_MAX},
  {"initiative_called", AT(initiative_called), HD_STORED_FLAG},
  {"lost", AT(lost), EXPERIENCE},
  {"took_part", AT(took_part), WHOLE(INT32_MAX - 1)},
  {NULL}};
#undef RECORD

#define RECORD hd_fight_record
static const hd_stored_field fight_fields[] = {
  {"round", AT(round), WHOLE(INT32_MAX / 2)},
  {"order", AT(order), LIST(int32_t, ANY_COUNT)},
  {"turn", AT(turn), ANY_COUNT},
  {"stirred", AT(stirred), HD_STORED_FLAG},
  {"clashed", AT(clashed), HD_STORED_FLAG},
  {"unsorted", AT(unsorted), HD_STORED_FLAG},
  {"halt", AT(halt), HD_STORED_WORD, HD_NO_EARLY_DRAW, HD_EARLY_DRAW_COUNT - 1,
   .words = &hd_early_draws[0].key, .size = sizeof *hd_early_draws},
  {NULL}};
#undef RECORD

#define RECORD hd_field_record
static const hd_stored_field field_fields[] = {
  {"ground", AT(ground), HD_STORED_DOCUMENT, COMPILED},
  {"frontage", AT(frontage), ANY_COUNT, COMPILED},
  {"battered", AT(battered), HD_STORED_DOCUMENT},
  {NULL}};
#undef RECORD

#define RECORD hd_road_record
static const hd_stored_field road_fields[] = {
  {"night_is_due", AT(night_is_due), HD_STORED_FLAG},
  {"leg", AT(leg), HD_STORED_DOCUMENT},
  {"supplies", AT(supplies), HD_STORED_DOCUMENT},
  {"terrain", AT(terrain), HD_STORED_TEXT},
  {"climate", AT(climate), HD_STORED_TEXT},
  {"season", AT(season), HD_STORED_TEXT},
  {"season_began", AT(season_began), HD_STORED_WHOLE, INT32_MIN, INT32_MAX},
  {NULL}};
#undef RECORD

#define RECORD hd_table_record
static const hd_stored_field table_fields[] = {
  {"own_dice", AT(own_dice), HD_STORED_FLAG},
  {"own_choices", AT(own_choices), HD_STORED_FLAG},
  {"preset_guessed", AT(preset_guessed), HD_STORED_FLAG},
  {"hides_ac", AT(hides_ac), HD_STORED_FLAG},
  {"known_ac", AT(known_ac), HD_STORED_DOCUMENT},
  {"days", AT(days), POINTS},
  {"borrowed", AT(borrowed), HD_STORED_DOCUMENT},
  {"summonable", AT(summonable), HD_STORED_DOCUMENT},
  {NULL}};
#undef RECORD
/* clang-format on */

const hd_record_layout hd_record_layouts[] = {
    [HD_RULES_RECORD] = {"rules", sizeof(hd_record_head)},
    [HD_TABLE_RECORD] = {"table", sizeof(hd_table_record)},
    [HD_ROAD_RECORD] = {"road", sizeof(hd_road_record)},
    [HD_FIGHT_RECORD] = {"fight", sizeof(hd_fight_record)},
    [HD_FIELD_RECORD] = {"field", sizeof(hd_field_record)},
    [HD_SIDE_RECORD] = {"side", sizeof(hd_side_record), true},
    [HD_CREATURE_RECORD] = {"creature", sizeof(hd_creature_record), true}};

/* Where each part of the kernel's state is kept. What a clock holds for one turn is kept with the
 * creature whose turn it is, since that one may give way to a comrade and go on later. */
static const struct {
  hd_state_part part;
  int lifetimes;
  const hd_stored_field *table;
  size_t offset;
} homes[] = {
    {HD_IN_COMBATANT, ~0, creature_fields, offsetof(hd_creature_record, combatant)},
    {HD_IN_WOUND_STATE, ~0, creature_fields, offsetof(hd_creature_record, wounds)},
    {HD_IN_ABILITY_STATE, ~0, creature_fields, offsetof(hd_creature_record, abilities)},
    {HD_IN_FIELD_STATE, ~0, creature_fields, offsetof(hd_creature_record, field_state)},
    {HD_IN_CLOCK, HD_FOR_A_TURN, creature_fields, offsetof(hd_creature_record, clock)},
    {HD_IN_FIELD_CLOCK, HD_FOR_A_TURN, creature_fields, offsetof(hd_creature_record, field_clock)},
    {HD_IN_CLOCK, ~HD_FOR_A_TURN, fight_fields, offsetof(hd_fight_record, clock)},
    {HD_IN_FIELD_CLOCK, ~HD_FOR_A_TURN, fight_fields, offsetof(hd_fight_record, field_clock)},
    {HD_IN_SIDE_STATE, ~0, side_fields, offsetof(hd_side_record, state)},
    {HD_IN_ACTIVE_EFFECT, ~0, effect_fields, offsetof(hd_stored_effect, state)}};

static int events_that_clear(const hd_variable *variable) {
  bool on_the_field = variable->part == HD_IN_FIELD_STATE || variable->part == HD_IN_FIELD_CLOCK;
  return (variable->lifetime & HD_FOR_A_TURN ? HD_AFTER_A_TURN : 0) |
         (variable->lifetime & (HD_ENDS_WITH_A_FIGHT | HD_UNTIL_ANY_REST) ? HD_AFTER_A_FIGHT : 0) |
         (on_the_field ? HD_OFF_THE_FIELD : 0);
}

/* A row that is there already under the same key takes the variable's place. */
static void add_variable(hd_stored_field *fields, const hd_variable *variable, size_t home) {
  if (!variable->name || variable->type == HD_HOLDS_A_CODE) return;
  for (; fields->key; fields++)
    if (!strcmp(fields->key, variable->name)) return;
  bool is_an_id = variable->type == HD_HOLDS_A_CREATURE;
  *fields = (hd_stored_field){variable->name,
                              home + variable->offset,
                              WHOLE(is_an_id ? INT32_MAX : variable->most),
                              events_that_clear(variable),
                              is_an_id,
                              .variable = variable};
}

/* A copy of the table, followed by rows for the variables that it is the home of. */
static hd_stored_field *with_variables(hd_arena *arena, const hd_stored_field *table,
                                       hd_error *error) {
  size_t count = 0;
  while (table[count].key) count++;
  hd_stored_field *fields = HD_NEW(arena, hd_stored_field, count + hd_variable_count + 1, error);
  if (!fields) return NULL;
  memcpy(fields, table, count * sizeof *fields);
  for (size_t i = 0; i < sizeof homes / sizeof *homes; i++)
    for (const hd_variable *row = hd_variables; row < hd_variables + hd_variable_count; row++)
      if (homes[i].table == table && homes[i].part == row->part &&
          homes[i].lifetimes & (int)row->lifetime)
        add_variable(fields, row, homes[i].offset);
  return fields;
}

bool hd_campaign_make_fields(hd_campaign *campaign, hd_error *error) {
  static const hd_stored_field no_fields;
  hd_arena *arena = &campaign->arena;
  const hd_stored_field **fields = campaign->fields;
  hd_stored_field *creature = with_variables(arena, creature_fields, error);
  hd_stored_field *item = HD_NEW(arena, hd_stored_field, 1, error);
  if (!creature || !item) return false;
  *item = effect_item;
  item->items = campaign->effect_fields = with_variables(arena, effect_fields, error);
  for (hd_stored_field *field = creature; field->key; field++)
    if (field->items == &effect_item) field->items = item;
  fields[HD_RULES_RECORD] = &no_fields;
  fields[HD_TABLE_RECORD] = table_fields;
  fields[HD_ROAD_RECORD] = road_fields;
  fields[HD_FIELD_RECORD] = field_fields;
  fields[HD_FIGHT_RECORD] = with_variables(arena, fight_fields, error);
  fields[HD_SIDE_RECORD] = with_variables(arena, side_fields, error);
  fields[HD_CREATURE_RECORD] = creature;
  return item->items && fields[HD_FIGHT_RECORD] && fields[HD_SIDE_RECORD];
}
