import { fieldsOf, isFields, listOf, MAX_PARAMETERS, PLACEHOLDER, textOf, type Fields } from './operation';

const MAX_REFERENCE_HOPS = 20;
const MAX_SAMPLE_DEPTH = 6;
const MAX_SAMPLE_STEPS = 500;

const BY_FORMAT = new Map([
  ['date', '2024-01-15'],
  ['date-time', '2024-01-15T12:00:00Z'],
  ['time', '12:00:00Z'],
  ['email', 'glacis@example.invalid'],
  ['hostname', 'example.invalid'],
  ['uri', 'https://example.invalid/'],
  ['url', 'https://example.invalid/'],
  ['uuid', '00000000-0000-4000-8000-000000000001'],
  ['ipv4', '192.0.2.1'],
  ['ipv6', '2001:db8::1'],
  ['byte', 'Z2xhY2lz'],
]);

function pointedAt(root: Fields, reference: string): unknown {
  if (!reference.startsWith('#/')) return undefined;
  return reference
    .split('/')
    .slice(1)
    .map((step) => new URLSearchParams(`s=${step.replace(/[+&]/g, encodeURIComponent)}`).get('s') ?? '')
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'))
    .reduce<unknown>(
      (part, step) => (Object.hasOwn(Object(part), step) ? Object(part)[step] : undefined),
      root,
    );
}

/** Follows `$ref` within the document. One that leads outside it, nowhere or in a circle gives nothing. */
export function resolve(root: Fields, value: unknown): Fields {
  let fields = fieldsOf(value);
  for (let hops = 0; typeof fields.$ref === 'string'; hops++) {
    if (hops === MAX_REFERENCE_HOPS) return {};
    const { $ref, ...beside } = fields;
    fields = { ...fieldsOf(pointedAt(root, $ref)), ...beside };
  }
  return fields;
}

/** The example of a parameter, media type or schema. A schema lists its examples, and the others name theirs. */
export function exampleOf(root: Fields, holder: Fields): unknown {
  const named = resolve(root, Object.values(fieldsOf(holder.examples))[0]);
  return (
    holder.example ?? holder['x-example'] ?? listOf(holder.examples)[0] ?? named.dataValue ?? named.value
  );
}

function scalarFor(
  type: unknown,
  { format, minimum, maximum, exclusiveMinimum, minLength, maxLength }: Fields,
): unknown {
  const bound = (value: unknown, otherwise: number): number =>
    Number.isFinite(value) ? Number(value) : otherwise;
  if (type === 'boolean') return false;
  if (type === 'integer' || type === 'number') {
    // A flag beside `minimum` up to OpenAPI 3.0, and the bound itself from 3.1.
    const above = bound(exclusiveMinimum === true ? minimum : exclusiveMinimum, 0) + 1;
    return Math.min(Math.max(bound(minimum, 1), above, 1), bound(maximum, Infinity));
  }
  return (
    BY_FORMAT.get(textOf(format)) ??
    PLACEHOLDER.padEnd(Math.min(bound(minLength, 0), 256), 'x').slice(0, bound(maxLength, 256))
  );
}

/** A value that the schema accepts. A schema that holds itself is followed once. */
export function sampleOf(root: Fields, schema: unknown): unknown {
  let steps = 0;
  const sample = (given: unknown, within: unknown[], depth: number): unknown => {
    const reference = fieldsOf(given).$ref;
    if (++steps > MAX_SAMPLE_STEPS || depth > MAX_SAMPLE_DEPTH || (reference && within.includes(reference)))
      return undefined;
    const fields = resolve(root, given);
    const stated = exampleOf(root, fields) ?? fields.default ?? fields.const ?? listOf(fields.enum)[0];
    if (stated !== undefined && stated !== null) return stated;
    const below = (part: unknown, levels = 1): unknown =>
      sample(part, [...within, reference], depth + levels);
    const choice = listOf(fields.oneOf ?? fields.anyOf).find((one) => fieldsOf(one).type !== 'null');
    const parts = [...listOf(fields.allOf), ...(choice ? [choice] : [])].map((part) => below(part, 0));
    const type = [fields.type].flat().find((one) => one !== 'null');
    if (type === 'array' || fields.items) return [below(fields.items)].filter((one) => one !== undefined);
    if (type !== 'object' && !fields.properties && !parts.some(isFields))
      return type === undefined && parts.length > 0 ? parts[0] : scalarFor(type, fields);
    const own = Object.entries(fieldsOf(fields.properties))
      .slice(0, MAX_PARAMETERS)
      .filter(([, property]) => resolve(root, property).readOnly !== true)
      .map(([name, property]) => [name, below(property)]);
    const inherited = parts.flatMap((part) => Object.entries(fieldsOf(part)));
    return Object.fromEntries([...inherited, ...own].filter(([, value]) => value !== undefined));
  };
  return sample(schema, [], 0);
}
