// The list of the campaigns that are not on the table.
import { Download, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../../parts/controls";
import type { Campaign } from "../../store/database";
import { notify } from "../../store/notice";
import {
  binCampaign,
  campaigns,
  exportJournal,
  journalOf,
  listCampaigns,
  nameOf,
  onTheTable,
  resume,
} from "./campaigns";
import { closeDialog } from "../open-dialog";

function SavedItem({ campaign }: { campaign: Campaign }): JSX.Element {
  const name = nameOf(campaign);
  const time = new Date(campaign.time);
  return (
    <li>
      <button type="button" onClick={() => (closeDialog(), resume(campaign))}>
        <span>{name}</span>{" "}
        <small>{time.toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}</small>
      </button>
      <Button
        label={`Export ${name}`}
        icon={Download}
        look="icon"
        onClick={() => journalOf(campaign).then((journal) => journal && exportJournal(journal))}
      />
      <Button
        label={`Delete ${name}`}
        icon={Trash2}
        look="icon"
        onClick={async () => (await binCampaign(campaign)) && notify("It is in the Library’s bin.")}
      />
    </li>
  );
}

export function Earlier(): JSX.Element | null {
  useEffect(() => void listCampaigns(), []);
  const earlier = campaigns.value.filter(({ id, binned }) => !binned && id !== onTheTable.value);
  if (!earlier.length) return null;
  return (
    <>
      <h3>Earlier</h3>
      <ul class="earlier stack close">
        {earlier.map((each) => (
          <SavedItem key={each.id} campaign={each} />
        ))}
      </ul>
    </>
  );
}
