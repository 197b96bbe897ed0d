import type { Spelling } from '@/code/smali/excerpt';
import { clipped } from '@/domain/wording';
import { maskPlainSecret, maskSecrets } from '@/facts/secrets';
import type { Mapping } from '@/formats/android/mapping';

const MAX_LITERAL_LENGTH = 160;

/** Shows the names that the source had, as far as a mapping gives them, and hides secrets. */
export function spellingFor(mapping: Mapping | undefined, isSecret: (literal: string) => boolean): Spelling {
  const type = (name: string): string =>
    mapping ? name.replace(/^[^[]+/, (element) => mapping.get(element)?.original ?? element) : name;
  return {
    type,
    member(reference) {
      const named = mapping?.get(reference.owner)?.members.get(reference.name) ?? [];
      const parameters = 'parameters' in reference ? reference.parameters.map(type).join() : undefined;
      const declared = type('parameters' in reference ? reference.returns : reference.type);
      const ofKind = named.filter((one) => (one.parameters === undefined) === (parameters === undefined));
      const match = ofKind.find((one) => one.parameters === parameters && one.type === declared);
      // R8 may drop or reorder parameters, which leaves the name alone to go by.
      const only = new Set(ofKind.map(({ original }) => original)).size === 1 ? ofKind[0] : undefined;
      return (match ?? only)?.original ?? reference.name;
    },
    literal(text) {
      const masked = isSecret(text) ? maskPlainSecret(text) : maskSecrets(text);
      return clipped(masked, MAX_LITERAL_LENGTH);
    },
  };
}
