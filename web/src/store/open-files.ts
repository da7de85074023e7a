// Opens the files that were dropped or chosen together.
import { importBestiaries } from "../bestiary/import-dialog";
import { takeSheets } from "../sheet/dialog";
import { identification, openFile, openIdentified, view } from "./route";

/** Bestiaries are imported together, as one may need another. One alone, in a view where a
 * creature may be wanted just once, is shown to pick from. */
export async function openFiles(files: File[]): Promise<void> {
  const rest: File[] = [];
  for (const file of files) {
    const answer = await identification(file);
    if (answer.problem) rest.push(file);
    else if (answer.value.kind !== "monsters") await openIdentified(answer.value, file.name);
    else if (!(await takeSheets(answer.value, file.name))) rest.push(file);
  }
  if (rest[0] && files.length === 1 && view.peek() !== "library") await openFile(rest[0]);
  else if (rest.length) await importBestiaries(rest);
}
