import type { Generated, Selectable } from 'kysely';
import type { Role } from '@/domain/roles';

interface AccountTable {
  id: Generated<number>;
  /** In lower case. */
  email: string;
  passwordHash: string;
  firstName: Generated<string>;
  lastName: Generated<string>;
  isStaff: boolean;
  /** Encrypted. Set once one-time codes are on. */
  otpSecret: string | null;
  /** Encrypted. Shown to the user, who has yet to prove that their app has it. */
  otpPendingSecret: string | null;
  /** The time step of the last code accepted. */
  otpLastStep: number | null;
  /** The postal one. */
  address: Generated<string>;
  acceptEmails: Generated<boolean>;
  chosenOrganisationId: number | null;
  /** The organisation whose identity provider made the account. It has no password, and joins no other. */
  confinedOrganisationId: number | null;
  createdTime: Generated<Date>;
}

interface OrganisationTable {
  id: Generated<number>;
  name: string;
  /** Starts each ticket key. */
  prefix: string;
  parentId: number | null;
  website: string | null;
  /** In idle minutes. */
  sessionTimeout: number | null;
  isOtpRequired: Generated<boolean>;
  isSsoRequired: Generated<boolean>;
  /** Null keeps everything. */
  appRetentionDays: number | null;
  recordRetentionDays: number | null;
  archivedTime: Date | null;
  createdTime: Generated<Date>;
}

/** A session ends after a long idle time; an extension's token lasts until it is revoked. */
export type TokenKind = 'session' | 'extension';

declare module '../../db/tables' {
  interface Tables {
    account: AccountTable;
    organisation: OrganisationTable;
    membership: {
      organisationId: number;
      userId: number;
      role: Role;
      /** The owners granted. Null means all assets. A deleted owner's id stays, and grants nothing. */
      ownerIds: number[] | null;
      /** An admin added the account unasked. Until its user opens the organisation, that has no hold on their sessions. */
      isUnopened: Generated<boolean>;
      createdTime: Generated<Date>;
    };
    /** `image` is a data: URL. */
    organisationLogo: { organisationId: number; image: string };
    invitation: {
      id: Generated<number>;
      organisationId: number;
      email: string;
      role: Role;
      ownerIds: number[] | null;
      inviterId: number | null;
      hash: string;
      expiryTime: Date;
    };
    token: {
      id: Generated<number>;
      userId: number;
      hash: string;
      kind: TokenKind;
      label: string;
      /** The network address of its last activity. */
      address: Generated<string>;
      /** The organisation whose identity provider vouched for the user. The token opens no other. */
      ssoOrganisationId: number | null;
      createdTime: Generated<Date>;
      lastUsedTime: Generated<Date>;
    };
    throttle: { key: string; count: number; resetTime: Date };
  }
}

export type User = Pick<Selectable<AccountTable>, 'id' | 'email' | 'firstName' | 'lastName'>;
export type Account = Selectable<AccountTable>;
export type Organisation = Selectable<OrganisationTable>;
export type Member = User & {
  organisationId: number;
  role: Role;
  ownerIds: number[] | null;
  createdTime: Date;
};
