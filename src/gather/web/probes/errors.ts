import { provokedErrors, type Interpreter, type ProvokedError } from '@/facts/web-probes';
import type { SiteReply } from '../site';
import { findErrorMessages, type ErrorMessage } from './error-messages';
import { defineProbe, type Trials } from './ledger';
import { readableText } from './replies';
import { NO_INPUTS, type Input } from './targets';

/** Leaves a quote or bracket open in SQL, XPath, an LDAP filter or a shell command, so that none of it runs. */
const UNBALANCED = `'")(`;
/** No database has it. */
const UNKNOWN_OPERATOR = '$glacis';

function messagesIn(reply: SiteReply): ErrorMessage[] {
  return findErrorMessages(readableText(reply));
}

async function* provoke(
  input: Input,
  send: () => Promise<SiteReply>,
  only?: Interpreter[],
): Trials<ProvokedError> {
  const among = (messages: ErrorMessage[], { interpreter, product }: ErrorMessage): boolean =>
    messages.some((other) => other.interpreter === interpreter && other.product === product);
  const reply = await send();
  const provoked = messagesIn(reply).filter(({ interpreter }) => only?.includes(interpreter) ?? true);
  const usual = provoked.length > 0 ? messagesIn(input.baseline) : [];
  const fresh = provoked.filter((message) => !among(usual, message));
  if (fresh.length === 0) return;
  const control = messagesIn(await input.submit(input.parameter.value));
  const again = messagesIn(await send());
  for (const message of fresh) {
    yield {
      ...input.at,
      interpreter: message.interpreter,
      product: message.product,
      repeated: among(again, message),
      inControl: among(control, message),
      // Quotes may be encoded in the body.
      exchanges: [reply.evidence(message.text.split(/["'`<>&\\]|\s\s/)[0])],
    };
  }
}

export const errors = defineProbe({
  fact: provokedErrors,
  idle: NO_INPUTS,
  async *run(input: Input) {
    const { value, in: place } = input.parameter;
    yield* provoke(input, () => input.submit(value + UNBALANCED));
    // Where brackets in a name mean nothing, the parameter is then missing, and a write might lose its filter.
    const nests = place === 'json' || (place !== 'path' && !input.writes);
    // A missing value can break an SQL statement that no value could change.
    if (nests) yield* provoke(input, () => input.submit(value, UNKNOWN_OPERATOR), ['nosql', 'runtime']);
  },
});
