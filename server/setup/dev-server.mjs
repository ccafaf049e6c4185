// The server of `npm run dev`. As a demo in a folder of its own, unfinished code never touches anyone's campaigns.
/** @type {typeof import('../cli/main')} */
const { main } = await import(new URL('../../.build/cli/main.js', import.meta.url).href);

const args = ['start', '--demo', '--data', '.build/dev-data', ...process.argv.slice(2)];
// Next's watchers would keep the process alive.
process.exit(await main(args, { checkout: true, development: true }));
