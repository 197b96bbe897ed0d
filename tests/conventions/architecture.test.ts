import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { areas, rooms } from '../../.dependency-cruiser.js';

const page = readFileSync('docs/architecture.md', 'utf8');
const namesIn = (text) => Array.from(text.matchAll(/`([^`]+)`/g), ([, name]) => name);
const foldersOf = (parent) =>
  readdirSync(parent, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));

/** The cells of each row of the first table under a heading. */
function rowsUnder(heading) {
  const [table] = /^(\|.*\n)+/m.exec(page.slice(page.indexOf(`# ${heading}\n`)));
  return table
    .trim()
    .split('\n')
    .slice(2)
    .map((row) => row.split(/ *\| */).slice(1, -1));
}

test('the table of rooms has each folder of src/, with the imports that the rules allow', () => {
  const stated = rowsUnder('Rooms').map(([folder, , imports]) => [
    /^`(?:src\/)?(\w+)/.exec(folder)[1],
    imports === 'nothing' ? [] : imports.split(', ').sort(),
  ]);
  const enforced = Object.entries(rooms).map(([room, allowed]) => [room, allowed.toSorted()]);
  expect(Object.fromEntries(stated)).toEqual(Object.fromEntries(enforced));
  expect(Object.keys(rooms).sort()).toEqual([...foldersOf('src'), 'portal', 'entrypoints'].sort());
});

test('the table of areas has each area, and the first in the order of the rules', () => {
  const stated = rowsUnder('Areas').map(([, names]) => namesIn(names));
  expect(stated.flat().sort()).toEqual(foldersOf('src/server/areas').sort());
  expect(stated[0]).toEqual(areas);
});

test('each path that the page names exists', () => {
  const paths = namesIn(page)
    .filter((name) => /^(src|portal|entrypoints|scripts|tests|\.ci)\/|^\.[\w-]+\.js$/.test(name))
    .map((path) => path.replace(/<.*/, ''));
  expect(paths).not.toEqual([]);
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});
