#include "import/fifth/spell_names.h"

#include "base/words.h"
#include "import/phrases.h"
#include "import/text/pattern.h"

#include <string.h>

enum { LONGEST_NAME = 64 };

bool hd_seek_entry(hd_data_entry *entry, const char *name) {
  while (hd_data_entry_next(entry))
    if (hd_is_key(name, entry->name)) return true;
  return false;
}

/* With a plain apostrophe, and the American spelling of armour, colour and favour. */
static void respell(const char *name, char plain[LONGEST_NAME]) {
  size_t length = 0;
  while (*name && length + 2 < LONGEST_NAME) {
    if (hd_take_word(&name, "’")) {
      plain[length++] = '\'';
    } else if (hd_take_word(&name, "our")) {
      plain[length++] = 'o';
      plain[length++] = 'r';
    } else {
      plain[length++] = *name++;
    }
  }
  plain[length] = '\0';
}

static bool find_title(const char *title, hd_data_entry *entry) {
  *entry = hd_data_entries_under("spells", "5e");
  return hd_seek_entry(entry, title);
}

static bool find_by_other_name(const char *name, hd_data_entry *entry) {
  hd_data_entry other = hd_data_entries("spell-names");
  if (!hd_seek_entry(&other, name)) return false;
  char title[LONGEST_NAME] = "";
  const char *value = hd_skip_space(strchr(other.start, ':') + 1);
  size_t length = strcspn(value, "\n");
  memcpy(title, value, length < LONGEST_NAME ? length : LONGEST_NAME - 1);
  return find_title(title, entry);
}

bool hd_spell_named(const char *name, hd_data_entry *entry) {
  char plain[LONGEST_NAME];
  respell(name, plain);
  const char *owner = strstr(plain, "'s ");
  return find_title(plain, entry) || find_by_other_name(plain, entry) ||
         (owner && find_title(owner + strlen("'s "), entry));
}

bool hd_spell_of_2024(const char *title, hd_data_entry *entry) {
  *entry = hd_data_entries_under("spells-2024", "forms");
  return hd_seek_entry(entry, title);
}

bool hd_spell_is_harmless(const char *name) {
  return hd_equals(name, WORDS_PEACEFUL_SPELLS "|" WORDS_SLOW_SPELLS);
}
