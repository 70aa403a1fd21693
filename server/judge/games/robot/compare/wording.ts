import { distance } from 'fastest-levenshtein';
import { tallyLine } from '../../../../core/robot/messages';
import type { Difference } from '../../../assignment';
import { rowsOf, sameBoard, squash } from '../../../compare/grids';
import { formatDifference } from '../../../compare/lines';
import type { Prediction, Snapshot } from '../mistakes/predict';
import type { Match } from './align';
import type { Frame } from './read';

/** The handout shows labels of one digit only. */
const MOST_LABELS = 10;

/** Drops every difference that is no mistake. */
function essenceOf(text: string): string {
  return squash(text)
    .replace(/(north|south)[-_]?(east|west)?|east|west/gi, (name) => name.toLowerCase().replace(/[-_]/, ''))
    .replace(/space(s|\(s\))/g, 'space')
    .replace(/Di?amond(s|\(s\))?/g, 'Diamond')
    .replace(/Nothings/g, 'Nothing')
    .replace(/…/g, '')
    .replace(/(?<=Unknowncommand:)\w+/g, (word) => word.toUpperCase())
    .replace(/(?<=Rotate)[+-]?\d+(\.\d*)?/g, (degrees) => String(Number(degrees)));
}

/** The handout's own lines must be there. Anything else, such as a prompt, may be there too. */
export function findWordingFault(
  prediction: Prediction,
  matches: readonly Match[],
  stderr: string,
): Difference | undefined {
  const onStderr = essenceOf(stderr);
  for (const [index, { snapshot, frames, text, isBoardless }] of matches.entries()) {
    const isLast = index === matches.length - 1;
    const endsByItself = isLast && prediction.ending === 'cleared';
    const nearby = snapshot.event === 'unknownCommand' ? text + (matches[index + 1]?.text ?? '') : text;
    const essence = essenceOf(nearby) + onStderr;
    const lacking = linesOf(snapshot, endsByItself).find((line) => !holds(essence, line));
    if (lacking) return formatDifference(lacking, nearestLine(text, lacking), snapshot.step);

    const mayLackBoard = endsByItself || (isBoardless && snapshot.event === 'badAngle');
    if (frames.length === 0 ? !mayLackBoard : frames.length > 1 && snapshot.event === 'quit') {
      const problem = frames.length === 0 ? 'a board is missing' : 'there is a board too many';
      const reason =
        'The handout prints the map, the map with the robot, and then one board after each command.';
      return {
        kind: 'format',
        cause: 'format boards',
        message: `The game is right, but ${problem}.`,
        step: snapshot.step,
        reason,
      };
    }
    const inFrame = frames.map((frame) => faultInFrame(snapshot, frame)).find(Boolean);
    if (inFrame) return inFrame;
  }
  return undefined;
}

/** The lines whose wording the handout settles. */
function linesOf({ event, lines, command }: Snapshot, endsByItself: boolean): readonly string[] {
  if (endsByItself) return lines.slice(1, 2);
  const amount = command?.amount ?? 0;
  // The handout shows no angle that is negative or beyond a full turn.
  if (event === 'rotated' && (amount < 0 || amount >= 360)) return [lines[0].replace(/^.*(?=from)/, '')];
  return event === 'hitEdge' || event === 'badAngle' || (event === 'moved' && amount === 0) ? [] : lines;
}

function holds(essence: string, line: string): boolean {
  // A Windows console may garble the letters of a folder's name.
  if (line.startsWith('Loading file '))
    return essence.includes('Loadingfile') && essence.includes(essenceOf(line.replace(/^.*[ \\/]/, '')));
  return essence.includes(essenceOf(line));
}

function faultInFrame(
  snapshot: Snapshot,
  { board, shown, before, after, labels }: Frame,
): Difference | undefined {
  const tally = tallyLine(snapshot.tally);
  if (!essenceOf(after).includes(essenceOf(tally)))
    return formatDifference(tally, nearestLine(after, tally), snapshot.step);
  if (!squash(before).includes('Boardis:'))
    return formatDifference('Board is:', nearestLine(before, 'Board is:'), snapshot.step);

  const hasLabels = Math.max(board.rows, board.columns) <= MOST_LABELS;
  const heading = Array.from({ length: board.columns }, (_, column) => column).join(' ');
  if (hasLabels && !squash(before).replaceAll('|', '').endsWith(squash(heading))) {
    return formatDifference(heading, nearestLine(before, heading), snapshot.step);
  }
  if (sameBoard(board, shown) && (!hasLabels || labels.every((label, row) => label === `${row}|`)))
    return undefined;
  const [right, wrong] = [rowsOf(board), rowsOf(shown)];
  const row = right.findIndex((cells, at) => cells !== wrong[at] || (hasLabels && labels[at] !== `${at}|`));
  const spaced = (label: string, cells: string): string =>
    `${label.replace('|', ' |')} ${[...cells].join(' ')}`;
  return formatDifference(spaced(`${row}|`, right[row]), spaced(labels[row], wrong[row]), snapshot.step);
}

/** The line that the student meant as this one, or none. */
function nearestLine(text: string, wanted: string): string {
  const isBoardLine = (line: string): boolean =>
    /^(Gold\s*Left|Diamonds\s*Left|Board\s*is|[\d\s]*$)/i.test(line.trim());
  const lines = text
    .split('\n')
    .slice(0, 50)
    .filter((line) => line.trim() && (isBoardLine(wanted) || !isBoardLine(line)));
  const gapTo = (line: string): number => distance(squash(line).slice(0, 200), squash(wanted));
  const nearest = lines.toSorted((a, b) => gapTo(a) - gapTo(b)).at(0) ?? '';
  return gapTo(nearest) < squash(wanted).length * 0.75 ? nearest : '';
}
