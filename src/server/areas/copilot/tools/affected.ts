import { z } from 'zod';
import { affectedPath, VERDICT_LABELS } from '@/domain/affected';
import { assetPath } from '@/domain/asset';
import { dayOf } from '@/domain/time-zone';
import { answerQuestion } from '../../affected/service';
import { clipped, joined, link, PAGE, paged, plain, together } from '../markdown';
import { anyOf, defineTool } from '../tool';

const ASKING =
  "(?:(?:are|were) we|am i|is (?:anything|any asset)|(?:which|what) (?:of our )?(?:assets|hosts|apps) (?:are|is)|what(?:'s| is)) " +
  '(?:still )?(?:affected by|impacted by|vulnerable to|exposed to)';
const ID = String.raw`(?<id>CVE[- ]\d{4}[- ]\d{4,}|GHSA(?:-\w{4}){3})`;
const RANGE = String.raw`(?<range>(?:[<>=≤≥^[]|v?\d+\.|(?:all|before|below|through|from|up to|prior to|versions?)\b).{0,300})`;

export const areWeAffected = defineTool({
  name: 'are_we_affected',
  areas: ['affected'],
  description:
    'Says which assets and live builds are affected by a CVE or GHSA id, or by a range of versions of a product, and for which that cannot be told.',
  permission: 'READ',
  input: z.object({
    id: z.string().max(200).optional(),
    product: z.string().max(200).optional(),
    range: z.string().max(500).optional().describe('With a product: "< 2.4.51", "2.0 - 2.14.1" or "all".'),
    ...PAGE,
  }),
  examples: ['Are we affected by CVE-2020-11022?'],
  phrases: [
    { pattern: anyOf(`(?:${ASKING}|/affected|do we have) ${ID}`), input: ({ id }) => ({ id }) },
    { pattern: anyOf(`does ${ID} (?:affect|impact) us`), input: ({ id }) => ({ id }) },
    {
      pattern: anyOf(`(?:${ASKING}|/affected) (?<product>[^<>=]{1,100}?) ${RANGE}`),
      input: ({ product, range }) => ({ product, range }),
    },
  ],
  async run(context, { page: number, ...question }) {
    const { inquiry, counts, page } = await answerQuestion(context, question, {
      ...paged(number),
      verdicts: ['AFFECTED', 'CANNOT_TELL'],
    });
    const record = { label: inquiry.label, path: affectedPath(question) };
    const notes = plain(inquiry.notes.join(' '));
    if (inquiry.gap && counts.AFFECTED === 0)
      return {
        text: joined([`Cannot tell for ${link(record)}.`, plain(inquiry.gap), notes], ' '),
        records: [record],
      };
    const tally = `${counts.AFFECTED} affected, ${counts.CANNOT_TELL} cannot tell, ${counts.NOT_AFFECTED} not affected`;
    const lines = page.rows.map(({ assetId, name, build, verdict, reason, ownerName, seenTime }) => {
      const asset = { label: joined([name, build], ' '), path: assetPath({ id: assetId }) };
      const facts = joined(
        [ownerName && `Owner: ${ownerName}.`, seenTime && `Seen on ${dayOf(seenTime)}.`],
        ' ',
      );
      return {
        asset,
        text: `- ${link(asset)}: ${plain(joined([`${VERDICT_LABELS[verdict]}.`, clipped(reason, 300), facts], ' '))}`,
      };
    });
    return together(
      {
        text: joined([`${link(record)}: ${tally}, of the assets and live builds.`, notes], ' '),
        records: [record],
      },
      lines.length > 0 && {
        text: lines.map(({ text }) => text).join('\n'),
        records: lines.map(({ asset }) => asset),
      },
      page.pageInfo.hasNext && 'The link above leads to the rest, and to rescans and tickets.',
    );
  },
});
