// Where imported characters can go: a party of the library, a side of the encounter, or the journey.
import type { Draft } from "../../document/draft";
import { append, set, type Edit } from "../../document/edits";
import { pinGuessedEditions } from "../../document/expand-names";
import { nodeAt, type Outline, type Path } from "../../document/outline";
import { sidesOf } from "../../fight/sides";
import { draft as fight } from "../../fight/state";
import { draft as journey } from "../../journey/state";
import { draftOf } from "../../library/drafts";
import { itemOf, itemsOf, latestFirst } from "../../library/items";
import { newItem, openItem } from "../../library/open";
import { groupAt, membersOf, type Group } from "../../party/group";
import { subject, view } from "../../store/route";
import { isSame } from "../changes";
import type { Imported } from "./read";

export interface Place {
  /** A party's is its id. */
  key: string;
  label: string;
  /** Makes it, if it is new. */
  open: () => Promise<Draft>;
  group: (outline: Outline) => Group;
}

const members = ({ root }: Outline): Group => membersOf(root);

const ofParty = (id: string): Place => ({
  key: id,
  label: itemOf(id)?.name ?? id,
  async open() {
    if (!["fight", "journey"].includes(view.peek())) await openItem(id);
    return draftOf(id);
  },
  group: members,
});

/** A group that refers to a party stands for that party. */
function ofGroup(draft: Draft, path: Path, label: string): Place {
  const { include = "" } = groupAt(draft.outline.value.root, path);
  if (itemOf(include)) return ofParty(include);
  return { key: label, label, open: async () => draft, group: ({ root }) => groupAt(root, path) };
}

const NEW_PARTY: Place = {
  key: "new",
  label: "(start another party)",
  open: () => newItem("party").then(() => draftOf(subject.peek())),
  group: members,
};

/** The likeliest first, which is what is in sight. */
export function places(): Place[] {
  const inSight =
    view.value === "fight"
      ? sidesOf(fight.outline.value).map(({ path, name }) =>
          ofGroup(fight, path, `${name}, in this encounter`),
        )
      : view.value === "journey"
        ? [ofGroup(journey, ["party"], "The travellers")]
        : itemOf(subject.value)?.kind === "party"
          ? [ofParty(subject.value)]
          : [];
  const parties = itemsOf("party")
    .toSorted(latestFirst)
    .map(({ id }) => ofParty(id));
  const all = [...inSight, NEW_PARTY, ...parties];
  return all.filter(({ key }, i) => all.findIndex((each) => each.key === key) === i);
}

const namesake = (outline: Outline, { group }: Place, { creature }: Imported): Path | undefined =>
  group(outline).entries.find((path) =>
    isSame(nodeAt(outline.root, [...path, "name"])?.text ?? "", creature.name),
  );

/** A sheet that is exported again takes the place of the earlier one. Resolves to those that did. */
export async function addTo(place: Place, all: Imported[]): Promise<Imported[]> {
  const draft = await place.open();
  await draft.settled();
  const earlier = all.map((each) => namesake(draft.outline.peek(), place, each));
  const edits = all.map(({ source, block }, i): Edit => {
    const path = earlier[i];
    return path
      ? set(path, source)
      : (outline) => append(place.group(outline).list, source, block)(outline);
  });
  await draft.edit(pinGuessedEditions, ...edits);
  return all.filter((_, i) => earlier[i]);
}
