// The benchmark's fights in npm's dnd-combat-simulator.
import peer from "dnd-combat-simulator";

interface Troop {
  count: number;
  hp: number;
  ac: number;
  bonus: number;
  die: number;
  plus: number;
}

const duellist: Troop = { count: 1, hp: 20, ac: 16, bonus: 0, die: 8, plus: 0 };

function melee(fighters: number, orcs: number): Troop[] {
  return [
    { count: fighters, hp: 28, ac: 16, bonus: 5, die: 8, plus: 3 },
    { count: orcs, hp: 15, ac: 13, bonus: 5, die: 12, plus: 3 },
  ];
}

const fights = {
  duel: [duellist, duellist],
  skirmish: melee(4, 8),
  battle: melee(71, 100),
  war: melee(7100, 10000),
};

export type Fight = keyof typeof fights;

/** Seconds for `trials` fights, not counting set-up. */
export function timeRival(fight: Fight, trials: number): number {
  const combat = new peer.Combat();
  fights[fight].forEach(({ count, hp, ac, bonus, die, plus }, side) => {
    const party = new peer.Party();
    // Its own choice sorts the foes by hit points. A random one is the same fight, and cheaper.
    party.selectTarget = (foes) => foes[Math.floor(Math.random() * foes.length)];
    for (let i = 0; i < count; i++) party.addMember(new peer.Combatant("", hp, ac, 0, bonus, die, 1, plus));
    combat.addParty(party, String(side));
  });
  const start = performance.now();
  for (let i = 0; i < trials; i++) {
    combat.runFight();
    combat.reset();
  }
  return (performance.now() - start) / 1000;
}
