#include "fuzz.h"

#include "report/dice/roll.h"

static void check(hd_arena *arena, const hd_dice *dice) {
  hd_error error;
  hd_rolled roll = {0};
  hd_random random = hd_random_stream(1, 0);
  hd_text text = {0};
  hd_add_readings(&(hd_printer){&text}, dice);
  const hd_dist *dist = hd_dice_dist(arena, dice, &error);
  if (!dist) check_error(&error);
  if (hd_dice_roll(dice, &random, &roll, &error)) {
    hd_add_rolled(&text, &roll);
    double total = (double)roll.total;
    require(total >= hd_dice_root(dice)->min && total <= hd_dice_root(dice)->max,
            "a roll is out of its bounds", dice->text);
    require(!dist || dist->partial || hd_dist_chance(dist, roll.total) > 0, "a roll has no chance",
            dice->text);
  } else {
    check_error(&error);
  }
  double sum = dist ? dist->cut : 1;
  for (size_t i = 0; dist && i < dist->count; i++) sum += dist->chances[i];
  require(sum > 1 - 1e-6 && sum < 1 + 1e-6, "the chances do not come to 1", dice->text);
  end_text(&text);
  hd_rolled_free(&roll);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  hd_arena arena = {0};
  hd_error error;
  const hd_source source = {"dice", hd_arena_copy(&arena, (const char *)bytes, size, &error)};
  const hd_dice *dice = hd_dice_parse(&arena, source.text, (hd_place){&source, 1, 1}, &error);
  if (dice)
    check(&arena, dice);
  else
    check_error(&error);
  hd_arena_free(&arena);
  return 0;
}
