import type { RiskRating } from '@/domain/risk';
import type { TagName } from '@/domain/tag-text';
import type { Priority } from '@/domain/ticket';
import { attachmentProblem } from '../attachment-size';
import type { ChosenAsset } from './asset-field';

export type TicketKind = 'task' | 'finding';

export interface Draft {
  title: string;
  description: string;
  asset: ChosenAsset;
  riskRating?: RiskRating;
  files: File[];
  priority?: Priority;
  assignedEmail: string;
  dueDay: string;
  tags: TagName[];
  cvss: string;
  cwe: string;
  location: string;
  evidence: string;
  recommendation: string;
}

export const EMPTY_DRAFT: Draft = {
  title: '',
  description: '',
  asset: { text: '' },
  files: [],
  assignedEmail: '',
  dueDay: '',
  tags: [],
  cvss: '',
  cwe: '',
  location: '',
  evidence: '',
  recommendation: '',
};

export interface DraftProps {
  draft: Draft;
  problems: Problems;
  onChange: (change: Partial<Draft>) => void;
}

export type Problems = Partial<Record<keyof Draft, string>>;

export function cweIdsOf({ cwe }: Draft): number[] {
  return cwe.match(/\d+/g)?.map(Number) ?? [];
}

export function problemsOf(kind: TicketKind, { title, asset, riskRating, cwe, files }: Draft): Problems {
  const isFinding = kind === 'finding';
  const problems: Problems = { files: attachmentProblem(files) };
  if (!title.trim()) problems.title = 'A title is required.';
  if (asset.id === undefined && (isFinding || asset.text.trim()))
    problems.asset = 'Choose an asset from the list.';
  if (isFinding && !riskRating) problems.riskRating = 'A finding needs a rating.';
  if (isFinding && /[^\d\s,]|\d{6}/.test(cwe.replace(/cwe-?/gi, ' ')))
    problems.cwe = 'Give numbers, such as 79, 352.';
  return problems;
}
