// Keeps the page of the current address drawn and up to date.
import { here } from './address.js';
import { caller } from './api.js';
import { listenToKeys } from './keys.js';
import { nothing, render } from './lit.js';
import { loadPage } from './routes.js';
import { shell } from './shell.js';

const PERIOD_MILLIS = 1000;
const TYPING_MILLIS = 60;
const STYLES = ['layout', 'parts', 'tables', 'charts'];
const root = document.body.appendChild(document.createElement('div'));

let shown = {};
let timer;
let latestLoad = 0;

const isLive = () => Boolean(shown.problem) || !shown.page?.isSettled?.(shown.data);

function draw() {
  const { page, data, problem } = shown;
  document.title = page ? `${page.title(data)} · Iskra` : 'Iskra';
  render(shell(page ? page.view(data) : nothing, problem, isLive()), root);
}

// It asks rather than follow the event stream, which runs ahead of the catalog.
async function refresh() {
  clearTimeout(timer);
  const load = ++latestLoad;
  const { route } = here();
  const began = performance.now();
  const loaded = await loadPage(route).catch((failure) => ({ problem: failure.message }));
  if (load !== latestLoad) return;
  const moved = route !== shown.route;
  const first = !shown.route;
  shown = { route, ...(moved ? {} : { page: shown.page, data: shown.data }), ...loaded };
  if (moved) render(shell(nothing), root);
  draw();
  if (moved && !first) {
    root.querySelector('main').focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  // A page that is dear to load is asked for less often, and one that nobody sees not at all.
  const pause = Math.max(PERIOD_MILLIS, 3 * (performance.now() - began));
  if (isLive()) timer = setTimeout(() => document.hidden || refresh(), pause);
}

function addStyle(name) {
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href: `/ui/styles/${name}.css` });
  return new Promise((resolve) => document.head.appendChild(link).addEventListener('load', resolve));
}

export async function start(signedIn) {
  Object.assign(caller, signedIn);
  await Promise.all(STYLES.map(addStyle));
  addEventListener('hashchange', refresh);
  document.addEventListener('visibilitychange', () => document.hidden || refresh());
  addEventListener('viewchange', () => {
    draw();
    clearTimeout(timer);
    latestLoad++;
    timer = setTimeout(refresh, TYPING_MILLIS);
  });
  listenToKeys();
  draw();
  await refresh();
}
