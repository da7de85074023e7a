/* From a command's operands to its job's options, with "fighter 3" vs "2 ogres" in place of a file.
 */
#include "command_line.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_a_file(const char *path) {
  struct stat about;
  return !stat(path, &about) && !S_ISDIR(about.st_mode);
}

static bool is_versus(const char *word) {
  return (hd_is_word(word, "vs") || hd_is_word(word, "vs.") || hd_is_word(word, "versus")) &&
         !is_a_file(word);
}

/* Sets an option to the operands from `from` up to `to`, with spaces between. */
static bool pass_joined(call *c, const char *key, int from, int to) {
  text_buffer text = {0};
  for (int i = from; i < to; i++) add_text(&text, i > from ? " %s" : "%s", c->operands[i]);
  bool ok = !text.failed || fail_memory(&c->error);
  hd_job_set(c->job, key, string_of(&text));
  clear_text(&text);
  return ok;
}

/* All of it may have been put in one pair of quotes. */
static void split_at_versus(call *c) {
  const char **words = c->operands;
  char *middle = strstr(words[0], " vs "); /* in the call's own copy */
  if (!middle || is_a_file(words[0])) return;
  memmove(words + 3, words + 1, (size_t)c->operand_count * sizeof *words);
  *middle = '\0';
  words[1] = "vs";
  words[2] = middle + strlen(" vs ");
  c->operand_count += 2;
}

static bool pass_sides(call *c) {
  split_at_versus(c);
  const char **words = c->operands;
  int middle = 0, end = 0;
  while (words[middle] && !is_versus(words[middle])) middle++;
  if (!words[middle]) return true;
  for (end = middle + 1; words[end] && !strchr(words[end], '='); end++)
    if (is_versus(words[end])) return FAIL(c, "vs goes between two sides; for more, write a file");
  if (!words[end] && end > middle + 2 && hd_job_takes(hd_job_info_named(c->command->name), "range"))
    end--; /* a field with no values */
  if (!middle || end == middle + 1)
    return FAIL(c, "vs goes between two sides, as in: \"fighter 3\" vs \"2 ogres\"");
  c->side_words = end;
  if (middle == 1 && !strcmp(words[0], "-")) {
    hd_job_set(c->job, "file", STANDARD_INPUT);
    return pass_joined(c, "foes", middle + 1, end);
  }
  return pass_joined(c, "party", 0, middle) && pass_joined(c, "foes", middle + 1, end) &&
         pass_joined(c, "title", 0, end);
}

static bool check_count(call *c) {
  int extra = c->side_words ? c->side_words - 1 : 0; /* they count as one */
  const command *cmd = c->command;
  if (c->operand_count - extra < cmd->fewest_operands)
    return FAIL(c, "%s needs %s, as in: %s", cmd->name, cmd->operands, cmd->example);
  return c->operand_count - extra <= cmd->most_operands ||
         FAIL(c,
              "'%.60s' is one word too many for %s; put quotes around anything with spaces, as "
              "in: %s",
              c->operands[cmd->most_operands + extra], cmd->name, cmd->example);
}

/* Changes may have been typed where compare's other files go. Moves them, to show how. */
static bool check_for_changes(call *c) {
  given_flag *next = c->given;
  const flag *with = c->flags;
  int files = 1;
  while (next->flag) next++;
  while (strcmp(with->name, "with") != 0) with++;
  for (int i = 1; i < c->operand_count; i++)
    if (strchr(c->operands[i], '=') && access(c->operands[i], F_OK) != 0)
      *next++ = (given_flag){with, c->operands[i]};
    else
      c->operands[files++] = c->operands[i];
  if (files == c->operand_count) return true;
  c->operands[files] = NULL;
  suggest(c, "Write", (command_change){0});
  return FAIL(c, "a change goes after --with");
}

bool pass_operands(call *c) {
  const command *cmd = c->command;
  const hd_job_info *job = hd_job_info_named(cmd->name);
  if (!job || !c->operand_count) return check_count(c);
  if ((hd_job_takes(job, "foes") && !pass_sides(c)) || !check_count(c) ||
      (hd_job_takes(job, "with") && !check_for_changes(c)))
    return false;
  const char *first = c->operands[0];
  if (hd_job_takes(job, "query") && strcmp(first, "-") != 0 && access(first, F_OK) != 0)
    return pass_joined(c, "query", 0, c->operand_count);
  if (hd_job_takes(job, "verdict") && given(c, "party"))
    return FAIL(c, "name the party once, either by itself or after --party");
  if (hd_job_takes(job, "verdict") && strcmp(first, "-") != 0 && access(first, F_OK) != 0)
    return pass_joined(c, "party", 0, c->operand_count);
  for (int i = c->side_words; cmd->first && i < c->operand_count; i++) {
    const char *key = i ? cmd->rest : cmd->first;
    bool piped = !strcmp(c->operands[i], "-") && !strncmp(key, "file", strlen("file"));
    hd_job_set(c->job, key, piped ? STANDARD_INPUT : c->operands[i]);
  }
  return true;
}
