// A character's name, edition, species and classes.
import type { CharacterSheet, SheetClass } from "hitdice";
import { Plus, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { textAt } from "../forms/values";
import { Button } from "../parts/controls";
import {
  all,
  changed,
  drop,
  has,
  highestLevel,
  setClasses,
  setSubclasses,
  typeIn,
  type Change,
  type Taken,
} from "./changes";
import { Choose, Figure, sorted, type Props } from "./controls";

const OLD = "classic";
const EDITIONS: Record<string, string> = {
  2014: "5e (2014)",
  2024: "5e (2024)",
  [OLD]: "old school",
};

export const isOld = (sheet: CharacterSheet): boolean => sheet.edition === OLD;

/** What one game writes in another way than the other, or not at all. */
const OF_ONE_GAME = [
  ...["subclass", "species", "feats", "style", "features", "without", "masteries", "homebrew"],
  ...["weapons", "items", "spells", "slots", "saves", "spell_dc", "spell_bonus", "spell_mod"],
  ...["from_a_sheet", "edition"],
];

/** Once it is in the other game, it needs one of that game's classes. */
const fitToGame: Change = (sheet, path) => {
  const [first] = sheet.classes;
  const known = first && first.name in sheet.class_names;
  const name = known ? first.name : (Object.keys(sheet.class_names)[0] ?? "");
  const level = Math.min(first?.level ?? 1, sheet.class_names[name] ?? 1);
  return setClasses([{ name, level, subclass: null }])(sheet, path);
};

function setEdition({ say }: Props, edition: string): Change {
  return (sheet, path) => {
    if (isOld(sheet) === (edition === OLD)) return setClasses(sheet.classes, edition)(sheet, path);
    const lost = OF_ONE_GAME.filter((key) => has(sheet, key));
    const words = lost.join(", ").replaceAll("_", " ");
    if (words) say(`These do not carry over to the other game: ${words}. Undo brings them back.`);
    const moved = all(drop(...OF_ONE_GAME), setClasses(sheet.classes.slice(0, 1), edition));
    return [...moved(sheet, path), changed(path, fitToGame)];
  };
}

const NONE = "none";

function subclassesOf(classes: Taken[], others: string[]): Change {
  return setSubclasses([...classes.flatMap(({ subclass }) => subclass ?? []), ...others]);
}

/** With no `fields`, the class is taken away. A subclass goes with its class. */
const changeClass =
  (index: number, fields?: Partial<Taken>): Change =>
  (sheet, path) => {
    const classes = sheet.classes.flatMap((each, i): Taken[] => {
      if (i !== index || !fields) return i === index ? [] : [each];
      const level = Math.min(each.level, sheet.class_names[fields.name ?? ""] ?? each.level);
      return [{ ...each, level, ...fields }];
    });
    const line = setClasses(classes);
    const change = fields?.level ? line : all(line, subclassesOf(classes, sheet.other_subclasses));
    return change(sheet, path);
  };

const chooseSubclass =
  (index: number, name: string): Change =>
  (sheet, path) => {
    const subclass = name && name !== NONE ? name : null;
    const classes = sheet.classes.map((each, i) => (i === index ? { ...each, subclass } : each));
    // With one class, a name that is not known can only have been this one's.
    const others = classes.length > 1 ? sheet.other_subclasses.filter((each) => each !== NONE) : [];
    const none =
      name === NONE || (!!name && classes.length > 1 && sheet.other_subclasses.includes(NONE));
    return subclassesOf(classes, none ? [...others, NONE] : others)(sheet, path);
  };

const anotherClass: Change = (sheet, path) => {
  const taken = sheet.classes.map(({ name }) => name);
  const name = Object.keys(sheet.class_names).find((each) => !taken.includes(each));
  const added = name ? [{ name, level: 1, subclass: null }] : [];
  return setClasses([...sheet.classes, ...added])(sheet, path);
};

function ClassRow({ sheet, change, taken, index }: Props & { taken: SheetClass; index: number }) {
  const numbered = (label: string): string => (index ? `${label} ${index + 1}` : label);
  const others = sheet.classes.filter((each) => each !== taken).map(({ name }) => name);
  const unknown = sheet.classes.length === 1 ? sheet.other_subclasses[0] : undefined;
  const none = sheet.other_subclasses.includes(NONE) ? NONE : "";
  return (
    <div class="fields">
      <Choose
        label={numbered("Class")}
        value={taken.name}
        choices={Object.keys(sheet.class_names).filter((name) => !others.includes(name))}
        onChange={(name) => change(changeClass(index, { name, subclass: null }))}
      />
      <Choose
        class="narrow"
        label={numbered("Level")}
        value={`${taken.level}`}
        choices={Array.from({ length: highestLevel(sheet, taken) }, (_, i) => `${i + 1}`)}
        onChange={(level) => change(changeClass(index, { level: Number(level) }))}
      />
      {taken.subclasses.length > 0 && (
        <Choose
          label={numbered("Subclass")}
          value={taken.subclass ?? unknown ?? none}
          usual={
            taken.usual_subclass ??
            (taken.subclass && !has(sheet, "from_a_sheet") ? "the usual" : "none")
          }
          choices={[...taken.subclasses, [NONE, "none, or another"]]}
          onChange={(name) => change(chooseSubclass(index, name))}
        />
      )}
      {others.length > 0 && (
        <Button
          label={`Remove the class ${taken.name}`}
          icon={Trash2}
          look="icon"
          onClick={() => change(changeClass(index))}
        />
      )}
    </div>
  );
}

export function Species(
  props: Pick<Props, "sheet" | "change"> & { ariaLabel?: string },
): JSX.Element {
  const { sheet, change, ariaLabel } = props;
  const speciesKey = has(sheet, "race") ? "race" : "species";
  return (
    <Choose
      label="Species"
      ariaLabel={ariaLabel}
      value={sheet.species ?? textAt(sheet.record, speciesKey)}
      usual="none"
      choices={sorted(sheet.species_names)}
      onChange={(name) => change(typeIn(speciesKey, name))}
    />
  );
}

export function Who(props: Props): JSX.Element {
  const { sheet, change } = props;
  const hasRoom = sheet.classes.every((each) => each.level < highestLevel(sheet, each));
  return (
    <section aria-label="Who">
      <div class="fields">
        <Figure
          {...props}
          class="wide"
          name="name"
          label="Name"
          usual={sheet.figures?.creature.name}
        />
        <Choose
          label="Edition"
          value={sheet.edition}
          choices={sheet.editions.map((each) => [each, EDITIONS[each] ?? each] as const)}
          onChange={(edition) => change(setEdition(props, edition))}
        />
        {sheet.species_names.length > 0 && <Species {...{ sheet, change }} />}
      </div>
      {sheet.classes.map((taken, index) => (
        <ClassRow key={index} {...props} taken={taken} index={index} />
      ))}
      {!isOld(sheet) && hasRoom && (
        <div class="row">
          <Button
            label="Another class"
            icon={Plus}
            look="quiet"
            onClick={() => change(anotherClass)}
          />
        </div>
      )}
    </section>
  );
}
