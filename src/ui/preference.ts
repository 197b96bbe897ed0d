import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { persist } from 'zustand/middleware';

/** A choice that the browser keeps, and that every open tab follows. */
export function createPreference<State>(name: string, initial: State): UseBoundStore<StoreApi<State>> {
  const store = create<State>()(persist(() => initial, { name }));
  globalThis.addEventListener?.('storage', ({ key }) => key === name && void store.persist.rehydrate());
  return store;
}
