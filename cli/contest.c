/* "fighter 3, cleric 3" vs "2 ogres" in place of a file. */
#include "cli.h"

#include "base/words.h"

#include <string.h>
#include <sys/stat.h>

static bool is_a_file(const char *path) {
  struct stat about;
  return !stat(path, &about) && !S_ISDIR(about.st_mode);
}

static bool is_versus(const char *word) {
  return (hd_is_key(word, "vs") || hd_is_key(word, "vs.") || hd_is_key(word, "versus")) &&
         !is_a_file(word);
}

const char *joined_words(call *c, const char *const *words, int count) {
  hd_text text = {0};
  for (int i = 0; i < count; i++) hd_text_printf(&text, "%s%s", i ? " " : "", words[i]);
  return hd_text_keep(&text, &c->arena, &c->error);
}

/* All of it may have been put in one pair of quotes. */
static bool split_at_versus(call *c) {
  const char *whole = c->operands[0], *middle = strstr(whole, " vs ");
  if (!middle || is_a_file(whole)) return true;
  const char **words = HD_NEW(&c->arena, const char *, c->operand_count + 3, &c->error);
  if (!words) return false;
  words[0] = hd_arena_copy(&c->arena, whole, (size_t)(middle - whole), &c->error);
  words[1] = "vs";
  words[2] = middle + strlen(" vs ");
  for (int i = 1; i < c->operand_count; i++) words[i + 2] = c->operands[i];
  c->operands = words;
  c->operand_count += 2;
  return words[0] != NULL;
}

/* A side is a file to include, or creatures. Each has a line, which an error can quote. */
static void add_side(hd_text *text, const char *name, const char *side) {
  bool file = is_a_file(side) || strstr(side, ".yaml") || strstr(side, ".yml") ||
              strstr(side, ".json") || strstr(side, ".txt") || strstr(side, ".md") ||
              strstr(side, ".csv");
  hd_text_printf(text, "  %s: %s", name, file ? "{include: " : "");
  hd_json_string(&(hd_json){text}, NULL, side);
  hd_text_add(text, file ? "}\n" : "\n");
}

bool join_contest(call *c) {
  if (!c->operand_count || !(c->command->options & TAKES(SET)) ||
      strncmp(c->command->operands, "FILE", strlen("FILE")) != 0 ||
      c->command->reads == HD_A_JOURNEY)
    return true;
  if (!split_at_versus(c)) return false;
  const char **words = c->operands;
  int middle = 0, end = 0;
  while (words[middle] && !is_versus(words[middle])) middle++;
  if (!words[middle]) return true;
  for (end = middle + 1; words[end] && !strchr(words[end], '='); end++)
    if (is_versus(words[end]))
      return HD_FAIL(&c->error, HD_NOWHERE, "vs goes between two sides; for more, write a file");
  if (!middle || end == middle + 1)
    return HD_FAIL(&c->error, HD_NOWHERE,
                   "vs goes between two sides, as in: \"fighter 3\" vs \"2 ogres\"");
  const char *party = joined_words(c, words, middle),
             *foes = joined_words(c, words + middle + 1, end - middle - 1);
  const char *title = joined_words(c, words, end);
  c->operands = HD_NEW(&c->arena, const char *, c->operand_count, &c->error);
  if (!party || !foes || !title || !c->operands) return false;
  hd_text text = {0};
  hd_text_add(&text, "name: ");
  hd_json_string(&(hd_json){&text}, NULL, strlen(title) > HD_PAGE_WIDTH ? "Party vs Foes" : title);
  hd_text_add(&text, "\nsides:\n");
  add_side(&text, "Party", party);
  add_side(&text, "Foes", foes);
  c->contest = hd_text_keep(&text, &c->arena, &c->error);
  c->typed = words;
  c->operands[0] = title;
  for (c->operand_count = 1; words[end]; end++) c->operands[c->operand_count++] = words[end];
  return c->contest != NULL;
}
