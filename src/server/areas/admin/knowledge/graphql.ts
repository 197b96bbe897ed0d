import { builder } from '../../../graphql/builder';
import { pageType, pagingArgs, payloadType, RiskRatingType } from '../../../graphql/common';
import type { Override } from '../../scans/knowledge-service';
import { addressOf } from '../address-of';
import { listEntries, setOverride, type Entry } from './service';

const OverrideType = builder.objectRef<Override>('CheckOverride').implement({
  fields: (t) => ({
    riskRating: t.expose('risk', { type: RiskRatingType, nullable: true }),
    recommendation: t.exposeString('recommendation', { nullable: true }),
    updateTime: t.expose('updateTime', { type: 'DateTime' }),
    updatedBy: t.string({ nullable: true, resolve: ({ userId }, _, context) => addressOf(context, userId) }),
  }),
});

const CheckType = builder.objectRef<Entry>('KnowledgeBaseCheck').implement({
  description: 'A check as it shipped, with any local override.',
  fields: (t) => ({
    id: t.exposeString('id'),
    kind: t.exposeString('kind', { description: 'android, ios, mobile, capture, device, web or network.' }),
    title: t.exposeString('title'),
    riskRating: t.expose('risk', { type: RiskRatingType }),
    cvssV3Vector: t.exposeString('cvss', { nullable: true }),
    cwe: t.exposeIntList('cwe'),
    standards: t.exposeStringList('standards'),
    shortDescription: t.exposeString('summary'),
    description: t.exposeString('description'),
    recommendation: t.exposeString('recommendation'),
    override: t.expose('override', { type: OverrideType, nullable: true }),
  }),
});

const CheckPage = pageType('KnowledgeBaseCheckPage', 'checks', CheckType);
const CheckResult = payloadType('KnowledgeBaseCheckResult', 'check', CheckType);

builder.queryField('knowledgeBaseChecks', (t) =>
  t.field({
    type: CheckPage,
    description: 'For staff: every check, by title.',
    args: {
      ...pagingArgs,
      search: t.arg.string({ description: 'Words of its id, title, summary, family, CWE or standards.' }),
      kind: t.arg.string(),
      isOverridden: t.arg.boolean(),
    },
    resolve: (_root, filter, context) => listEntries(context, filter),
  }),
);

builder.mutationField('overrideCheck', (t) =>
  t.field({
    type: CheckResult,
    description:
      'For staff: replaces the rating and advice of a check in every organisation. What is left out is as it shipped.',
    args: {
      checkId: t.arg.string({ required: true }),
      riskRating: t.arg({ type: RiskRatingType }),
      recommendation: t.arg.string({ description: 'Markdown.' }),
    },
    resolve: (_root, input, context) => setOverride(context, input),
  }),
);
