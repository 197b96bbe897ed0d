import { expect, test } from 'vitest';
import { pageAt } from '../support/manual/pages';
import { productSources } from '../support/manual/sources';

/**
 * For each row of docs/limits.md, where its numbers are set, in their order: the start of a path under src/, then
 * constants. Most are private to their file, so they are read from its text.
 */
const SET_BY = {
  'An upload, streamed to disk': 'domain MAX_UPLOAD_BYTES',
  'Any other request': 'server/http MAX_BODY_BYTES MAX_GUEST_BODY_BYTES',
  'An operation of GraphQL': 'server/http LIMITS.maxDepth LIMITS.maxAliases MAX_TOKENS',
  "An operation's cost": 'server/graphql MAX_COST PAGE_COST',
  'Rows in one reply': 'server/db MAX_ROWS',
  'A request in UBJSON': 'formats/ubjson DEFAULT_LIMITS',
  'A query of the inventory': 'domain QUERY_LIMITS.length QUERY_LIMITS.depth QUERY_LIMITS.conditions',
  "A search's regular expressions": 'domain QUERY_LIMITS.patternLength; server/areas/assets MAX_JUDGING_MS',
  'Values in the filters of a search': 'domain/asset-query MAX_VALUES; server/areas/tickets MAX_VALUES',
  'An app, unpacked': 'gather ARCHIVE_LIMITS',
  'A split set': 'gather/android MAX_APKS',
  'An Android manifest': 'gather/android MAX_XML_MEGABYTES; formats/android MAX_XML_DEPTH',
  'A mapping file': 'gather/android/code/mapping MAX_MEGABYTES',
  'SBOMs of a build': 'domain MAX_SBOMS; scan/sbom MAX_MEGABYTES MAX_COMPONENTS',
  'Captures of a scan':
    'domain CAPTURE_LIMITS.perScan CAPTURE_LIMITS.bytes CAPTURE_LIMITS.packets CAPTURE_LIMITS.logLines MAX_EXCHANGES',
  'An API description': 'gather/web/descriptions MAX_BYTES MAX_TEXT_BYTES MAX_DEPTH',
  'An imported report': 'domain MAX_IMPORT',
  'Its structure': 'formats/xml MAX_DEPTH MAX_ELEMENTS; scan/import MAX_CONTAINERS',
  'A spreadsheet': 'formats TABLE_LIMITS',
  "A zone file, or BBOT's output": 'scan MAX_LEAD_FILE_MEGABYTES MAX_LEADS',
  'A word list': 'server/areas/discovery MAX_WORDS; scan MAX_WORDS',
  "An agent's upload": 'domain STORE_LIMITS.zipBytes STORE_LIMITS.looseFiles STORE_LIMITS.gitBytes',
  "An agent's folder": 'domain MAX_AGENT',
  'Attachments of a ticket': 'server/areas/tickets MAX_ATTACHMENTS; domain MAX_ATTACHMENT_BYTES',
  'A picture or a logo': 'domain MAX_PICTURE_KB MAX_PICTURE_SIDE',
  'SAML metadata; a SAML response': 'domain MAX_METADATA_BYTES; server/areas/sso MAX_RESPONSE_BYTES',
  "One scan's process": 'scan/process DEFAULT_LIMITS',
  URLs: 'domain MAX_URLS_PER_SCAN MAX_URL_LENGTH',
  Addresses: 'domain MAX_ADDRESSES',
  'Pages of a site': 'domain DEFAULT_MAX_PAGES MAX_PAGES',
  'Excluded hosts': 'domain OPTION_LIMITS.excludeHosts; server/areas/discovery MAX_EXCLUSIONS',
  'Patterns of URLs': 'domain OPTION_LIMITS.patterns OPTION_LIMITS.patternLength',
  'Test credentials; UI rules; agents':
    'server/areas/credentials MAX_PER_SCAN; domain UI_RULE_LIMITS.perScan MAX_AGENTS_PER_SCAN',
  'Findings in a report': 'scan/report MAX_FINDINGS; server/areas/scans MAX_FINDINGS',
  "A DEX file; all of an app's": 'gather/files MAX_PART_MEGABYTES; gather/android MAX_CODE_MEGABYTES',
  'An ELF file': 'gather/android MAX_BINARY_MEGABYTES',
  'An Android XML file; a signature': 'gather/android MAX_XML_MEGABYTES MAX_SIGNATURE_MEGABYTES',
  'A resource table': 'gather/android/module maxTableMegabytes; gather/android/bundle maxTableMegabytes',
  'A property list or profile': 'gather/ios MAX_SETTINGS_MEGABYTES; formats/plist MAX_VALUES MAX_DEPTH',
  'A text file, script or Hermes bundle': 'gather/app/text-files maxMegabytes',
  'A Dart program or an assembly store':
    'gather/app/dotnet maxMegabytes; formats/dotnet MAX_EXPANDED_MEGABYTES',
  "A site's answer": 'net/http-client MAX_HEADER_BYTES DEFAULT_MAX_BYTES MAX_REDIRECTS',
  "A page's HTML": 'gather/web/html MAX_DEPTH MAX_ELEMENTS',
  'Parameters of a request that are probed':
    'gather/web/probes MAX_PARAMETERS; gather/web/probes/slots MAX_DEPTH',
  "An asset's name; its note": 'domain MAX_KEY_LENGTH; server/areas/assets MAX_NOTE_LENGTH',
  'Assets in one paste': 'server/areas/assets MAX_ASSETS_PER_CALL',
  'Owners, and locations': 'server/areas/assets/tree MAX_NODES MAX_DEPTH',
  "A ticket's title; a description or comment": 'server/areas/tickets MAX_TITLE_LENGTH MAX_TEXT_LENGTH',
  'Checklists of a ticket; its tags':
    'server/areas/tickets MAX_CHECKLISTS MAX_ITEMS; server/areas/assets MAX_TAGS_AT_ONCE',
  'Tickets in a bulk change': 'server/areas/tickets MAX_KEYS',
  'Assets of a monitor': 'domain MAX_MONITORED_ASSETS',
  'Automation rules that run on change': 'server/areas/rules MAX_ACTIVE_RULES',
  'UI rules':
    'domain UI_RULE_LIMITS.rules UI_RULE_LIMITS.steps UI_RULE_LIMITS.args UI_RULE_LIMITS.credentials',
  'A test credential': 'domain/credential MAX_ROWS MAX_LENGTH; server/areas/credentials MAX_HOSTS',
  Agents: 'domain STORE_LIMITS.agents STORE_LIMITS.versions MAX_AGENTS_PER_SCAN',
  'Active API keys; scanners': 'domain MAX_ACTIVE_KEYS MAX_SCANNERS',
  'Integrations of one kind': 'server/areas/integrations MAX_PER_KIND',
  "API requests of a user, a key or a guest's address": 'cli --rate-limit',
  'Failed logins to one account from one network address': 'server/areas/accounts PAIR_RATE',
  'Failed logins from one network address': 'server/areas/accounts SOURCE_RATE',
  'Failed logins to one account': 'server/areas/accounts TARGET_RATE',
  'Wrong one-time or recovery codes of one account': 'server/areas/accounts CODE_RATE',
  "Wrong passwords in one account's settings": 'server/areas/accounts CONFIRMATION_RATE',
  'Wrong passwords for one activation link': 'server/areas/accounts ACTIVATION_RATE',
  'Reset mails to one e-mail address': 'server/areas/accounts REQUESTS_FOR_ONE_ADDRESS',
  'Activation mails to one e-mail address': 'server/areas/accounts MAILS_TO_ONE_ADDRESS',
  'Reset requests from one network address': 'server/areas/accounts REQUESTS_FROM_ONE_SOURCE',
  'Registrations from one network address': 'server/areas/accounts REGISTRATION_RATE',
  'Single sign-on requests from one network address': 'server/areas/sso RATE',
  'Wrong share tokens from one network address': 'server/areas/sharing WRONG_TOKENS',
  'Newsletter sign-ups from one network address': 'server/areas/support/newsletter RATE',
  'Invitation mails of an organisation': 'server/areas/accounts MAIL_RATE',
  'Orders of an organisation': 'server/areas/billing ORDER_RATE',
  'Pairings of an extension by a user': 'server/areas/extension APPROVAL_RATE',
  'Practice scans of a user': 'server/areas/learning RATE',
  'Support messages of a user': 'server/areas/support/service RATE',
  "Questions of a user to the copilot's model": 'server/areas/copilot MODEL_RATE',
  'Calls of MCP tools by a user or key': 'server/areas/copilot/mcp/server RATE',
  'Proposals among those': 'server/areas/copilot/mcp/proposal RATE',
  'Builds from one app distribution': 'domain MAX_BUILDS_PER_HOUR',
};

const NAMED = { KB: 1024, MB: 1024 ** 2, MIB: 1024 ** 2, MEGABYTE: 1024 ** 2, GB: 1024 ** 3 };

/** The units in which the code may hold a value that the page gives in this one. */
const SCALES = {
  KB: [1, 1024],
  MB: [1, 1024 ** 2],
  GB: [1024, 1024 ** 3],
  s: [1000],
  hour: [60, 3600],
};

/** Each product in some code, such as `2 * 1024 ** 3` or `200 * MB`. */
function numbersIn(code) {
  const factorOf = (text) => {
    const [base, power = 1] = text
      .split(' ** ')
      .map((part) => NAMED[part] ?? Number(part.replaceAll('_', '')));
    return base ** power;
  };
  const products = code.replace(/\/\*.*?\*\//gs, '').match(/\b\d[\d_]*( \*\*? \w+)*/g) ?? [];
  return products.map((product) => product.split(' * ').reduce((all, one) => all * factorOf(one), 1));
}

function valuesOf(place, reference) {
  const [name, member] = reference.split('.');
  let pattern = `const ${name}\\b[^=]*= ${member ? `[^;]*?\\b${member}: ([^,;]+)` : '([^;]+)'}`;
  if (/^[a-z]/.test(name)) pattern = `\\b${name}: (\\d[^,;]*)`;
  if (name.startsWith('--')) pattern = `'${name} [^]*?\\.default\\((\\d+)`;
  const found = productSources()
    .filter(([file]) => file.startsWith(`src/${place}`))
    .flatMap(([, text]) => new RegExp(pattern).exec(text)?.[1] ?? []);
  expect(found, `${reference} is set once in src/${place}`).toHaveLength(1);
  return numbersIn(found[0]);
}

const rows = pageAt('docs/limits.md')
  .sections.filter(({ text }) => /\| At most/.test(text))
  .flatMap(({ text }) => text.match(/^\|.*/gm).slice(2))
  .map((row) =>
    row
      .split('|')
      .slice(1, 3)
      .map((cell) => cell.trim()),
  );

test('each row of the page is tied to the code', () => {
  expect(rows.map(([what]) => what)).toEqual(Object.keys(SET_BY));
});

test.each(rows)('%s: %s', (what, stated) => {
  const values = SET_BY[what].split('; ').flatMap((group) => {
    const [place, ...references] = group.split(' ');
    return references.flatMap((reference) => valuesOf(place, reference));
  });
  const numbers = Array.from(stated.matchAll(/(\d[\d,]*\d|\d) ?(\w*)/g), ([, digits, unit]) =>
    expect.toBeOneOf((SCALES[unit] ?? [1]).map((scale) => scale * Number(digits.replaceAll(',', '')))),
  );
  expect(values).toEqual(numbers);
});
