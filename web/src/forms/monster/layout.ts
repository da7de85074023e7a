// The sections of a monster's sheet.
import { among, type Section } from "../layouts";
import { entryOf, type Values } from "../values";

/** These say how a row takes part in its fight, and not what kind of monster it is. */
export const OF_THE_ROW = `count hidden summoned hp_now temp_hp spent affected harm
  at cell cells unit leader reserve front`.split(/\s+/);

/** `all` are the monster's fields, and `inRow` whether it is in a fight. */
export function layoutFor(all: Values, inRow: boolean): Section[] {
  const single = entryOf(all, "damage") && typeof entryOf(all, "attacks")?.[1] !== "object";
  return [
    {
      title: "Figures",
      common: ["name", ...(inRow ? ["count"] : []), "ac", "hp", "hd", "speed"],
      has: (row) =>
        among("dac level initiative morale size challenge xp edition tags hd_count")(row) ||
        among("fly hover climb burrow counts_as darkvision blindsight truesight perception")(row) ||
        row.group === "Ability scores",
      add: "Add a figure",
    },
    {
      title: "Defences",
      common: [],
      has: among(
        "saves resist immune vulnerable absorbs harmed_by needs_plus only_harmed_by " +
          "magic_resistance legendary_resistance regenerate regeneration_stops rises",
      ),
      add: "Add a defence",
    },
    {
      title: "Attacks",
      of: single ? undefined : "attacks",
      common: single ? ["bonus", "damage", "attacks"] : ["attacks"],
      has: (row) => among("either one_weapon")(row) || row.group === "The attack",
      add: single ? "Add to this attack" : "Add to every attack",
    },
    {
      title: "Actions",
      common: ["actions"],
      of: "actions",
      has: among(
        "legendary_actions slots pools spells spell_dc spell_bonus spell_mod caster_level",
      ),
      add: "Add spells, slots or legendary points",
    },
    { title: "Traits and powers", common: ["traits", "rules"], has: () => false },
    { title: "More", common: [] },
  ];
}
