import type { JSX } from "preact";

export function TableView(): JSX.Element {
  return <h1>Table</h1>;
}
