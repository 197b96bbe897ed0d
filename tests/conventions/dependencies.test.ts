import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (file) => readFileSync(file, 'utf8');
const { dependencies, devDependencies, scripts } = JSON.parse(read('package.json'));
const { packages } = JSON.parse(read('package-lock.json'));

const sourceOf = (...folders) =>
  folders
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((file) => /\.([jt]sx?|css)$/.test(file))
    .map(read)
    .join('\n');
const isNamedIn = (text) => (name) => new RegExp(`['\`]${name.replaceAll('.', '\\.')}['\`/]`).test(text);

/** Those that a script runs under another name. `typescript` is what gql.tada and dependency-cruiser load. */
const COMMANDS = { '@tanstack/router-cli': 'tsr', 'dependency-cruiser': 'depcruise', typescript: 'gql.tada' };

test('every dependency is used', () => {
  const product = sourceOf('src');
  expect(Object.keys(dependencies).filter((name) => !isNamedIn(product)(name))).toEqual([]);

  const settings = readdirSync('.')
    .filter((name) => name.endsWith('.config.ts'))
    .map(read);
  const inCode = isNamedIn(
    [product, sourceOf('portal', 'entrypoints', 'scripts', 'tests'), ...settings].join(),
  );
  const commands = Object.values(scripts)
    .join(' ')
    .split(/[\s/]+/);
  const isUsed = (name) =>
    name.startsWith('@types/')
      ? name === '@types/node' || inCode(name.slice('@types/'.length))
      : commands.includes(COMMANDS[name] ?? name) || inCode(name);
  expect(Object.keys(devDependencies).filter((name) => !isUsed(name))).toEqual([]);
});

const PERMISSIVE =
  /^(MIT(-0)?|ISC|0BSD|BSD(-[23]-Clause)?|Apache-2\.0|BlueOak-1\.0\.0|CC0-1\.0|Unlicense|Zlib|OFL-1\.1)$/;
/** These are tools and data of the build. None of them is part of what it makes. */
const FOR_TOOLS = /^(MPL-2\.0|CC-BY-4\.0)$/;
/** Their package.json names no licence; the file beside it is a permissive one. */
const UNLABELLED = ['dejavu-fonts-ttf', 'is-relative', 'os-shim'];

test('every licence suits Apache-2.0', () => {
  const unsuitable = Object.entries(packages).filter(([place, { license = '', dev }]) => {
    const suits = (id) => PERMISSIVE.test(id) || (dev && FOR_TOOLS.test(id));
    const choices = license.replace(/[()]/g, '').split(' OR ');
    return (
      !UNLABELLED.includes(place.split('node_modules/').at(-1)) &&
      !choices.some((all) => all.split(' AND ').every(suits))
    );
  });
  expect(unsuitable.map(([place, { license }]) => `${place}: ${license}`)).toEqual([]);
});
