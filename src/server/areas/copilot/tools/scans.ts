import { z } from 'zod';
import { isDeviceGap } from '@/domain/coverage-summary';
import { SCAN_PROGRESS, SCAN_TYPES } from '@/domain/scan';
import { listFindings } from '../../scans/finding-service';
import { listScans } from '../../scans/scan-service';
import { DAYS, daysIn, describeDays, PERIOD, timeAt } from '../grammar/periods';
import { grammar, subject, term } from '../grammar/reader';
import { COUNT, countIn, HOST } from '../grammar/words';
import { joined, link, LIST_SIZE, listing, minuteOf, PAGE, paged, plain, together } from '../markdown';
import { checksNotRun } from '../record-store';
import { command, defineTool } from '../tool';
import { findingLine } from './findings';
import {
  A_SCAN,
  findScan,
  PROGRESS_WORDS,
  scanIn,
  scanRecord,
  stateOf,
  WHICH_SCAN,
  type WhichScan,
} from './which-scan';

const Scans = z.object({
  progresses: z.array(z.enum(SCAN_PROGRESS)).optional(),
  types: z.array(z.enum(SCAN_TYPES)).optional(),
  search: z.string().optional().describe('Part of the title or target'),
  ...DAYS,
  limit: z.int().min(1).max(25).optional(),
  ...PAGE,
});
type Scans = z.input<typeof Scans>;

const listScansTool = defineTool({
  name: 'list_scans',
  areas: ['scans'],
  description: 'Lists the latest scans, with their state and rating.',
  permission: 'READ',
  input: Scans,
  examples: ['Which scans failed?', '/scans'],
  phrases: [
    command({}, '/scans'),
    { pattern: /^\/scans (?<search>.+)$/i, input: ({ search }) => ({ search }) },
  ],
  grammar: grammar<Scans>([
    // Elsewhere "scan" may be an order.
    subject('scans|(?<=(?:any|which|what|a) (?:\\w+ )?)scan|scan history'),
    subject('(?:anything |something )?(?:scanning|being scanned)|^what is running(?: (?:right )?now)?$', {
      progresses: ['not_started', 'in_progress'],
    }),
    term('my(?= (?:recent|latest|last))|(?:most )?recent|latest|newest|last|in total|ever'),
    term(`(?:last|latest|newest) ${COUNT}(?= (?:\\w+ )?scans)`, (parts) => ({ limit: countIn(parts) })),
    term('(?:we )?(?:run|ran|started|launched)'),
    term('running|in progress|ongoing|active', { progresses: ['not_started', 'in_progress'] }),
    term('queued|waiting|pending', { progresses: ['not_started'] }),
    term('fail(?:ed)?|errored', { progresses: ['error'] }),
    term('stopped|cancell?ed', { progresses: ['stopped'] }),
    term(
      'done|finish(?:ed)?|completed?|succeed(?:ed)?|successful',
      { progresses: ['done'] },
      {
        progresses: SCAN_PROGRESS.filter((one) => one !== 'done'),
      },
    ),
    ...SCAN_TYPES.map((type) => term<Scans>(`${type}(?:ed)?`, { types: [type] })),
    term('mobile(?: app)?|app', { types: ['android', 'ios'] }),
    term(`(?:of|for|on|against) ${HOST}`, ({ host }) => ({ search: host })),
    term(`(?:from )?${PERIOD}`, (parts) => daysIn(parts)),
  ]),
  async run(context, { progresses, types, search, from, before, limit, page }) {
    const found = await listScans(context, {
      progresses,
      assetTypes: types,
      searches: search ? [search] : [],
      createdAfter: timeAt(from),
      createdBefore: timeAt(before),
      ...paged(page, limit),
    });
    const noun = joined(
      [progresses?.map((one) => PROGRESS_WORDS[one]).join(' or '), types?.join(' or '), 'scan'],
      ' ',
    );
    const which = joined(
      [
        search && ` matching ${plain(search)}`,
        (from ?? before) && ` started ${describeDays({ from, before })}`,
      ],
      '',
    );
    return listing(found, { noun, which }, (scan) => ({
      record: scanRecord(scan),
      detail: `${stateOf(scan)}, ${minuteOf(scan.createdTime)}`,
    }));
  },
});

const describeScan = defineTool({
  name: 'describe_scan',
  areas: ['scans'],
  description: "Gives a scan's state, its worst findings and the checks that did not run.",
  permission: 'READ',
  input: z.object(WHICH_SCAN),
  examples: ['Summarise scan 12'],
  // The answer holds each of these facts.
  grammar: grammar<WhichScan>([
    // A bare "this" is the finding or ticket, on a page that has one.
    subject(A_SCAN, (parts, page) =>
      parts.here?.toLowerCase() === 'this' && (page.vulnerabilityId ?? page.knowledgeBaseId)
        ? undefined
        : scanIn(parts, page),
    ),
    term('^(?:summari[sz]e|describe|explain)|(?:status|state|results?|summary|rating) (?:of|for|from)'),
    term('(?<=scan |this |app )(?:find|found|finish(?:ed)?|done|running|fail(?:ed)?|go)|^how(?=.* go$)'),
    term('^why(?=.* fail(?:ed)?$)|^when(?= was)|(?<=^when .*)(?:run|started)'),
  ]),
  async run(context, which) {
    const scan = await findScan(context, which);
    const record = scanRecord(scan);
    const opening = `${link(record)}: ${plain(stateOf(scan))}. Started ${minuteOf(scan.createdTime)}.`;
    if (scan.progress !== 'done') return { text: opening, records: [record] };
    const found = await listFindings(context, { scanId: scan.id }, { numberElements: LIST_SIZE });
    const findings = listing(found, { noun: 'finding' }, (one) => findingLine(one, scan.id));
    const gaps = await checksNotRun(context, scan.id);
    const skipped = [...new Set(gaps.filter((gap) => !isDeviceGap(gap)).map(({ checkId }) => checkId))];
    return together(
      { text: `${opening} ${findings.text}`, records: [record] },
      skipped.length > 0 && `These checks did not run: ${plain(skipped.join(', '))}.`,
      gaps.some(isDeviceGap) && plain(gaps.find(isDeviceGap)?.reason ?? ''),
    );
  },
});

export const scanTools = [listScansTool, describeScan];
