// The gateway's HTTP API, as the browser's session.
export const API = '/api/v1';

/** Who is signed in. */
export const caller = { name: '', submits: false };

/** A tag for paths, whose values stay one segment each. */
export const path = (parts, ...values) => String.raw({ raw: parts }, ...values.map(encodeURIComponent));

export async function call(method, route, body) {
  const headers = { 'X-CSRF-Token': localStorage.getItem('csrfToken') ?? '' };
  const answer = await fetch(API + route, { method, body, headers }).catch(() => {
    throw new Error('The gateway is not answering.');
  });
  if (answer.status === 401) location.reload();
  if (!answer.ok) {
    const problem = await answer.json().catch(() => ({}));
    throw new Error(problem.detail ?? `The gateway answered with HTTP ${answer.status}.`);
  }
  return answer;
}

/** Parameters with no value are left out. */
export async function get(route, parameters = {}) {
  const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => (value ?? '') !== ''));
  return (await call('GET', `${route}?${query}`)).json();
}
