import { supportEnded } from '@/facts/site-lifetimes';
import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { hitOn } from '../site-hits';

export const endOfLifeSoftware = defineCheck({
  id: 'end-of-life-software',
  kind: 'web',
  title: 'Server software past its end of life',
  risk: 'POTENTIALLY',
  cwe: [1104],
  standards: ['A06:2021'],
  summary: 'The site names a version of its software that the makers no longer support.',
  description: `Flaws in it are no longer fixed by its makers. Linux distributions go on patching old versions
under the same number, so the number alone proves no flaw.`,
  recommendation: `Move to a supported release, or confirm that your distribution still patches this one.

\`\`\`sh
apt install debian-security-support
check-support-status
\`\`\``,
  needs: { seen: siteSightings('ended-software') },
  judge: ({ seen }) =>
    seen.map((software) => {
      const { name, version } = software;
      const message = `Its makers have not supported ${name} ${version} since ${supportEnded(name, version)} or earlier.`;
      return { ...hitOn(software, message), confidence: 'tentative' };
    }),
});
