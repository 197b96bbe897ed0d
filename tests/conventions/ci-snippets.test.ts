import { execFile } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { DEFAULT_CHOICES, problemsOf } from '@/features/pipelines/script';
import { CI_SYSTEMS } from '@/features/pipelines/systems/all';
import { READERS } from '../support/ci-snippets';
import { findProgram, isMissing } from '../support/programs';
import { writeTemporary } from '../support/scratch';

const VARIANTS = [
  { ...DEFAULT_CHOICES, newOnly: true, verdict: true, mainBranch: 'release/2.0', target: 'build/My App.ipa' },
  { ...DEFAULT_CHOICES, failOn: null, profile: 'full', target: 'https://staging.example.com/?a=1&b=2' },
];

const snippetsOf = (id) =>
  VARIANTS.map((choices) =>
    CI_SYSTEMS.find((one) => one.id === id).snippet('https://[2001:db8::1]:8443', choices),
  );
const filesOf = (id) => snippetsOf(id).map((text, at) => writeTemporary(text, `${id}-${at}.yml`));

/** What the program finds wrong, or nothing. */
const complaints = (program, flags) =>
  new Promise((resolve) => {
    execFile(program, flags, (error, stdout, stderr) =>
      resolve(error ? stdout + stderr || error.message : ''),
    );
  });

function withProgram(name, tests) {
  const program = findProgram([name], ['.cache/linters/bin']);
  describe.skipIf(isMissing(name, program))(`${name} accepts`, () => tests(program));
}

withProgram('actionlint', (actionlint) =>
  test('the workflow for GitHub', async () => {
    expect(await complaints(actionlint, filesOf('github'))).toBe('');
  }),
);

withProgram('check-jsonschema', (checker) =>
  test.each(
    [
      ['gitlab', 'gitlab-ci', '--data-transform=gitlab-ci', '--regex-variant=nonunicode'],
      ['azure', 'azure-pipelines', '--data-transform=azure-pipelines', '--regex-variant=nonunicode'],
      ['bitbucket', 'bitbucket-pipelines'],
      ['circleci', 'circle-ci'],
    ].map(([id, ...flags]) => [id, flags]),
  )('the file for %s', async (id, [schema, ...flags]) => {
    expect(await complaints(checker, [`--builtin-schema=vendor.${schema}`, ...flags, ...filesOf(id)])).toBe(
      '',
    );
  }),
);

withProgram('check-jsonschema', (checker) =>
  test("the project's compose file", async () => {
    expect(await complaints(checker, ['--builtin-schema=vendor.compose-spec', 'compose.yaml'])).toBe('');
  }),
);

withProgram('shellcheck', (shellcheck) =>
  test('every script, as POSIX shell', async () => {
    const scripts = CI_SYSTEMS.flatMap(({ id }) =>
      snippetsOf(id).flatMap((text) => READERS[id](text, '').scripts),
    );
    expect(await complaints(shellcheck, ['--shell=sh', ...scripts.map((text) => writeTemporary(text))])).toBe(
      '',
    );
  }),
);

test('a choice that a CI system or a shell would take as code is refused', () => {
  expect(VARIANTS.map(problemsOf)).toEqual([{}, {}]);
  for (const text of [
    '$(id)',
    '${{ x }}',
    '%a%',
    '#{a}',
    '<< a >>',
    "a'''b",
    'a\\b',
    'a\nb',
    '`id`',
    '--json',
    '',
  ])
    expect(Object.keys(problemsOf({ ...DEFAULT_CHOICES, target: text, mainBranch: text })), text).toEqual([
      'target',
      'mainBranch',
    ]);
});
