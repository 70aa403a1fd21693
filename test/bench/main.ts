// Times each feature through the interface that users call, beside its peers. Arguments choose the parts.
import { cpus } from 'node:os';
import { makeFolder } from '../support/folder';
import { measureRobots, measureWorlds } from './command-line';
import { measureGrading, measureLargeClass } from './grading';
import { reseed, SEED } from './inputs';
import { measureJudge } from './judge';
import { measureServer } from './lsp';
import type { Row } from './measure';
import { measurePackage } from './package';
import { measurePanel } from './panel';
import { measureRequirements } from './requirements';

// Where this is set, Node spends tens of milliseconds on certificates at each start. Few users have it.
delete process.env.NODE_EXTRA_CA_CERTS;

const parts: Record<string, (folder) => Row[] | Promise<Row[]>> = {
  server: measureServer,
  requirements: measureRequirements,
  panel: measurePanel,
  judge: measureJudge,
  grading: measureGrading,
  class: measureLargeClass,
  // Last, because writing gigabytes leaves the disk busy.
  worlds: measureWorlds,
  robots: measureRobots,
  package: measurePackage,
};

/** A class of 500 takes as long as all the rest. */
const USUAL_PARTS = Object.keys(parts).filter((name) => name !== 'class');

function format({ work, ours, unit, peer, theirs, target, isShare }: Row) {
  const figure = (value: number) => `${value.toFixed(value < 10 ? 2 : 0)} ${unit ?? 'ms'}`;
  const ratio =
    ours <= theirs && !unit && !isShare
      ? `${(theirs / ours).toFixed(1)}× faster`
      : `${(ours / theirs).toFixed(2)}× as much`;
  return `| ${[work, figure(ours), theirs ? `${figure(theirs)}, ${peer}` : '', theirs ? ratio : '', target ?? ''].join(' | ')} |`;
}

async function main(chosen: string[]) {
  console.log(`Seed ${SEED}, Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}`);
  for (const name of chosen) {
    if (!parts[name]) throw new Error(`The parts are: ${Object.keys(parts).join(', ')}.`);
    reseed();
    const folder = makeFolder();
    try {
      const rows = await parts[name](folder);
      console.log(
        `\n${name}\n\n| Work | Gridworld | Peer | Ratio | Target |\n| --- | --- | --- | --- | --- |\n${rows.map(format).join('\n')}`,
      );
    } finally {
      await folder.remove();
    }
  }
}

void main(process.argv.length > 2 ? process.argv.slice(2) : USUAL_PARTS);
