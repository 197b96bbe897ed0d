export interface Library {
  name: string;
  version: string;
  /** The text or URL that gave it away. */
  proof: string;
}

/**
 * A library's name, its names in URLs, and what only its own code holds, with `#` for the version. Plug-ins
 * name the version that they need, so a banner counts only in the exact form that the library's build writes.
 */
const TABLE: [name: string, slugs: string, ...signs: RegExp[]][] = [
  [
    'AngularJS',
    'angular.js angularjs',
    /\/\*[\s*]{1,8}(?:@license )?AngularJS v#\s{1,8}\*? ?\(c\) 2010/,
    /errors\.angularjs\.org\/#\/["']/,
  ],
  ['Axios', 'axios', /\/[*/]!? [Aa]xios v# (?:\| \(c\)|Copyright)/],
  // A bundle may hold only the style sheet, which has the same banner.
  [
    'Bootstrap',
    'bootstrap twitter-bootstrap',
    /\* Bootstrap v# \(https?:\/\/getbootstrap\.com\/?\)[^]{0,500}?\*\/\s{0,4}(?:if ?\(|[!+(]function)/,
  ],
  [
    'Chart.js',
    'chart.js',
    /\* Chart\.js v#\s{1,4}\* https:\/\/www\.chartjs\.org/,
    /\* http:\/\/chartjs\.org\/\s{1,4}\* Version: #/,
  ],
  ['CKEditor', 'ckeditor ckeditor4', /timestamp:"\w{4,8}",version:"#[^"]{0,30}",revision:"/],
  ['DataTables', 'datatables datatables.net', /\/\*!\s{1,4}DataTables #\s/],
  [
    'DOMPurify',
    'dompurify',
    /@license DOMPurify # \|/,
    /\.version ?= ?["']#["'][,;]\s{0,8}[\w$]{1,12}\.removed ?= ?\[\]/,
  ],
  ['Handlebars', 'handlebars handlebars.js', /\/\*[*!\s]{1,8}(?:@license\s{1,4})?handlebars v#\s/],
  [
    'Highcharts',
    'highcharts',
    /product: ?["']Highcharts["'],\s{0,20}version: ?["']#["']/,
    /\/\*[\s*!]{1,8}(?:@license )?Highcharts JS v# \([\d-]{10}\)[\s*]{1,12}\(c\) 2009/,
  ],
  [
    'jQuery',
    'jquery',
    /\/\*! jQuery v#(?: \|| -\w| jquery\.com)/,
    /\* jQuery JavaScript Library v#(?: -[\w,/-]{1,2000})?\s{1,4}\* https?:\/\/jquery\.com/,
    /="#",[\w$]{1,3}=(?:\/HTML\$\/i,[\w$]{1,3}=)?function\([\w$],[\w$]\)\{return new [\w$]{1,3}\.fn\.init\(/,
  ],
  ['jQuery Migrate', 'jquery-migrate', /\/\*![\s*]{1,4}jQuery Migrate (?:- )?v# /],
  ['jQuery UI', 'jquery-ui jqueryui jquery-ui-dist', /\/\*! jQuery UI - v# - \d{4}/],
  [
    'jQuery Validation',
    'jquery-validate jquery-validation jquery.validate',
    /\/\*![\s*]{1,4}jQuery Validation Plugin (?:- )?v#\s/,
  ],
  ['JSZip', 'jszip', /JSZip v# - A JavaScript class/i],
  ['Knockout', 'knockout', /\* Knockout JavaScript library v#\s/],
  [
    'Lodash',
    'lodash lodash.js',
    /var VERSION = '#';\s{1,8}\/\*\* Used as the size to enable large array/,
    /\.VERSION="#",[\w$]{1,3}\(\[?"bind(?: |",")bindKey/,
    /="#",[\w$]{1,3}=200,[\w$]{1,3}="Unsupported core-js use/,
  ],
  ['Marked', 'marked', /\* marked v# - a markdown parser/],
  [
    'Moment.js',
    'moment moment.js',
    /\/\/! moment\.js\s{1,4}\/\/! version : #\s/,
    /hooks\.version = '#';\s{1,12}setHookCallback/,
    /\.version="#",[\w$=(),]{1,30}\.fn=[\w$]{1,3},[\w$]{1,3}\.min=/,
  ],
  ['React', 'react react-dom', /version: ?["']#["'],\s{0,8}rendererPackageName: ?["']react-dom["']/],
  ['Select2', 'select2', /\/\*![\s*]{1,4}Select2 #\s{1,4}[|*] https:/],
  [
    'TinyMCE',
    'tinymce',
    /majorVersion: ?["'](\d+)["'],\s{0,12}minorVersion: ?["'](\d+\.\d+)["'],\s{0,12}releaseDate/,
  ],
  [
    'Underscore.js',
    'underscore underscore.js',
    /\/\/ {1,8}Underscore\.js #\s{1,8}\/\/ {1,8}https?:\/\/underscorejs\.org/,
  ],
  ['Vue.js', 'vue', /\* (?:Vue\.js|vue) v#\s{1,4}\* \(c\) 20/],
];

const VERSION = String.raw`(\d{1,3}\.\d{1,3}\.\d{1,3})`;

const LIBRARIES = TABLE.map(([name, slugs, ...signs]) => {
  const slug = `(?:${slugs.replaceAll('.', '\\.').replaceAll(' ', '|')})`;
  return {
    name,
    signs: signs.map((sign) => new RegExp(sign.source.replace('#', VERSION), `${sign.flags}g`)),
    // `/jquery-3.4.1.min.js`, `/npm/jquery@3.4.1/…` and `/libs/jquery/3.4.1/…`.
    inUrl: new RegExp(
      String.raw`(?<!@[\w-]{1,40})/${slug}(?:[-.]${VERSION}(?:\.slim)?(?:\.min)?\.js$|[@/]${VERSION}(?:/|$))`,
      'i',
    ),
  };
});

export function librariesIn(script: string): Library[] {
  const found = LIBRARIES.flatMap(({ name, signs }) =>
    signs.flatMap((sign) =>
      [...script.matchAll(sign)].map(([proof, ...parts]) => ({
        name,
        version: parts.join('.'),
        proof: proof.slice(0, 80),
      })),
    ),
  );
  return [...new Map(found.reverse().map((one) => [one.name + one.version, one])).values()].slice(0, 50);
}

/** For a script that was not read, such as one on another host. */
export function librariesAt(url: string): Library[] {
  const { hostname, pathname } = new URL(url);
  const path = hostname === 'code.jquery.com' ? pathname.replace(/^\/ui\//, '/jquery-ui/') : pathname;
  return LIBRARIES.flatMap(({ name, inUrl }) => {
    const [proof, inName, inFolder] = inUrl.exec(path) ?? [];
    return proof ? [{ name, version: inName ?? inFolder ?? '', proof }] : [];
  });
}
