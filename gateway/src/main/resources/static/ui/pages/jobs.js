import { chosen, to } from '../address.js';
import { get } from '../api.js';
import { spanColumn } from '../charts/span.js';
import { duration, elapsed, firstLine } from '../format.js';
import { html } from '../lit.js';
import { inApplication } from '../parts/application.js';
import { killJob } from '../parts/kill.js';
import { actions, figure, table } from '../parts/table.js';
import {
  card,
  empty,
  filterBox,
  matchesFilter,
  progress,
  status,
  statusChoice,
  tag,
  titled,
} from '../parts/widgets.js';

export const jobProgress = (job) =>
  progress({
    done: job.numCompletedIndices,
    active: job.numActiveTasks,
    failed: job.numFailedTasks,
    total: job.status === 'SUCCEEDED' ? job.numCompletedIndices : job.numTasks,
    state: job.status,
  });

const detailOf = (job) => job.thrown?.rootCause ?? firstLine(job.failure) ?? (job.description && job.name);

const columns = (application, rows) => [
  { title: 'Job', class: 'id', key: (job) => job.jobId, cell: (job) => job.jobId },
  {
    title: 'Description',
    class: 'wide',
    key: (job) => job.description || job.name,
    cell: (job) => titled(to.job(application, job.jobId), job.description || job.name, detailOf(job)),
  },
  { title: 'Group', key: (job) => job.jobGroup ?? '', cell: (job) => tag(job.jobGroup) },
  { title: 'Status', key: (job) => job.status, cell: (job) => status(job.status) },
  { title: 'Tasks', key: (job) => job.numTasks, cell: jobProgress },
  { title: 'Stages', class: 'number', cell: (job) => `${job.numCompletedStages} / ${job.stageIds.length}` },
  spanColumn(rows),
  figure('Duration', (job) => elapsed(job.submissionTime, job.completionTime), duration),
  actions((job) => killJob(application, job)),
];

export const jobs = inApplication('Jobs', {
  load: (route) => get(`${route}/jobs`, { status: chosen('status') }),
  view(all, application) {
    const rows = all.filter((job) => matchesFilter(job.name, job.description, job.jobGroup, ...job.jobTags));
    const none =
      all.length > 0 || chosen('status')
        ? undefined
        : empty('No job has started.', 'An action, such as count(), starts one.');
    return card(
      'Jobs',
      table({ rows, columns: columns(application, rows), id: (job) => job.jobId, none }),
      html`${statusChoice(['running', 'succeeded', 'failed'])}${filterBox('Filter by name or group')}`,
    );
  },
});
