// What the calls give: the same as the command prints with --json. Chances are from 0 to 1.
// web/npm/tests/consumer.ts holds real results to these types.

/** The 95% interval of a chance. */
export type Interval = [low: number, high: number];

/** The name of a ready-made house rule, or a rule's fields as in a file. */
export type WrittenRule = string | { name?: string; rule?: string; [field: string]: unknown };

/** The value of every switch, by its name. */
export interface RuleValues {
  house: WrittenRule[];
  [name: string]: string | number | boolean | null | WrittenRule[];
}

export interface ReadyMadeRule {
  name: string;
  /** What it does, in one line. */
  notes: string;
}

export interface RulesResult {
  house: WrittenRule[];
  ready_made: (ReadyMadeRule & { in_force: boolean })[];
  [name: string]: RuleValues[string] | RulesResult["ready_made"];
}

export interface HouseRuleResult extends ReadyMadeRule {
  /** An item of a list, indented to go under `house:`. */
  yaml: string;
}

export interface Summary {
  /** Null if there is no bound. */
  min: number | null;
  max: number | null;
  mean: number;
  sd: number;
  median: number;
  /** The chance of an endless tail that `pmf` does not list. */
  cut_off?: number;
}

export interface Distribution extends Summary {
  /** The chance of each value. */
  pmf: Record<string, number>;
}

export interface Amount extends Summary {
  dice: string;
}

export interface Notes {
  assumptions: string[];
  warnings: string[];
}

export interface Verdict {
  /** The grade in one word, such as "risky". */
  verdict: string;
  /** The same, qualified if it is uncertain. */
  verdict_text: string;
}

interface Risks {
  /** The chance that someone drops to 0 hit points or dies. */
  any_down: number;
  any_dead: number;
}

interface Winning extends Verdict, Risks {
  win: number;
  win_ci: Interval;
}

/** One thing that a creature could do next, with its side's odds after it. */
export interface RatedMove {
  who: string;
  /** The name of an action, or "attack", or "end the turn". */
  action: string;
  slot: number | null;
  targets: string[];
  win: number;
  win_ci: Interval;
  any_dead: number;
}

export interface SideResult extends Winning {
  /** For a side that plays its best: its first choice, and the chance that a fight comes to it. */
  opening?: RatedMove[];
  opening_chance?: number;
  name: string;
  all_dead: number;
  /** Someone stays dead once the survivors have revived whom they can; null if none of it can. */
  any_dead_after_revival: number | null;
  /** For those with a level, if the side also has some with none. */
  character_down?: number | null;
  character_dead?: number | null;
  days_to_mend: number | null;
  /** The chance of having won by the end of round i + 1. */
  win_by_round: number[];
}

export interface CreatureResult {
  name: string;
  side: string;
  count: number;
  /** The dice, if `count` is rolled for each fight. `count` is then the most that they can give. */
  appearing?: string;
  /** For the summoned, the mean number that come. `count` is then the most that can. */
  summoned?: number;
  standing: number;
  down: number;
  dead: number;
  fled: number;
  dies: number;
  bleeding: number;
  injured: number;
  unconscious: number;
  dealt: number;
  taken: number;
  healed: number;
  levels_lost?: number;
  spent: { name: string; kind: string; mean: number }[];
  hp_left: number | null;
}

/** How the fifth edition's two Dungeon Master's Guides rate the encounter. */
export interface XpBudget {
  xp: number;
  2014: { rating: string } & Record<"adjusted_xp" | "easy" | "medium" | "hard" | "deadly", number>;
  2024: { rating: string } & Record<"low" | "moderate" | "high", number>;
}

export interface FightResult extends Verdict, Notes {
  name: string;
  method: string;
  /** Both are null for exact odds. */
  trials: number | null;
  seed: number | null;
  interrupted: boolean;
  /** Why the verdict is uncertain. */
  caveats: string[];
  xp_budget: XpBudget | null;
  draw: number;
  /** Parts of `draw`. */
  early_draws: Record<"out_of_reach" | "stand_off" | "truce", number>;
  sides: SideResult[];
  creatures: CreatureResult[];
  rounds: Distribution;
  /** The mean times in a fight that the rules of each name fire. */
  rules_fired: { name: string; mean: number }[];
  /** The party's odds with one assumption changed, for each that applies. */
  rests_on: (Verdict & {
    name: "foes_sharp" | "party_not_sharp" | "areas_catch_fewer" | "open_air";
    win: number;
    any_down: number;
    any_dead: number;
    trials: number | null;
  })[];
  /** How far the choice of targets can move a side's chance. */
  targeting: { side: string; low: number; high: number; trials: number | null } | null;
  /** For exact odds: a side's chance if it strikes first, and if last. */
  first_strike?: { side: string; first: number; last: number; edge: number } | null;
  rules: RuleValues;
}

export interface ReplayResult {
  seed: number;
  fight: number;
  events: { event: string; [key: string]: unknown }[];
  [key: string]: unknown;
}

export interface AttackInfo {
  name: string;
  count: number;
  /** Such as "3/2", if it is not made as often in every round. */
  rate?: string;
  bonus: number | null;
  /** A fixed chance to hit, in place of a bonus. */
  hit: number | null;
  advantage: boolean;
  disadvantage: boolean;
  damage: Amount | null;
  magical: boolean;
  type: string | null;
  /** Its other fields are as in a file. */
  [field: string]: unknown;
}

/** A creature as it was understood. */
export interface CreatureInfo {
  name: string;
  side: string;
  count: number;
  /** The dice, if `count` is rolled for each fight. `count` is then the most that they can give. */
  appearing?: Amount;
  /** It is absent until an action brings it. */
  summoned?: true;
  level: number;
  /** Ascending. */
  ac: number;
  hp: Amount;
  hp_now: number | null;
  hd: Amount | null;
  class: string | null;
  select: string | null;
  morale: number | null;
  hidden: string;
  initiative: number;
  prefers: string[];
  target: string;
  attacks: AttackInfo[];
  actions: { name: string; spell_level?: number; [field: string]: unknown }[];
  attacks_per_round: number;
  /** The mean, if every attack hits and every save fails. */
  damage_per_round: number;
  edition: string | null;
  challenge: number | null;
  xp: number | null;
  gear: string | null;
  unmodelled: string[];
  /** Its other fields are as in a file. */
  [field: string]: unknown;
}

export interface ShowResult extends Notes {
  name: string;
  rules: RuleValues;
  sides: { name: string; count: number; surprised: number }[];
  creatures: CreatureInfo[];
  /** The battlefield's fields are as in a file. */
  [field: string]: unknown;
}

export interface MonsterResult {
  creatures: CreatureInfo[];
  skipped: { name: string; error: string }[];
  warnings: string[];
  /** The attribution that the built-in fifth-edition monsters need, if any is among them. */
  credit: string | null;
}

/** `creatures` are those that the library now has, and `paths` has the file of each. */
export type ImportResult = Omit<MonsterResult, "credit"> & { paths: string[] } & Record<
    "added" | "replaced" | "same" | "kept" | "repeated" | "nameless",
    number
  >;

/** `road` is a leg's own damage, and `exhaustion` is pressing on while spent. */
export type CauseOfDeath =
  "fight" | "road" | "fall" | "frost" | "thirst" | "hunger" | "sickness" | "exhaustion";

export interface TravellerResult {
  name: string;
  count: number;
  arrives: number;
  dies: number;
  harmed: number;
  broken: number;
  frozen: number;
  dies_of: Record<CauseOfDeath, number>;
  damage: Summary;
  xp: Summary;
  levels: Distribution;
  if_it_arrives: Record<"damage" | "xp" | "levels", number | null> | null;
  hp_by_day: (number | null)[];
  alive_by_day: number[];
  hp_by_leg: (number | null)[];
}

export interface LegResult {
  number: number;
  name: string;
  kind: string;
  reached: number;
  days: number | null;
  damage: number | null;
  any_dead: number | null;
  deaths: number | null;
  stranded: number | null;
  turned_back: number | null;
  unwon: number | null;
}

export interface JourneyResult extends Verdict, Risks, Notes {
  name: string;
  trials: number;
  seed: number;
  interrupted: boolean;
  caveats: string[];
  all_arrive: number;
  all_arrive_ci: Interval;
  any_arrive: number;
  all_dead: number;
  stranded: number;
  turned_back: number;
  /** The mean number in a journey. */
  deaths: Record<CauseOfDeath, number>;
  any_sick: number;
  any_hungry: number;
  any_thirsty: number;
  /** Days of food for each traveller; null if nobody ever arrives. */
  food_foraged: number | null;
  food_bought: number | null;
  unwon: number;
  days: Distribution | null;
  camp_days: number | null;
  under_way: number[];
  creatures: TravellerResult[];
  legs: LegResult[];
  deadliest_leg: number | null;
  rules: RuleValues;
}

/** What a study measures beside `win`, for a fight and for a journey. */
type FightMeasure = "draw" | "rounds";
type JourneyMeasure =
  "all_arrive" | "any_arrive" | "stranded" | "turned_back" | "days" | "damage" | "xp";
type Measures = Partial<Record<FightMeasure | JourneyMeasure | "all_dead", number | null>>;
type Measure = keyof Measures | keyof Risks;

export interface Scenario extends Winning, Measures, Notes {
  name: string;
  caveats: string[];
}

export interface Variant
  extends
    Scenario,
    Partial<Record<`${Measure}_delta`, number | null>>,
    Partial<Record<`${Measure}_delta_ci`, Interval | null>> {
  changes: string | null;
  /** The change in `win` from the baseline. */
  delta: number;
  delta_ci: Interval;
  /** Whether that may be chance alone. */
  noise: boolean;
}

interface Study {
  side: string;
  seed: number;
  interrupted: boolean;
}

export interface CompareResult extends Study {
  trials: number;
  baseline: Scenario;
  variants: Variant[];
  /** For `tactics`: what the search found, if that does better than the baseline. */
  best?:
    | (Record<"name" | "words" | "fields" | "changes", string> & Record<"win" | "delta", number>)
    | null;
  untried: unknown[];
  rules: RuleValues;
}

export interface SweepPoint extends Winning, Measures {
  /** One for each of the sweep's `fields`. */
  values: (number | string)[];
  trials: number;
}

export interface SweepResult extends Study, Notes {
  name: string;
  fields: { path: string; sign: string; values: (number | string)[] }[];
  points: SweepPoint[];
  caveats: string[];
  rules: RuleValues;
}

export interface BalancePoint extends Winning, Measures {
  value: number | string;
  trials: number;
}

/** Its own `value` and chances are those nearest to the target. */
export interface BalanceResult extends Study, BalancePoint, Notes {
  path: string;
  target: number;
  /** If not, `value` is no answer. */
  reached: boolean;
  /** Whether `value` lies outside the range that was given. */
  widened: boolean;
  /** The next value on the other side of the target, if there is one. */
  other_side: BalancePoint | null;
  fights: number;
  tried: BalancePoint[];
  caveats: string[];
}

export interface SuggestedGroup extends Winning, Measures {
  /** Such as "1 ogre and 4 goblins". */
  name: string;
  /** As the option `foes` takes them. */
  foes: string;
  creatures: { name: string; count: number }[];
  trials: number;
  caveats: string[];
  /** Its chances, in words. */
  odds: string;
  command: string;
}

export type DocumentValue = string | DocumentValue[] | { [key: string]: DocumentValue };

/** It sets what is at the path to `value`, or gives its key another `name`, or else removes it. */
export interface DocumentEdit {
  path: (string | number)[];
  value?: DocumentValue;
  name?: string;
}

export interface Proposal extends SuggestedGroup {
  /** What puts these foes into the encounter, in order. There are none for a party alone. */
  edits: DocumentEdit[];
}

export interface SuggestResult extends Study {
  wanted: string;
  edition: string;
  /** How the search went, in words. */
  answer: string;
  proposals: Proposal[];
  /** If there is no proposal, the groups that missed by least. */
  nearest: SuggestedGroup[];
  groups_tried: number;
  fights: number;
}

export interface Die {
  sides: number;
  shown: number;
  value: number;
  kept: boolean;
  rerolled?: boolean;
  exploded?: boolean;
  counted?: boolean;
  label?: string;
}

export interface RollResult {
  expression: string;
  seed: number;
  /** How each modifier was read. */
  read_as: string[];
  rolls: { total: number; dice: Die[] }[];
}

export interface DistResult {
  dists: (Distribution & {
    name: string;
    read_as: string[];
    percentiles: Record<string, number>;
    at_least?: number;
    at_least_is_a_bound?: boolean;
  })[];
}

type StunChances = Record<"killed" | "stunned" | "unshaken" | "double_tapped", number>;

export interface AttritionResult {
  /** Null if the attack can never kill. */
  attacks_to_kill: Distribution | null;
  stun: (StunChances & { by_hp: (StunChances & { hp: number })[] }) | null;
  after: {
    attacks: number;
    survive: number;
    survive_by_hp: Record<string, number>;
    left_by_hp: Record<string, number>;
    damage: Distribution;
  }[];
}

export interface KillTableResult {
  method: string;
  survived: number;
  tables: {
    name: string;
    dice: string;
    rows: { damage: number; chance: number; percent: number }[];
  }[];
}

export interface BodyResult {
  hp: number;
  bu: number;
  rows: { most_hp: number; least_hp: number | null; bu: number; condition: string }[];
}

export interface Individual {
  hp: number;
  hp_now: number;
  bu: number | null;
  /** How it looks. */
  cue: string;
  parleys: boolean;
  role: string | null;
}

export interface MusterResult extends Notes {
  name: string;
  dice: string;
  select: string | null;
  seed: number;
  hp: Distribution;
  population: Distribution;
  parley: number;
  creatures: Individual[];
  /** The same creatures as a few entries for a side, each in YAML. */
  entries: string[];
  /** Whether they were given arms, or are monsters that have their own. */
  armed: boolean;
  kind: { ac: number; damage: string | null; morale: number | null };
  roles: ({ name: string; select: string; posted: number; fit: number } & Record<
    "min" | "max" | "mean",
    number | null
  >)[];
}

export interface PlayCreature extends Condition {
  name: string;
  side: string;
  status: "standing" | "down" | "dead" | "fled";
  /** Both are null if its hit points are hidden. */
  hp: number | null;
  max_hp: number | null;
  taken: number;
  cue: string;
  hidden: string;
  level: number;
  conscious: boolean;
  stunned: boolean;
  bleeding: number;
  injury: number;
  bu: number | null;
  condition: string | null;
  troubles: string;
  xp: number;
  xp_total: number;
  can_level: boolean;
  /** Its total, or under side initiative its side's. */
  initiative: number | null;
  delaying: boolean;
  /** The trigger of the action that it holds, which may be "". */
  readied: string | null;
  dice_spent: number;
  summoned: boolean;
  /** Feet in the air. */
  height: number;
  /** The counters of house rules, if there are any. */
  counters?: Record<string, number>;
  notes: { text: string; rounds: number | null }[];
  /** Each action, with `usable`, and each pool, with `slot`. The numbers are null if it is at will. */
  resources: {
    name: string;
    left: number | null;
    size: number | null;
    usable?: boolean;
    slot?: number;
  }[];
  /** Its place on the field, and its effects. */
  [key: string]: unknown;
}

/** What a creature of a `PlayResult` and of a `Table` both have. */
export interface Condition {
  /** Null while it is hidden. It then lies between the next two, which are null for no bound. */
  ac: number | null;
  ac_low: number | null;
  ac_high: number | null;
  /** Such as "14", "12 to 15" or "?". */
  ac_text: string;
  exhaustion: number;
  /** The spell that it concentrates on. */
  concentrating: string | null;
}

/** A die that the player is asked for. */
export interface DieDetails {
  /** All of it in words: "d20 for the attack by Mira on Orc 1 (scorching ray), 2 of 3". */
  text: string;
  low: number;
  high: number;
  /** Such as "d20" or "2d6". */
  dice: string;
  number: number;
  count: number;
  /** Such as "attack", "damage", "save" or "initiative". */
  purpose: string | null;
  who: string | null;
  against: string | null;
  /** The attack, action or effect. */
  with: string | null;
}

/** A line of `hitdice play --json`. */
export interface PlayResult {
  ok: boolean;
  error: string | null;
  /** The narration. */
  told: string;
  /** The die that the command waits for. */
  die?: DieDetails;
  /** The latest check of hidden hit points. */
  check: { chance: number; percent: number; roll: number } | null;
  odds: FightResult | null;
  advice: RatedMove[] | null;
  creatures: PlayCreature[];
  light: "bright" | "dim" | "dark" | "sunlight" | null;
  day: number;
  /** What each of the party has; null until it has travelled in the wilds. */
  food_days: number | null;
  water_days: number | null;
  round: number;
  turn: string | null;
  /** The names of those who stand, in the order of turns. */
  order: string[];
  segment: number | null;
  halt: string | null;
}
