import { Refusal } from '@/domain/errors';
import { isDay } from '@/domain/time-zone';
import type { FieldMapping, TrackerField } from '@/domain/tracker';
import { SOURCE_LABELS, SOURCE_VALUES, SOURCES_OF, takesWords } from '@/domain/tracker-mapping';
import { requiredText } from '../../text-input';
import type { StoredMapping } from './tables';

const MAX_VALUE_LENGTH = 1000;

/** An option may be given by its label, and is stored by its id. */
function checkedValue({ name, kind, options }: TrackerField, typed?: string | null): string {
  const value = requiredText(`A value for "${name}"`, typed, MAX_VALUE_LENGTH);
  if (kind === 'NUMBER' && !/^-?\d{1,15}(\.\d{1,15})?$/.test(value))
    throw new Refusal(`"${name}" takes a number.`);
  if (kind === 'DATE' && !isDay(value)) throw new Refusal(`"${name}" takes a date, written as YYYY-MM-DD.`);
  if (kind !== 'CHOICE' && kind !== 'CHOICES') return value;
  const option =
    options.find(({ id }) => id === value) ??
    options.find(({ label }) => label.toLowerCase() === value.toLowerCase());
  if (!option) throw new Refusal(`"${value}" is not a choice for "${name}".`);
  return option.id;
}

function checkedMapping(field: TrackerField, { source, value, translations }: FieldMapping): StoredMapping {
  const { id, name, kind, format } = field;
  if (!SOURCES_OF[kind].includes(source))
    throw new Refusal(`"${name}" cannot be filled with "${SOURCE_LABELS[source]}".`);
  const mapping = { fieldId: id, source, field: { id, kind, format } };
  if (source === 'CONSTANT') return { ...mapping, value: checkedValue(field, value) };
  const known = SOURCE_VALUES[source];
  if (!known) return mapping;
  const given = (translations ?? []).filter(({ to }) => to.trim());
  const stranger = given.find(({ from }) => !known.includes(from));
  if (stranger) throw new Refusal(`"${stranger.from}" is none of ${known.join(', ')}.`);
  if (given.length === 0 && !takesWords(kind))
    throw new Refusal(`Say what at least one ${SOURCE_LABELS[source].toLowerCase()} becomes in "${name}".`);
  const byValue = new Map(given.map(({ from, to }) => [from, checkedValue(field, to)]));
  return { ...mapping, translations: [...byValue].map(([from, to]) => ({ from, to })) };
}

/** Checks the mappings against the fields that the tracker has now. `place` names the project or table. */
export function checkedMappings(
  fields: TrackerField[],
  mappings: FieldMapping[],
  place: string,
): StoredMapping[] {
  const checked = mappings.map((mapping, index) => {
    const field = fields.find(({ id }) => id === mapping.fieldId);
    if (!field) throw new Refusal(`${place} has no field "${mapping.fieldId}" that Glacis can fill.`);
    if (mappings.findIndex(({ fieldId }) => fieldId === field.id) < index)
      throw new Refusal(`"${field.name}" is mapped twice.`);
    return checkedMapping(field, mapping);
  });
  const lacking = fields.find(
    ({ id, required }) => required && !mappings.some(({ fieldId }) => fieldId === id),
  );
  if (lacking) throw new Refusal(`${place} requires the field "${lacking.name}". Map a value to it.`);
  return checked;
}
