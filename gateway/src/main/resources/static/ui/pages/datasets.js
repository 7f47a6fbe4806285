import { chosen, to } from '../address.js';
import { API, get, path } from '../api.js';
import { bytes, count, moment } from '../format.js';
import { html, nothing } from '../lit.js';
import { dangerButton } from '../parts/dialog.js';
import { actions, figure, PAGE_ROWS, pageNumber, serverTable } from '../parts/table.js';
import { card, empty, facts, filterBox, heading, titled } from '../parts/widgets.js';

const page = () => ({ offset: (pageNumber() - 1) * PAGE_ROWS, limit: PAGE_ROWS });

const routeOf = ({ name, version }) => path`/datasets/${name}/versions/${version}`;

function writer({ application, applicationName, job, callSite }) {
  if (!application) return nothing;
  const name = applicationName || application;
  return job === undefined
    ? titled(to.application(application), name, callSite)
    : titled(to.job(application, job), `${name}, job ${job}`, callSite);
}

const download = (version) => html`<a class="button" href="${API}${routeOf(version)}/download" download>Download</a>`;

const deletion = (what, effect, route, leaves) =>
  dangerButton({
    verb: 'Delete',
    what,
    effect,
    method: 'DELETE',
    route,
    done: leaves ? () => location.assign('#/datasets') : undefined,
  });

const DATASETS = [
  { title: 'Name', class: 'wide', cell: ({ name, latest }) => titled(to.dataset(name), name, latest.uri) },
  { title: 'Last written by', class: 'wide', cell: ({ latest }) => writer(latest) },
  { title: 'Published', cell: ({ latest }) => moment(latest.published) },
  figure('Latest', ({ latest }) => latest.bytes, bytes),
  figure('Versions', ({ versionCount }) => versionCount),
  figure('All versions', (set) => set.bytes, bytes),
  actions(({ latest }) => download(latest)),
];

export const datasets = {
  load: () => get('/datasets', { search: chosen('filter'), ...page() }),
  title: () => 'Datasets',
  view({ total, datasets: rows }) {
    const none = chosen('filter')
      ? undefined
      : empty(
          'No dataset has been published.',
          html`A job publishes one with <code>saveAsTextFile("catalog://NAME")</code>, or any other save.`,
        );
    return html`${heading('Datasets')}
      ${card('By name', serverTable({ rows, total, columns: DATASETS, id: ({ name }) => name, none }), filterBox('Filter by name'))}`;
  },
};

const versionColumns = ({ versionCount }) => [
  { title: 'Version', class: 'id', cell: ({ version }) => version },
  { title: 'Address', cell: ({ uri }) => html`<code>${uri}</code>` },
  { title: 'Written by', class: 'wide', cell: writer },
  { title: 'Published', cell: ({ published }) => moment(published) },
  figure('Files', ({ files }) => files),
  figure('Size', (version) => version.bytes, bytes),
  actions(
    (version) => html`${download(version)}
      ${deletion(`${version.name}@${version.version}`, 'This version is gone for good.', routeOf(version), versionCount === 1)}`,
  ),
];

export const dataset = {
  load: (name) => get(path`/datasets/${name}`, page()),
  title: ({ name }) => name,
  view: (set) => html`
    ${heading(set.name, nothing, deletion(set.name, 'All its versions are gone for good.', path`/datasets/${set.name}`, true))}
    ${facts({ 'Read it as': `catalog://${set.name}`, Versions: count(set.versionCount), 'Size of all': bytes(set.bytes) })}
    ${card('Versions', serverTable({ rows: set.versions, total: set.versionCount, columns: versionColumns(set), id: ({ version }) => version }))}`,
};
