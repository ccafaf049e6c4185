// `npm run fixtures`, before a release: records the data that every later version must open.
import { existsSync, readFileSync } from 'node:fs';
import { writeFixtures } from '../support/fixtures';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const folder = `tests/fixtures/data/${version}`;
if (existsSync(folder)) {
  console.error(`${folder} exists. Remove it first, and only if that version was never released.`);
  process.exit(2);
}
await writeFixtures(folder);
console.log(`Wrote ${folder}`);
