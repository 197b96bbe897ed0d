// The templates of templates.bench.ts, and the site's answers to them.

export const TEMPLATES = 1000;
/** Each of these is a path that only one template asks for. */
const OWN_PATHS = 700;
/** The other templates look for products on these few pages. */
const SHARED_PATHS = 10;

const pathOf = (index) =>
  index < OWN_PATHS ? `bench/product-${index}/status` : `bench/page-${index % SHARED_PATHS}`;

export const PATHS = [...new Set(Array.from({ length: TEMPLATES }, (_, index) => pathOf(index)))];
/** The templates that must match. */
export const PRESENT = Array.from({ length: TEMPLATES }, (_, index) => index).filter(
  (index) => index % 47 === 0,
);

const PROSE = '<p>Lanterns, wicks and <em>lamp oil</em>, sent the same day from our own café.</p>\n';

export const PAGES = new Map(
  PATHS.flatMap((path) => {
    const products = PRESENT.filter((index) => pathOf(index) === path);
    const banners = products.map((index) => `<p>Product ${index} console, version 2.${index}.1</p>`);
    return products.length > 0 || path.includes('page')
      ? [[`/${path}`, PROSE.repeat(250) + banners.join('')]]
      : [];
  }),
);
export const MISSING = `<title>Not found</title>${PROSE.repeat(10)}`;

const MATCHERS = [
  (index) =>
    `type: word\n        words:\n          - 'Product ${index} console'\n          - version\n        condition: and`,
  (index) => `type: regex\n        regex:\n          - 'Product ${index} console, version \\d+\\.\\d+'`,
  (index) =>
    `type: dsl\n        dsl:\n          - contains(to_lower(body), 'product ${index} console') && contains(content_type, 'html')`,
];

export function templateOf(index) {
  const request =
    index % 4 === 0
      ? `raw:\n      - |\n        GET /${pathOf(index)} HTTP/1.1\n        Host: {{Hostname}}`
      : `method: GET\n    path:\n      - '{{BaseURL}}/${pathOf(index)}'`;
  return `id: product-${index}-console

info:
  name: Product ${index} shows its console to anyone
  author: bench
  severity: medium
  description: The console of product ${index} answers without a login, and tells its version and settings.
  remediation: Put the console behind a login.
  reference:
    - https://docs.corp.test/product-${index}
  classification:
    cwe-id: CWE-306
  tags: panel,exposure

http:
  - ${request}

    matchers-condition: and
    matchers:
      - type: status
        status:
          - 200
      - ${MATCHERS[index % 3](index)}

    extractors:
      - type: regex
        name: version
        group: 1
        regex:
          - 'Product ${index} console, version ([\\d.]+)'
`;
}
