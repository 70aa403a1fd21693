import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from './shell.mjs';

/** The licence of every package that one of these files comes from. */
export function thirdPartyNotices(inputs) {
  const folders = inputs.flatMap(
    (input) => /^(?:[\w-]+:)?(.*node_modules\/(?:@[^/]+\/)?[^/]+)/.exec(input)?.[1] ?? [],
  );
  const notices = new Set([...new Set(folders)].map((folder) => noticeOf(path.resolve(root, folder))));
  return ['Gridworld includes the following packages.\n', ...[...notices].sort()].join(
    `\n${'-'.repeat(80)}\n`,
  );
}

function noticeOf(folder) {
  const read = (file) => readFileSync(path.join(folder, file), 'utf8');
  const { name, version, license } = JSON.parse(read('package.json'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice|thirdparty)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but it has no licence file to pass on.`);
  return [`${name} ${version} (${license})`, ...files.map(read)].join('\n\n');
}
