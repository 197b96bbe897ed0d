// The folders of two small agents, as their authors would publish them.

/** It reports a page that holds the word in its `marker` argument. */
export const markerAgent = (version = '1.0.0', expected = '[leftover-marker]') => ({
  'agent.yaml': `name: markers
version: ${version}
description: Finds pages with a marker that must not go live.
targets: [web]
module: agent.ts
arguments:
  - { name: marker, description: The word to look for., default: DRAFT }
  - { name: apiToken, description: Written to the log., default: none }
checks:
  - id: leftover-marker
    title: Page holds a leftover marker
    risk: medium
    cwe: [200]
    description: A marked page was **not meant** to be public.
    recommendation: Take the page down.
`,
  'agent.ts': `export default async function run({ args, facts, report, log }) {
  log('Looking with ' + args.apiToken);
  for await (const page of facts.pages())
    if (page.body.includes(args.marker))
      report({ check: 'leftover-marker', message: 'Found ' + args.marker + ' with ' + args.apiToken + '.', response: page });
}
`,
  'cases/marker.yaml': `- name: A marked page is reported
  facts:
    pages:
      - { path: /, body: DRAFT }
  expect: ${expected}
`,
  'README.md': '# Markers\n\nFinds drafts. <script>alert(1)</script> [Run](javascript:alert(1))\n',
});

/** One of its two templates cannot run. */
export const templateAgent = (version = '1.0.0') => ({
  'agent.yaml': `name: pages\nversion: ${version}\ndescription: Finds open pages.\ntargets: [web]\ntemplates: templates\n`,
  'templates/status.yaml': `id: status-page
info: { name: Open status page, author: test, severity: low }
http:
  - method: GET
    path: ['{{BaseURL}}/status']
    matchers: [{ type: status, status: [200] }]
`,
  'templates/script.yaml': `id: script
info: { name: A script, author: test, severity: low }
code:
  - { engine: [sh], source: 'true' }
`,
});

export const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [folder + path, text]));
