// The kill buttons of what still runs.
import { path } from '../api.js';
import { nothing } from '../lit.js';
import { dangerButton } from './dialog.js';

const kill = (what, effect, route) => dangerButton({ verb: 'Kill', what, effect, method: 'POST', route });

/** The platform cannot reach a local run. */
export const isLocal = (application) => application.startsWith('local-');

export const killJob = (application, { jobId, status }) =>
  status === 'RUNNING' && !isLocal(application)
    ? kill(
        `job ${jobId}`,
        'Its action throws, and the application goes on.',
        path`/applications/${application}/jobs/${jobId}/kill`,
      )
    : nothing;

export const killStage = (application, { stageId, status }) =>
  ['ACTIVE', 'PENDING'].includes(status) && !isLocal(application)
    ? kill(
        `stage ${stageId}`,
        'Every job that waits for it fails.',
        path`/applications/${application}/stages/${stageId}/kill`,
      )
    : nothing;

export const killBatch = ({ id, ended }) =>
  ended ? nothing : kill(`batch ${id}`, 'Its driver is stopped, and is not started again.', path`/batches/${id}/kill`);
