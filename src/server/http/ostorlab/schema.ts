// A copy of the schema with what Ostorlab's client expects. Its fields end in Glacis's own resolvers and services.
import {
  assertInputType,
  assertObjectType,
  extendSchema,
  parse,
  parseType,
  typeFromAST,
  type GraphQLField,
} from 'graphql';
import { Refusal } from '@/domain/errors';
import type { ScanOptions } from '@/domain/scan';
import { profileFor } from '@/domain/scan-profile';
import { cweUrl } from '@/domain/scan-words';
import type { UiRuleChoice } from '@/domain/ui-rule';
import { parseChoices, type TypedChoices } from '@/domain/ui-rule-input';
import { can, requirePermission } from '../../access';
import { loadAsset } from '../../areas/assets/graphql-types';
import { requestOf, type CredentialsInput } from '../../areas/credentials/graphql-input';
import { findOrCreateCredential } from '../../areas/credentials/service';
import type { Vulnerability } from '../../areas/scans/finding-service';
import { listUiRules } from '../../areas/ui-rules/service';
import type { RequestContext } from '../../graphql/builder';
import { schema } from '../../graphql/schema';
import { metadataOf } from './location';
import { NO_PROMPTS, NO_SENT_CODES, NO_SITE_SBOM } from './refusals';

const ADDITIONS = `
  extend type Scan { isEditable: Boolean! }
  extend type Vulnerability {
    technicalDetailFormat: String!
    falsePositive: Boolean!
    vulnerabilityLocation: OstorlabLocation!
  }
  extend type KnowledgeBaseEntry { references: [OstorlabReference!]! }
  type OstorlabLocation { asset: NGAssetType, metadata: [OstorlabMetadata!]! }
  type OstorlabMetadata { metadataType: String!, metadataValue: String! }
  type OstorlabReference { title: String!, url: String! }

  input UIAutomationRulesInputType { name: String, code: String }
  type OstorlabPrompt { id: Int!, name: String, code: String }
  type OstorlabPrompts { uiPrompts: [OstorlabPrompt!]! }
  extend type Mutation { createUiPrompts(uiPrompts: [UIAutomationRulesInputType]!): OstorlabPrompts! }

  extend input TestCredentialsInput { email2fa: OstorlabEmail2FAInput, sms2fa: OstorlabSms2FAInput }
  input OstorlabEmail2FAInput { emailSender: String, email: String, password: String }
  input OstorlabSms2FAInput { phoneSender: String }
  # The client names them in fragments, whichever kind it sends.
  ${['Email2FA', 'Sms2FA']
    .map(
      (kind) => `type ${kind}TestCredentials implements TestCredentials {
        ${Object.values(assertObjectType(schema.getType('CustomTestCredentials')).getFields())
          .map(({ name, type }) => `${name}: ${String(type)}`)
          .join(', ')}
      }`,
    )
    .join('\n')}
`;

export const ostorlabSchema = extendSchema(schema, parse(ADDITIONS));

type Args = Record<string, unknown>;

function fieldAt(path: string): GraphQLField<unknown, RequestContext, Args> {
  const [type = '', name = ''] = path.split('.');
  const field = assertObjectType(ostorlabSchema.getType(type)).getFields()[name];
  if (!field) throw new Error(`The schema has no field ${path}.`);
  return field;
}

function resolveWith<Source, Given = Args>(
  path: string,
  resolve: (source: Source, context: RequestContext, args: Given) => unknown,
): void {
  fieldAt(path).resolve = (source, args, context) => resolve(source as Source, context, args as Given);
}

/** Gives a field more arguments, which `convert` turns into its own. */
function accept(
  path: string,
  added: Record<string, string>,
  convert: (args: Args, context: RequestContext) => Args | Promise<Args>,
): void {
  const field = fieldAt(path);
  const { resolve } = field;
  const blank = {
    description: null,
    defaultValue: undefined,
    deprecationReason: null,
    extensions: {},
    astNode: null,
  };
  field.args = [
    ...field.args,
    ...Object.entries(added).map(([name, type]) => ({
      ...blank,
      name,
      type: assertInputType(typeFromAST(ostorlabSchema, parseType(type))),
    })),
  ];
  field.resolve = async (source, args, context, info) =>
    resolve?.(source, await convert(args, context), context, info);
}

/** The client sends an empty list for a flag that was not given. */
const isGiven = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : value != null);

function refuseIfGiven(value: unknown, reason: string): void {
  if (isGiven(value)) throw new Refusal(reason);
}

/**
 * The id of what was accepted and not stored. The client saves prompts and credentials before it says what it scans,
 * and only a link has to refuse them.
 */
const NOT_KEPT = -1;

const rulesIn = (args: Args): UiRuleChoice[] =>
  parseChoices(args.uiAutomationRuleInstances as TypedChoices) ?? [];

/** A pipeline may still name prompts of Ostorlab's, or send them to a scan that does not run the app. */
async function canFollow(args: Args, context: RequestContext): Promise<boolean> {
  requirePermission(context.access, 'WRITE');
  const runsApp =
    String(args.assetType).trim().toLowerCase() === 'android' &&
    profileFor('app', args.scanProfile as string | undefined) === 'Full Scan';
  if (!runsApp) return false;
  const { rows } = await listUiRules(context, { platform: 'android', numberElements: -1 });
  return rulesIn(args).every(({ ruleId }) => rows.some(({ id }) => id === ruleId));
}

// The client names no host that an app may reach, so its scan requests no URL, and keeps within any `scopeUrlsRegexes`.
accept(
  'Mutation.createMobileScan',
  { scopeUrlsRegexes: '[String]' },
  async ({ credentialIds, scopeUrlsRegexes: _scope, sboms, ...own }, context) => {
    const unused: ScanOptions['unused'] = [];
    const given = [credentialIds ?? []].flat();
    if (given.includes(NOT_KEPT)) unused.push('test credentials');
    own.credentialIds = given.filter((id) => id !== NOT_KEPT);
    if (isGiven(own.uiAutomationRuleInstances) && !(await canFollow(own, context))) {
      unused.push('UI prompts');
      own.uiAutomationRuleInstances = undefined;
    }
    // To Glacis, an empty list would mean that the build is to lose the SBOMs that it has.
    return { ...own, ...(isGiven(sboms) && { sboms }), ...(isGiven(unused) && { unused }) };
  },
);

// Without these, the scan of a link would see less than its pipeline counts on.
accept('Mutation.createWebScan', { sboms: '[Upload!]' }, ({ sboms, ...own }) => {
  if (rulesIn(own).some(({ ruleId }) => ruleId === NOT_KEPT)) throw new Refusal(NO_PROMPTS);
  refuseIfGiven(sboms, NO_SITE_SBOM);
  if ([own.credentialIds].flat().includes(NOT_KEPT)) throw new Refusal(NO_SENT_CODES);
  return own;
});

resolveWith<unknown, { uiPrompts: (Args | null)[] }>(
  'Mutation.createUiPrompts',
  (_root, { access }, { uiPrompts }) => {
    requirePermission(access, 'WRITE');
    return { uiPrompts: uiPrompts.map((prompt) => ({ ...prompt, id: NOT_KEPT })) };
  },
);

accept('Query.scans', { state: 'String' }, ({ state, ...own }) =>
  typeof state === 'string' ? { ...own, progresses: [state.toLowerCase()] } : own,
);

// The client sends its credentials anew on each run, and a finding is verified only under the login that found it.
resolveWith<unknown, { testCredentials: typeof CredentialsInput.$inferInput & Args }>(
  'Mutation.createTestCredentials',
  (_root, context, { testCredentials }) => {
    requirePermission(context.access, 'WRITE');
    if (isGiven(testCredentials.email2fa ?? testCredentials.sms2fa)) return { id: NOT_KEPT, kind: 'custom' };
    return findOrCreateCredential(context, requestOf(testCredentials));
  },
);

resolveWith('Scan.isEditable', (_scan, { access }) => can(access, 'WRITE'));
resolveWith('Vulnerability.technicalDetailFormat', () => 'PLAIN');
resolveWith<Vulnerability>('Vulnerability.falsePositive', ({ status }) => status === 'FALSE_POSITIVE');
// `vulnz describe` shows this rating alone, and crashes on null.
resolveWith<Vulnerability>('Vulnerability.customRiskRating', ({ customRisk, risk }) => customRisk ?? risk);
resolveWith<Vulnerability>('KnowledgeBaseEntry.references', ({ cwe }) =>
  cwe.map((id) => ({ title: `CWE-${id}`, url: cweUrl(id) })),
);
resolveWith<Vulnerability>('Vulnerability.vulnerabilityLocation', async (finding, context) => {
  const asset = await loadAsset(context, finding.assetId);
  // The client crashes on an asset of a kind that it does not know.
  return {
    asset: asset?.kind === 'node' ? null : asset,
    metadata: metadataOf(finding.place, finding.library),
  };
});
