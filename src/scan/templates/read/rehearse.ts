// Builds each request of a template for a made-up target, with all that is known before a scan.
import { unescape } from 'node:querystring';
import { Refusal } from '@/domain/errors';
import { render } from '../language/evaluate';
import { buildHttp, buildInput, buildName, checkSent, type Fill } from '../requests';
import type { Block, Template } from '../template';
import { targetVariables, UNKNOWN, Variables } from '../variables';

const HOST = 'www.target.invalid';
const ORIGIN = `https://${HOST}`;
const TARGET = targetVariables({ host: HOST, origin: ORIGIN, port: 443 });
const FIELD = String.raw`(?:passw(?:or)?d|pwd|(?<![a-z])pass)(?![a-z])[\w\]]{0,20}`;
/** A password that the template itself gives: in a form, JSON, XML or multipart body, a header, or a command. */
const FIXED_PASSWORDS = [
  String.raw`${FIELD}(?:=|["']?[ ]{0,4}:[ ]{0,4}["']?|>|"\r\n\r\n)[^\s"'&<${UNKNOWN}]`,
  String.raw`^authorization: basic [^${UNKNOWN}]`,
  String.raw`^(?:pass|auth) (?!tls\b|ssl\b)[^\s${UNKNOWN}]`,
].map((source) => new RegExp(source, 'im'));

function sentBy(block: Block, fill: Fill): string[] {
  switch (block.protocol) {
    case 'http':
      return block.requests.flatMap((request) => {
        const { url, headers, body } = buildHttp(request, block.raw, ORIGIN, fill);
        const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
        return [unescape(url.slice(ORIGIN.length).replace(/^[^?]*/, '')), ...lines, body];
      });
    case 'tcp': {
      const bytes = block.requests[0].inputs.map((input) => buildInput(input, fill)).join('');
      checkSent(bytes);
      return [bytes];
    }
    case 'dns':
      return [buildName(block.requests[0].name, HOST, fill)];
    case 'ssl':
      return [];
  }
}

/** Refuses a template that would break a promise of active checks. */
export function rehearse({ blocks, variables }: Template, argumentNames: readonly string[]): void {
  const own = variables.filter(([name]) => !argumentNames.includes(name));
  const scope = new Variables({ variables: own, target: TARGET, outline: true });
  const fill: Fill = (text) => render(text, scope, () => UNKNOWN);
  for (const block of blocks) {
    for (const round of block.rounds) {
      scope.beginRound(round);
      const sent = scope.timed(() => sentBy(block, fill));
      if (sent.some((text) => FIXED_PASSWORDS.some((pattern) => pattern.test(text))))
        throw new Refusal(
          'It tries a password of its own, and active checks guess none. Take it from an argument.',
        );
    }
  }
}
