// The frame of the page: navigation, theme, notices and the current view.
import {
  Dices,
  LibraryBig,
  ListOrdered,
  Route,
  SunMoon,
  Swords,
  Users,
  X,
  type LucideIcon,
} from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { RestoreDialog } from "./backup/dialog";
import { ImportDialog } from "./bestiary/import-dialog";
import { DiceView } from "./dice/view";
import { FightView } from "./fight/view";
import { GameButton } from "./game/choose";
import { JourneyView } from "./journey/view";
import { LibraryView } from "./library/view";
import { Button } from "./parts/controls";
import { OpenSheet } from "./sheet/dialog";
import { notice } from "./store/notice";
import { view, VIEWS, type View } from "./store/route";
import { stored, unsaved } from "./store/stored";
import { TableView } from "./table/view";
import { TribeView } from "./tribe/view";

const views: Record<View, [string, LucideIcon, () => JSX.Element]> = {
  library: ["Library", LibraryBig, LibraryView],
  fight: ["Fight", Swords, FightView],
  table: ["Table", ListOrdered, TableView],
  dice: ["Dice", Dices, DiceView],
  tribe: ["Tribe", Users, TribeView],
  journey: ["Journey", Route, JourneyView],
};

/** Blank follows the device. */
const theme = stored<string>("theme", "");
theme.subscribe((value) => (document.documentElement.dataset.theme = value));

function switchTheme(): void {
  const device = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (theme.value || device) === "dark" ? "light" : "dark";
  theme.value = next === device ? "" : next;
}

function Header(): JSX.Element {
  return (
    <header class="masthead">
      <span class="brand">
        <svg viewBox="0 0 24 24" aria-hidden>
          <path d="M12 1l9.5 5.5v11L12 23l-9.5-5.5v-11z" />
          <path class="face" d="M12 6l5.5 10h-11z" />
        </svg>
        hitdice
      </span>
      <nav aria-label="Views">
        {VIEWS.map((each) => {
          const [name, Icon] = views[each];
          return (
            <a href={`#${each}`} aria-current={each === view.value ? "page" : undefined}>
              <Icon size={20} aria-hidden />
              {name}
            </a>
          );
        })}
      </nav>
      <GameButton />
      <Button label="Light or dark" icon={SunMoon} look="icon" onClick={switchTheme} />
    </header>
  );
}

function Notices(): JSX.Element {
  const shown = notice.value;
  return (
    <div class="notices" role="status">
      {shown && (
        <div class={shown.bad ? "notice bad" : "notice"}>
          <p>{shown.text}</p>
          <Button label="Dismiss" icon={X} look="icon" onClick={() => (notice.value = null)} />
        </div>
      )}
    </div>
  );
}

function Current(): JSX.Element {
  const [name, , Shown] = views[view.value];
  const [error] = useErrorBoundary() as [unknown, unknown];
  useEffect(() => {
    document.title = `${name} · hitdice`;
    scrollTo(0, 0);
  }, []);
  if (!error) return <Shown />;
  return (
    <p class="callout bad" role="alert">
      This view has failed ({String(error)}). What was stored is safe; reload the page.
    </p>
  );
}

export function App(): JSX.Element {
  return (
    <>
      <Header />
      {unsaved.value.size > 0 && (
        <p class="alarm" role="alert">
          <b>This browser is not storing your work.</b> It will be lost when the page closes, so
          save or export it as a file.
        </p>
      )}
      <main class={view.value}>
        <Current key={view.value} />
      </main>
      <footer>
        Everything is worked out on this device. Fifth-edition monsters and spells are from the SRD
        5.1 by Wizards of the Coast LLC, under CC BY 4.0.
      </footer>
      <OpenSheet />
      <ImportDialog />
      <RestoreDialog />
      <Notices />
    </>
  );
}
