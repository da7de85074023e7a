// The licences of what is compiled into the engine. The page carries them too.
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";

const SRD = `The built-in fifth-edition monsters and spells: this work includes material taken from the
System Reference Document 5.1 ("SRD 5.1") by Wizards of the Coast LLC and available at
https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the
Creative Commons Attribution 4.0 International License available at
https://creativecommons.org/licenses/by/4.0/legalcode.`;

const SRD_2024 = `The 2024 rules: this work includes material from the System Reference Document 5.2
("SRD 5.2") by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2 is
licensed under the Creative Commons Attribution 4.0 International License, available at
https://creativecommons.org/licenses/by/4.0/legalcode.`;

const UCHARDET = `uchardet is used, unchanged, under the Mozilla Public License 1.1. Its source is at
https://www.freedesktop.org/software/uchardet/releases/.`;

const WASI_LIBC = `Available under the MIT licence, with parts from musl (MIT), cloudlibc (BSD-2-Clause) and
dlmalloc (CC0): https://github.com/WebAssembly/wasi-libc.`;

const XZ_DECOMPRESS = `By Tim Perry and Steven Sanderson, under the MIT licence, with XZ Embedded (public domain):
https://github.com/httptoolkit/xz-decompress.`;

const LLVM = "Apache-2.0 WITH LLVM-exception: https://llvm.org/LICENSE.txt.";

export function engineLicenses(build: string): [name: string, text: string][] {
  const read = (path: string): string => readFileSync(resolve(build, path), "utf8");
  const packaged = "/usr/share/doc/wasi-libc/copyright";
  return [
    ["hitdice", read(resolve("../LICENSE"))],
    ["SRD 5.1", SRD],
    ["SRD 5.2", SRD_2024],
    ["libyaml", read("sources/libyaml/License")],
    ["Jansson", read("sources/jansson/LICENSE")],
    ["utf8proc", read("sources/utf8proc/LICENSE.md")],
    ["uchardet", `${UCHARDET}\n\n${read("sources/uchardet/COPYING")}`],
    ["wasi-libc", `${WASI_LIBC}\n\n${existsSync(packaged) ? read(packaged) : ""}`],
    ["compiler-rt and libc++abi", LLVM],
    ["xz-decompress", XZ_DECOMPRESS],
  ];
}
