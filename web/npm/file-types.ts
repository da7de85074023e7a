// Makes the TypeScript types of encounter and journey files from their JSON schema.
import { compile, type JSONSchema } from "json-schema-to-typescript";

/** The schema's names that would be obscure as types. */
const NAMES: Record<string, string> = {
  options: "side_fields",
  symbol: "map_symbol",
  meeting: "wandering_fight",
  meetings: "wandering_fights",
};

const link = (name: string): string => `#/definitions/${NAMES[name] ?? name}`;
const mapValues = (record: object, change: (value: JSONSchema) => JSONSchema): object =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

/** The schema is written for editors, with `if` and few types. The generator needs unions. */
function adapt(schema: JSONSchema): JSONSchema {
  const { $ref, items, properties, additionalProperties: others, description } = schema;
  if (schema.if) return { anyOf: [adapt(schema.then), adapt(schema.else)] };
  if ($ref) {
    // Wherever a record may stand, so may words such as "2 ogres".
    return {
      description,
      anyOf: [{ $ref: link($ref.split("/").at(-1) ?? "") }, { type: "string" }],
    };
  }
  if (items) return { type: "array", items: adapt(items) };
  if (properties) {
    const fields = mapValues(properties, adapt) as JSONSchema["properties"];
    return { type: "object", properties: fields, additionalProperties: false };
  }
  if (typeof others === "object") return { type: "object", additionalProperties: adapt(others) };
  return schema.type || schema.enum ? schema : { description, tsType: "unknown" };
}

export function fileTypes(schema: JSONSchema): Promise<string> {
  const definitions = Object.entries(schema.definitions ?? {}).map(([name, each]) => [
    NAMES[name] ?? name,
    adapt(each),
  ]);
  const root = {
    anyOf: [{ $ref: link("encounter") }, { $ref: link("journey") }],
    definitions: Object.fromEntries(definitions),
  };
  return compile(root, "EncounterOrJourney", {
    bannerComment: "// Generated from the field tables, through hitdice.schema.json.",
  });
}
