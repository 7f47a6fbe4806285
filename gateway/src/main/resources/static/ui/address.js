// The page and its view, such as a table's order, are in the address's fragment, so that each view has a link.
import { path } from './api.js';

export function here() {
  const [route, ...query] = location.hash.slice(1).split('?');
  return { route: route || '/', query: new URLSearchParams(query.join('?')) };
}

export const chosen = (name) => here().query.get(name) ?? '';

export function choose(changes) {
  const { route, query } = here();
  for (const [name, value] of Object.entries(changes)) {
    if (value) query.set(name, value);
    else query.delete(name);
  }
  history.replaceState(null, '', `#${route}${query.size ? `?${query}` : ''}`);
  changed();
}

/** Has the page drawn and loaded again. */
export const changed = () => dispatchEvent(new Event('viewchange'));

export const to = {
  application: (id, tab = 'jobs') => path`#/applications/${id}/${tab}`,
  job: (id, job) => path`#/applications/${id}/jobs/${job}`,
  stage: (id, stage, attempt = 0) => path`#/applications/${id}/stages/${stage}/${attempt}`,
  rdd: (id, rdd) => path`#/applications/${id}/storage/${rdd}`,
  batch: (id) => path`#/batches/${id}`,
  dataset: (name) => path`#/datasets/${name}`,
};
