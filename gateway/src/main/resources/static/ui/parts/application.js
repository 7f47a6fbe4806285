// The frame of an application's pages.
import { to } from '../address.js';
import { get, path } from '../api.js';
import { duration, moment } from '../format.js';
import { html, nothing } from '../lit.js';
import { isLocal } from './kill.js';
import { heading, status, tag } from './widgets.js';

const TABS = ['Jobs', 'Stages', 'Storage', 'Environment', 'Executors'];

export const stateOf = ({ attempts: [run] }) => (run.completed ? 'ended' : 'running');

export const ageOf = ({ attempts: [run] }) =>
  run.completed ? run.duration : Math.max(0, Date.now() - run.startTimeEpoch);

function frame(application, current, content) {
  const {
    id,
    name,
    attempts: [run],
  } = application;
  const tab = (each) =>
    html`<a href=${to.application(id, each.toLowerCase())} aria-current=${each === current ? 'page' : nothing}>${each}</a>`;
  const about = [id, run.sparkUser, moment(run.startTime), duration(ageOf(application)), run.endReason];
  return html`
    <div class="application">
      ${heading(name || id, html`${status(stateOf(application))}${tag(isLocal(id) && 'local run')}`)}
      <small>${about.filter(Boolean).join(' · ')}</small>
      <nav class="tabs" aria-label="Application">${TABS.map(tab)}</nav>
    </div>
    ${content}`;
}

/** The page's load takes the application's route in the API, and its view what that gave and the application's id. */
export const inApplication = (tab, page) => ({
  async load(id, ...segments) {
    const route = path`/applications/${id}`;
    // In this order, what follows an application that has ended is final.
    const application = await get(route);
    return { application, own: await page.load(route, ...segments) };
  },
  title: ({ application, own }) => `${page.title?.(own) ?? tab} · ${application.name}`,
  view: ({ application, own }) => frame(application, tab, page.view(own, application.id)),
  isSettled: ({ application, own }) => application.attempts[0].completed || page.isSettled?.(own),
});
