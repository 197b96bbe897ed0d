export const RULES_PATH = '/policies/rules';

export const rulePath = (id: number): string => `${RULES_PATH}/${id}`;

/** The contexts of automation rules. A rule in any other is a saved search. */
export const RULE_CONTEXTS = ['Inventory', 'AttackSurface', 'Remediation'] as const;
export type RuleContext = (typeof RULE_CONTEXTS)[number];

export function ruleContextOf(text: string): RuleContext | undefined {
  return RULE_CONTEXTS.find((context) => context.toLowerCase() === text.toLowerCase());
}

export const RULE_SUBJECTS = {
  Inventory: { noun: 'asset', read: 'ATTACK_SURFACE_READ', write: 'ATTACK_SURFACE_AUDIT' },
  AttackSurface: { noun: 'candidate', read: 'ATTACK_SURFACE_READ', write: 'ATTACK_SURFACE_AUDIT' },
  Remediation: { noun: 'ticket', read: 'READ', write: 'WRITE' },
} as const;

/** CHOICES holds several of its options, joined by commas. A SECRET can be written and never read. */
export const ARGUMENT_KINDS = ['TEXT', 'LONG_TEXT', 'CHOICE', 'CHOICES', 'SECRET'] as const;
export type ArgumentKind = (typeof ARGUMENT_KINDS)[number];
