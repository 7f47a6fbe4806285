// Signs the browser in, and only then loads the UI. This folder is all that is served without a session.
const SESSION = '/api/v1/session';
const LINK = '#code=';
const form = document.getElementById('sign-in');

async function signIn(credential) {
  const answer = await fetch(SESSION, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ credential }),
  });
  const body = await answer.json();
  if (!answer.ok) throw new Error(body.detail);
  localStorage.setItem('csrfToken', body.csrfToken);
}

function ask(problem) {
  form.querySelector('.problem').textContent = problem;
  form.hidden = false;
  form.token.focus();
}

async function enter(problem = '') {
  const answer = await fetch(SESSION, { headers: { 'X-CSRF-Token': localStorage.getItem('csrfToken') ?? '' } });
  if (!answer.ok) return ask(problem);
  const [caller, { start }] = await Promise.all([answer.json(), import('/ui/main.js')]);
  form.remove();
  await start(caller);
}

/** A link that has expired does not shut out a browser that is signed in. */
async function followLink() {
  if (!location.hash.startsWith(LINK)) return '';
  const code = location.hash.slice(LINK.length);
  history.replaceState(null, '', '/');
  return signIn(code).catch((failure) => failure.message);
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  signIn(form.token.value)
    .then(enter)
    .catch((failure) => ask(failure.message));
});
addEventListener('hashchange', () => location.hash.startsWith(LINK) && location.reload());

document.documentElement.dataset.theme = localStorage.getItem('theme') ?? '';
followLink()
  .then(enter)
  .catch((failure) => ask(failure.message));
