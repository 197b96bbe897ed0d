#!/usr/bin/env node
import { CLIENT_COMMANDS } from './client-commands';
import { runProgram, type Commands } from './program';

const COMMANDS: Commands = {
  serve: {
    summary: 'Run the portal, the API and the scanners',
    load: async () => (await import('./serve')).defineServe,
  },
  worker: {
    summary: "Run a server's jobs on another machine, sharing its PostgreSQL and S3 store",
    load: async () => (await import('./worker')).defineWorker,
  },
  scanner: {
    summary: "Run a server's scans from inside another network",
    load: async () => (await import('./scanner/command')).defineScanner,
  },
  scan: {
    summary: 'Scan an app, a web address or a network, with no server',
    load: async () => (await import('./scan')).defineScan,
  },
  discover: {
    summary: 'Find the names, addresses and apps around a domain, with no server',
    load: async () => (await import('./discover')).defineDiscover,
  },
  convert: {
    summary: "Turn another tool's report into one of ours, with no server",
    load: async () => (await import('./convert')).defineConvert,
  },
  agent: {
    summary: 'Start, test or publish an agent: a check of your own',
    load: async () => (await import('./agent/agent')).defineAgent,
  },
  backup: {
    summary: 'Write all that a server keeps to one file, even while it runs',
    load: async () => (await import('./backup')).defineBackup,
  },
  restore: {
    summary: 'Fill a new data folder or PostgreSQL database from a backup',
    load: async () => (await import('./backup')).defineRestore,
  },
  doctor: {
    summary: "Check this machine and a server's data, and say what to mend",
    load: async () => (await import('./doctor')).defineDoctor,
  },
  admin: {
    summary: 'Rescue an account or an organisation that is locked out',
    load: async () => (await import('./admin')).defineAdmin,
  },
};

await runProgram({ 'On this machine:': COMMANDS, ...CLIENT_COMMANDS });
