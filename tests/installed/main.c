/* A stranger's program, built against the installed library by scripts/check-package. */
#include <hitdice.h>

#include <stdio.h>
#include <string.h>

/* The library has an inner function of this name, which must not clash. */
int hd_text_add(void) { return 0; }

int main(void) {
  const char *text = "rules: {initiative: listed}\n"
                     "sides:\n"
                     "  First: [{name: A, hp: 1, hit: 50%, damage: 1}]\n"
                     "  Second: [{name: B, hp: 1, hit: 50%, damage: 1}]\n";
  hd_error error;
  hd_encounter *encounter = hd_encounter_read("coin.yaml", text, strlen(text), NULL, &error);
  hd_result *result = encounter ? hd_odds(encounter, &error) : NULL;
  if (result)
    printf("%.4f\n", hd_result_win(result, 0));
  else
    printf("%s\n", error.message);
  hd_result_free(result);
  hd_encounter_free(encounter);
  return hd_text_add();
}
