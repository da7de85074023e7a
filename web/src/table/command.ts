// Commands as they would be typed.

const QUOTES = ['""', "“”", "''"];

/** One word of a command. There are no escapes, but the library takes ’ and ' for the same. */
function word(text: string): string {
  if (/^[\p{L}\p{N}+\-*/.,%]+$/u.test(text)) return text;
  const pair = QUOTES.find((each) => !text.includes(each.charAt(1)));
  return pair ? pair.charAt(0) + text + pair.charAt(1) : `‘${text.replaceAll("’", "'")}’`;
}

/** Options that are blank or false are left out. */
export function line(words: string[], options: Record<string, string | boolean> = {}): string {
  const given = Object.entries(options).flatMap(([name, value]) => {
    const text = typeof value === "string" ? value.trim() : value && "yes";
    return text ? [`${name}=${word(text)}`] : [];
  });
  return [...words.map((each) => word(each.trim())), ...given].join(" ");
}

/** "Goblin", for "Goblin 3". */
export const kindOf = (name: string): string => name.replace(/ \d+$/, "");
