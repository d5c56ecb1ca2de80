// The keys of a town's YAML, from the JSON Schemas that editors are given.

import { yamlLanguage } from "@codemirror/lang-yaml";
import npc from "../../../schemas/npc.schema.json";
import town from "../../../schemas/town.schema.json";
import trails from "../../../schemas/trails.schema.json";
import wayfarers from "../../../schemas/wayfarers.schema.json";

interface Schema {
  $ref?: string;
  description?: string;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema;
  enum?: unknown[];
  const?: unknown;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  definitions?: Record<string, Schema>;
}

const SCHEMAS = new Map(Object.entries({ npc, town, trails, wayfarers }) as [string, Schema][]);

/** A schema, and the name of the file that its references start from. */
type Placed = [Schema, string];

/** Every form that a value may take. A list counts as its items. */
function formsOf([schema, file]: Placed, seen = new Set<Schema>()): Placed[] {
  if (seen.has(schema)) return [];
  seen.add(schema);
  const inner = [schema.allOf, schema.anyOf, schema.oneOf, schema.items].flat().filter((each) => each !== undefined);
  const placed = inner.map((each): Placed => [each, file]);
  const [, other = file, name = ""] = /^(?:(\w+)\.schema\.json)?#\/definitions\/(.+)/.exec(schema.$ref ?? "") ?? [];
  const target = SCHEMAS.get(other)?.definitions?.[name];
  if (target) placed.push([target, other]);
  return [[schema, file], ...placed.flatMap((each) => formsOf(each, seen))];
}

function formsAt(path: string, keys: string[]): Placed[] {
  const file = /^npcs\//i.test(path) ? "npc" : path.toLowerCase().replace(/\..*/, "");
  let forms = formsOf([SCHEMAS.get(file) ?? {}, file]);
  for (const key of keys) {
    forms = forms.flatMap(([{ properties = {}, additionalProperties }, own]) => {
      const inner = Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
      return typeof inner === "object" ? formsOf([inner, own]) : [];
    });
  }
  return forms;
}

/** The keys under which a key would stand, if one began where this text ends. */
function keysAbove(before: string): string[] {
  const keys: string[] = [];
  const tree = yamlLanguage.parser.parse(`${before}x: 0`);
  for (let node = tree.resolveInner(before.length, 1).parent; node; node = node.parent) {
    const key = node.name === "Pair" ? node.getChild("Key") : null;
    if (key && key.to <= before.length) keys.unshift(before.slice(key.from, key.to).replace(/^["']|["']$/g, ""));
  }
  return keys;
}

/** The keys that may begin where `before` ends, each with its description. */
export function keysAfter(path: string, before: string): Map<string, string> {
  const keys = new Map<string, string>();
  for (const [{ properties = {} }, file] of formsAt(path, keysAbove(before))) {
    for (const [key, schema] of Object.entries(properties)) {
      const description = formsOf([schema, file]).find(([form]) => form.description)?.[0].description;
      // Such as `kind`, which each form describes in its own way.
      const words = keys.has(key) && keys.get(key) !== description ? wordsFor(path, before, key) : [];
      if (words.length > 1) keys.set(key, `One of ${words.join(", ")}.`);
      else if (!keys.get(key)) keys.set(key, description ?? "");
    }
  }
  return keys;
}

/** The fixed words that such a key may have for its value. */
export function wordsFor(path: string, before: string, key: string): string[] {
  const words = formsAt(path, [...keysAbove(before), key]).flatMap(([form]) => form.enum ?? [form.const]);
  return [...new Set(words.filter((word) => typeof word === "string"))];
}
