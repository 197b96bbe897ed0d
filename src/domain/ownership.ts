import { squash } from './fold';

export const OWNERSHIP_TYPES = ['INTERNAL', 'ACQUISITION', 'THIRD_PARTY_SERVICE', 'REJECTED'] as const;
export type OwnershipType = (typeof OWNERSHIP_TYPES)[number];

export const OWNERSHIP_LABELS: Record<OwnershipType, string> = {
  INTERNAL: 'Internal',
  ACQUISITION: 'Acquisition',
  THIRD_PARTY_SERVICE: '3rd party service',
  REJECTED: 'Rejected',
};

/** The types for which an owner of the same name can be made in one step. */
export const DEFAULT_OWNERS = ['INTERNAL', 'REJECTED'] as const;

export function parseOwnership(text: string): OwnershipType | undefined {
  const word = squash(text).replace(/^(?:3rd|third)party$/, 'thirdpartyservice');
  return OWNERSHIP_TYPES.find((type) => [type, OWNERSHIP_LABELS[type]].map(squash).includes(word));
}
