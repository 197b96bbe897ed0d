const LAST_RELOAD = 'glacis.reloaded';
const RELOAD_GUARD_MS = 60_000;

/** An upgrade of the server removes the scripts that an open tab would load next. */
export function reloadWhenChunkFails(): void {
  window.addEventListener('vite:preloadError', () => {
    if (Date.now() - Number(sessionStorage.getItem(LAST_RELOAD)) < RELOAD_GUARD_MS) return;
    sessionStorage.setItem(LAST_RELOAD, String(Date.now()));
    location.reload();
  });
}
