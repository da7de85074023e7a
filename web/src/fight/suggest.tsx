// Find me a fight: groups of monsters that give the party a wanted verdict.
import "./suggest.css";

import { signal } from "@preact/signals";
import type { Proposal, SuggestedGroup } from "hitdice";
import { BookPlus, Check, Search, Shuffle, X } from "lucide-preact";
import type { JSX } from "preact";
import { game } from "../game/game";
import { copyItem, freeName } from "../library/items";
import { Button, Form, Select, TextField, type Choice } from "../parts/controls";
import { Caveats, ResultPanel, Warnings } from "../parts/result";
import { notify } from "../store/notice";
import type { Preview } from "./preview";
import { draft } from "./state";
import {
  cancelSearch,
  currentSearch,
  moreIdeas,
  startSearch,
  textWith,
  takeAsFoes,
  type Search as Found,
} from "./suggest-search";
import { lookOf } from "./verdict";

const VERDICTS = ["trivial", "easy", "risky", "hard", "deadly"];
const TYPED = "typed";

const KINDS: Choice[] = [
  ["", "any"],
  ["aberration", "aberrations"],
  ["bandit", "bandits"],
  ["beast", "beasts"],
  ["construct", "constructs"],
  ["cultist", "cultists"],
  ["dragon", "dragons"],
  ["elemental", "elementals"],
  "fey",
  ["fiend", "fiends"],
  ["giant", "giants"],
  ["goblin", "goblins"],
  ["humanoid", "humanoids"],
  ["lycanthrope", "lycanthropes"],
  ["monstrosity", "monstrosities"],
  ["ooze", "oozes"],
  ["plant", "plants"],
  "undead",
  ["aquatic", "water creatures"],
  [TYPED, "a name or tag…"],
];

const NUMBERS: Choice[] = [
  ["", "any"],
  ["boss", "one boss"],
  ["few", "a few"],
  ["horde", "a horde"],
  ["leader", "a leader with followers"],
  [TYPED, "a count…"],
];

const wishes = signal({ verdict: "risky", kind: "", name: "", number: "", count: "3 to 5" });
const wish = (part: Partial<typeof wishes.value>): unknown =>
  (wishes.value = { ...wishes.value, ...part });

function WishForm({ preview }: { preview: Preview }): JSX.Element {
  const { verdict, kind, name, number, count } = wishes.value;
  const find = (): void =>
    startSearch({
      verdict,
      kind: kind === TYPED ? name.trim() : kind,
      number: number === TYPED ? count.trim() : number,
      // These rules belong to no edition.
      edition: preview.parsed?.rules.preset === "naive" ? game.value.edition : "",
    });
  return (
    <Form class="card stack" onSubmit={find}>
      <div class="fields">
        <Select
          label="Danger"
          value={verdict}
          choices={VERDICTS}
          onChange={(verdict) => wish({ verdict })}
        />
        <Select label="Kind" value={kind} choices={KINDS} onChange={(kind) => wish({ kind })} />
        <Select
          class="wide"
          label="Number"
          value={number}
          choices={NUMBERS}
          onChange={(number) => wish({ number })}
        />
        {kind === TYPED && (
          <TextField
            class="wide"
            label="Name or tag"
            placeholder="orc"
            value={name}
            onChange={(name) => wish({ name })}
          />
        )}
        {number === TYPED && (
          <TextField label="How many" value={count} onChange={(count) => wish({ count })} />
        )}
      </div>
      <div class="row">
        <Button label="Find me a fight" icon={Search} look="primary" />
      </div>
    </Form>
  );
}

function Odds({ group }: { group: SuggestedGroup }): JSX.Element {
  return (
    <>
      <div class="row">
        <h3>{group.name}</h3>
        <span class={`badge ${lookOf(group, VERDICTS.indexOf(group.verdict))}`}>
          {group.verdict_text}
        </span>
      </div>
      <p>{group.odds}</p>
      <Caveats caveats={group.caveats} />
    </>
  );
}

function ProposalCard({ search, group }: { search: Found; group: Proposal }): JSX.Element {
  const used = search.used?.foes === group.foes && search.used.text === draft.text.value;
  const keep = async (): Promise<void> => {
    const text = await textWith(search, group);
    const name = freeName("encounter", group.name);
    await copyItem({ kind: "encounter", name, text, ...draft.sampling.value }, name);
    notify(`“${name}” is in the Library.`);
  };
  const use = async (): Promise<void> => {
    await takeAsFoes(search, group);
    notify(`The foes are now ${group.name}. Undo brings back the others.`);
  };
  return (
    <li class="card" aria-label={group.name}>
      <Odds group={group} />
      <div class="row">
        <Button
          label={used ? "These are the foes" : "Use as the foes"}
          icon={Check}
          look={used ? "quiet" : undefined}
          onClick={() => used || use()}
        />
        <Button label="Keep as a new encounter" icon={BookPlus} look="quiet" onClick={keep} />
      </div>
    </li>
  );
}

function Findings({ search }: { search: Found }): JSX.Element {
  const { busy, proposals, latest, fresh } = search;
  const status = busy
    ? "Trying groups from the bestiary…"
    : !latest
      ? "Stopped."
      : search.round === 0 || !proposals.length
        ? latest.json.answer
        : fresh
          ? `${fresh} more, at the top.`
          : "Nothing new this time. Another kind or number may give more.";
  return (
    <ResultPanel of={search}>
      <div class="row search-status">
        <p role="status">{status}</p>
        {busy ? (
          <Button label="Cancel" icon={X} onClick={cancelSearch} />
        ) : (
          proposals.length > 0 && <Button label="More ideas" icon={Shuffle} onClick={moreIdeas} />
        )}
      </div>
      <Warnings of={latest} />
      <ul class="proposals">
        {proposals.map((group) => (
          <ProposalCard key={group.foes} search={search} group={group} />
        ))}
        {!proposals.length &&
          latest?.json.nearest.map((group) => (
            <li class="card" aria-label={group.name}>
              <Odds group={group} />
            </li>
          ))}
      </ul>
    </ResultPanel>
  );
}

export function FindAFight({ preview }: { preview: Preview }): JSX.Element {
  const search = currentSearch.value;
  return (
    <div class="stack">
      <WishForm preview={preview} />
      {search ? (
        <Findings search={search} />
      ) : (
        <p class="faint hint">
          Each group is tried against this encounter’s party, under its rules and on its ground.
        </p>
      )}
    </div>
  );
}
