// A page has load(...segments), and title and view, which take what that gave. It may have isSettled.
import { applications } from './pages/applications.js';
import { batch } from './pages/batch.js';
import { batches } from './pages/batches.js';
import { dataset, datasets } from './pages/datasets.js';
import { environment } from './pages/environment.js';
import { executors } from './pages/executors.js';
import { job } from './pages/job.js';
import { jobs } from './pages/jobs.js';
import { platform } from './pages/platform.js';
import { stage } from './pages/stage.js';
import { stages } from './pages/stages.js';
import { rdd, storage } from './pages/storage.js';
import { submit } from './pages/submit.js';

const ROUTES = [
  ['/', applications],
  ['/applications', applications],
  ['/applications/*', jobs],
  ['/applications/*/jobs', jobs],
  ['/applications/*/jobs/*', job],
  ['/applications/*/stages', stages],
  ['/applications/*/stages/*/*', stage],
  ['/applications/*/storage', storage],
  ['/applications/*/storage/*', rdd],
  ['/applications/*/environment', environment],
  ['/applications/*/executors', executors],
  ['/batches', batches],
  ['/batches/new', submit],
  ['/batches/*', batch],
  ['/datasets', datasets],
  ['/datasets/*', dataset],
  ['/platform', platform],
].map(([pattern, page]) => ({ pattern: new RegExp(`^${pattern.replaceAll('*', '([^/]+)')}$`), page }));

export async function loadPage(route) {
  for (const { pattern, page } of ROUTES) {
    const match = pattern.exec(route);
    if (match) return { page, data: await page.load(...match.slice(1).map(decodeURIComponent)) };
  }
  throw new Error('There is no such page.');
}
