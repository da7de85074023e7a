#include "import/old_school/spells/names.h"

#include "document/data.h"

#include <string.h>

static const char *const parts[HD_SPELL_IS_UNKNOWN] = {"spells", "not modelled", "no bearing"};

static hd_data_entry entries_under(const char *key) {
  return hd_data_entries_under("old-school-spells", key);
}

/* The next letter or digit, in lower case; 0 at the end of the line, or of a number. */
static int next_of(const char **text, bool in_a_number) {
  if (in_a_number && !hd_is_digit(**text)) return 0;
  while (**text && **text != '\n' && !hd_is_letter(**text) && !hd_is_digit(**text)) ++*text;
  return **text && **text != '\n' ? *(*text)++ | 0x20 : 0;
}

static bool seek(hd_data_entry *entry, const char *name) {
  while (hd_data_entry_next(entry)) {
    const char *ours = entry->name, *theirs = name;
    for (int c = ' '; c;) {
      bool in_a_number = hd_is_digit((char)c);
      c = next_of(&ours, in_a_number);
      if (c != next_of(&theirs, in_a_number)) break;
      if (!c) return true;
    }
  }
  return false;
}

hd_spell_standing hd_old_spell_named(const char *name, hd_data_entry *entry) {
  hd_data_entry other = entries_under("other names");
  if (seek(&other, name)) name = strchr(other.start, ':') + 1;
  hd_spell_standing standing = 0;
  for (; standing < HD_SPELL_IS_UNKNOWN; standing++) {
    *entry = entries_under(parts[standing]);
    if (seek(entry, name)) break;
  }
  return standing;
}

bool hd_old_spell_on_list(const char *title, const char *list, hd_data_entry *entry) {
  *entry = entries_under(list);
  return seek(entry, title);
}

bool hd_offer_old_spells(hd_guess *guess, hd_arena *arena, hd_error *error) {
  for (int part = 0; part < HD_SPELL_IS_UNKNOWN; part++)
    for (hd_data_entry each = entries_under(parts[part]); hd_data_entry_next(&each);) {
      const char *title = hd_arena_copy(arena, each.name, strlen(each.name), error);
      if (!title) return false;
      hd_guess_offer(guess, title, title);
    }
  return true;
}

const char *hd_why_spell_is_unmodelled(const hd_data_entry *entry, hd_arena *arena,
                                       hd_error *error) {
  const hd_node *record = hd_data_entry_read(arena, entry, error);
  return record
             ? hd_arena_printf(arena, error, "%s: %s", entry->name, hd_data_at(record, "why")->text)
             : NULL;
}
