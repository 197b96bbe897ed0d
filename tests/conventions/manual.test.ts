import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { buildSchema, parse, validate } from 'graphql';
import { describe, expect, test } from 'vitest';
import { GUIDE, REFERENCE } from '@/features/support/manual/contents';
import { pageNameOf } from '@/features/support/manual/outline';
import { searchManual } from '@/features/support/manual/search';
import { commandTree } from '../support/manual/commands';
import { MANUAL_FILES, pageAt } from '../support/manual/pages';
import { productSources } from '../support/manual/sources';

const readme = pageAt('README.md');
const manual = MANUAL_FILES.map(pageAt);
const pages = [readme, ...manual];
const named = (name) => manual.find((page) => page.name === name);
const groupsOf = (text, pattern) => Array.from(text.matchAll(pattern), ([, group]) => group);
const linksOf = (text) => groupsOf(text.replace(/`[^`]+`/g, 'code'), /\]\((?!https?:)([^)]+)\)/g);
const leadsSomewhere = (page, anchor = '') => page?.sections.some(({ id }) => id === anchor);

/** What `faultsOf` finds in any page, each with its file. */
const faultsIn = (faultsOf, some = pages) =>
  some.flatMap((page) => faultsOf(page).map((fault) => `${page.file}: ${fault}`));

/** Each command of its shell blocks, and each span of code. */
const commandsOf = ({ blocks, spans }) => [
  ...spans,
  ...blocks
    .filter(({ language }) => language === 'sh')
    .flatMap(({ code }) => code.replace(/\\\n|(^| )#.*/gm, ' ').split(/\n|&&|[|()]/))
    .map((command) => command.trim().replace(/^(\w+=\S* +)+/, '')),
];

describe('the contents', () => {
  const listed = [...GUIDE, ...Object.values(REFERENCE).flat()];

  test('list each page once', () => {
    expect(listed.toSorted()).toEqual(manual.map(({ name }) => name).sort());
  });

  test("are the README's", () => {
    const text = ['Guide', 'Reference'].map(
      (title) => readme.sections.find((one) => one.title === title).text,
    );
    expect(linksOf(text.join()).map(pageNameOf)).toEqual([...listed, 'license']);
    expect(groupsOf(text[1], /^\| (\w.*?) +\| \[/gm)).toEqual(Object.keys(REFERENCE));
  });

  test('are searched by the words that a reader sees, headings first', () => {
    const found = (typed) =>
      searchManual(manual, typed).map(({ page, section }) => `${page.name}#${section.id}`);
    expect(found('Behind a  PROXY')[0]).toBe('operating#behind-a-proxy');
    expect(found('--replace-secret-key')).toContain('server#flags');
    expect(found('safety.md')).toEqual([]);
    expect(found('eport')).toEqual([]);
    expect(found('forgot password')[0]).toBe('accounts#passwords');
    expect(found('MFA')).toContain('accounts#one-time-codes');
    expect(searchManual(manual, 'restore backup').filter(({ excerpt }) => excerpt.includes('\\'))).toEqual(
      [],
    );
    expect(searchManual(manual, 'hxxps')[0].excerpt).toMatch(/^….* such as hxxps:/);
  });
});

describe('links', () => {
  test('lead to a file, and to a heading that it has', () => {
    const isBroken = (file, link) => {
      const [target, anchor] = link.split('#');
      const to = target ? path.join(path.dirname(file), target) : file;
      return to.endsWith('.md')
        ? !leadsSomewhere(
            pages.find((page) => page.file === to),
            anchor,
          )
        : !existsSync(to);
    };
    expect(faultsIn(({ file, prose }) => linksOf(prose).filter((link) => isBroken(file, link)))).toEqual([]);
  });

  test('from the product lead to a section', () => {
    const links = productSources().flatMap(([, text]) =>
      groupsOf(text, /(?:['"`]\/docs\/|manual"?: ['"])([\w#-]+)['"`]/g),
    );
    expect(links).toContain('accounts#locked-out');
    expect(links.filter((link) => !leadsSomewhere(named(link.split('#')[0]), link.split('#')[1]))).toEqual(
      [],
    );
  });

  test('from Limits reach every section on limits', () => {
    const linked = linksOf(named('limits').prose);
    const unlinked = ({ name, sections }) =>
      sections
        .filter(({ id }) => id.startsWith('limits') && !linked.includes(`${name}.md#${id}`))
        .map(({ title }) => title);
    expect(faultsIn(unlinked, manual)).toEqual([]);
  });
});

describe('what a page names exists', () => {
  test('commands and flags', () => {
    const glacis = commandTree();
    const flagsBelow = ({ flags, commands }) => [...flags, ...Object.values(commands).flatMap(flagsBelow)];
    // The others are of curl, npm, nmap and logcat.
    const anyFlag = [...flagsBelow(glacis), '--fail-with-body', '--global', '--script', '--pid'];
    const flagsIn = (line) => groupsOf(line, /(?:^|[ [])(--[a-z][\w-]*)/g);

    function isWrong(line) {
      if (line.startsWith('--')) return flagsIn(line).some((flag) => !anyFlag.includes(flag));
      const [program, ...words] = line
        .replace(/^(npx glacis|node \S*glacis\.m?js)/, 'glacis')
        .replace(/^npm start --/, 'glacis serve')
        .split(/ +/);
      if (program !== 'glacis') return false;
      let command = glacis;
      const flags = [...glacis.flags];
      while (Object.keys(command.commands).length > 0 && /^[a-z]/.test(words[0] ?? '')) {
        command = command.commands[words.shift()];
        if (!command) return true;
        flags.push(...command.flags);
      }
      return flagsIn(line).some((flag) => !flags.includes(flag));
    }

    expect(['glacis sacn', 'glacis agent nwe', 'glacis list --ports 1', '--nothing'].every(isWrong)).toBe(
      true,
    );
    const ofOurs = (page) =>
      commandsOf(page).filter((line) => page.name !== 'ostorlab' || !line.startsWith('--'));
    expect(faultsIn((page) => ofOurs(page).filter(isWrong))).toEqual([]);
  });

  test('npm scripts and benchmarks', () => {
    const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
    const isWrong = (line) => {
      const [, script, bench] = /^npm run ([\w:]+)(?:(?<=bench) -- ([a-z-]+))?/.exec(line) ?? [];
      return bench ? !existsSync(`tests/bench/${bench}.bench.ts`) : script && !scripts[script];
    };
    expect(faultsIn((page) => commandsOf(page).filter(isWrong))).toEqual([]);
  });

  test('paths of the repository', () => {
    const pathsOf = (page) =>
      groupsOf(
        commandsOf(page).join(' '),
        /(?<!\S)((?:src|tests|scripts|portal|docs|entrypoints|\.ci)\/[\w./$-]*)(?!\S)/g,
      );
    // The guide has its reader write these.
    const written = (page) => page.blocks.map(({ code }) => /^\/\/ (\S+)\n/.exec(code)?.[1]);
    expect(
      faultsIn((page) => pathsOf(page).filter((one) => !existsSync(one) && !written(page).includes(one))),
    ).toEqual([]);
  });

  test("menus, and the guide's buttons", () => {
    const product = productSources()
      .map(([, text]) => text)
      .join();
    const labelsOf = ({ name, prose }) =>
      groupsOf(prose.replace(/\s+/g, ' '), /\*\*(.+?)\*\*/g)
        .filter((bold) => GUIDE.includes(name) || bold.includes(' → '))
        // These are in Vanta and Appcircle.
        .filter((bold) => !/Developer Console|My Organization/.test(bold))
        .flatMap((bold) => bold.split(' → '));
    expect(faultsIn((page) => labelsOf(page).filter((label) => !product.includes(label)))).toEqual([]);
  });

  test('the fields of each GraphQL example', () => {
    const schema = buildSchema(readFileSync('src/api/schema.graphql', 'utf8'), { assumeValid: true });
    const examplesOf = ({ blocks }) =>
      blocks.flatMap(({ language, code }) => {
        if (language === 'graphql') return code;
        if (language !== 'sh' || code.includes('X-SharedAccess')) return [];
        const inJson = groupsOf(code, /operations='(.+?)'/g).map((json) => JSON.parse(json).query);
        return [...inJson, ...groupsOf(code, /'query=(.+?)'/g)];
      });
    // A block may hold several operations with no name, each to be sent by itself.
    const errorsOf = (example) =>
      parse(example).definitions.flatMap((one) => validate(schema, { kind: 'Document', definitions: [one] }));
    expect(examplesOf(named('api')).length).toBe(3);
    expect(
      faultsIn((page) =>
        examplesOf(page)
          .flatMap(errorsOf)
          .map(({ message }) => message),
      ),
    ).toEqual([]);
  });
});
