// Questions and messages that come in front of the page, and the buttons that ask before they act.
import { changed } from '../address.js';
import { call, caller } from '../api.js';
import { html, nothing, render } from '../lit.js';

/** Gives whether the user has chosen the action. */
function open(title, content, action) {
  const dialog = document.body.appendChild(document.createElement('dialog'));
  dialog.ariaLabel = title;
  render(
    html`<h2>${title}</h2>${content}
      <div class="buttons">
        <button autofocus @click=${() => dialog.close()}>${action ? 'Cancel' : 'Close'}</button>
        ${action ? html`<button class="danger" @click=${() => dialog.close('yes')}>${action}</button>` : nothing}
      </div>`,
    dialog,
  );
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue === 'yes');
    });
  });
}

export const tell = (title, content) => open(title, content);

export const attempt = (action) =>
  action().catch((failure) => tell('That did not work', html`<p class="problem">${failure.message}</p>`));

/** A viewer gets no button. */
export function dangerButton({ verb, what, effect, method, route, done = changed }) {
  async function ask() {
    if (await open(`${verb} ${what}?`, html`<p>${effect}</p>`, verb)) await call(method, route).then(done);
  }
  return caller.submits
    ? html`<button class="danger" aria-label="${verb} ${what}" @click=${() => attempt(ask)}>${verb}</button>`
    : nothing;
}
