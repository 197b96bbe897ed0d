import { Refusal } from '@/domain/errors';
import { parseText, type Text } from '../language/parse';
import { TEMPLATE_LIMITS } from '../limits';
import type { NamedTexts } from '../template';
import type { Section } from './section';

const PASSWORD_NAME = /passw|pwd|passphrase|(?<![a-z])(pass(es)?|pin|otp|creds?|credentials?)(?![a-z])/i;

export function tooManyRequests(): Refusal {
  return new Refusal(
    `It would send more than ${TEMPLATE_LIMITS.requests} requests, which counts as brute force.`,
  );
}

function listOf(payloads: Section, name: string): Text[] {
  if (PASSWORD_NAME.test(name))
    throw new Refusal(`It guesses passwords (the payload "${name.slice(0, 80)}").`);
  if (!payloads.has(name)) payloads.fault(name, 'is empty');
  const values = Array.isArray(payloads.raw(name)) ? payloads.texts(name) : undefined;
  const lines = values ?? payloads.text(name)?.split(/\r?\n/) ?? [];
  if (!values && lines.length < 2) payloads.fault(name, 'names a file. Write its values as a list');
  return (values ?? lines.filter(Boolean)).map((value) => parseText(value));
}

/** The sets of payloads, in the order in which they are sent. */
export function readRounds(block: Section): NamedTexts[] {
  const payloads = block.section('payloads');
  const lists = payloads.keys.map((name) => ({ name, values: listOf(payloads, name) }));
  const attack = block.choice('attack', ['batteringram', 'pitchfork', 'clusterbomb'], 'batteringram');
  if (lists.length === 0) return [[]];
  if (attack === 'batteringram' && lists.length > 1)
    block.fault('attack', 'must be pitchfork or clusterbomb for several lists of payloads');

  const lengths = lists.map(({ values }) => values.length);
  const isProduct = attack === 'clusterbomb';
  const productOf = (numbers: number[]): number => numbers.reduce((a, b) => a * b, 1);
  const count = isProduct ? productOf(lengths) : (lengths[0] ?? 0);
  if (count > TEMPLATE_LIMITS.requests) throw tooManyRequests();
  if (count === 0 || (!isProduct && new Set(lengths).size > 1))
    block.fault('payloads', 'must be lists of one length for a pitchfork, and none may be empty');
  const rounds = Array.from({ length: count }, (): NamedTexts => []);
  let stride = count;
  for (const { name, values } of lists) {
    stride = isProduct ? stride / values.length : 1;
    rounds.forEach((round, at) => round.push([name, values[Math.floor(at / stride) % values.length] ?? []]));
  }
  return rounds;
}
