import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { startServer } from '@/server/start';
import { testConfig } from './config';
import { runSql, startPostgres } from './postgres';

export default async function setup(project) {
  const postgres = await startPostgres();
  const dataFolder = await mkdtemp(path.join(tmpdir(), 'glacis-template-'));
  try {
    await runSql(`${postgres.url}postgres`, 'create database migrated');
    await (await startServer(testConfig({ dataFolder, databaseUrl: `${postgres.url}migrated` }))).close();
  } catch (error) {
    await postgres.stop();
    throw error;
  } finally {
    await rm(dataFolder, { recursive: true });
  }
  project.provide('database', { postgresUrl: postgres.url });
  return postgres.stop;
}
