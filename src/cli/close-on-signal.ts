export function closeOnSignal(close: () => Promise<void>): void {
  let stopping = false;
  // npm passes on the Ctrl+C that the terminal also sent, so a second signal is not impatience.
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      if (!stopping) void close().then(() => process.exit(0));
      stopping = true;
    });
  }
}
