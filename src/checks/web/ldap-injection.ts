import { provokedErrors } from '@/facts/web-probes';
import { defineCheck } from '../check';
import { judgeErrors } from '../web-trials';

export const ldapInjection = defineCheck({
  id: 'ldap-injection',
  kind: 'web',
  title: 'LDAP injection',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:L/A:N',
  cwe: [90],
  standards: ['A03:2021'],
  summary: "A request's value becomes part of an LDAP search filter.",
  description: `Whoever sends the request can widen the filter, to list the directory, work out attributes that the
page does not show, or pass a login that depends on the search.`,
  recommendation: `Escape each value for use in a filter (RFC 4515).

\`\`\`php
$filter = '(uid=' . ldap_escape($name, '', LDAP_ESCAPE_FILTER) . ')';
\`\`\``,
  needs: { errors: provokedErrors() },
  judge: ({ errors }) =>
    judgeErrors(
      errors,
      'ldap',
      (item, product) => `An open bracket in ${item} causes an LDAP filter error in ${product}.`,
    ),
});
