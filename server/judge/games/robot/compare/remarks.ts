import { COMPASS } from '../../../../core/compass';
import type { Case, Remark } from '../../../assignment';
import { squash } from '../../../compare/grids';
import { expectedOutput } from '../game';
import type { Prediction } from '../mistakes/predict';
import { facingsIn, type Reading } from './read';

/** The one case whose whole output the handout shows. */
const EXAMPLE = 'commands/handout';

/** Drops what the handout itself is not sure of. */
const essenceOf = (text: string): string => squash(text).replace(/[s.…\uFFFD]/g, '');

/** What differs from the handout in an output that is right. */
export function remarksOn(test: Case, { snapshots }: Prediction, reading: Reading): Remark[] {
  const remarks: Remark[] = [];
  const own = essenceOf(reading.text);
  const lines = test.name === EXAMPLE ? expectedOutput(test, '').split('\n') : [];
  const lacking = lines.find((line) => !own.includes(essenceOf(line)));
  if (lacking) {
    const message = `Your words or layout differ from the handout's example, which has the line "${lacking.trim()}". It prescribes none, so nothing need be done unless your instructor asks for the same text.`;
    remarks.push({ id: 'other-words', message });
  }
  if (test.name === EXAMPLE && !reading.style.drawsRobot) {
    const message =
      "Your board does not show the robot, so its moves were checked by the positions that you print. Nothing need be done, but the handout's example draws it as R.";
    remarks.push({ id: 'robot-not-drawn', message });
  }

  const turns = snapshots.filter(({ event }) => event === 'rotated');
  const said = facingsIn(reading);
  const nth =
    said.length === turns.length
      ? turns.findIndex(({ facing }, each) => (said[each] ?? facing) !== facing)
      : -1;
  if (nth >= 0 && test.name.startsWith('rotating/each-eighth')) {
    const [right, wrong] = [turns[nth].facing, said[nth] ?? 0].map((facing) => COMPASS[facing].name);
    const message = `After a turn to ${right}, your line about it ends with ${wrong}, though the robot moves the right way. Check the names that you print.`;
    remarks.push({ id: 'facing-misnamed', message });
  }
  return remarks;
}
