/** docs/templates.md states each of these. */
export const TEMPLATE_LIMITS = {
  /** That one template sends to one origin or port, not counting redirects. */
  requests: 100,
  redirects: 10,
  /** Of all templates together, to one target. */
  requestsPerTarget: 20_000,
  readsAtOnce: 4,
  bodyBytes: 2 * 1024 ** 2,
  /** Of an HTTP body or a TCP input. */
  sentBytes: 64 * 1024,
  /** Inputs of one TCP request that wait for a reply. */
  tcpReads: 3,
  /** Of the answers that are kept for templates which ask later. */
  sharedBytes: 64 * 1024 ** 2,
  /** Of a value that an expression makes. */
  valueBytes: 8 * 1024 ** 2,
  expressionDepth: 100,
  /** Of a compiled regular expression. */
  regexInstructions: 5000,
  /** Instructions times bytes, for one search. */
  regexSteps: 1e9,
  extractedValues: 100,
  /** That one template may compute for on one origin or port. */
  computeMs: 10_000,
};
