// A button that downloads a result.
import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { runRequest, type Request } from "../engine/run";
import { download, fileName } from "../store/files";
import { notify } from "../store/notice";
import { Button } from "./controls";

const MEDIA_TYPES = { csv: "text/csv", yaml: "application/yaml", html: "text/html" };

interface Props {
  label: string;
  title: string;
  format: keyof typeof MEDIA_TYPES;
  request: Request;
}

export function SaveButton({ label, title, format, request }: Props): JSX.Element {
  const save = async (): Promise<void> => {
    const answer = await runRequest(request, [format], { chartData: false });
    if (answer.problem) notify(`Not saved: ${answer.problem.cause}`, true);
    else download(fileName(title, format), answer.value[format], MEDIA_TYPES[format]);
  };
  return <Button label={label} icon={Download} onClick={save} />;
}
