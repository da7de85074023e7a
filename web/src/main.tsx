// Starts the page.
import "./style/theme.css";
import "./style/shell.css";
import "./style/controls.css";
import "./style/report.css";
import "./style/editor.css";

import { render } from "preact";
import { App } from "./app";
import { draft as fight } from "./fight/state";
import { askOnFirstVisit } from "./game/choose";
import { draft as journey } from "./journey/state";
import { migrate } from "./library/migrate";
import { loadLibrary } from "./library/storage";
import { guardDoubleTaps } from "./parts/double-tap";
import { keepOffline } from "./store/offline";
import { openFiles } from "./store/open-files";
import { startRouting } from "./store/route";

addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
// Ahead of the editor, which would paste the file's text where the pointer is.
addEventListener(
  "drop",
  async (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length) return;
    event.preventDefault();
    event.stopPropagation();
    await openFiles(files);
  },
  { capture: true },
);

guardDoubleTaps();
keepOffline();
void loadLibrary(() => migrate([fight, journey])).then(() => {
  void askOnFirstVisit();
  startRouting();
  render(<App />, document.getElementById("app") ?? document.body);
});
