import type { Generated, GeneratedAlways, Selectable } from 'kysely';
import type { RemediationPolicy } from '@/domain/remediation-policy';
import type { RiskRating } from '@/domain/risk';
import type { ThreatLevel } from '@/domain/threat';
import type { Dismissal, Priority, TicketStatus } from '@/domain/ticket';
import type { Json } from '../../db/json';

export type DeadlineNotice = 'NEAR' | 'MISSED';

interface TicketTable {
  id: Generated<number>;
  organisationId: number;
  key: string;
  /** New findings with this key join the ticket. Null for a ticket made by hand. */
  groupKey: string | null;
  ownerId: number | null;
  title: string;
  searchText: GeneratedAlways<string>;
  description: string;
  status: TicketStatus;
  statusTime: Generated<Date>;
  /** Null when Glacis set the status. */
  statusUserId: number | null;
  reopenCount: Generated<number>;
  /** That of its worst open finding, or of the last one that was open. */
  risk: RiskRating | null;
  priority: Priority;
  /** Once a person has chosen the priority, scans and policies leave it alone. */
  priorityEdited: Generated<boolean>;
  onCriticalAsset: Generated<boolean>;
  /** The most urgent threat among its flaws, as of when it was last open. */
  threatId: string | null;
  threatLevel: ThreatLevel | null;
  /** Of the scans that have seen or verified its findings, in lower case. Kept here so that lists filter quickly. */
  scanProfiles: Generated<string[]>;
  reporterId: number | null;
  assigneeId: number | null;
  createdTime: Generated<Date>;
  modifiedTime: Generated<Date>;
  /** When the days to fix began to count. */
  openTime: Generated<Date>;
  /** Null exactly while the status is OPEN or REOPEN. */
  closedTime: Date | null;
  /** When the work is planned to start and end. */
  startTime: Date | null;
  endTime: Date | null;
  policyDueDate: Date | null;
  customDueDate: Date | null;
  dueDate: GeneratedAlways<Date | null>;
  /** The last thing that people were told about this due date. */
  deadlineNotice: DeadlineNotice | null;
}

export const EDIT_TYPES = [
  'CREATED',
  'STATUS',
  'PRIORITY',
  'RISK',
  'TITLE',
  'DESCRIPTION',
  'ASSIGNEE',
  'DATES',
  'TAGS',
  'CHECKLIST',
  'ATTACHMENT',
  'COMMENT',
  'COMMENT_CHANGE',
  'FINDINGS',
  'TRIAGE',
  'APPROVAL',
  'VERIFICATION',
  'GROUPING',
] as const;

interface EditTable {
  id: Generated<number>;
  organisationId: number;
  ticketId: number;
  userId: number | null;
  scanId: number | null;
  editType: (typeof EDIT_TYPES)[number];
  /** The new status, priority or rating, or the id of the new assignee. */
  value: string | null;
  /** Markdown in a comment, and plain text otherwise. */
  message: string;
  /** The description that this edit replaced. */
  previousText: string | null;
  ruleName: string | null;
  createdTime: Generated<Date>;
  modifiedTime: Date | null;
}

interface ChecklistItemTable {
  id: Generated<number>;
  organisationId: number;
  checklistId: number;
  value: string;
  checked: boolean;
  position: number;
  assigneeId: number | null;
}

/** WITHDRAWN: someone took it back, or a later decision replaced it. */
export const DECISION_STATES = ['PENDING', 'ACTIVE', 'REJECTED', 'EXPIRED', 'WITHDRAWN'] as const;
export type DecisionState = (typeof DECISION_STATES)[number];

/** An entry in the register of exceptions and false positives. */
interface DecisionTable {
  id: Generated<number>;
  organisationId: number;
  ticketId: number;
  /** Those it was asked for. Each finding's `decisionId` says which decision holds for it now. */
  findingIds: number[];
  wholeTicket: boolean;
  kind: Dismissal;
  state: DecisionState;
  risk: RiskRating | null;
  reason: string;
  endTime: Date | null;
  warned: Generated<boolean>;
  requesterId: number | null;
  reviewerId: number | null;
  reviewNote: string | null;
  reviewTime: Date | null;
  createdTime: Generated<Date>;
}

interface OfTicket {
  organisationId: number;
  ticketId: number;
}

declare module '../../db/tables' {
  interface Tables {
    remediationPolicy: { organisationId: number; settings: Json<Partial<RemediationPolicy>> };
    ticketCounter: { organisationId: number; lastNumber: number };
    ticket: TicketTable;
    /** The key of a ticket that was merged into this one. */
    ticketAlias: OfTicket & { key: string };
    /** A past spell outside the open statuses. */
    ticketReopening: OfTicket & { closedTime: Date; reopenedTime: Date };
    ticketFinding: OfTicket & { findingId: number };
    /** The assets of its findings, and any linked by hand. A deleted asset leaves null until the ticket has settled. */
    ticketAsset: OfTicket & { assetId: number | null; byHand: Generated<boolean> };
    ticketTag: OfTicket & { tagId: number };
    ticketEdit: EditTable;
    ticketAttachment: OfTicket & { fileId: number; userId: number | null; isProof: boolean };
    checklist: OfTicket & { id: Generated<number>; title: string };
    checklistItem: ChecklistItemTable;
    decision: DecisionTable;
  }
}

export type Ticket = Selectable<TicketTable>;
export type TicketEdit = Selectable<EditTable>;
export type Checklist = OfTicket & { id: number; title: string };
export type ChecklistItem = Selectable<ChecklistItemTable>;
export type Decision = Selectable<DecisionTable>;
