// How a change of the server's feeds reaches the organisations. `addBacklog` belongs in the transaction that makes
// the change. If `startBacklog` does not follow, a schedule calls it within a minute.
export { startBacklog } from './jobs';
export { addBacklog } from './feed-store';
