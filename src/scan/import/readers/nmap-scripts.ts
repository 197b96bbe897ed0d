import type { Place } from '@/domain/place';
import { excerpt } from '../proof';
import { linksIn } from '../prose';
import { riskOfWord, scoreOf } from '../ratings';
import type { Draft } from '../reading';

/** The vulners script goes by version numbers alone, and distributions backport their fixes. */
function versionMatches(output: string, place: Place): Draft[] {
  return Array.from(
    output.matchAll(/^[ \t]*(CVE-\d+-\d+)[ \t]+([\d.]+).*$/gm),
    ([line, cve = '', score = '']) => ({
      rule: cve,
      title: `${cve} may affect this version`,
      risk: 'POTENTIALLY',
      confidence: 'tentative',
      place,
      cvssScore: scoreOf(score),
      references: linksIn(line),
      evidence: [excerpt('vulners', line.trim())],
    }),
  );
}

/** The flaws that a script reports, in the form of https://nmap.org/nsedoc/lib/vulns.html. */
export function scriptDrafts(id: string, output: string, place: Place): Draft[] {
  if (id === 'vulners') return versionMatches(output, place);
  const lines = output.split('\n').map((line) => line.trim());
  const at = lines.findIndex((line) => /^State: (LIKELY )?VULNERABLE/.test(line));
  if (at < 0) return [];
  const rated = riskOfWord(/Risk factor: (\w+)/.exec(output)?.[1] ?? '') ?? 'MEDIUM';
  return [
    {
      rule: id,
      title: lines[at - 1] || id,
      risk: lines[at]?.includes('LIKELY') ? 'POTENTIALLY' : rated,
      place,
      references: linksIn(output),
      evidence: [excerpt(id, output)],
    },
  ];
}
