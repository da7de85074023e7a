// The Dice view, which switches between its tools.
import "../style/calculator.css";
import "./dice.css";

import type { JSX } from "preact";
import { Segments } from "../parts/controls";
import { stored } from "../store/stored";
import { Attrition } from "./attrition";
import { Distributions } from "./distributions";
import { PaperTables } from "./paper-tables";
import { Roller } from "./roller";

const TOOLS = new Map([
  ["Roll", Roller],
  ["Compare", Distributions],
  ["Attrition", Attrition],
  ["Tables", PaperTables],
]);

const tool = stored<string>("dice.tool", "Roll");

export function DiceView(): JSX.Element {
  const Tool = TOOLS.get(tool.value) ?? Roller;
  return (
    <>
      <div class="toolbar">
        <h1>Dice</h1>
        <Segments
          label="Tool"
          value={tool.value}
          choices={[...TOOLS.keys()]}
          onChange={(name) => (tool.value = name)}
        />
      </div>
      <Tool />
    </>
  );
}
