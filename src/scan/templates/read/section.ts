import { Refusal } from '@/domain/errors';
import { toBytes } from '../language/values';
import type { Keys } from '../syntax';

const TRUE = /^(true|yes|on)$/i;
const FALSE = /^(false|no|off)$/i;

const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
const isAbsent = (value: unknown): boolean => value === undefined || value === null || value === '';

/** One map of a template. Its scalars are text, so that `1.10` and `0012` stay as they were written. */
export class Section {
  readonly #values: Record<string, unknown>;

  constructor(
    values: unknown,
    readonly path: string,
  ) {
    if (!isMap(values))
      throw new Refusal(`${path ? `"${path}"` : 'A template'} must be a map of keys and values.`);
    this.#values = values;
  }

  get keys(): string[] {
    return Object.keys(this.#values);
  }

  raw(key: string): unknown {
    return Object.hasOwn(this.#values, key) ? this.#values[key] : undefined;
  }

  has(key: string): boolean {
    const value = this.raw(key);
    return !isAbsent(value) && !(Array.isArray(value) && value.length === 0);
  }

  #pathOf(key: string): string {
    return this.path ? `${this.path}.${key.slice(0, 80)}` : key.slice(0, 80);
  }

  fault(key: string, problem: string): never {
    throw new Refusal(`"${this.#pathOf(key)}" ${problem}.`);
  }

  allow({ runs, ignored, refused }: Keys): this {
    const others = this.keys.filter((key) => !runs.includes(key) && !ignored.includes(key));
    for (const key of others) {
      const value = this.raw(key);
      const isOn = this.has(key) && !(typeof value === 'string' && (FALSE.test(value) || value === '0'));
      if (Object.hasOwn(refused, key) && isOn)
        throw new Refusal(`It ${refused[key]} ("${this.#pathOf(key)}").`);
    }
    const unknown = others.find((key) => !Object.hasOwn(refused, key));
    return unknown === undefined ? this : this.fault(unknown, 'is not a key that Glacis knows');
  }

  /** As characters. */
  prose(key: string): string | undefined {
    const value = this.raw(key);
    if (isAbsent(value)) return undefined;
    if (typeof value === 'string') return value;
    return this.fault(
      key,
      `must be text${isMap(value) ? '. Put quotes around a value that starts with {{' : ''}`,
    );
  }

  /** As bytes. */
  text(key: string): string | undefined {
    const value = this.prose(key);
    return value && toBytes(value);
  }

  /** As characters. One value counts as a list of one. */
  proseList(key: string): string[] {
    if (!this.has(key)) return [];
    return [this.raw(key)].flat().map((value) => {
      if (typeof value === 'string' || value === null) return value ?? '';
      return this.fault(
        key,
        'must be a list of texts. Put quotes around one that starts with {{ or holds ": "',
      );
    });
  }

  texts(key: string): string[] {
    return this.proseList(key).map(toBytes);
  }

  flag(key: string, otherwise = false): boolean {
    const value = this.prose(key);
    if (value === undefined) return otherwise;
    return TRUE.test(value) || (FALSE.test(value) ? false : this.fault(key, 'must be true or false'));
  }

  numbers(key: string): number[] {
    return this.proseList(key).map((value) =>
      /^\d{1,15}$/.test(value) ? Number(value) : this.fault(key, 'must be a whole number'),
    );
  }

  number(key: string): number | undefined {
    return this.prose(key) === undefined ? undefined : this.numbers(key)[0];
  }

  /** In any letter case. Without `otherwise`, the key must be there. */
  choice<Choice extends string>(key: string, choices: readonly Choice[], otherwise?: Choice): Choice {
    const value = this.prose(key)?.trim();
    if (value === undefined) return otherwise ?? this.fault(key, 'is missing');
    const choice = choices.find((one) => one.toLowerCase() === value.toLowerCase());
    return (
      choice ?? this.fault(key, `is "${value.slice(0, 40)}", and Glacis takes only ${choices.join(', ')}`)
    );
  }

  section(key: string): Section {
    return new Section(this.has(key) ? this.raw(key) : {}, this.#pathOf(key));
  }

  sections(key: string): Section[] {
    if (!this.has(key)) return [];
    const values = this.raw(key);
    if (!Array.isArray(values)) this.fault(key, 'must be a list');
    return values.map((value, index) => new Section(value, `${this.#pathOf(key)}[${index}]`));
  }
}
