import { z } from 'zod';
import { formatEpss, threatPath } from '@/domain/threat';
import { getCoverage, listThreats } from '../../threats/service';
import { grammar, subject, term } from '../grammar/reader';
import { joined, listing, PAGE, paged } from '../markdown';
import { command, defineTool } from '../tool';

const Input = z.object({
  exploited: z.boolean().optional().describe('Only those that are known to be exploited.'),
  ransomware: z.boolean().optional().describe('Only those that ransomware is known to use.'),
  search: z.string().max(200).optional().describe('Part of an id, a title or the name of a product.'),
  ...PAGE,
});
type Draft = Partial<z.output<typeof Input>>;

export const listThreatsTool = defineTool({
  name: 'list_threats',
  areas: ['threats'],
  description:
    'Lists the published flaws that the assets and live builds have now: the exploited first, then by EPSS.',
  permission: 'READ',
  input: Input,
  examples: ['Which threats affect us?'],
  phrases: [command({}, '/threats')],
  grammar: grammar([
    subject<Draft>('threats?'),
    subject<Draft>('(?:known |actively )?exploited (?:threats|cves|flaws|vulnerabilities)|kev entries', {
      exploited: true,
    }),
    term<Draft>('(?:known to be |actively )?exploited', { exploited: true }),
    term<Draft>('(?:used by )?ransomware', { ransomware: true }),
    term<Draft>('affects? us|affecting us'),
  ]),
  async run(context, { exploited, ransomware, search, page }) {
    const filter = { exploited, ransomware, searches: search ? [search] : [], ...paged(page) };
    const which = ransomware ? ' used by ransomware' : exploited ? ' known to be exploited' : '';
    const answer = listing(await listThreats(context, filter), { noun: 'threat', which }, (threat) => ({
      record: { label: threat.id, path: threatPath(threat.id) },
      detail: joined([
        threat.subjects.join(', '),
        threat.exploitation !== null && 'known to be exploited',
        threat.epss !== null && `EPSS ${formatEpss(threat.epss)}`,
        !threat.isCertain && 'not certain',
      ]),
    }));
    const { gaps } = await getCoverage(context);
    return gaps.length > 0
      ? { ...answer, text: `${answer.text}\n\nThis may not be all. ${gaps.join(' ')}` }
      : answer;
  },
});
