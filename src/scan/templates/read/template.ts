import { parseDocument } from 'yaml';
import { messageOf, Refusal } from '@/domain/errors';
import { parseText } from '../language/parse';
import { TEMPLATE_LIMITS } from '../limits';
import { SYNTAX } from '../syntax';
import type { Block, NamedTexts, Template } from '../template';
import { whyUnset } from '../variables';
import { readHttp } from './http';
import { readInfo } from './info';
import { resolveNames } from './names';
import { readOperators } from './operators';
import { readRounds, tooManyRequests } from './payloads';
import { rehearse } from './rehearse';
import { Section } from './section';
import { readDns, readTcp, readTls } from './sockets';

const READERS = { http: readHttp, dns: readDns, tcp: readTcp, ssl: readTls };
const PROTOCOLS = new Map<string, Block['protocol']>([
  ['http', 'http'],
  ['requests', 'http'],
  ['dns', 'dns'],
  ['tcp', 'tcp'],
  ['network', 'tcp'],
  ['ssl', 'ssl'],
]);
const OUT_OF_BAND =
  /interactsh[-_]|\b(oast\.(pro|live|site|online|fun|me)|oastify\.com|burpcollaborator\.net|dnslog\.cn)\b/i;

function parseYaml(text: string): unknown {
  const document = parseDocument(text, { schema: 'failsafe', merge: true, logLevel: 'error' });
  try {
    const [broken] = document.errors;
    if (broken) throw broken;
    return document.toJS();
  } catch (error) {
    throw new Refusal(`It is not valid YAML: ${messageOf(error).replace(/:?\n[^]*/, '')}.`);
  }
}

function readVariables(top: Section): NamedTexts {
  return [top.section('variables'), top.section('constants')].flatMap((section) =>
    section.keys.map((name): NamedTexts[number] => [name, parseText(section.text(name) ?? '')]),
  );
}

/** In the order of the file, in which they run. */
function readBlocks(top: Section): Block[] {
  const blocks: Block[] = [];
  let requests = 0;
  for (const key of top.keys) {
    const protocol = PROTOCOLS.get(key);
    if (!protocol) continue;
    for (const section of top.sections(key)) {
      const steps = READERS[protocol](section.allow(SYNTAX[protocol]));
      const before = blocks.filter((block) => block.protocol === protocol);
      const names = [section.text('id'), protocol === 'http' ? section.text('name') : undefined];
      const block: Block = {
        ...steps,
        prefixes: [protocol, `${protocol}_${before.length + 1}`, ...names.flatMap((name) => name ?? [])],
        offset: before.reduce((sum, one) => sum + one.requests.length, 0),
        rounds: readRounds(section),
        stopAtFirstMatch: section.flag('stop-at-first-match'),
        lenient: section.flag('skip-variables-check'),
        operators: readOperators(section),
      };
      if ((requests += block.requests.length * block.rounds.length) > TEMPLATE_LIMITS.requests)
        throw tooManyRequests();
      blocks.push(block);
    }
  }
  return blocks;
}

function checkShape(blocks: Block[]): void {
  if (blocks.length === 0) throw new Refusal('It has no http, dns, tcp or ssl requests.');
  const reports = blocks.some(({ operators: { matchers, extractors } }) =>
    (matchers.length > 0 ? matchers : extractors).some(({ internal }) => !internal),
  );
  if (!reports)
    throw new Refusal('It can report nothing, since it has no matcher or extractor that is not internal.');
  const namesPorts = blocks.some(
    (block) => 'destinations' in block && block.destinations.some(({ ports }) => ports),
  );
  if (namesPorts && blocks.some(({ protocol }) => protocol === 'http'))
    throw new Refusal('It mixes HTTP requests with requests to a port of its own choice.');
}

function read(text: string, argumentNames?: readonly string[]): Template {
  const top = new Section(parseYaml(text), '').allow(SYNTAX.template);
  const check = readInfo(top);
  const [variables, blocks] = [readVariables(top), readBlocks(top)];
  if (
    OUT_OF_BAND.test(text) &&
    OUT_OF_BAND.test(JSON.stringify(top.keys.filter((key) => key !== 'info').map((key) => top.raw(key))))
  )
    throw new Refusal(
      'It waits for the target to call an outside server, and active checks cause no such call.',
    );
  checkShape(blocks);
  const names = resolveNames(blocks, variables, argumentNames ?? []);
  if (argumentNames && names.needs[0]) throw new Refusal(whyUnset(names.needs[0]));
  const template = { check, variables, blocks, ...names, stopAtFirstMatch: top.flag('stop-at-first-match') };
  rehearse(template, argumentNames ?? []);
  return template;
}

/** With the names of the agent's arguments, it also refuses a template that uses a name which nothing sets. */
export function readTemplate(
  text: string,
  argumentNames?: readonly string[],
): { template: Template } | { reason: string } {
  try {
    return { template: read(text, argumentNames) };
  } catch (error) {
    if (error instanceof Refusal) return { reason: error.message };
    // The stack runs out, or an alias leads to itself.
    if (error instanceof RangeError || /circular/.test(messageOf(error)))
      return { reason: 'It is nested too deeply.' };
    throw error;
  }
}
