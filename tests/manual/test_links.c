/* All that the manual points to exists: pages, headings, files and names in the code. */
#include "support/support.h"

#include <ctype.h>
#include <glob.h>
#include <string.h>
#include <unistd.h>

/* Calls `check` for each line of a command's output, and returns how many there were. */
static int for_each_line(const char *command, void (*check)(const char *place, const char *found)) {
  int count = 0;
  for (const char *line = output_of(command, NULL); *line; line = strchr(line, '\n') + 1, count++) {
    int place = (int)strcspn(line, ":"), length = (int)strcspn(line, "\n");
    check(text_of("%.*s", place, line), text_of("%.*s", length - place - 1, line + place + 1));
  }
  return count;
}

/* The matches of an extended regular expression in the manual, each as FILE:MATCH. */
static const char *in_manual(const char *pattern) {
  return text_of("grep -roE --include='*.md' '%s' README.md docs", pattern);
}

/* GitHub makes an anchor of a heading by lowering it, dropping punctuation and joining by "-". */
static bool is_heading_of(const char *line, const char *anchor) {
  if (*line != '#') return false;
  for (line += strspn(line, "# "); *line && *line != '\n'; line++) {
    int letter = *line == ' ' ? '-' : tolower((unsigned char)*line);
    if ((isalnum(letter) || letter == '-' || letter == '_') && *anchor++ != letter) return false;
  }
  return !*anchor;
}

static bool has_heading(const char *page, const char *anchor) {
  bool in_block = false;
  for (const char *line = page; line; line = strchr(line, '\n')) {
    line += *line == '\n';
    in_block ^= !strncmp(line, "```", 3);
    if (!in_block && is_heading_of(line, anchor)) return true;
  }
  return false;
}

/* `link` is "](PATH#ANCHOR", where either part may be missing. */
static void check_link(const char *page, const char *link) {
  const char *target = link + 2, *anchor = strchr(target, '#'), *slash = strrchr(page, '/');
  if (!strncmp(target, "http", 4)) return;
  const char *path = target == anchor ? page
                                      : text_of("%.*s%.*s", slash ? (int)(slash + 1 - page) : 0,
                                                page, (int)strcspn(target, "#"), target);
  if (access(path, F_OK)) give_up("%s links to %s, which does not exist", page, target);
  if (anchor && !has_heading(file_text(path), anchor + 1))
    give_up("%s links to %s, which is not a heading", page, target);
}

/* A path may have wildcards, as in rules.[ch]. */
static void check_path(const char *file, const char *path) {
  glob_t found;
  if (glob(path + (*path == '`'), 0, NULL, &found))
    give_up("%s names %s, which does not exist", file, path);
  globfree(&found);
}

static void check_file_name(const char *page, const char *name) {
  if (!*output_of(text_of("find src cli include tools tests -name '%s'", name + 1), NULL))
    give_up("%s names %s, which does not exist", page, name + 1);
}

static void check_identifier(const char *page, const char *name) {
  if (shell(text_of("grep -rqw %s include src cli CMakeLists.txt", name), NULL).status)
    give_up("%s names %s, which is not in the code", page, name);
}

static void check_is_indexed(const char *page, const char *title __attribute__((unused))) {
  assert_contains(file_text("docs/README.md"), text_of("](%s)", page + strlen("docs/")));
}

TEST(anchors_are_made_as_on_github) {
  const char *page = "# A side's `tactics`\n```\n# a comment\n```\n### Format, version 1";
  assert_true(has_heading(page, "a-sides-tactics"));
  assert_true(has_heading(page, "format-version-1"));
  assert_false(has_heading(page, "a-sides"));
  assert_false(has_heading(page, "format-version-12"));
  assert_false(has_heading(page, "a-comment"));
}

TEST(every_link_resolves) {
  assert_true(for_each_line(in_manual("\\]\\([^) ]+"), check_link) > 300);
}

TEST(every_page_is_in_the_index) {
  assert_true(for_each_line("grep -m 1 '^# ' docs/*/*.md", check_is_indexed) > 30);
}

TEST(every_file_that_the_manual_names_exists) {
  const char *paths = "`(src|cli|include|tools|tests|web|data|bench|scripts|docs|\\.ci)/[^` ]*";
  assert_true(for_each_line(in_manual(paths), check_path) > 30);
  assert_true(for_each_line(in_manual("`[a-z_]+\\.[ch]\\b"), check_file_name) > 10);
}

TEST(every_identifier_that_the_manual_names_exists) {
  /* The file fields that start with hd_ are in the code too. */
  assert_true(for_each_line(in_manual("\\b(hd|HD)_[A-Za-z0-9_]+"), check_identifier) > 20);
}

TEST(every_page_that_the_source_names_exists) {
  const char *search = "grep -rIoE --exclude-dir=node_modules --exclude-dir=build "
                       "'docs/[a-z/-]+\\.md' src cli include tools data examples scripts bench web";
  assert_true(for_each_line(search, check_path) > 10);
}

RUN_TESTS(T(anchors_are_made_as_on_github), T(every_link_resolves), T(every_page_is_in_the_index),
          T(every_file_that_the_manual_names_exists),
          T(every_identifier_that_the_manual_names_exists),
          T(every_page_that_the_source_names_exists))
