// Runs the grammar through the tokenizer that VS Code uses.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import test from "node:test";

const require = createRequire(import.meta.url);
const oniguruma = require("vscode-oniguruma");
const textmate = require("vscode-textmate");

await oniguruma.loadWASM(readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")));
const registry = new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: () => Promise.resolve(require("../syntaxes/talk.tmLanguage.json")),
});
const grammar = await registry.loadGrammar("source.talk");

/** The last line's marked stretches, each with the last word of its scope. */
function marks(...lines) {
  let result = { ruleStack: textmate.INITIAL };
  for (const line of lines) result = grammar.tokenizeLine(line, result.ruleStack);
  return result.tokens
    .filter(({ scopes }) => scopes.length > 1 && !scopes.at(-1).startsWith("punctuation"))
    .map(({ startIndex, endIndex, scopes }) => `${lines.at(-1).slice(startIndex, endIndex).trim()}=${scopes.at(-1).split(".").at(-2)}`)
    .join(" ");
}

test("topics", () => {
  assert.equal(marks("== bread, bak*"), "===topic bread=topic bak=topic *=wildcard");
  assert.equal(marks("== loaf? yes"), "===topic loaf?=question yes=topic");
  assert.equal(marks("== @bark rye"), "===topic @bark=cue rye=topic");
});

test("only the start of a line has meaning", () => {
  assert.equal(marks("- Note: it is #1, if: you ask"), "-=answer");
  assert.equal(marks("  # a comment"), "=number-sign a comment=number-sign");
  assert.equal(marks("  https://example.org"), "");
});

test("text", () => {
  assert.equal(
    marks("+ {player}, \\[sic] [that man|miller]. {#k3f9x2}"),
    "+=answer {player}=placeholder \\[=escape [that man|miller]=link {#k3f9x2}=line-id",
  );
});

test("gates and verbs", () => {
  assert.equal(marks("  if: not met and key2 >= 3"), "if=property-name not=word met=term and=word key2=other >==word 3=numeric");
  assert.equal(
    marks('  do: add loaves 1 until day, give "rye, dark"'),
    'do=property-name add=verb loaves=other 1=numeric until=word day=other give=verb "rye, dark"=double',
  );
});

test("a role belongs to a scene", () => {
  assert.equal(marks("== @playlet haggle", "- buyer: Two coins?"), "-=answer buyer=role");
  assert.equal(marks("== @playlet haggle", "== bread", "- buyer: Two coins?"), "-=answer");
});
