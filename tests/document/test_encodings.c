/* Short files, as programs save them. */
#include "support/support.h"

#include "document/source.h"

#include <iconv.h>
#include <string.h>

static const char *decoded(const void *bytes, size_t size) {
  hd_error error;
  const hd_source *source = hd_source_decode(test_arena(), "f", bytes, size, &error);
  return source ? source->text : text_of("%s", error.message);
}

static void assert_survives(const char *text, const char *encoding) {
  char bytes[1000], *in = (char *)text, *out = bytes;
  size_t left = strlen(text), room = sizeof bytes;
  iconv_t converter = iconv_open(encoding, "UTF-8");
  assert_int_equal(iconv(converter, &in, &left, &out, &room), 0);
  iconv_close(converter);
  assert_string_equal(decoded(bytes, sizeof bytes - room), text);
}

static void assert_names_survive(const char *const *names, const char *const *encodings) {
  for (; *names; names++)
    for (const char *const *encoding = encodings; *encoding; encoding++) {
      assert_survives(text_of("3 %s: AC 6, HD 1, #AT 1, D 1-8\n", *names), *encoding);
      assert_survives(text_of("sides:\n  A: [{name: %s, hp: 5}]\n", *names), *encoding);
    }
}

static const char *const western[] = {"Éowyn", "Zoë",   "Señor Muñoz", "Façade",    "Nazgûl",
                                      "João",  "Søren", "Cœur",        "“Red” orc", "orc’s",
                                      "1–4",   "½",     "2 × claw",    NULL};
static const char *const cyrillic[] = {"Гоблин", "Леший", "Кощей Бессмертный", "Илья Муромец",
                                       NULL};

TEST(unicode_is_never_misread) {
  static const char *const forms[] = {"UTF-8",    "UTF-16",   "UTF-32",   "UTF-16LE",
                                      "UTF-16BE", "UTF-32LE", "UTF-32BE", NULL};
  assert_names_survive(western, forms);
  assert_names_survive(cyrillic, forms);
  assert_names_survive((const char *[]){"🐉", "鬼", "~{orc~}", NULL}, forms);
  assert_string_equal(decoded("\xfe\xff\4\x1e\0k", 6), "Оk");
}

TEST(code_pages_are_told_from_one_name) {
  assert_names_survive(western, (const char *[]){"WINDOWS-1252", NULL});
  assert_names_survive(cyrillic, (const char *[]){"WINDOWS-1251", NULL});
  assert_survives("name: Кощей Бессмертный\n", "KOI8-R");
  assert_survives("name: Скелет\n", "WINDOWS-1251");
  assert_survives("name: Баба Яга\n", "WINDOWS-1251");
}

TEST(an_accent_far_into_a_file_is_read) {
  const char *text = text_of("%300000sZo", "");
  assert_string_equal(decoded(text_of("%s\xeb", text), 300003), text_of("%së", text));
  assert_string_equal(decoded(text_of("%së", text), 300004), text_of("%së", text));
}

TEST(what_is_no_text_is_refused) {
  assert_contains(decoded("PK\3\4\x14\0\0\0", 8), "not a text file");
  assert_contains(decoded("\x89PNG\x81\0\0", 7), "not a text file");
  assert_contains(decoded("\xff\xfex\0\n\0y\0\0\xd8z\0", 12), "f:2:2: the text seems to be UTF-16");
  assert_contains(decoded("\xc4\x9a\xf5\x9e\x9b\x9b\xdf\x9c", 8), "save the file as UTF-8");
}

RUN_TESTS(T(unicode_is_never_misread), T(code_pages_are_told_from_one_name),
          T(an_accent_far_into_a_file_is_read), T(what_is_no_text_is_refused))
