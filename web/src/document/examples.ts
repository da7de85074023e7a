// The example files, bundled into the page.
const files = import.meta.glob<string>("../../../examples/*.yaml", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The command's examples by these names, without the comments that are for a terminal. */
export function examples(...names: string[]): string[] {
  return names.map((name) =>
    (files[`../../../examples/${name}.yaml`] ?? "")
      .replace(/^#\s+hitdice .*\n/gm, "")
      .replace(/ ?Things to try:/, "")
      .replace(/^#\n/m, ""),
  );
}
