// Makes sure that each name and helper of a template can have a value, so that none fails quietly in a scan.
import { Refusal } from '@/domain/errors';
import { HELPERS, helperName } from '../language/helpers';
import { expressionsIn, nodesOf, type Expression, type Text } from '../language/parse';
import { compileRegex } from '../language/regex';
import { MISSING_HTTP_PARTS, PARTS, TARGET_VARIABLES } from '../syntax';
import type { Block, Extractor, Matcher, NamedTexts, Template } from '../template';
import { RANDOM_NAME, splitNumber } from '../variables';

/** Which operand is a regular expression. */
const PATTERN_AT = new Map([
  ['regex', 0],
  ['regexany', 0],
  ['regexall', 0],
  ['replaceregex', 1],
  ['=~', 1],
  ['!~', 1],
]);
const TIMING = 'It waits or judges by time, and active checks cause no delay.';

function checkCall(name: string, count: number): void {
  if (helperName(name) === 'waitfor') throw new Refusal(TIMING);
  const [least, most] = HELPERS.get(helperName(name))?.takes ?? [];
  if (least === undefined || most === undefined)
    throw new Refusal(`It calls ${name.slice(0, 80)}, a helper that Glacis lacks.`);
  if (count < least || count > most)
    throw new Refusal(
      `It calls ${name} with ${count} ${count === 1 ? 'argument' : 'arguments'}, which Glacis does not take.`,
    );
}

function checkPattern(caller: string, operands: Expression[]): void {
  const pattern = operands[PATTERN_AT.get(caller) ?? -1];
  if (pattern?.kind === 'text' && pattern.text.every((part) => typeof part === 'string'))
    compileRegex(pattern.text.join(''));
}

/** Checks the calls on the way. */
function namesIn(expressions: Expression[]): string[] {
  const names: string[] = [];
  for (const node of expressions.flatMap((expression) => nodesOf(expression))) {
    if (node.kind === 'name') names.push(node.name);
    if (node.kind === 'operation') checkPattern(node.operator, node.operands);
    if (node.kind === 'call') {
      checkCall(node.name, node.operands.length);
      checkPattern(helperName(node.name), node.operands);
    }
  }
  return names;
}

function sentTexts(block: Block): Text[] {
  switch (block.protocol) {
    case 'http':
      return block.requests.flatMap(({ address, headers, body }) => [
        address,
        body,
        ...headers.map(([, value]) => value),
      ]);
    case 'dns':
      return [block.requests[0].name];
    case 'tcp':
      return block.requests[0].inputs.map(({ data }) => data);
    case 'ssl':
      return [];
  }
}

function partsRead(operator: Matcher | Extractor): string[] {
  if (operator.type === 'dsl') return namesIn(operator.expressions);
  if (operator.type === 'kval') return operator.keys;
  return [operator.part];
}

function refuseCircles(uses: Map<string, string[]>): void {
  const done = new Set<string>();
  function visit(name: string, trail: string[]): void {
    if (trail.includes(name)) throw new Refusal(`The variable "${name}" is defined by itself.`);
    if (done.has(name)) return;
    for (const used of uses.get(name) ?? []) visit(used, [...trail, name]);
    done.add(name);
  }
  for (const name of uses.keys()) visit(name, []);
}

/** Also sets `awaits` and `extractsLast`. */
export function resolveNames(
  blocks: Block[],
  variables: NamedTexts,
  argumentNames: readonly string[],
): Pick<Template, 'needs' | 'looksBack'> {
  const uses = new Map(variables.map(([name, text]) => [name, namesIn(expressionsIn(text))]));
  refuseCircles(uses);
  const declared = new Set([...TARGET_VARIABLES, ...uses.keys(), ...argumentNames]);
  const needs = new Set<string>();
  const used = new Set<string>();
  const isDeclared = (name: string): boolean => (
    used.add(name),
    declared.has(name) || RANDOM_NAME.test(name)
  );

  /** The number of the request that the part belongs to, 0 for none, or undefined if there is no such part. */
  function findPart(name: string, seen: Block[], current?: Block): number | undefined {
    const [base, number] = splitNumber(name);
    const numbered = seen.find(
      ({ offset, requests }) => number > offset && number <= offset + requests.length,
    );
    const prefixed = seen.flatMap((block) =>
      block.prefixes.flatMap((prefix) =>
        name.startsWith(`${prefix}_`) ? { block, part: name.slice(prefix.length + 1) } : [],
      ),
    );
    const owner = prefixed.sort((a, b) => a.part.length - b.part.length)[0];
    if (!owner && number > 0 && !numbered && PARTS.http.includes(base))
      throw new Refusal(`It reads "${name}", but has sent no request ${number} by then.`);
    const [block, part] = owner
      ? [owner.block, owner.part]
      : numbered
        ? [current ?? numbered, base]
        : [current, name];
    if (splitNumber(part)[0] === 'duration') throw new Refusal(TIMING);
    if (!block) return undefined;
    if (block.protocol === 'http' && MISSING_HTTP_PARTS.includes(part))
      throw new Refusal(`It reads "${name}", a part that Glacis does not give an HTTP answer.`);
    const exists =
      block.protocol === 'http' ? /^[a-z\d_.]+$/.test(part) : PARTS[block.protocol].includes(part);
    return exists ? (!owner && numbered ? number : 0) : undefined;
  }

  for (const [index, block] of blocks.entries()) {
    const { matchers, extractors } = block.operators;
    const seen = blocks.slice(0, index + 1);
    const named = [...extractors, ...(block.protocol === 'tcp' ? block.requests[0].inputs : [])];
    for (const name of [
      ...(block.rounds[0]?.map(([name]) => name) ?? []),
      ...named.flatMap(({ name }) => name ?? []),
    ])
      declared.add(name);

    const payloads = block.rounds.flat().map(([, text]) => text);
    for (const name of namesIn([...sentTexts(block), ...payloads].flatMap(expressionsIn)))
      if (!isDeclared(name) && findPart(name, seen) === undefined && !block.lenient) needs.add(name);

    for (const operator of [...matchers, ...extractors]) {
      if (operator.type === 'word')
        for (const name of namesIn(operator.words.flatMap(expressionsIn))) used.add(name);
      if (operator.type === 'status' && block.protocol !== 'http')
        throw new Refusal(`It has a status matcher, but ${block.protocol} answers have no status.`);
      for (const name of partsRead(operator).filter((one) => !isDeclared(one))) {
        const number = findPart(name, seen, block);
        if (number === undefined) needs.add(name);
        else if ('awaits' in operator) operator.awaits = Math.max(operator.awaits, number);
      }
    }
  }
  for (const name of [...uses.values()].flat())
    if (!isDeclared(name) && findPart(name, blocks) === undefined) needs.add(name);
  for (const { operators } of blocks) {
    operators.extractsLast =
      operators.matchers.length > 0 &&
      operators.matchers.every(({ awaits }) => awaits === 0) &&
      operators.extractors.every(({ name }) => !name || !used.has(name));
  }
  const looksBack = [...used].some((name) => splitNumber(name)[1] > 0 && !isDeclared(name));
  return { needs: [...needs], looksBack };
}
