// The form that submits a batch. Its fields have the API's names.
import { to } from '../address.js';
import { call, caller, get } from '../api.js';
import { html } from '../lit.js';
import { empty, heading } from '../parts/widgets.js';

const LISTS = ['args', 'conf', 'env'];

function requestOf(form) {
  const request = new FormData();
  for (const [name, value] of new FormData(form)) {
    if (value instanceof File) {
      if (value.name) request.append(name, value);
    } else {
      // Spaces may mean something in an argument, and nowhere else.
      const values = LISTS.includes(name) ? value.split(/\r?\n/) : [value];
      for (const each of values.filter((text) => text.trim()))
        request.append(name, name === 'args' ? each : each.trim());
    }
  }
  const jars = request.getAll('jar').length;
  if (jars !== 1)
    throw new Error(
      jars ? 'Give a jar to upload or an address, not both.' : 'Choose a jar to upload, or give its address.',
    );
  return request;
}

async function send(event) {
  event.preventDefault();
  const form = event.target;
  const [problem, button] = [form.querySelector('.problem'), form.querySelector('.primary')];
  problem.textContent = '';
  button.disabled = true;
  try {
    const answer = await call('POST', '/batches', requestOf(form));
    location.hash = to.batch((await answer.json()).id);
  } catch (failure) {
    problem.textContent = failure.message;
    button.disabled = false;
  }
}

const field = (label, control, hint = '') => html`<label>${label}${control}<small>${hint}</small></label>`;
const text = (name, placeholder = '') => html`<input name=${name} placeholder=${placeholder} spellcheck="false">`;
const lines = (name) => html`<textarea name=${name} rows="4" spellcheck="false"></textarea>`;
const uploads = (name) => html`<input name=${name} type="file" multiple>`;

const form = (artifacts) => html`
  <form class="card form" @submit=${send}>
    <div class="fields">
      ${field('Jar', html`<input name="jar" type="file" accept=".jar">`, 'Compiled against Spark, as it is.')}
      ${field('Or its address', html`<input name="jar" list="artifacts" placeholder="artifact:/job.jar" spellcheck="false">`, 'An artifact, or an address that the operator allows.')}
      <datalist id="artifacts">${artifacts.map(({ name }) => html`<option value="artifact:/${name}"></option>`)}</datalist>
      ${field('Main class', text('className', 'com.example.WordCount'), "By default, that of the jar's manifest.")}
      ${field('Name', text('name'), 'By default, the main class.')}
      ${field('Arguments', lines('args'), 'One on each line, without quotes.')}
      ${field('Settings', lines('conf'), 'One KEY=VALUE on each line.')}
    </div>
    <details>
      <summary>More options</summary>
      <div class="fields">
        ${field('More jars', uploads('jars'))}
        ${field('Files', uploads('files'), "For SparkFiles.get, and in the driver's folder.")}
        ${field('Queue', text('queue', 'default'))}
        ${field('Driver memory', text('driverMemory', '1g'))}
        ${field('Attempts', text('attempts', '1'), 'How often the driver may be started.')}
        ${field('Deadline', text('deadlineSeconds'), 'In seconds from now.')}
        ${field('Environment', lines('env'), 'One KEY=VALUE on each line.')}
        ${field('Archives', uploads('archives'))}
      </div>
    </details>
    <p class="problem" role="alert"></p>
    <div class="buttons"><a class="button" href="#/batches">Cancel</a><button class="primary" type="submit">Submit</button></div>
  </form>`;

export const submit = {
  load: () => get('/artifacts'),
  title: () => 'Submit a batch',
  isSettled: () => true,
  view: (artifacts) => html`${heading('Submit a batch')}
    ${caller.submits ? form(artifacts) : empty('This session may only read.', 'Sign out, and sign in with the submit token.')}`,
};
