// The part of jq that picks values out: paths, pipes, `keys`, `length` and `select`.
import { Refusal } from '@/domain/errors';

export type JsonStep =
  | { kind: 'member'; key: string | number }
  | { kind: 'each' | 'keys' | 'length' }
  | { kind: 'select'; path: JsonStep[]; equal: boolean; value: unknown };

const MAX_LENGTH = 1000;
const STRING = String.raw`"(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"`;
const STEP = new RegExp(
  String.raw`^(?:\.([a-zA-Z_]\w*)|\.(${STRING})|\.?\[ *(${STRING}|-?(?:0|[1-9]\d*))? *\])\??`,
);
const COMPARISON = new RegExp(
  String.raw`^\s*([=!])=\s*(${STRING}|-?(?:0|[1-9]\d*)(?:\.\d+)?|true|false|null)\s*\)`,
);

export function parseJsonQuery(source: string): JsonStep[] {
  let rest = source;
  function take(pattern: RegExp): RegExpExecArray | null {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length);
    return match;
  }
  function refuse(): never {
    throw new Refusal(
      `The JSON query "${source.slice(0, 80)}" goes beyond paths, pipes, keys, length and select.`,
    );
  }
  function path(): JsonStep[] {
    if (!rest.startsWith('.')) refuse();
    const steps: JsonStep[] = [];
    for (let match = take(STEP); match; match = take(STEP)) {
      const literal = match[2] ?? match[3];
      const key: string | number | undefined = literal === undefined ? match[1] : JSON.parse(literal);
      steps.push(key === undefined ? { kind: 'each' } : { kind: 'member', key });
    }
    if (steps.length === 0) take(/^\./);
    return steps;
  }
  function stage(): JsonStep[] {
    take(/^\s*/);
    if (take(/^keys\b(?=\[)/)) return ((rest = `.${rest}`), [{ kind: 'keys' }, ...path()]);
    if (take(/^keys\b/)) return [{ kind: 'keys' }];
    if (take(/^length\b/)) return [{ kind: 'length' }];
    if (!take(/^select\(\s*/)) return path();
    const tested = path();
    const [, sign, literal = ''] = take(COMPARISON) ?? refuse();
    return [{ kind: 'select', path: tested, equal: sign === '=', value: JSON.parse(literal) }];
  }

  if (source.length > MAX_LENGTH) refuse();
  const steps = stage();
  while (take(/^\s*\|/)) steps.push(...stage());
  return rest.trim() ? refuse() : steps;
}

function follow(step: JsonStep, value: unknown): unknown[] {
  if (step.kind === 'select')
    return queryJson(step.path, value).some((one) => (one === step.value) === step.equal) ? [value] : [];
  if (step.kind === 'length' && typeof value === 'string') return [[...value].length];
  if (value === null) return step.kind === 'member' ? [null] : [];
  if (typeof value !== 'object') return [];
  if (step.kind === 'member') {
    const { key } = step;
    if (Array.isArray(value)) return typeof key === 'number' ? [value.at(key) ?? null] : [];
    return typeof key === 'string' ? [Object.getOwnPropertyDescriptor(value, key)?.value ?? null] : [];
  }
  if (step.kind === 'each') return Object.values(value);
  const keys = Array.isArray(value) ? [...value.keys()] : Object.keys(value).sort();
  return [step.kind === 'keys' ? keys : keys.length];
}

/** A step that does not fit its value gives nothing, as if each were followed by `?`. */
export function queryJson(steps: JsonStep[], document: unknown): unknown[] {
  return steps.reduce(
    (values: unknown[], step) => values.flatMap((value) => follow(step, value)),
    [document],
  );
}
