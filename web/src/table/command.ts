// Commands as they would be typed.

const QUOTES = ['""', "“”", "''"];

/** One word of a command. There are no escapes, but the library takes ’ and ' for the same. */
function word(text: string): string {
  if (/^[\p{L}\p{N}+\-*/.%]+$/u.test(text)) return text;
  const pair = QUOTES.find((each) => !text.includes(each.charAt(1)));
  return pair ? pair.charAt(0) + text + pair.charAt(1) : `‘${text.replaceAll("’", "'")}’`;
}

export type Options = Record<string, string | boolean>;

/** A list among the words is several names. Options that are blank or false are left out. */
export function line(words: (string | string[])[], options: Options = {}): string {
  const given = Object.entries(options).flatMap(([name, value]) => {
    const text = typeof value === "string" ? value.trim() : value && "yes";
    return text ? [`${/^\w+$/.test(name) ? name : word(name)}=${word(text)}`] : [];
  });
  const said = words.map((each) =>
    [each]
      .flat()
      .map((part) => word(part.trim()))
      .join(","),
  );
  return [...said.filter(Boolean), ...given].join(" ");
}

/** A word that is left out if it is blank. */
export const optional = (text: string): string[] => (text.trim() ? [text] : []);

/** "Goblin", for "Goblin 3". */
export const kindOf = (name: string): string => name.replace(/ \d+$/, "");
