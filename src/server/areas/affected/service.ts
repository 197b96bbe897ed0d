import { VERDICTS, type Judgement, type Question, type Verdict } from '@/domain/affected';
import { buildLabel } from '@/domain/build';
import { groupsOf } from '@/domain/grouped';
import { describeRanges } from '@/scan/advisories/version-verdict';
import { requirePermission } from '../../access';
import type { Context } from '../../context';
import { storable } from '../../db/json';
import { fetchWindow, type Page, type Paging } from '../../db/paging';
import { fetchAskedRecord } from '../admin/feeds/cve-fetch-service';
import { displayName } from '../assets/names';
import { absencesOf } from './absences';
import {
  codeSubjects,
  detailsOf,
  FIRST_ABSENCE,
  type Coded,
  type Details,
  type Selection,
} from './answer-store';
import { inquire, type Inquiry, type Judged } from './inquiry';
import { MAX_PRODUCT_LENGTH, suggestProducts, type Suggestion } from './product-question';
import { seenOf, softwareSeen } from './software-store';

export interface Scope {
  /** All of them, if none is given. */
  verdicts?: Verdict[] | null;
  /** Part of the asset's name. */
  search?: string | null;
}

export interface AnswerRow
  extends Omit<Details, 'components' | 'finding'>, Pick<Judgement, 'verdict' | 'reason'> {
  name: string;
  build: string | null;
  /** The software that decides it, with its version. Null if none was seen. */
  software: string | null;
  evidence: string | null;
  /** When the evidence was last seen or, with none, when a scan last looked. */
  seenTime: Date | null;
}

export interface ProductRow {
  name: string;
  packageId: string;
  /** Empty if none are known. */
  versions: string;
  source: string;
  isRecognised: boolean;
}

export interface Answer {
  inquiry: Inquiry;
  counts: Record<Verdict, number>;
  page: Page<AnswerRow>;
}

/** A question, made ready to be put to the inventory. */
export interface Survey {
  inquiry: Inquiry;
  selection: Selection;
  /** By code. */
  verdicts: Verdict[];
}

function surveyOf({ access }: Context, inquiry: Inquiry, { verdicts: wanted, search }: Scope): Survey {
  const absences = absencesOf(access, inquiry);
  const verdicts: Verdict[] = [...VERDICTS, 'CANNOT_TELL', ...absences.map(({ verdict }) => verdict)];
  // Within a verdict, what was seen comes before what was not.
  const codes = VERDICTS.filter((verdict) => !wanted?.length || wanted.includes(verdict)).flatMap((verdict) =>
    verdicts.flatMap((own, code) => (own === verdict ? [code] : [])),
  );
  return {
    inquiry,
    verdicts,
    selection: {
      judged: inquiry.judged,
      keys: inquiry.keys,
      absences,
      codes,
      search: search && storable(search),
    },
  };
}

/** Makes the function that gives the rows of some subjects. */
export function rowReader({
  inquiry,
  selection,
  verdicts,
}: Survey): (context: Context, subjects: Coded[]) => Promise<AnswerRow[]> {
  const keyOf = ({ software, evidence }: Pick<Judged, 'software' | 'evidence'>): string =>
    `${software} ${evidence}`;
  const judged = new Map(inquiry.judged.map((one) => [keyOf(one), one]));
  const software = [...new Set(inquiry.judged.map((one) => one.software))];
  return async (context, subjects) =>
    (await detailsOf(context, subjects, inquiry.keys, software)).map(
      ({ components, finding, code, ...details }) => {
        const component = components.find((one) => judged.get(keyOf(one))?.rank === code);
        const seen = component && judged.get(keyOf(component));
        const { buildHash: hash, buildVersion: version } = details;
        const verdict = verdicts[code] ?? 'CANNOT_TELL';
        const row = {
          ...details,
          verdict,
          name: displayName(details),
          build: hash && buildLabel({ hash, version, versionCode: null }),
        };
        if (seen)
          return {
            ...row,
            reason: seen.reason,
            software: [seen.name, seenOf(seen).version].filter(Boolean).join(' '),
            evidence: `${component.evidence}${component.port ? ` (port ${component.port})` : ''}`,
            seenTime: new Date(component.seenTime),
          };
        if (finding)
          return {
            ...row,
            reason: `A ${verdict === 'AFFECTED' ? '' : 'tentative '}finding names ${inquiry.label}.`,
            software: null,
            evidence: `${finding.title} (${finding.source})`,
            seenTime: new Date(finding.seenTime),
          };
        const reason =
          selection.absences[code - FIRST_ABSENCE]?.reason ??
          'A scan has just changed what is known. Ask again.';
        return { ...row, reason, software: null, evidence: null, seenTime: details.scannedTime };
      },
    );
}

/** It may fetch the CVE's record, and so must not run in a transaction. */
export async function answerQuestion(
  context: Context,
  question: Question,
  scope: Scope & Paging,
): Promise<Answer> {
  const inquiry = await inquire(context, question, (id) => fetchAskedRecord(context, id));
  const survey = surveyOf(context, inquiry, scope);
  const counts = { AFFECTED: 0, CANNOT_TELL: 0, NOT_AFFECTED: 0 };
  const page = await fetchWindow(scope, async (window) => {
    const coded = await codeSubjects(context, { ...survey.selection, ...window });
    let count = 0;
    for (const [code, many] of coded.counts) {
      counts[survey.verdicts[code] ?? 'CANNOT_TELL'] += many;
      if (survey.selection.codes.includes(code)) count += many;
    }
    return { count, rows: await rowReader(survey)(context, coded.rows) };
  });
  return { inquiry, counts, page };
}

/** Every subject in the scope, or the first `size` of them. It fetches nothing. */
export async function subjectsOf(
  context: Context,
  question: Question,
  scope: Scope,
  size?: number,
): Promise<{ survey: Survey; subjects: Coded[] }> {
  const survey = surveyOf(context, await inquire(context, question), scope);
  return { survey, subjects: (await codeSubjects(context, { ...survey.selection, size })).rows };
}

/** What each source says of each product, those that scans recognise first. */
export function productRowsOf({ sources, recognised }: Inquiry): ProductRow[] {
  return sources
    .flatMap(({ name: source, products }) =>
      groupsOf(products, ({ packageId, addedBy }) => `${packageId} ${addedBy}`).map((same) => {
        const [{ name, packageId, addedBy }] = same;
        return {
          name,
          packageId,
          versions: [...new Set(same.map(describeRanges))].filter(Boolean).join(' or '),
          source: addedBy ? `${addedBy} in ${source}` : source,
          isRecognised: recognised.has(packageId),
        };
      }),
    )
    .sort((a, b) => Number(b.isRecognised) - Number(a.isRecognised));
}

export async function listSuggestions(context: Context, text: string): Promise<Suggestion[]> {
  requirePermission(context.access, 'READ');
  return suggestProducts(text.slice(0, MAX_PRODUCT_LENGTH), await softwareSeen(context));
}
