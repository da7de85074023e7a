// A button that downloads a result.
import { Download } from "lucide-preact";
import type { JSX } from "preact";
import type { Request } from "../engine/messages";
import { run } from "../engine/pool";
import { download, fileName } from "../store/files";
import { notify } from "../store/notice";
import { Button } from "./controls";
import { causeOf } from "./result";
import { namingField } from "./page-words";

const FORMS = {
  csv: { type: "text/csv", options: { csv: true } },
  yaml: { type: "application/yaml", options: { yaml: true } },
  html: { type: "text/html", options: { html: "report" } },
};

interface Props {
  label: string;
  title: string;
  form: keyof typeof FORMS;
  request: Request;
}

/** Saves what the command itself gives for the request in that form. */
export function SaveButton({ label, title, form, request }: Props): JSX.Element {
  const save = async (): Promise<void> => {
    const { type, options } = FORMS[form];
    const reply = await run({ ...request, options: { ...request.options, ...options } });
    if (reply.problem) notify(`Not saved: ${causeOf(namingField(reply.problem).message)}`, true);
    else download(fileName(title, form), reply.files.report ?? reply.out, type);
  };
  return <Button label={label} icon={Download} onClick={save} />;
}
