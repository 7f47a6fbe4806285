import { get, path } from '../api.js';
import { dag } from '../charts/dag.js';
import { duration, elapsed, moment } from '../format.js';
import { html, nothing } from '../lit.js';
import { inApplication } from '../parts/application.js';
import { failure, findings } from '../parts/diagnosis.js';
import { killJob } from '../parts/kill.js';
import { stageTable } from '../parts/stage-table.js';
import { card, empty, facts, status, subheading } from '../parts/widgets.js';
import { jobProgress } from './jobs.js';

export const job = inApplication('Jobs', {
  async load(route, id) {
    const own = route + path`/jobs/${id}`;
    return { job: await get(own), ...(await get(`${own}/analysis`)) };
  },
  title: ({ job }) => `Job ${job.jobId}`,
  isSettled: ({ job, stages }) => Boolean(job.completionTime) && stages.every((stage) => stage.numActiveTasks === 0),
  view({ job, stages, findings: found }, application) {
    const own = stages.filter((stage) => job.stageIds.includes(stage.stageId));
    return html`
      ${subheading(`Job ${job.jobId}`, job.description || job.name, status(job.status), killJob(application, job))}
      ${failure(job.failure, job.thrown)}
      ${facts({
        Tasks: jobProgress(job),
        Duration: duration(elapsed(job.submissionTime, job.completionTime)),
        Submitted: moment(job.submissionTime),
        Action: job.description && job.name,
        Group: job.jobGroup,
        Tags: job.jobTags.join(', '),
      })}
      ${findings(found, application)}
      ${own.length > 0 ? card('DAG', dag(application, stages, job.stageIds, found), html`<small>A dashed arrow is a shuffle.</small>`) : nothing}
      ${card('Stages', stageTable(application, own, empty('Its stages are no longer retained, or it had none.')))}`;
  },
});
