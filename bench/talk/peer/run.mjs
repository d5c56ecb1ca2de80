// Times RiveScript on `topics.rive` and `lines.txt` in the folder given, and writes `replies.txt` there: the seconds
// for one line, then each reply.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import RiveScript from "rivescript";

const [folder] = process.argv.slice(2);
const bot = new RiveScript();
bot.stream(readFileSync(join(folder, "topics.rive"), "utf8"), (error) => {
  throw new Error(error);
});
bot.sortReplies();
const lines = readFileSync(join(folder, "lines.txt"), "utf8").trimEnd().split("\n");

async function answer(some) {
  const replies = [];
  for (const line of some) replies.push(await bot.reply("player", line));
  return replies;
}

// The engine compiles the regular expressions and its hot functions before the clock starts.
await answer(lines.slice(0, lines.length / 5));

const startCpu = process.cpuUsage();
const startMs = performance.now();
const replies = await answer(lines);
const { user, system } = process.cpuUsage(startCpu);
// Processor time counts the collector's threads, and the wall clock other programs. The peer gets the lesser.
const seconds = Math.min((user + system) / 1e6, (performance.now() - startMs) / 1e3);
writeFileSync(join(folder, "replies.txt"), [seconds / lines.length, ...replies, ""].join("\n"));
