import type { CookieJar } from 'tough-cookie';
import type { AgentWire } from '../../agents/wire';
import type { Spot } from '../variables';
import type { Answer } from './answer';
import type { Sending, Traffic } from './traffic';

/** One template's run on one origin, port or name. */
export class Visit {
  jar?: CookieJar;
  #asked = 0;
  readonly #times = new Map<string, number>();

  constructor(
    readonly spot: Spot,
    readonly wire: AgentWire,
    readonly traffic: Traffic,
    /** Whether its requests may be shared with other templates. */
    readonly shares: boolean,
  ) {}

  /** A template that repeats a request means to, so its second one is shared only with other second ones. */
  ask<Reply extends Answer>({ key, ...rest }: Sending<Reply>): Promise<Reply> {
    const sending = { ...rest, follows: this.#asked++ > 0 };
    if (key === undefined || !this.shares) return this.traffic(sending);
    const times = (this.#times.get(key) ?? 0) + 1;
    this.#times.set(key, times);
    return this.traffic({ ...sending, key: `${times} ${key}` });
  }
}
