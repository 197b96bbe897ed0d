import { create } from 'zustand';
import { useStored } from '../page-host';
import type { Inspected } from './inspect-page';

/** Outlives a change of tab, and ends with the panel. `scanId` is set once it is saved. */
export const useLastInspection = create<{ inspected?: Inspected; scanId?: number }>(() => ({}));

// A scan's id means nothing in another organisation.
useStored.subscribe(({ pairing }, before) => {
  if (pairing !== before.pairing) useLastInspection.setState({ scanId: undefined });
});
