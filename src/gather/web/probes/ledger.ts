import { messageOf } from '@/domain/errors';
import { areaOf, type Place } from '@/domain/place';
import { Incomplete, type Answerer } from '@/facts/query';
import type { Subject } from '@/facts/subject';
import { maskUrl } from '@/facts/web-masking';
import type { Probed, ProbeFact, Trial } from '@/facts/web-probes';

/** A probe yields what it saw as it goes, so a failure later on loses none of it. */
export type Trials<Seen> = AsyncIterable<Trial & Seen>;

export interface Probe<Target, Seen = unknown> {
  fact: ProbeFact<Seen>;
  /** Why the probe has nothing to do on a site. */
  idle: string;
  applies?(target: Target): boolean;
  run(target: Target): Trials<Seen>;
}

export function defineProbe<Target, Seen>(probe: Probe<Target, Seen>): Probe<Target> {
  return probe;
}

interface Entry {
  trials: Trial[];
  ran: boolean;
  gap?: string;
}

/** A probe, whatever its target. */
export type Account = Pick<Probe<never>, 'fact' | 'idle'>;

export function urlPlace(url: string): Place {
  return { kind: 'url', url: maskUrl(url) };
}

function answererOf({ fact, idle }: Account, { trials, ran, gap }: Entry): Answerer {
  const value: Probed<unknown> = ran ? trials : { notApplicable: idle };
  return { name: fact.factName, reply: async () => (gap ? new Incomplete(value, gap) : value) };
}

/** What each probe saw and missed, area by area. */
export class Ledger {
  private readonly areas = new Map<string, Map<Account, Entry>>();

  private entry(probe: Account, place: Place): Entry {
    const entries = this.areas.get(areaOf(place)) ?? new Map<Account, Entry>();
    const entry = entries.get(probe) ?? { trials: [], ran: false };
    this.areas.set(areaOf(place), entries.set(probe, entry));
    return entry;
  }

  /** Says whether the probe applied. */
  async run<Target>(probe: Probe<Target>, place: Place, target: Target): Promise<boolean> {
    const entry = this.entry(probe, place);
    try {
      if (probe.applies?.(target) === false) return false;
      entry.ran = true;
      for await (const trial of probe.run(target)) entry.trials.push({ ...trial, url: maskUrl(trial.url) });
    } catch (error) {
      entry.gap ??= messageOf(error);
    }
    return true;
  }

  miss(probes: readonly Account[], place: Place, reason: string): void {
    for (const probe of probes) this.entry(probe, place).gap ??= reason;
  }

  /** The first subject stands for what was never reached: with a `gap`, no check reads as passed. */
  subjects(probes: readonly Account[], gap: string | undefined): Subject[] {
    return [
      { areas: [], answerers: probes.map((probe) => answererOf(probe, { trials: [], ran: false, gap })) },
      ...[...this.areas].map(([area, entries]) => ({
        areas: [area],
        answerers: [...entries].map(([probe, entry]) => answererOf(probe, entry)),
      })),
    ];
  }
}
