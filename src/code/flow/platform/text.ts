// Strings and their builders. The known parts of a text are kept, since they name keys, classes and hosts.
import { UNKNOWN_PART } from '@/facts/android-code';
import { ANY_KEY } from '../heap';
import type { Call } from '../machine';
import {
  ANY_INPUT_SINK,
  cleared,
  constantOf,
  exactOf,
  joinTaints,
  textOf,
  UNKNOWN,
  valueOf,
  type Value,
} from '../values';
import { callNamed } from './callbacks';

const MAX_TEXT_LENGTH = 300;
/** A pattern that removes all but letters, digits and a few harmless signs. */
const KEEPS_WORDS = /^\[\^([a-zA-Z0-9_-]|\\[wd])+\][+*]?$/;

/** A value as text. One of the app's objects shows what its `toString` returns. */
export function shown({ machine, state }: Call, value: Value): Value {
  if (value.objects.length === 0) return value;
  const { memory } = machine;
  const objects = value.objects.flatMap((object) =>
    object.type.endsWith('[]') ? memory.contents(state.heap, valueOf([], [object])).objects : [object],
  );
  const told = callNamed(
    machine,
    state,
    valueOf(
      [],
      objects.filter((object) => memory.isOwn(object)),
    ),
    /^toString$/,
  );
  const inner = value.objects.length === 1 ? state.heap.read(value, ANY_KEY)?.constant : undefined;
  return valueOf(
    joinTaints(memory.visible(state.heap, value), told.taints),
    undefined,
    typeof inner === 'string' ? inner : value.constant,
  );
}

function concatenated(call: Call, start: Value, end: Value, type?: string): Value {
  const [a, b] = [shown(call, start), shown(call, end)];
  const isNumber = typeof b.constant === 'number' && /^(int|long|char)$/.test(type ?? '');
  const tail = isNumber
    ? type === 'char'
      ? String.fromCharCode(Number(b.constant))
      : String(b.constant)
    : textOf(b);
  const head = textOf(a);
  const text = head.length > MAX_TEXT_LENGTH ? head.slice(0, MAX_TEXT_LENGTH) + UNKNOWN_PART : head + tail;
  return valueOf(joinTaints(a.taints, b.taints), undefined, text);
}

export function onBuilder(call: Call): Value | undefined {
  const {
    state: { heap },
    reference: { name, parameters },
    receiver = UNKNOWN,
    args,
  } = call;
  const [first = UNKNOWN] = args;
  const held = heap.read(receiver, ANY_KEY) ?? UNKNOWN;
  const hold = (value: Value): Value => (heap.write(receiver, ANY_KEY, value), receiver);
  if (name === '<init>')
    return hold(args.length === 0 || parameters[0] === 'int' ? constantOf('') : shown(call, first));
  if (name === 'append') return hold(concatenated(call, held, first, parameters[0]));
  if (name === 'toString') return valueOf(joinTaints(held.taints, receiver.taints), undefined, held.constant);
  const empties =
    first.constant === 0 && (name === 'setLength' || (name === 'delete' && args[1]?.constant === undefined));
  if (empties) return hold(constantOf(''));
  if (!/^(insert|replace|reverse|delete|set)/.test(name)) return undefined;
  return hold(valueOf(args.reduce((all, one) => joinTaints(all, shown(call, one).taints), held.taints)));
}

export function onString(call: Call): Value | undefined {
  const {
    reference: { name, parameters },
    receiver,
    args,
  } = call;
  const [first = UNKNOWN, second = UNKNOWN] = receiver ? [receiver, ...args] : args;
  if (name === 'concat' || name === 'stringPlus') return concatenated(call, first, second);
  if (/^(valueOf|toString|intern|trim)$/.test(name))
    return concatenated(call, constantOf(''), first, parameters[0]);
  if (name === 'replaceAll' && KEEPS_WORDS.test(String(exactOf(second))))
    return valueOf(cleared(first.taints, ANY_INPUT_SINK));
  if (name !== 'format') return undefined;
  const pattern = args.at(-2) ?? UNKNOWN;
  return valueOf(
    joinTaints(pattern.taints, shown(call, args.at(-1) ?? UNKNOWN).taints),
    undefined,
    textOf(pattern).replace(/%.*/s, UNKNOWN_PART),
  );
}
