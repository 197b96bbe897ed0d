// What the shared scans of the practice shop say about one active check.
import { covers } from '@/domain/coverage';
import { areaOf, describePlace } from '@/domain/place';
import { shopScans } from './web-shop';

/** The path and parameter of each finding that has an exchange to show for it. */
export async function flawedPlaces(id: string) {
  const { flawed, origin } = await shopScans();
  return flawed
    .of(id)
    .findings.filter(({ evidence }) => evidence[0]?.kind === 'http')
    .map(({ place }) => describePlace(place).replace(origin, '').replace(' · ', ' ') || '/')
    .sort();
}

/** The outcome on the correct twin, and the flawed twin's findings that this later scan does not verify. */
export async function correctTwin(id: string) {
  const { flawed, correct } = await shopScans();
  const later = correct.of(id);
  const unverified = flawed.of(id).findings.filter(({ place }) => !covers(later, areaOf(place)));
  return { outcome: later.outcome, reason: later.reason, unverified };
}
