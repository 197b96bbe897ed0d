#!/usr/bin/env node
// The entry of the one-file client that a server offers for download.
import { CLIENT_COMMANDS } from './client-commands';
import { runProgram } from './program';

await runProgram({
  ...CLIENT_COMMANDS,
  // The full command has more under this name.
  'Agents:': {
    agent: {
      summary: 'Publish an agent: a check of your own',
      async load() {
        const { definePublish } = await import('./agent/publish');
        return (command) => definePublish(command.command('publish'));
      },
    },
  },
});
