import type { Check } from './check';
import { commandInjection } from './web/command-injection';
import { domXss } from './web/dom-xss';
import { graphqlIntrospection } from './web/graphql-introspection';
import { graphqlMutationByGet } from './web/graphql-mutation-by-get';
import { headerInjection } from './web/header-injection';
import { hostHeaderTrust } from './web/host-header-trust';
import { jsonpCallback } from './web/jsonp-callback';
import { ldapInjection } from './web/ldap-injection';
import { looseCorsOrigin } from './web/loose-cors-origin';
import { missingCsrfDefence } from './web/missing-csrf-defence';
import { nosqlInjection } from './web/nosql-injection';
import { openRedirect } from './web/open-redirect';
import { pathTraversal } from './web/path-traversal';
import { reflectedXss } from './web/reflected-xss';
import { sqlInjection } from './web/sql-injection';
import { stackTraceOnBadInput } from './web/stack-trace-on-bad-input';
import { storedXss } from './web/stored-xss';
import { templateInjection } from './web/template-injection';
import { traceMethod } from './web/trace-method';
import { unsignedJwt } from './web/unsigned-jwt';
import { xpathInjection } from './web/xpath-injection';

/** The checks that judge what the probes of a Full Web Scan saw. */
export const activeChecks: readonly Check[] = [
  commandInjection,
  domXss,
  graphqlIntrospection,
  graphqlMutationByGet,
  headerInjection,
  hostHeaderTrust,
  jsonpCallback,
  ldapInjection,
  looseCorsOrigin,
  missingCsrfDefence,
  nosqlInjection,
  openRedirect,
  pathTraversal,
  reflectedXss,
  sqlInjection,
  stackTraceOnBadInput,
  storedXss,
  templateInjection,
  traceMethod,
  unsignedJwt,
  xpathInjection,
];
