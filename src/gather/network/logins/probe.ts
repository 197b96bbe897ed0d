import type { Trial } from '@/facts/services';
import type { Peer } from '@/net/conversation';

/** A trial, with the version that the service gave on the way. */
export type Probed = Trial & { version?: string; build?: string };

/** Asks a service for its version or status without any secret. Throws when the answer settles nothing. */
export type LoginProbe = (peer: Peer) => Promise<Probed>;
