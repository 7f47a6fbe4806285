// Drives npm's livy-client. Takes the gateway's port, the token, a jar's address and a path that never exists.
const LivyClient = require('livy-client');

const [port, token, file, never] = process.argv.slice(2);
const batches = new LivyClient({host: '127.0.0.1', port, headers: {Authorization: `Bearer ${token}`}}).Batch();

async function start(...args) {
  const session = await batches.createSession({file, className: 'dev.iskra.tests.jobs.BatchJob', args});
  session.on('error', () => {});
  return session;
}

function end(session) {
  return new Promise(resolve => ['success', 'dead'].forEach(state => session.once(state, () => resolve(state))));
}

async function main() {
  const good = await start('lines', '3');
  console.log(await end(good), JSON.stringify((await good.log({from: 1, size: 2})).log));
  console.log(await end(await start('exit', '3')));
  const endless = await start('await', never);
  const gone = end(endless);
  console.log((await endless.kill()).msg, await gone);
  const listed = (await batches.sessions({size: 1000})).map(session => session.id);
  console.log(listed.includes(good.id), listed.includes(endless.id));
}

main().then(() => process.exit(0), failure => {
  console.error(failure);
  process.exit(1);
});
