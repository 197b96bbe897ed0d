import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const FIXTURES = fileURLToPath(new URL('../fixtures/android', import.meta.url));

/** Where outside input must not go. In a log it does no harm. */
const INPUT_SINKS = ['sql', 'file', 'intent', 'webview', 'code', 'command'];
/** Where private data must not go. `broadcast` is an implicit one, and `storage` is external storage. */
const PRIVATE_SINKS = ['log', 'network', 'sms', 'broadcast', 'storage'];

export const flowApk = (app = 'flows') => join(FIXTURES, `${app}.apk`);

/** The top-level classes of an app, with their source. */
export function flowClasses(app) {
  const folder = join(FIXTURES, 'source', app, 'java');
  const paths = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('.java'));
  return paths.sort().map((path) => {
    const source = readFileSync(join(folder, path), 'utf8');
    const [, home] = /^package (.+);$/m.exec(source);
    return { className: `${home}.${basename(path, '.java')}`, source };
  });
}

/**
 * The model-labelled cases of an app. Each is a class under a comment `// Expected: SINK. Reason`,
 * which says what can happen at run time. A near miss has `none` for its sink.
 */
export function flowCases(app = 'flows') {
  return flowClasses(app).map(({ className, source }) => {
    const [, expected, reason] = /^\/\/ Expected: (\w+)\. (.+)$/m.exec(source) ?? [];
    if (![...INPUT_SINKS, ...PRIVATE_SINKS, 'none'].includes(expected))
      throw new Error(`${className} has no label`);
    return { className, category: className.split('.').at(-2), expected, reason };
  });
}

/** The case that a finding belongs to, given the dotted name of the class that holds its sink. */
export const caseOf = (cases, sinkClass) =>
  cases.find(({ className }) => className === sinkClass.split('$')[0]);
