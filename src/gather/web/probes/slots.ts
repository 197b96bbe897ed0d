import { parseJson } from '@/domain/json';
import type { Parameter } from '../site';
import type { Field } from './requests';

const MAX_DEPTH = 6;

/** A single value of a request: a parameter, or a member somewhere inside one that is JSON. */
export interface Slot {
  /** A member is named by its path, such as `filter.tags.0`. */
  parameter: Parameter;
  /** The whole parameter, with this value changed. */
  fill(value: string, operator?: string): Field;
}

function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function leaves(value: unknown, path: string[]): { path: string[]; value: unknown }[] {
  if (!isNested(value) || path.length >= MAX_DEPTH) return [{ path, value }];
  // The items of a list are handled alike, so the first stands for all.
  const members = Object.entries(Array.isArray(value) ? value.slice(0, 1) : value);
  return members.flatMap(([key, member]) => leaves(member, [...path, key]));
}

function replaced(whole: unknown, [step, ...rest]: string[], value: unknown): unknown {
  if (step === undefined || !isNested(whole)) return value;
  const members = Object.entries(whole).map(([key, member]) => [
    key,
    key === step ? replaced(member, rest, value) : member,
  ]);
  return Array.isArray(whole) ? members.map(([, member]) => member) : Object.fromEntries(members);
}

export function slotsOf(parameter: Parameter): Slot[] {
  const whole = /^(object|array)$/.test(parameter.type ?? '') ? parseJson(parameter.value) : undefined;
  if (!isNested(whole))
    return [{ parameter, fill: (value, operator) => ({ ...parameter, value, operator }) }];
  return leaves(whole, []).map(({ path, value: own }) => {
    const text = typeof own === 'string' ? own : JSON.stringify(own);
    return {
      parameter: {
        name: [parameter.name, ...path].join('.'),
        value: text,
        in: parameter.in,
        type: typeof own,
      },
      fill(value, operator) {
        const member = operator ? { [operator]: value } : value === text ? own : value;
        return { ...parameter, value: JSON.stringify(replaced(whole, path, member)) };
      },
    };
  });
}
