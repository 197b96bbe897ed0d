import { supportEnded } from '@/facts/site-lifetimes';
import { ANSWER_KINDS } from '@/facts/site-sightings';
import { headerValues } from '@/facts/web';
import type { SiteReply } from '../site';
import { exchangeWith, type Look, type Seen } from './looks';
import { serverSoftware } from './technologies';

type AnswerKind = (typeof ANSWER_KINDS)[number];
const MAX_ERROR_PAGE = 512 * 1024;

/** PHP prints its own markup into a page that otherwise succeeds. An article that quotes it has it escaped. */
const PHP_ERROR =
  /<b>(Warning|Notice|Deprecated|Fatal error|Parse error)<\/b>: {1,2}[^]{1,2000}? in <b>([^<]{1,300})<\/b> on line <b>\d+<\/b>/;

/** One frame of a trace. Trackers and manuals quote these, so they count only on an error page. */
const FRAMES: [runtime: string, frame: RegExp][] = [
  ['Python', /File (?:"|&quot;)[^\n"&]{1,300}\.py(?:"|&quot;), line \d+/],
  ['Java', /\b[a-z]\w{0,40}(?:\.[\w$]{1,80}){2,12}\(\w{1,100}\.(?:java|kt|scala):\d+\)/],
  ['Node.js', /\bat [^\n()]{0,120}\(?(?:file:\/\/)?(?:\/|[A-Z]:\\)[^\s()]{1,300}\.[cm]?[jt]s:\d+:\d+/],
  [
    'PHP',
    /#\d+ (?:\\?\/|[A-Z]:\\)[^\s(]{1,300}\.php\(\d+\)|\bin (?:\/|[A-Z]:\\)\S{1,300}\.php(?: on line |:)\d+/,
  ],
  [
    '.NET',
    /\bat [\w.`]{5,200}\([^\n)]{0,300}\) in [^\n]{1,300}?:line \d+|\bSystem\.Web\.[\w.]{5,200}\([^\n)]{0,300}\) \+\d+/,
  ],
  ['Ruby', /\/[\w.-]{1,100}\.rb:\d+:in /],
  ['Go', /goroutine \d+ \[running\]:/],
];

const DEBUG_PAGES: [framework: string, sign: RegExp][] = [
  ['Django', /you have <code>DEBUG = True<\/code>/],
  ['Werkzeug', /\/\/ Werkzeug Debugger<\/title>/],
  ['Rails', /<title>Action Controller: Exception caught<\/title>/],
  ['Laravel', /window\.ignite\(|<div class="Whoops container">/],
  ['Symfony', /class="exception-message-wrapper"/],
  ['ASP.NET Core', /<h1>An unhandled exception occurred while processing the request\.<\/h1>/],
  ['Sinatra', /enabled the <code>show_exceptions<\/code> setting/],
];

function onErrorPage(reply: SiteReply, signs: [string, RegExp][]): Seen[] {
  const text = reply.status >= 400 ? reply.text.slice(0, MAX_ERROR_PAGE) : '';
  for (const [name, sign] of signs) {
    const proof = sign.exec(text)?.[0];
    if (proof) return [{ name, key: proof, evidence: () => [exchangeWith(reply, proof)] }];
  }
  return [];
}

const SEE: Record<AnswerKind, (reply: SiteReply, generators: string[]) => Seen[]> = {
  'debug-page': (reply) => onErrorPage(reply, DEBUG_PAGES),
  'stack-trace': (reply) => {
    const [, level, file] = PHP_ERROR.exec(reply.text.slice(0, MAX_ERROR_PAGE)) ?? [];
    if (file)
      return [{ name: 'PHP', key: file, evidence: () => [exchangeWith(reply, `${level}: ... in ${file}`)] }];
    return onErrorPage(reply, DEBUG_PAGES).length > 0 ? [] : onErrorPage(reply, FRAMES);
  },
  'basic-challenge': (reply) =>
    headerValues(reply.status === 401 ? reply.headers : [], 'www-authenticate')
      .filter((challenge) => /(^|, *)basic( |$)/i.test(challenge.replace(/"[^"]*"/g, '')))
      .map((key) => ({
        name: 'Basic',
        key,
        evidence: () => [exchangeWith(reply, undefined, 'www-authenticate')],
      })),
  'ended-software': (reply, generators) =>
    serverSoftware(reply, generators)
      .filter(({ name, version }) => supportEnded(name, version))
      .map(({ name, version, detail }) => ({
        name,
        version,
        item: name.toLowerCase(),
        key: `${name} ${version}`,
        evidence: () => [
          {
            kind: 'table',
            caption: name,
            columns: ['Version', 'Seen in'],
            rows: [[version ?? '', detail ?? '']],
          },
        ],
      })),
};

export function answerLooks(
  reply: SiteReply,
  kinds: readonly AnswerKind[] = ANSWER_KINDS,
  url = reply.url,
  generators: string[] = [],
): Look[] {
  return kinds.map((kind) => ({
    kind,
    url,
    seen: reply.blocked ? [] : SEE[kind](reply, generators),
    gap: reply.blocked,
  }));
}
