// The part of the peer's interface that the benchmark uses.
declare module "dnd-combat-simulator" {
  interface Combatant {
    readonly id: string;
  }
  interface Party {
    addMember(member: Combatant): void;
    selectTarget: (foes: Combatant[]) => Combatant | undefined;
  }
  interface Combat {
    addParty(party: Party, id: string): void;
    runFight(): { party_id: string }[];
    reset(): void;
  }
  const peer: {
    Combatant: new (
      id: string,
      hp: number,
      ac: number,
      initiative: number,
      bonus: number,
      die: number,
      dice: number,
      plus: number,
    ) => Combatant;
    Party: new () => Party;
    Combat: new () => Combat;
  };
  export default peer;
}
