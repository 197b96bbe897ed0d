import { storedMarkup } from '@/facts/web-probes';
import { defineCheck } from '../check';
import { describeContext, judgeTrials, remarkOnMarkup } from '../web-trials';

export const storedXss = defineCheck({
  id: 'stored-xss',
  kind: 'web',
  title: 'Stored cross-site scripting',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:L/UI:R/S:C/C:H/I:H/A:N',
  cwe: [79],
  standards: ['A03:2021'],
  summary: 'A value that the site keeps is later shown as markup or script.',
  description: `Whoever can write the value runs their own script for each visitor who later sees it, administrators
included. No link has to be followed.`,
  recommendation: `Encode the value each time it is shown, since what is already stored stays dangerous. Where users may
write markup, clean it with a sanitiser that works from a list of allowed tags.

\`\`\`js
const html = DOMPurify.sanitize(review.text, { ALLOWED_TAGS: ['b', 'i', 'p'] });
\`\`\``,
  needs: { trials: storedMarkup() },
  judge: ({ trials }) =>
    judgeTrials(trials, (trial) =>
      remarkOnMarkup(
        trial.parsedAs,
        `The parameter ${trial.item} is kept, and ${trial.shownAt} shows it in ${describeContext(trial)}`,
      ),
    ),
});
