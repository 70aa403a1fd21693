import { realpathSync } from 'node:fs';
import { sep } from 'node:path';
import { type Files, folderOf, solution } from '../judge/support/solutions';
import { readFixture } from '../support/fixture';

const START = 'ifstream in(input);';
const rabbit = (...substitutions: string[]) => solution('rabbit/plain', ...substitutions);
const robot = (...substitutions: string[]) => solution('robot/plain', ...substitutions);
const examples = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, readFixture(`../../examples/${name}`)]));

/** The files and the command from which a release made each of its kept reports. */
export const RUNS: Record<string, [Files, string]> = {
  'right-rabbit': [rabbit(), 'test'],
  'right-robot': [robot(), 'test'],
  'compile-error': [rabbit('int foxCount = 0;', 'int foxCount = none;'), 'test'],
  'wrong-step': [rabbit('distance < best', 'distance <= best'), 'test --case ties/fox-up-or-right'],
  'wrong-words': [rabbit('Rabbit got away', 'Rabbit got away!'), 'test --case ending/escape'],
  crash: [rabbit(START, `${START} fputs("Lost\\n", stderr); abort();`), 'test --case ending/escape'],
  'stray-index': [
    rabbit(START, `${START} int one[1], far = 1 << 28; one[far] = 1;`),
    'test --case ending/escape',
  ],
  'second-call': [
    rabbit('int foxCount = 0;', 'static int foxCount = 0;'),
    'test --case calling/game-after-game',
  ],
  'typed-commands': [
    robot('upper(word)', '(m_commands == &cin ? word : upper(word))'),
    'test --case interactive/quit',
  ],
  'rated-worlds': [examples('handout.world', 'endless.world', 'close-call.world'), 'suite rate'],
  'rated-robots': [examples('handout.robot', 'treasure-run.robot'), 'suite rate'],
};

/** The JSON report of a run, with its paths made relative. */
export async function reportOf(name: string, gridworld: (args: string[]) => Promise<{ stdout: string }>) {
  const [files, command] = RUNS[name];
  const folder = realpathSync.native(folderOf(files));
  const { stdout } = await gridworld([...command.split(' '), folder, '--json']);
  return JSON.parse(stdout, (_, value) =>
    typeof value === 'string' ? value.replaceAll(folder + sep, '') : value,
  );
}
