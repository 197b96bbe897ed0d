import { create } from 'zustand';
import { saveThroughPage } from '@/api/download';
import type { Host } from '@/api/host';
import { connectionOf, openPortal } from './connection';
import { onStoredChange, readStored, type Stored, writeStored } from './stored';

/** A page's live copy of the extension's storage. */
export const useStored = create<Stored>(() => ({}));

export async function followStored(): Promise<void> {
  onStoredChange((changes) => useStored.setState(changes));
  useStored.setState(await readStored());
}

export const pageHost: Host = {
  session: () => connectionOf(useStored.getState()).session(),
  onUnauthorised: () => connectionOf(useStored.getState()).onUnauthorised(),
  chooseOrganisation: (organisationId) => {
    const { pairing } = useStored.getState();
    if (pairing) void writeStored({ pairing: { ...pairing, organisationId } });
  },
  openLink: (path) => void openPortal(path),
  download: saveThroughPage,
};
