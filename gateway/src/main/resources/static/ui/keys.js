// Shortcuts. All that they do can also be reached with Tab and Enter.
import { html } from './lit.js';
import { tell } from './parts/dialog.js';
import { switchTheme } from './theme.js';

const click = (selector) => () => document.querySelector(selector)?.click();
const section = (name) => click(`.top a[href="#/${name}"]`);

function step(by) {
  const links = [...document.querySelectorAll('main tbody tr')].map((row) => row.querySelector('a')).filter(Boolean);
  const at = links.findIndex((link) => link.closest('tr').contains(document.activeElement));
  links[Math.max(0, at + by)]?.focus();
}

const KEYS = [
  ['a', 'Applications', section('applications')],
  ['b', 'Batches', section('batches')],
  ['d', 'Datasets', section('datasets')],
  ['p', 'Platform', section('platform')],
  ...['jobs', 'stages', 'storage', 'environment', 'executors'].map((tab, index) => [
    `${index + 1}`,
    `The application's ${tab}`,
    click(`main .tabs a[href$="/${tab}"]`),
  ]),
  ['j', 'Next row', () => step(1)],
  ['k', 'Previous row', () => step(-1)],
  [']', 'Next page of a table', click('.pager .next')],
  ['[', 'Previous page of a table', click('.pager .previous')],
  ['/', 'Filter', () => document.querySelector('input[type=search]')?.focus()],
  ['t', 'Light or dark', switchTheme],
  ['?', 'These keys', showKeys],
];

export function showKeys() {
  tell(
    'Keys',
    html`<dl class="keys">${KEYS.map(([key, does]) => html`<dt><kbd>${key}</kbd></dt><dd>${does}</dd>`)}</dl>`,
  );
}

export function listenToKeys() {
  addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest('input, textarea, select, dialog'))
      return;
    const shortcut = KEYS.find(([key]) => key === event.key);
    if (shortcut) {
      event.preventDefault();
      shortcut[2]();
    }
  });
}
