import type { Analysis } from '../analysis';
import type { Step } from '../body';
import type { Definitions, Origin } from '../definitions';

export interface Reader {
  step: Step;
  position: number;
}

const MAX_ALIASES = 256;
/** These return their own type, but another object. */
const MAKES_ANOTHER = /^(get|new|create|clone|copy|parse|valueOf|build$|to[A-Z])/;

function returnsItsReceiver({ call, hasReceiver }: Step): boolean {
  if (!call || !hasReceiver || call.returns !== call.owner) return false;
  return call.owner !== 'java.lang.String' && !MAKES_ANOTHER.test(call.name);
}

/** The steps of a method that use an object: also along a chain of calls, and after a field was set to it. */
export function readersOfObject(analysis: Analysis, code: Definitions, origin: Origin): Reader[] {
  const names = new Set([origin]);
  const readers: Reader[] = [];
  for (const name of names) {
    for (const reader of code.readersOf(name)) {
      readers.push(reader);
      const { step, position } = reader;
      if (position !== 0 || names.size > MAX_ALIASES) continue;
      if (returnsItsReceiver(step)) names.add(step.index);
      if (step.effect !== 'put' && step.effect !== 'static-put') continue;
      const user = { method: code.body.method, index: step.instruction.operand };
      for (const read of analysis.sitesOf(user, 'get', 'static-get')) names.add(read.step.index);
    }
  }
  return readers.sort((a, b) => a.step.index - b.step.index);
}

/** The origins at the start of a chain such as `new Builder().a().b()`. */
export function chainStarts(code: Definitions, origins: readonly Origin[]): Origin[] {
  const seen = new Set(origins);
  const starts = [];
  for (const origin of seen) {
    const step = code.body.steps[origin];
    if (step && returnsItsReceiver(step)) for (const earlier of code.of(step, 0)) seen.add(earlier);
    else starts.push(origin);
  }
  return starts;
}

const FILLS =
  /^(nextBytes|read|readFully|readNBytes|get|getBytes|getChars|generateBytes|doFinal|update|digest)$/;
const CRYPTO_STEP = /^(doFinal|update|digest)$/;

/** Whether a call may write to the array that it is given. The app's own methods are looked into. */
export function fillsArray(analysis: Analysis, { step, position }: Reader, depth = 0): boolean {
  const { call } = step;
  if (!call) return false;
  if (call.name === 'arraycopy') return position === 2;
  const own = analysis.program.resolve(call.owner, call.signature);
  if (!own) return FILLS.test(call.name) && (!CRYPTO_STEP.test(call.name) || position > 1);
  if (!own.hasCode || depth > 1) return true;
  return readersOfObject(analysis, analysis.definitions(own), ~position).some(
    (reader) => reader.step.effect === 'array-put' || fillsArray(analysis, reader, depth + 1),
  );
}

const CARRIES =
  /^(java\.lang\.String|java\.lang\.StringBu(ilder|ffer)|java\.io\.File|kotlin\.jvm\.internal\.Intrinsics)$/;

/** The methods that a value is handed to, also inside a string, an array or an object made from it. */
export function passedTo(analysis: Analysis, code: Definitions, origin: Origin): string[] {
  const carriers = new Set([origin]);
  const apis = new Set<string>();
  for (const carrier of carriers) {
    if (carriers.size > MAX_ALIASES) break;
    for (const { step, position } of readersOfObject(analysis, code, carrier)) {
      const into = (at: number): void =>
        chainStarts(code, code.of(step, at)).forEach((one) => carriers.add(one));
      if (step.effect === 'array-put' && position === 0) into(1);
      if (['filled-array', 'unary', 'binary'].includes(step.effect)) carriers.add(step.index);
      if (!step.call) continue;
      const { owner, name } = step.call;
      const isArgument = position > 0 || !step.hasReceiver;
      if (isArgument) apis.add(`${owner}.${name}`);
      if (isArgument && step.hasReceiver && (name === '<init>' || name === 'append')) into(0);
      else if (CARRIES.test(owner) || /^(toString|valueOf|getName)$/.test(name)) carriers.add(step.index);
    }
  }
  return [...apis];
}
