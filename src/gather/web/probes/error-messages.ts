import type { Interpreter } from '@/facts/web-probes';

export interface ErrorMessage {
  interpreter: Interpreter;
  product: string;
  /** As it stands in the text. */
  text: string;
}

/**
 * Only complaints about syntax count for an interpreter. A bound parameter of the wrong type also gives an
 * error, such as "invalid input syntax for type integer", and is no injection. Every repetition is bounded.
 */
const SIGNATURES: [Interpreter, string, RegExp][] = [
  ['sql', 'PostgreSQL', /unterminated quoted (string|identifier) at or near|syntax error at or near "/],
  ['sql', 'PostgreSQL', /Unterminated (string literal|identifier) started at position \d+ in SQL/],
  ['sql', 'MySQL or MariaDB', /You have an error in your SQL syntax/],
  ['sql', 'SQLite', /unrecognized token: "|(?<!fts5: syntax error )near "[^\n]{0,80}": syntax error/],
  [
    'sql',
    'SQL Server',
    /Unclosed quotation mark (after|before) the character string|Incorrect syntax near '/,
  ],
  ['sql', 'Oracle', /\bORA-(00907|00911|00933|00936|01740|01756)\b/],
  ['sql', 'Db2', /\bSQL(0010|0104)N\b|SQLCODE=-(10|104), SQLSTATE=/],
  ['sql', 'H2', /Syntax error in SQL statement "/],
  ['sql', 'Access', /Syntax error (in string |\(missing operator\) )?in query expression/],
  [
    'sql',
    'Hibernate',
    /\bQuerySyntaxException\b|org\.hibernate\.QueryException: (expecting|unexpected char)/,
  ],
  ['nosql', 'MongoDB', /unknown operator: \$glacis|Can't use \$glacis|Mongo\w{0,20}Error: SyntaxError/],
  ['nosql', 'CouchDB', /Invalid operator: \$glacis/],
  ['nosql', 'Neo4j', /Neo\.ClientError\.Statement\.SyntaxError/],
  ['xpath', 'libxml2', /(xpath|DOMXPath::\w{1,10})\(\): (Invalid (expression|predicate)|Unfinished literal)/],
  ['xpath', 'libxml2', /XPathEvalError|XPath::SyntaxError|XPath error : /],
  ['xpath', 'Java', /javax\.xml\.xpath\.XPathExpressionException/],
  ['xpath', '.NET', /System\.Xml\.XPath\.XPathException/],
  ['ldap', 'OpenLDAP', /Bad search filter|LDAPInvalidFilterError/],
  ['ldap', 'Java', /javax\.naming\.directory\.InvalidSearchFilterException/],
  ['ldap', '.NET', /search filter is invalid/],
  ['shell', 'dash or BusyBox', /sh: (\d+: )?[Ss]yntax error: [Uu]nterminated quoted string/],
  ['shell', 'bash', /unexpected EOF while looking for matching [`'"]/],
  ['shell', 'PowerShell', /The string is missing the terminator: /],
  ['runtime', 'Python', /Traceback \(most recent call last\)|\bRequest Method:[^]{0,900}Exception Location:/],
  ['runtime', 'Java', /\bat [\w$.]{5,200}\(\w{1,100}\.(java|kt|scala):\d+\)/],
  ['runtime', 'Node.js', /\bat [^\n()]{0,120}\(?(file:\/\/)?(\/|[A-Z]:\\)[^\s()]{1,300}\.[cm]?[jt]s:\d+:\d+/],
  ['runtime', 'PHP', /\bin\s{1,4}(\/|[A-Z]:\\)\S{1,300}\.php(\s{1,4}on line\s{1,4}|:)\d+/],
  [
    'runtime',
    '.NET',
    /\bat [\w.`]{5,200}\([^\n)]{0,300}\) in [^\n]{1,300}:line \d+|Server Error in '\/\w{0,80}' Application[^]{0,2000}Stack Trace:/,
  ],
  ['runtime', 'Ruby', /\.rb:\d+:in [`']/],
  ['runtime', 'Go', /goroutine \d+ \[running\]:/],
];

/** At most one for each product of each interpreter. */
export function findErrorMessages(text: string): ErrorMessage[] {
  const found = SIGNATURES.flatMap(([interpreter, product, pattern]) => {
    const match = pattern.exec(text);
    return match ? [{ interpreter, product, text: match[0] }] : [];
  });
  return [...new Map(found.map((one) => [one.interpreter + one.product, one])).values()];
}
