/* Finding printed blocks in a text. */
#include "import/fifth/block.h"

#include "base/words.h"
#include "import/formats/formats.h"
#include "import/old_school/old_school.h"
#include "import/phrases.h"

#include <stdlib.h>
#include <string.h>

enum { NEAR = 5, LONGEST_HEAD = 60 };

size_t hd_size_length(const char *text) {
  size_t length = 0;
  while (length <= strlen("gargantuan") && !strchr(" ,-", text[length])) length++;
  return hd_has_label(text, length, WORDS_SIZES) ? length : 0;
}

/* "Legendary Large aberration" */
static const char *past_rank(const char *text) {
  size_t length = strcspn(text, " ");
  return text[length] && hd_has_label(text, length, "legendary|elite") ? text + length + 1 : text;
}

void hd_builder_read_kind(hd_builder *builder, const char *text) {
  text = past_rank(text);
  size_t length = hd_size_length(text);
  builder->block.lines[HD_LINE_SIZE] = hd_slice(builder->import, text, length);
  text = hd_skip_space(text + length);
  if (hd_take_word(&text, "or ")) text += hd_size_length(text);
  length = strcspn(text, ",(");
  if (text[length] == '(') length += strcspn(text + length, ")");
  builder->block.lines[HD_LINE_TYPE] =
      hd_slice(builder->import, text, length + (text[length] == ')'));
}

/* "Large giant, chaotic evil", or with no size "Undead, neutral evil" or "Undead". */
static bool is_kind(const char *text) {
  text = past_rank(text);
  size_t length = hd_size_length(text), all = strlen(text);
  const char *comma = strrchr(text, ',');
  bool aligned = comma && hd_has_label(comma + 1, strcspn(hd_skip_space(comma + 1), " -") + 1,
                                       WORDS_ALIGNMENTS);
  bool bare = hd_has_label(text, all, WORDS_CREATURE_TYPES);
  return ((length && text[length]) || aligned || bare) && all < 120 && text[all - 1] != '.';
}

/* The line that is so many after this one, not counting ability scores. */
static size_t line_after(const hd_text_lines *lines, size_t at, int count) {
  for (size_t most = at + LONGEST_HEAD; count && at < most && ++at < lines->count;)
    count -= !hd_is_score_line(lines->at[at].text) || at + 1 == most;
  return at;
}

/* A head starts with its armour class or its hit points, and then has the other. */
static int counterpart(int label) { return label == HD_LINE_AC ? HD_LINE_HP : HD_LINE_AC; }

/* Whether a block's head starts here. Old-school ones have hit dice, and neither speed in feet nor
 * a challenge. */
static bool starts_head(const hd_text_lines *lines, size_t at) {
  const char *text = lines->at[at].text;
  int first = hd_take_label(&text);
  if ((first != HD_LINE_AC && first != HD_LINE_HP) || (*text && !hd_is_digit(*text))) return false;
  bool other = false, both = false, fifth = false, kind = at && is_kind(lines->at[at - 1].text);
  size_t near = line_after(lines, at, NEAR);
  for (size_t i = at; i < lines->count && i < at + LONGEST_HEAD && !(fifth && i > near); i++) {
    text = lines->at[i].text;
    if (i < near && (hd_take_word(&text, "hit dice") || hd_take_word(&text, "hd") ||
                     strstr(text, " HD ") || hd_mentions(text, "flat-footed")))
      return false;
    int label = hd_take_label(&text);
    if (i > at && label == first) break;
    /* A feature may give an object's "AC 20, HP 90" on one line, but no speed after them. */
    bool apart = lines->at[i].number != lines->at[at].number;
    other |= i < near && label == counterpart(first);
    both |= other && i < near &&
            (label == HD_LINE_SPEED || label == HD_LINE_CHALLENGE ||
             (apart && label == counterpart(first)));
    fifth |= label == HD_LINE_CHALLENGE || strstr(text, " to hit,") ||
             strstr(text, "Attack Roll:") ||
             (label == HD_LINE_SPEED && i < near && strstr(text, "ft"));
  }
  return (both || kind) && fifth;
}

typedef struct {
  size_t start, top, head; /* its name; its first line of figures; its armour or hit points */
  const char *name, *kind;
} block_position;

/* Scores and other lines may come before the armour class. Those that reach back to `from` are the
 * end of the block before. */
static size_t top_of_head(const hd_text_lines *lines, size_t from, size_t head) {
  size_t top = head;
  for (; top > from && head - top < LONGEST_HEAD; top--) {
    const char *text = lines->at[top - 1].text, *value = text;
    bool labelled = hd_take_label(&value) != HD_NO_LABEL && *value &&
                    (text[strlen(text) - 1] != '.' || hd_is_digit(*value));
    /* "Speed Demon" is a name. */
    if (labelled && !strpbrk(text, "0123456789:,") && *value < 'a') labelled = false;
    if (!labelled && !hd_is_score_line(text)) break;
  }
  return top == from && from ? head : top;
}

/* The next one whose head is at `from` or later; its start is the count if there is none. */
static block_position find_block(const hd_text_lines *lines, size_t from) {
  size_t head = from;
  while (head < lines->count && !starts_head(lines, head)) head++;
  size_t top = head < lines->count ? top_of_head(lines, from, head) : head;
  block_position b = {top, top, head, "", ""};
  if (head == lines->count) return b;
  if (top > from + 1 && !is_kind(lines->at[top - 1].text) && is_kind(lines->at[top - 2].text) &&
      !lines->at[top - 1].after_blank && strchr(lines->at[top - 2].text, ',')) {
    /* With no figure, the line between is a wrapped alignment. */
    b.start--;
    if (strpbrk(lines->at[b.start].text, "0123456789:")) b.top--;
  }
  /* With nothing before it and no comma, "Large Rat" is the name; so is "Giant" after a blank line.
   */
  if (b.start > from && is_kind(lines->at[b.start - 1].text) &&
      (strchr(lines->at[b.start - 1].text, ' ') || !lines->at[b.start - 1].after_blank) &&
      (b.start > from + 1 || strchr(lines->at[b.start - 1].text, ',')))
    b.kind = lines->at[--b.start].text;
  /* The name may have run into it. */
  for (const char *at = b.kind; !hd_size_length(past_rank(b.kind)) && (at = strchr(at, ' '));)
    if (*++at <= 'Z' && hd_size_length(at)) {
      b.name = hd_slice(lines->import, b.kind, (size_t)(at - b.kind));
      b.kind = at;
      return b;
    }
  const char *name = b.start > from ? lines->at[b.start - 1].text : "";
  if (*name && strlen(name) < 80 && name[strlen(name) - 1] != '.') {
    if (!hd_take_word(&name, "name: ")) hd_take_word(&name, "title: ");
    b.name = name;
    b.start--;
  }
  return b;
}

/* Some books have the challenge beside the name: "Grue CR 3". */
static void read_name(hd_builder *builder, const char *name) {
  builder->block.lines[HD_LINE_NAME] = name;
  for (const char *at = name; (at = strchr(at, ' '));) {
    const char *end = at++, *value = at + (*at == '(');
    if (hd_take_label(&value) != HD_LINE_CHALLENGE || !hd_is_digit(*value)) continue;
    builder->block.lines[HD_LINE_NAME] = hd_slice(builder->import, name, (size_t)(end - name));
    builder->block.lines[HD_LINE_CHALLENGE] = value;
  }
}

/* Returns where it ends, and moves on to the next block. */
static size_t read_block(hd_builder *builder, const hd_text_lines *lines, block_position *b) {
  size_t past = b->head + 1;
  for (size_t i = past, near = line_after(lines, b->head, NEAR); i < near && i < lines->count;
       i++) {
    const char *text = lines->at[i].text, *first = lines->at[b->head].text;
    if (hd_take_label(&text) != counterpart(hd_take_label(&first))) continue;
    past = i + 1;
    break;
  }
  block_position next = find_block(lines, past);
  read_name(builder, b->name);
  hd_builder_read_kind(builder, b->kind);
  size_t end = hd_builder_read_features(builder, HD_SECTION_TRAITS, lines,
                                        hd_builder_read_head(builder, lines, b->top, next.start),
                                        next.start);
  *b = next;
  return end;
}

bool hd_builder_read_block(hd_builder *builder, const char *text) {
  hd_text_lines lines = {builder->import};
  hd_lines_read(&lines, text, false);
  block_position b = find_block(&lines, 0);
  bool found = b.start < lines.count;
  if (found) read_block(builder, &lines, &b);
  free(lines.at);
  return found;
}

/* Moves on to line `until`, keeping the breaks so that the lines keep their numbers. */
static void pass_lines(hd_text *rest, const char **text, int *line, int until, bool keep) {
  for (; **text && *line < until; ++*line) {
    size_t length = strcspn(*text, "\n");
    if (keep) hd_text_add_bytes(rest, *text, length);
    hd_text_add(rest, "\n");
    *text += length + ((*text)[length] == '\n');
  }
}

/* What lies between the blocks may be old-school stat lines. */
static void read_rest(hd_import *import, const hd_source *source, const char *text) {
  if (!hd_looks_like_stats(text)) return;
  hd_source *rest = HD_IMPORT_NEW(import, hd_source, 1);
  if (!rest) return;
  *rest = (hd_source){source->name, text, source->lines_before};
  hd_import_old_text(import, rest);
}

bool hd_import_blocks(hd_import *import, const hd_source *source) {
  if (!hd_mentions(source->text, "hit points") && !hd_mentions(source->text, "armor class") &&
      !hd_mentions(source->text, "hp"))
    return false;
  hd_text_lines lines = {import};
  hd_lines_read(&lines, source->text, false);
  block_position b = find_block(&lines, 0);
  bool found = b.start < lines.count;
  const char *format = strstr(source->text, "## ") ? "Homebrewery" : "a fifth-edition block";
  const char *text = source->text;
  hd_text rest = {0};
  int line = 1;
  while (b.start < lines.count && !import->failed) {
    hd_builder builder = {import, {{source, lines.at[b.start].number, 1}}};
    size_t end = read_block(&builder, &lines, &b);
    hd_builder_finish(&builder, format);
    pass_lines(&rest, &text, &line, builder.block.at.line, true);
    pass_lines(&rest, &text, &line, lines.at[end - 1].number + 1, false);
  }
  free(lines.at);
  if (!found) return false;
  hd_text_add(&rest, text);
  read_rest(import, source, hd_keep_text(import, &rest));
  return true;
}
