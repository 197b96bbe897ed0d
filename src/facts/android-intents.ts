import { androidCalls, literalsOf, type Call, type CodeValue, type Values } from './android-code';
import { argumentsOf, hasMember, methodsOf } from './android-values';

const ADDRESSING = ['setClass', 'setClassName', 'setComponent', 'setPackage'];

export const FLAG_IMMUTABLE = 0x4000000;
export const FLAG_MUTABLE = 0x2000000;
export const FLAG_NO_CREATE = 0x20000000;

/** Each takes a context, a request code, the intent and the flags. */
export const pendingIntentCalls = androidCalls(
  methodsOf('android.app.PendingIntent', 'getActivity', 'getBroadcast', 'getService', 'getForegroundService'),
);

function isAction(value: CodeValue): boolean {
  return value.kind === 'string' || (value.kind === 'result' && value.api === 'java.lang.Class.getName');
}

function isImplicit(intent: CodeValue): boolean {
  if (intent.kind !== 'object' || intent.types[0] !== 'android.content.Intent') return false;
  const [made, ...later] = intent.calls;
  if (!made || later.some(({ name }) => [...ADDRESSING, 'fillIn'].includes(name))) return false;
  // The other constructors take a class, or copy an intent that may have one.
  return made.args.length === 0 || (made.args.length <= 2 && !!made.args[0]?.some(isAction));
}

function intentOf({ args, parameters }: Call): Values {
  return args[parameters.indexOf('android.content.Intent')] ?? [];
}

/** Whether the intent given to the call names neither a component nor a package. */
export function hasImplicitIntent(call: Call): boolean {
  const intents = intentOf(call).filter(({ kind }) => kind !== 'number');
  const madeHere = call.neighbours.includes('android.content.Intent.<init>');
  // What is done to an intent after its maker has returned it is not recorded on it.
  if (!madeHere && hasMember(call.neighbours, ...ADDRESSING)) return false;
  return intents.length > 0 && intents.every(isImplicit);
}

/** The actions of an intent or a filter that are not Android's own. */
export function customActionsOf(values: Values | undefined): string[] {
  const actions = ['<init>', 'setAction', 'addAction']
    .flatMap((name) => argumentsOf(values, name))
    .flatMap(([action]) => literalsOf(action))
    .filter((action) => !/^(com\.)?android\./.test(action));
  return [...new Set(actions)];
}
