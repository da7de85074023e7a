// Opens the files that were dropped or chosen together.
import { importBestiaries } from "../bestiary/import-dialog";
import { identification, openFile, openIdentified, view } from "./route";

/** Bestiaries are imported together, as one may need another. One alone, in a view where a
 * creature may be wanted just once, is shown to pick from. */
export async function openFiles(files: File[]): Promise<void> {
  if (files[0] && files.length === 1 && view.peek() !== "library") return openFile(files[0]);
  const rest: File[] = [];
  for (const file of files) {
    const answer = await identification(file);
    if (answer.problem || answer.value.kind === "monsters") rest.push(file);
    else await openIdentified(answer.value, file.name);
  }
  if (rest.length) await importBestiaries(rest);
}
