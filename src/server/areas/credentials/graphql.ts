import { CREDENTIAL_KINDS, type CredentialKind } from '@/domain/credential';
import { builder } from '../../graphql/builder';
import { MessageType, pageType, pagingArgs, payloadType } from '../../graphql/common';
import { CredentialsInput, requestOf } from './graphql-input';
import { createCredential, deleteCredential, listCredentials, replaceCredential } from './service';
import type { StoredCredential } from './store';

const typeName = (kind: CredentialKind): string =>
  `${kind === 'totp' ? 'Totp2FA' : kind.replace(/^./, (first) => first.toUpperCase())}TestCredentials`;

const KindType = builder.enumType('TestCredentialsKind', { values: CREDENTIAL_KINDS });

export const CredentialsType = builder.interfaceRef<StoredCredential>('TestCredentials').implement({
  description: 'Their secrets can be written, and never read.',
  resolveType: ({ kind }) => typeName(kind),
  fields: (t) => ({
    id: t.exposeInt('id'),
    name: t.exposeString('name'),
    kind: t.expose('kind', { type: KindType }),
    summary: t.exposeString('summary'),
    hosts: t.exposeStringList('hosts'),
    createdTime: t.expose('createdTime', { type: 'DateTime' }),
    modifiedTime: t.expose('modifiedTime', { type: 'DateTime' }),
  }),
});

for (const kind of CREDENTIAL_KINDS) {
  builder.objectRef<StoredCredential>(typeName(kind)).implement({ interfaces: [CredentialsType] });
}

const CredentialsPage = pageType('TestCredentialsPage', 'testCredentials', CredentialsType);
const CredentialsResult = payloadType('TestCredentialsResult', 'testCredentials', CredentialsType);

builder.queryField('testCredentials', (t) =>
  t.field({
    type: CredentialsPage,
    args: {
      ...pagingArgs,
      credentialsTypes: t.arg({ type: [KindType] }),
      searches: t.arg.stringList({ description: 'The name or summary contains any of these.' }),
    },
    resolve: (_root, filter, context) => listCredentials(context, filter),
  }),
);

builder.mutationFields((t) => {
  const testCredentials = t.arg({ type: CredentialsInput, required: true });
  const credentialId = t.arg.int({ required: true });
  return {
    createTestCredentials: t.field({
      type: CredentialsResult,
      args: { testCredentials },
      resolve: (_root, args, context) => createCredential(context, requestOf(args.testCredentials)),
    }),
    updateTestCredentials: t.field({
      type: CredentialsResult,
      description: 'Replaces the values and the hosts together.',
      args: { credentialId, testCredentials },
      resolve: (_root, args, context) =>
        replaceCredential(context, args.credentialId, requestOf(args.testCredentials)),
    }),
    deleteTestCredentials: t.field({
      type: MessageType,
      args: { credentialId },
      async resolve(_root, args, context) {
        await deleteCredential(context, args.credentialId);
        return { message: 'The test credentials were deleted.' };
      },
    }),
  };
});
