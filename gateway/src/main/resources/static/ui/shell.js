// What stands around every page.
import { here } from './address.js';
import { call, caller } from './api.js';
import { showKeys } from './keys.js';
import { html, nothing } from './lit.js';
import { attempt } from './parts/dialog.js';
import { switchTheme } from './theme.js';

const SECTIONS = ['Applications', 'Batches', 'Datasets', 'Platform'];

async function signOut() {
  await call('DELETE', '/session');
  localStorage.removeItem('csrfToken');
  location.reload();
}

function sectionLink(name) {
  const section = name.toLowerCase();
  const current = here().route.split('/')[1] || 'applications';
  return html`<a href="#/${section}" aria-current=${section === current ? 'page' : nothing}>${name}</a>`;
}

export const shell = (content, problem, live) => html`
  <button class="skip" @click=${() => document.querySelector('main').focus()}>Skip to content</button>
  <header class="top">
    <a class="brand" href="#/"><img src="/sign-in/icon.svg" alt="" width="24" height="24">Iskra</a>
    <nav class="tabs" aria-label="Sections">${SECTIONS.map(sectionLink)}</nav>
    <div class="tools">
      ${live && !problem ? html`<span class="live" title="This page updates itself">Live</span>` : nothing}
      ${caller.submits ? nothing : html`<span class="tag">Read-only</span>`}
      <button class="quiet" @click=${switchTheme}>Theme</button>
      <button class="quiet" @click=${showKeys}>Keys</button>
      <button class="quiet" title="Signed in as ${caller.name}" @click=${() => attempt(signOut)}>Sign out</button>
    </div>
  </header>
  <main tabindex="-1">
    ${problem ? html`<p class="notice problem" role="alert">${problem}</p>` : nothing}
    ${content}
  </main>`;
