/** How much each matters for an asset. They weigh the CVSS scores of its findings. */
export const REQUIREMENTS = [
  ['confidentialityRequirement', 'Confidentiality'],
  ['integrityRequirement', 'Integrity'],
  ['availabilityRequirement', 'Availability'],
] as const;

export const LEVEL_LABELS = { LOW: 'Low', MEDIUM: 'Medium', HIGH: 'High' };
