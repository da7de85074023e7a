/* --html, as a user runs it. */
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

static const char hostile[] =
    "name: \"</title><script>alert(1)</script> \\\"q\\\" \\e[1m \\u202e\"\n"
    "sides:\n"
    "  \"<script>Us' $HOME\":\n"
    "    - {name: <script>A, level: 1, hp: 5, damage: '1d4[<script>]',\n"
    "       actions: [{name: <script>zap, damage: 2, uses: 1}]}\n"
    "  '<img src=x>': [{name: \"B &amp; \\a\", hp: 4, damage: 1d4}]\n";

static const char *const commands[] = {
    "sim $T/f.yaml --trials 500",
    "odds $T/f.yaml",
    "sweep $T/f.yaml '<script>A.hp=3..6' --trials 500",
    "sweep $T/f.yaml '<script>A.hp=3,6' '<script>A.damage=1d4[<script>],2' --trials 500",
    "compare $T/f.yaml --with '<script>A.hp=9' --with '<script>A.ac+=1;<script>A.hp=2' --trials 9",
    "balance $T/f.yaml '<script>A.hp=1..9' --win 70% --trials 500",
    "compare $T/f.yaml --worth --trials 500"};

#define EACH_COMMAND(each)                                                                         \
  for (const char *const *(each) = commands;                                                       \
       (each) < commands + sizeof commands / sizeof *commands; (each)++)

static const char *page_of(const char *command, const char *file) {
  return output_of(
      text_of("cat >$T/f.yaml; hitdice %s --html $T/p.html >$T/out && cat $T/p.html", command),
      file);
}

/* What a browser would show of the markup from `at` up to `end`. */
static const char *shown(const char *at, const char *end) {
  hd_text text = {0};
  for (; at < end; at++) {
    if (*at == '<') {
      at = strchr(at, '>');
    } else if (*at == '&') {
      hd_text_add_character(&text, (int32_t)strtol(at + 2, NULL, 10));
      at = strchr(at, ';');
    } else {
      hd_text_add_bytes(&text, at, 1);
    }
    if (!at) give_up("a tag or an entity never ends");
  }
  hd_error error;
  return hd_text_keep(&text, test_arena(), &error);
}

static const char *part_of(const char *page, const char *from, const char *to) {
  const char *start = strstr(page, from), *end = start ? strstr(start, to) : NULL;
  if (!end) give_up("the page has no %s", from);
  return shown(start, end);
}

TEST(names_stay_text) {
  EACH_COMMAND(each) {
    const char *page = page_of(*each, hostile);
    assert_null(strstr(page, "<script"));
    assert_null(strstr(page, "<img"));
    assert_null(strstr(page, text_of("\xe2\x80%c", 0xae)));
    for (const char *at = page; *at; at++) assert_true(*at == '\n' || (unsigned char)*at >= ' ');
    assert_string_equal(part_of(page, "<h1>", "</h1>"),
                        "</title><script>alert(1)</script> \"q\" \\u001b[1m \\u202e");
    assert_contains(part_of(page, "<main>", "</main>"), "B &amp; \\u0007");
    assert_contains(part_of(page, "<main>", "</main>"), "<script>zap");
  }
}

TEST(a_page_has_a_chart_and_fetches_nothing) {
  static const char *const references[] = {"://", "href", "url(", "@import", "<link", " src=\""};
  EACH_COMMAND(each) {
    const char *page = page_of(*each, hostile);
    assert_contains(page, strstr(*each, "balance") ? "<table" : "<svg");
    assert_contains(part_of(page, "<main>", "</main>"), "0 hit points is death.");
    assert_contains(page, text_of("hitdice %s.", hd_version()));
    for (size_t i = 0; i < sizeof references / sizeof *references; i++)
      assert_null(strstr(page, references[i]));
  }
}

/* No seed is typed, and the file's name has every kind of character that needs care. */
TEST(the_command_on_the_page_makes_the_same_page) {
  const char *prepare = "cd $T; F=$(printf -- '-it'\\''s \\033\\377 $x\\n.yaml'); cat >\"./$F\"";
  EACH_COMMAND(each) {
    const char *file = strstr(*each, "$T/f.yaml");
    const char *page = output_of(
        text_of("%s; hitdice %.*s \"./$F\" %s --set \"<script>Us' \\$HOME.surprised=true\" --json "
                "--html p.html >out && cat p.html",
                prepare, (int)(file - *each), *each, file + strlen("$T/f.yaml")),
        hostile);
    const char *command = part_of(page, "<code>", "</code>");
    assert_null(strstr(command, "--json"));
    assert_null(strstr(command, "--html"));
    assert_string_equal(
        output_of(text_of("%s; %s --html q.html >out && cat q.html", prepare, command), hostile),
        page);
  }
}

TEST(a_page_gives_the_figures_of_the_text) {
  const char *command = "sim examples/ambush.yaml --trials 2000 --threads 1 --seed 7";
  const char *page = page_of(command, NULL), *answer = part_of(page, "<main>", "</section>");
  json_t *json = json_of(output_of(text_of("hitdice %s --json", command), NULL));
  double percent = 100 * number_at(json, "sides.0.win");
  assert_contains(answer, "For Party this is deadly.");
  assert_contains(answer, text_of("Party wins%.1f%%", percent));
  assert_near(strtod(strstr(page, "style=\"width:") + strlen("style=\"width:"), NULL), percent,
              0.06);
  assert_contains(page, "<th scope=\"row\">Goblin ×12</th>");
  assert_string_equal(part_of(page, "<code>", "</code>"),
                      "hitdice sim examples/ambush.yaml --trials 2000 --seed 7");
}

TEST(a_page_leaves_the_other_output_alone) {
  for (const char *const *form = (const char *const[]){"", "--json", "--csv", NULL}; *form;
       form++) {
    const char *command = text_of("hitdice odds examples/coin.yaml %s", *form);
    assert_string_equal(
        output_of(text_of("%s --html $T/p.html && test -s $T/p.html", command), NULL),
        output_of(command, NULL));
  }
}

TEST(warnings_and_endless_fights_are_told) {
  const char *file = "sides: {A: {hp: 3, bonus: 1}, B: {hp: 3}}";
  const char *page = page_of("sim - --trials 10 <$T/f.yaml", file);
  assert_contains(part_of(page, "<main>", "</section>"), "No fight ended in time.");
  assert_contains(part_of(page, "<aside>", "</aside>"), "Warning: ");
  assert_contains(page, "name the file that was piped in");
}

TEST(a_difference_is_drawn_on_its_own_side_of_zero) {
  const char *svg = output_of(
      "hitdice compare examples/ambush.yaml --with Goblin.count=6 --with Goblin.count=12 --with "
      "Fighter.hp=1 --trials 4000 --seed 1 --svg $T/c.svg >$T/out && cat $T/c.svg",
      NULL);
  double left[3], width[3];
  for (int i = 0; i < 3; i++) {
    svg = strstr(svg, "<rect x=\"");
    if (!svg) give_up("a bar is missing");
    left[i] = strtod(svg + strlen("<rect x=\""), NULL);
    svg = strstr(svg, "width=\"");
    width[i] = strtod(svg + strlen("width=\""), NULL);
  }
  assert_true(width[0] > 30 && width[1] == 0 && width[2] > 5);
  assert_near(left[0], left[1], 0.02);
  assert_near(left[2] + width[2], left[1], 0.02);
}

TEST(a_page_that_cannot_be_written_is_an_error) {
  EACH_COMMAND(each) {
    outcome done = shell(text_of("cat >$T/f.yaml; hitdice %s --html $T/no/p.html", *each), hostile);
    assert_int_equal(done.status, 1);
    assert_contains(done.err, "cannot write");
  }
  assert_int_equal(shell("hitdice sim examples/coin.yaml --replay 1 --html $T/p", NULL).status, 2);
}

RUN_TESTS(T(names_stay_text), T(a_page_has_a_chart_and_fetches_nothing),
          T(the_command_on_the_page_makes_the_same_page), T(a_page_gives_the_figures_of_the_text),
          T(a_page_leaves_the_other_output_alone), T(warnings_and_endless_fights_are_told),
          T(a_difference_is_drawn_on_its_own_side_of_zero),
          T(a_page_that_cannot_be_written_is_an_error))
