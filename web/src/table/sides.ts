// Who is who at the table.
import type { TableCreature as Creature, Table } from "hitdice";

export const partyOf = (table: Table): string => table.sides[table.party] ?? "Party";

export const foesOf = (table: Table): string =>
  table.sides.find((each) => each !== partyOf(table)) ?? "Foes";

export const currentOf = (table: Table): Creature | undefined =>
  table.creatures.find(({ current }) => current);

/** Neither dead nor fled. */
export const isHere = ({ status }: Creature): boolean => status === "standing" || status === "down";
