import calculator from 'ae-cvss-calculator';

export type RequirementLevel = 'LOW' | 'MEDIUM' | 'HIGH';

/** How much an asset's confidentiality, integrity and availability matter. Unset counts as medium. */
export interface Requirements {
  confidentialityRequirement?: RequirementLevel | null;
  integrityRequirement?: RequirementLevel | null;
  availabilityRequirement?: RequirementLevel | null;
}

/** The CVSS 3.1 score of a base vector, with the asset's requirement levels as its environmental metrics. */
export function cvssScore(vector: string, requirements: Requirements = {}): number {
  const levels = {
    CR: requirements.confidentialityRequirement,
    IR: requirements.integrityRequirement,
    AR: requirements.availabilityRequirement,
  };
  const metrics = Object.entries(levels).flatMap(([metric, level]) =>
    level ? [`${metric}:${level.charAt(0)}`] : [],
  );
  return new calculator.Cvss3P1([vector, ...metrics].join('/')).calculateScores().overall;
}
