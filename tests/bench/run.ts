// Runs every *.bench.ts of this folder, or those named: `npm run bench -- cli-start`.
import { readdirSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';

// One client stands in for many here.
process.env.GLACIS_RATE_LIMIT = '0';

const SUFFIX = '.bench.ts';
const known = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => path.basename(file, SUFFIX));
const named = process.argv.slice(2).map((name) => path.basename(name, SUFFIX));
const unknown = named.filter((name) => !known.includes(name));
if (unknown.length > 0) {
  console.error(`No benchmark is named ${unknown.join(' or ')}. There are: ${known.join(', ')}.`);
  process.exit(2);
}

function verdict({ goal, met }) {
  if (met === undefined) return goal ? 'not judged' : '';
  return met ? 'met' : 'missed';
}

const load = os.loadavg()[0].toFixed(1);
const table = [['Measure', 'Glacis', 'Peer', 'Goal', 'Result']];
for (const name of named.length > 0 ? named : known) {
  console.error(`Running ${name}…`);
  try {
    const { default: benchmark } = await import(`./${name}${SUFFIX}`);
    for (const row of await benchmark()) {
      table.push([row.measure, row.glacis, row.peer ?? '', row.goal ?? '', verdict(row)]);
      if (row.met === false) process.exitCode = 1;
    }
  } catch (error) {
    console.error(error);
    table.push([name, '', '', '', 'failed to run']);
    process.exitCode = 1;
  }
}

const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)));
table.splice(
  1,
  0,
  widths.map((width) => '-'.repeat(width)),
);
console.log(`${os.availableParallelism()} × ${os.cpus()[0].model}, Node ${process.version}, load ${load}\n`);
for (const row of table)
  console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
