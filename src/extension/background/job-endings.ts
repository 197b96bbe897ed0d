import browser from 'webextension-polyfill';
import { isNotFound } from '@/api/api-error';
import { request, type RequestOptions } from '@/api/client';
import { graphql } from '@/api/graphql';
import type { Connection } from '@/api/host';
import type { JobStatus } from '@/domain/job';
import { openPortal } from '../connection';

const EndedJobQuery = graphql(`
  query EndedJob($jobId: String!) {
    job(jobId: $jobId) {
      title
      status
      error
      path
    }
  }
`);

const ENDINGS: Partial<Record<JobStatus, string>> = {
  SUCCESS: 'Finished',
  FAILURE: 'Failed',
  REVOKED: 'Stopped',
};

/** Raises a desktop notification. Its id holds the page to open, as the worker may be gone by the click. */
export async function announceEnd(
  connection: Connection,
  jobId: string,
  options: RequestOptions,
): Promise<void> {
  try {
    const { job } = await request(connection, EndedJobQuery, { jobId }, options);
    const ending = ENDINGS[job.status];
    if (!ending) return;
    await browser.notifications.create(`${jobId} ${job.path ?? '/'}`, {
      type: 'basic',
      iconUrl: browser.runtime.getURL('/icon/128.png'),
      title: job.title,
      message: job.error ? `${ending}: ${job.error}` : ending,
    });
  } catch (error) {
    // It was deleted, or belongs to the organisation that was chosen before.
    if (!isNotFound(error)) throw error;
  }
}

export async function openAnnounced(notificationId: string): Promise<void> {
  await openPortal(notificationId.slice(notificationId.indexOf(' ') + 1));
  await browser.notifications.clear(notificationId);
}
