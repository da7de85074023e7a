// The pinned encounter beside the present one. Each shows the same figures as its own report.
import { Pin, PinOff, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { includedBy } from "../engine/files";
import { changeItem, itemOf } from "../library/items";
import { Button } from "../parts/controls";
import { Caveats, ResultPanel } from "../parts/result";
import { draft } from "./state";
import { Verdict } from "./verdict";
import { usePreview, type Odds, type Preview } from "./preview";

const { baseline } = draft;

const partyOf = (odds: Odds): Odds["result"]["sides"][0] | undefined =>
  odds.result.sides[odds.party];

/** The difference in percentage points between the rounded figures. */
function changeOf(before: Odds, now: Odds): string {
  const [a, b] = [partyOf(before), partyOf(now)];
  if (!a || !b || (a.name !== b.name && before.party !== now.party)) return "";
  const points = (odds: Odds, win: number): number =>
    /^[\d.]+%$/.test(odds.chance) ? parseFloat(odds.chance) : 100 * win;
  const decimals = before.stage === "exact" && now.stage === "exact" ? 2 : 1;
  const change = points(now, b.win) - points(before, a.win);
  const size = Math.abs(change).toFixed(decimals);
  if (!Number(size)) return "0";
  const noise = 50 * Math.hypot(...[a, b].map(({ win_ci: [low, high] }) => high - low));
  const margin = noise ? ` ±${Math.max(0.1, noise).toFixed(1)}` : "";
  return `${change < 0 ? "−" : "+"}${size}${margin}`;
}

export function Difference(props: {
  before: Odds;
  now: Odds;
  labels?: [string, string];
}): JSX.Element {
  const { before, now, labels = ["Baseline", "Now"] } = props;
  const alike = partyOf(before)?.name === partyOf(now)?.name;
  const row = (label: string, odds: Odds, change = ""): JSX.Element => (
    <tr>
      <th scope="row">
        {alike ? label : `${label}: ${partyOf(odds)?.name}`} <Verdict odds={odds} />
      </th>
      <td class="r">{odds.chance}</td>
      <td class="r change">{change}</td>
      <td class="r">{odds.down}</td>
      <td class="r">{odds.death}</td>
    </tr>
  );
  return (
    <div class="report">
      <div class="variants table" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <td />
              {["wins", "change", "drops to 0", "a death"].map((heading) => (
                <th scope="col" class="r">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {row(labels[0], before)}
            {row(labels[1], now, changeOf(before, now))}
          </tbody>
        </table>
      </div>
      <Caveats caveats={[...new Set([...before.result.caveats, ...now.result.caveats])]} />
    </div>
  );
}

function Pinned({ preview }: { preview: Preview }): JSX.Element {
  const files = draft.item.value?.baselineFiles;
  const pinned = usePreview(baseline.value, files);
  const changed = Object.entries(files ?? {}).flatMap(([id, text]) => {
    const item = itemOf(id);
    return item && item.text !== text ? `“${item.name}”` : [];
  });
  const sameText = baseline.value === draft.text.value;
  const same = sameText && !changed.length;
  const [before, now] = [pinned.odds, preview.odds];
  return (
    <section class="card baseline" aria-label="Against the baseline">
      <div class="toolbar">
        <h2>Against the baseline</h2>
        <div class="row">
          {!sameText && (
            <Button label="Go back" icon={Undo2} look="quiet" onClick={() => draft.goBack()} />
          )}
          <Button label="Unpin" icon={PinOff} look="quiet" onClick={() => draft.pin("")} />
        </div>
      </div>
      {same && <p class="faint">Pinned. Change anything, and the difference shows here.</p>}
      {!same && !preview.problem && (
        <ResultPanel of={{ ...pinned, busy: pinned.busy || !preview.fresh }}>
          {before && now && <Difference before={before} now={now} />}
          {before && now && before.result.name !== now.result.name && (
            <p class="faint hint">The baseline is “{before.result.name}”.</p>
          )}
          {changed.length > 0 && (
            <p class="faint hint">
              The baseline has {changed.join(" and ")} as when it was pinned. Go back does not undo
              what has changed there.
            </p>
          )}
        </ResultPanel>
      )}
    </section>
  );
}

/** A party is edited in the same form as its encounter, so it is pinned too. */
async function pin(): Promise<void> {
  const text = await draft.settled();
  draft.pin(text);
  const item = draft.item.peek();
  if (item) changeItem(item.id, { baselineFiles: includedBy(text) });
}

export function Baseline({ preview }: { preview: Preview }): JSX.Element {
  if (baseline.value) return <Pinned key={baseline.value} preview={preview} />;
  return (
    <div class="row">
      <Button label="Pin as baseline" icon={Pin} disabled={!!preview.problem} onClick={pin} />
      <span class="faint hint">to see what each change is worth</span>
    </div>
  );
}
