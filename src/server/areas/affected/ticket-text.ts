import { VERDICT_LABELS } from '@/domain/affected';
import { assetPath } from '@/domain/asset';
import { dayOf } from '@/domain/time-zone';
import { counted } from '@/domain/wording';
import { literalMarkdown } from '../trackers/markdown';
import type { Inquiry } from './inquiry';
import type { AnswerRow } from './service';

const MAX_LISTED = 50;
const MAX_NAME_LENGTH = 120;

function lineOf(
  { assetId, name, build, verdict, reason, evidence, seenTime }: AnswerRow,
  publicUrl: string,
): string {
  const seen = [evidence && `Evidence: ${evidence}.`, seenTime && `Seen on ${dayOf(seenTime)}.`].filter(
    Boolean,
  );
  const words = literalMarkdown([`${VERDICT_LABELS[verdict]}.`, reason.slice(0, 500), ...seen].join(' '));
  return `- [${literalMarkdown([name, build].filter(Boolean).join(' '))}](${publicUrl}${assetPath({ id: assetId })}): ${words}`;
}

/** In Markdown. */
export function listOfRows(rows: AnswerRow[], publicUrl: string): string {
  const more = rows.length > MAX_LISTED ? [`- And ${counted(rows.length - MAX_LISTED, 'other')}.`] : [];
  return [...rows.slice(0, MAX_LISTED).map((row) => lineOf(row, publicUrl)), ...more].join('\n');
}

/** `rows` are those of one asset, or of one owner. */
export function ticketText(
  { label, title, summary }: Inquiry,
  rows: AnswerRow[],
  where: string,
  link: { publicUrl: string; path: string },
): { title: string; description: string } {
  const verb = rows.some(({ verdict }) => verdict === 'AFFECTED') ? 'affects' : 'may affect';
  return {
    title: `${label.slice(0, MAX_NAME_LENGTH)} ${verb} ${where.slice(0, MAX_NAME_LENGTH)}`,
    description: [
      title && `**${literalMarkdown(title)}**`,
      literalMarkdown(summary),
      listOfRows(rows, link.publicUrl),
      `[Ask again](<${link.publicUrl}${link.path}>) after a rescan. No scan closes this ticket.`,
    ]
      .filter(Boolean)
      .join('\n\n'),
  };
}
