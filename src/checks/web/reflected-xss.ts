import { reflectedMarkup } from '@/facts/web-probes';
import { defineCheck } from '../check';
import { describeContext, judgeTrials, remarkOnMarkup } from '../web-trials';

export const reflectedXss = defineCheck({
  id: 'reflected-xss',
  kind: 'web',
  title: 'Reflected cross-site scripting',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:H/I:L/A:N',
  cwe: [79],
  standards: ['A03:2021'],
  summary: "A request's value comes back in the page as markup or script.",
  description: `Whoever gets a visitor to follow a link, or to load a page that sends a form, runs their own script
on this site. It can read and do all that the visitor can.`,
  recommendation: `Encode each value for the place where it is written, with a template engine that does so by default.
Pass values to scripts in data attributes, and allow only \`http:\` and \`https:\` in links.

\`\`\`html
<!-- EJS: <%= encodes, <%- does not -->
<p data-query="<%= query %>">Results for <%= query %></p>
\`\`\``,
  needs: { trials: reflectedMarkup() },
  judge: ({ trials }) =>
    judgeTrials(trials, (trial) =>
      remarkOnMarkup(trial.parsedAs, `The parameter ${trial.item} comes back in ${describeContext(trial)}`),
    ),
});
