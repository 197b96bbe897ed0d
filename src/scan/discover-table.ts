import type { Candidate, DiscoveryResult } from '@/domain/discovery';
import { printable } from './report/printable';

/** A certificate's key is 64 characters, which would push every reason off the screen. */
const MAX_NAME_WIDTH = 40;

function nameOf({ key, attributes }: Candidate): string {
  return attributes.unicode ? `${key} (${attributes.unicode})` : key;
}

export function writeCandidates({ candidates, sources, wildcards }: DiscoveryResult): string {
  const widest = candidates.reduce((most, one) => Math.max(most, nameOf(one).length), 'CANDIDATE'.length);
  const row = (score: string, type: string, name: string, reason: string): string =>
    `${score.padStart(5)}  ${type.padEnd(11)}  ${name.padEnd(Math.min(widest, MAX_NAME_WIDTH))}  ${reason}`;
  const rows = candidates.map((one) =>
    row(
      String(one.score),
      one.type,
      nameOf(one),
      one.reason + (one.thirdParty ? ` Run by ${one.thirdParty}.` : ''),
    ),
  );
  const tally = (['done', 'partial', 'failed', 'off'] as const).flatMap((outcome) => {
    const names = sources.filter((one) => one.outcome === outcome).map(({ source }) => source);
    return names.length > 0 ? [`Sources ${outcome}: ${names.join(', ')}`] : [];
  });
  const lines = [
    ...(rows.length > 0
      ? [row('SCORE', 'TYPE', 'CANDIDATE', 'WHY'), ...rows]
      : ['No candidates from the sources that ran.']),
    '',
    ...wildcards.map(
      ({ name, records, dangling }) =>
        `Wildcard ${name}: ${records.map(({ value }) => value).join(', ')}${dangling ? ', which does not exist' : ''}`,
    ),
    ...tally,
  ];
  return `${lines.map(printable).join('\n')}\n`;
}
