import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GROUPINGS } from '@/domain/remediation-policy';
import { useServer } from '../../support/server/server';
import { newDesk } from './desk';

const server = useServer();

const PATHS = ['/a', '/b', '/c'];
const CHECKS = ['first', 'second'];
const DISMISSALS = ['EXCEPTION', 'FALSE_POSITIVE'];
const OPEN = ['OPEN', 'REOPEN'];

const look = fc.record({
  host: fc.constantFrom('a.test', 'b.test'),
  source: fc.constantFrom('glacis', 'glacis', 'imported-tool'),
  checkIds: fc.subarray(CHECKS, { minLength: 1 }),
  seen: fc.subarray(PATHS),
  missed: fc.subarray(PATHS),
});
const edit = fc.record({ pick: fc.nat(99), set: fc.constantFrom('OPEN', 'FIXED', 'CLOSED', ...DISMISSALS) });
const expiry = fc.constant({ expire: true });
const stepsOf = (...weighted) =>
  fc.array(fc.oneof(...weighted.map(([weight, arbitrary]) => ({ weight, arbitrary }))), {
    minLength: 10,
    maxLength: 14,
  });

function scan(desk, { seen, missed, checkIds, ...where }) {
  const findings = checkIds.flatMap((checkId) => seen.map((path) => ({ path, checkId })));
  return desk.scan(findings, { ...where, checkIds, examined: [...new Set([...seen, ...missed])] });
}

/** The table of transitions in the manual, for the ticket of one check. */
const TABLE = {
  look(ticket, { source, seen, missed }) {
    const { findings } = ticket;
    for (const path of [...seen, ...missed]) {
      const known = findings.get(source + path);
      if (known) known.present = seen.includes(path);
      else if (seen.includes(path)) findings.set(source + path, { present: true });
    }
    // Our own scan also verifies what a tool reported under the same check.
    const adopted = (source === 'glacis' ? missed : [])
      .filter((path) => !seen.includes(path))
      .map((path) => findings.get(`imported-tool${path}`))
      .filter((finding) => finding?.present);
    for (const finding of adopted) finding.present = false;
    const counts = (path) => findings.has(source + path) && !findings.get(source + path).dismissal;
    const anyLeft = [...findings.values()].some(({ present, dismissal }) => present && !dismissal);
    const judged = missed.some(counts) || adopted.some(({ dismissal }) => !dismissal);
    if (seen.some(counts)) ticket.status = [undefined, 'OPEN'].includes(ticket.status) ? 'OPEN' : 'REOPEN';
    else if (judged && !anyLeft && [...OPEN, 'FIXED'].includes(ticket.status))
      ticket.status = 'FIXED_VERIFIED';
  },
  edit(ticket, status) {
    if (DISMISSALS.includes(status) || DISMISSALS.includes(ticket.status)) {
      for (const finding of ticket.findings.values())
        finding.dismissal = DISMISSALS.find((one) => one === status);
    }
    ticket.status = status;
  },
  expire(ticket) {
    const lifted = [...ticket.findings.values()].filter(({ dismissal }) => dismissal === 'EXCEPTION');
    for (const finding of lifted) finding.dismissal = undefined;
    const stillThere = lifted.some(({ present }) => present) && ticket.status !== 'OPEN';
    if (ticket.status === 'EXCEPTION' || stillThere) ticket.status = 'REOPEN';
  },
};

test('random scans, imports, edits and expiries follow the table of transitions', async () => {
  const property = fc.asyncProperty(stepsOf([6, look], [4, edit], [1, expiry]), async (steps) => {
    const desk = await newDesk(server);
    const model = new Map(CHECKS.map((checkId) => [checkId, { findings: new Map(), reopenCount: 0 }]));
    for (const step of steps) {
      const before = new Map([...model.values()].map((ticket) => [ticket, ticket.status]));
      const opened = [...model.values()].filter(({ key }) => key);
      if (step.seen) {
        await scan(desk, { ...step, host: 'a.test' });
        for (const checkId of step.checkIds) TABLE.look(model.get(checkId), step);
      } else if (step.expire) {
        await desk.endExceptions();
        model.forEach(TABLE.expire);
      } else if (opened.length > 0) {
        const ticket = opened[step.pick % opened.length];
        await desk.edit(ticket.key, { status: step.set, reason: 'Because' });
        TABLE.edit(ticket, step.set);
      }
      const real = await desk.list('key title status reopenCount');
      for (const [checkId, ticket] of model) {
        if (OPEN.includes(ticket.status) && before.get(ticket) && !OPEN.includes(before.get(ticket)))
          ticket.reopenCount++;
        const own = real.filter(({ title }) => title.endsWith(checkId));
        ticket.key ??= own[0]?.key;
        const { key, status, reopenCount } = ticket;
        expect(own).toMatchObject(status ? [{ key, status, reopenCount }] : []);
      }
    }
  });
  await fc.assert(property, { numRuns: 10, endOnFailure: true });
});

const GROUP_OF = {
  ASSET_AND_CHECK: ({ asset, detail }) => `${asset.id} ${detail.id}`,
  CHECK: ({ detail }) => detail.id,
  OCCURRENCE: ({ dna }) => dna,
};
const FIELDS = `key formerKeys status comments { message } decisions { state vulnerabilityIds }
  vulnerabilities(numberElements: -1) { vulnerabilities { id dna present dismissalReason asset { id } detail { id } } }`;

test('regrouping at any moment loses no key, comment, finding or decision', async () => {
  const triage = fc.record({ pick: fc.nat(99), triage: fc.constantFrom('OPEN', ...DISMISSALS) });
  const regroup = fc.record({ grouping: fc.constantFrom(...GROUPINGS) });
  const property = fc.asyncProperty(
    stepsOf([4, look], [2, edit], [2, triage], [4, regroup], [1, expiry]),
    async (steps) => {
      const desk = await newDesk(server);
      const [keys, comments] = [new Set(), []];
      let [grouping, tickets, findings] = ['ASSET_AND_CHECK', [], []];
      for (const step of steps) {
        const [ticket, finding] = [tickets, findings].map((list) => list[step.pick % list.length]);
        if (step.seen) await scan(desk, step);
        else if (step.expire) await desk.endExceptions();
        else if (step.grouping)
          expect(await desk.regroup((grouping = step.grouping))).toMatchObject({ status: 'SUCCESS' });
        else if (step.triage && finding)
          await desk.triage(finding.id, { status: step.triage, reason: 'Alone' });
        else if (step.set && ticket) {
          await desk.edit(ticket.key, { status: step.set, reason: 'Together' });
          comments.push(`Comment ${comments.length}`);
          await desk.comment(ticket.key, comments.at(-1));
        }
        const earlier = findings;
        tickets = (await desk.list(FIELDS)).map((one) => ({
          ...one,
          findings: one.vulnerabilities.vulnerabilities,
        }));
        findings = tickets.flatMap((one) => one.findings).sort((a, b) => a.id - b.id);
        if (step.grouping) expect(findings).toEqual(earlier);
        const known = tickets.flatMap(({ key, formerKeys }) => [key, ...formerKeys]);
        for (const key of known) keys.add(key);
        expect(known.sort()).toEqual([...keys].sort());
        expect(tickets.flatMap((one) => one.comments.map(({ message }) => message)).sort()).toEqual(
          comments.toSorted(),
        );
        expect(new Set(findings.map(GROUP_OF[grouping])).size).toBe(tickets.length);
        for (const { status, decisions, findings: own } of tickets) {
          expect(new Set(own.map(GROUP_OF[grouping])).size).toBe(1);
          const dismissed = own.filter(({ dismissalReason }) => dismissalReason).map(({ id }) => id);
          expect(decisions.flatMap(({ vulnerabilityIds }) => vulnerabilityIds)).toEqual(
            expect.arrayContaining(dismissed),
          );
          if (own.some(({ present, dismissalReason }) => present && !dismissalReason))
            expect([...OPEN, 'FIXED', 'CLOSED']).toContain(status);
          if (DISMISSALS.includes(status)) expect(dismissed).not.toEqual([]);
        }
      }
    },
  );
  await fc.assert(property, { numRuns: 6, endOnFailure: true });
});
