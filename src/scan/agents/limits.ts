/** docs/writing-agents.md states each of these. Unless it says otherwise, a limit is for one run on one target. */
export const AGENT_LIMITS = {
  /** The defaults and the highest values of a definition's `limits`. */
  seconds: { usual: 10, most: 60 },
  requests: { usual: 500, most: 5000 },
  /** With the waits for answers. */
  runMinutes: 5,
  memoryMegabytes: 128,
  stackBytes: 512 * 1024,
  /** All that a module hands to the API. */
  outputMegabytes: 8,
  findings: 1000,
  questions: 200,
  requestsAtOnce: 4,
  bodyBytes: 1024 ** 2,
  /** Of one agent in a whole scan. */
  logLines: 200,
  logLineLength: 1000,
  /** A module that was stopped on so many targets is not run on the rest. */
  stops: 3,
  /** For all agents in a whole scan. */
  scanMinutes: 20,
  /** No agent runs later than this in a scan, so that the scan's process is not ended before it has its results. */
  lastMinute: 55,
};
