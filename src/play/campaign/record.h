/* A record of a campaign: a C struct, with a table that gives each member its key in the journal,
 * its type and its bounds.
 *
 * Members are read directly. They are changed only with HD_SET and HD_CLEAR, which also update the
 * record's stored form, the JSON from which journal lines are made. That form keeps the keys that
 * this version does not know. A value that is 0, false or empty is left out of it. */
#ifndef HD_PLAY_CAMPAIGN_RECORD_H
#define HD_PLAY_CAMPAIGN_RECORD_H

#include "base/text.h"
#include "combat/core/variables.h"

#include <jansson.h>

/* Each with the C type of its member. */
typedef enum {
  HD_STORED_WHOLE,        /* int32_t */
  HD_STORED_LARGE,        /* int64_t */
  HD_STORED_FRACTION,     /* double, from 0 to 1 */
  HD_STORED_FLAG,         /* bool */
  HD_STORED_TEXT,         /* const char *, never NULL */
  HD_STORED_WORD,         /* int32_t: an index into `words`, or `least` if nothing is stored */
  HD_STORED_BITS,         /* int32_t, stored as a list of `bit_names` */
  HD_STORED_BIT_OR_WHOLE, /* int32_t: minus one of `bit_names`, or else a number */
  HD_STORED_DOCUMENT,     /* json_t *, or NULL: a tree that has a reader of its own */
  HD_STORED_LIST,         /* HD_LIST_OF(what `items` describes) */
  HD_STORED_OBJECT,       /* in a list: a struct of `items`, which starts with its stored form */
} hd_stored_type;

#define HD_LIST_OF(type)                                                                           \
  struct {                                                                                         \
    const type *items;                                                                             \
    size_t count;                                                                                  \
  }

typedef struct {
  const char *name; /* NULL after the last */
  int32_t bit;
} hd_bit_name;

/* When a field is cleared. */
enum { HD_AFTER_A_TURN = 1, HD_OFF_THE_FIELD = 2, HD_AFTER_A_FIGHT = 4 };

typedef struct hd_stored_field {
  const char *key; /* NULL after the last of a table */
  size_t offset;
  hd_stored_type type;
  int64_t least, most; /* a stored number outside them is read as the nearer */
  int cleared_when;
  bool is_an_id; /* of a creature */
  bool compiled; /* the encounter is read from it, and so must be read again if it changes */
  const char *const *words;
  size_t size; /* from one of `words` to the next; or of an item of a list */
  const hd_bit_name *bit_names;
  const struct hd_stored_field *items;
  const hd_variable *variable; /* the row of the state table that it was made from, or NULL */
} hd_stored_field;

/* The rules have no fields here: they are one document, which the reader of encounters checks. */
typedef enum {
  HD_RULES_RECORD,
  HD_TABLE_RECORD,
  HD_ROAD_RECORD,
  HD_FIGHT_RECORD,
  HD_FIELD_RECORD,
  HD_SIDE_RECORD,
  HD_CREATURE_RECORD,
  HD_RECORD_KIND_COUNT
} hd_record_kind;

typedef struct hd_campaign hd_campaign;

/* The first member of every record, as `head`. */
typedef struct {
  hd_record_kind kind;
  const hd_stored_field *fields;
  hd_campaign *campaign;
  int32_t id;        /* 0 if there is only one of the kind */
  hd_short_text key; /* "creature 3" */
  json_t *stored;    /* NULL while the record is not in the campaign */
} hd_record_head;

/* These add the record to the campaign if it is not there. HD_SET copies its value. HD_SET_DOCUMENT
 * takes over a reference, and treats NULL as running out of memory. */
#define HD_SET(record, member, ...)                                                                \
  hd_stored_set(&(record)->head, &(record)->member, (__typeof__((record)->member)[]){__VA_ARGS__}, \
                sizeof((record)->member))
#define HD_SET_DOCUMENT(record, member, value)                                                     \
  hd_stored_set_document(&(record)->head, &(record)->member, value)
#define HD_CLEAR(record, member) hd_stored_clear(&(record)->head, &(record)->member)

/* Sets a list to its first `kept` items and then one more. */
#define HD_APPEND(record, member, kept, ...)                                                       \
  hd_stored_append(&(record)->head, &(record)->member, kept,                                       \
                   (__typeof__(*(record)->member.items)[]){__VA_ARGS__})

void hd_stored_append(const hd_record_head *record, const void *member, size_t kept,
                      const void *item);
void hd_stored_set(const hd_record_head *record, const void *member, const void *value,
                   size_t size);
void hd_stored_set_document(const hd_record_head *record, const void *member, json_t *value);
void hd_stored_clear(const hd_record_head *record, const void *member);

/* Clears the fields that any of these events ends. */
void hd_stored_expire(const hd_record_head *record, int events);

/* Clears the fields that hold this creature's id. */
void hd_stored_forget(const hd_record_head *record, int32_t id);

/* Makes `stored`, which may be NULL, the record's stored form, and reads every member from it. This
 * is the one place where what a journal holds is checked against types and bounds. */
void hd_stored_read(hd_record_head *record, json_t *stored);

/* For documents, such as a creature's stats. hd_put takes over `value`. */
void hd_put(hd_campaign *campaign, json_t *object, const char *key, json_t *value);
int32_t hd_get_whole(const json_t *object, const char *key, int32_t least, int32_t most);
const char *hd_get_text(const json_t *object, const char *key);

static inline bool hd_same_json(const json_t *a, const json_t *b) {
  return a == b || json_equal(a, b);
}

static inline int32_t hd_within(int64_t number, int32_t least, int32_t most) {
  return number < least ? least : number > most ? most : (int32_t)number;
}

#endif
