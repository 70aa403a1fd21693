import { intendedNumber } from '../field';
import { changeTo, type Fix, fix, optional, removal } from '../fix';
import { addLastLine, indexAt } from '../lines';
import type { Problem } from '../problem';
import { COMMAND_KEYWORDS } from '../scanner';
import { type EditDistance, respell } from '../spelling';
import { replace, type Span, textOf } from '../text';
import type { RobotFile } from './parse';
import type { RobotReplay } from './replay';
import { DEGREES_PER_FACING } from './rules';

export function commandFixes(
  { text, header, commands }: RobotFile,
  replay: RobotReplay | undefined,
  problem: Problem,
  distance: EditDistance,
): Fix[] {
  const index = indexAt(commands, problem.start);
  const command = commands[index];
  const mayRemove = (what: string, span: Span): Fix => optional(removal(what, text, span));

  switch (problem.code) {
    case 'bad-move':
    case 'bad-rotate': {
      const amount = intendedNumber(text, { ...problem, value: NaN });
      const removeIt = mayRemove('this command', command);
      if (amount === undefined) return [removeIt];
      return [changeTo(problem, String(command.kind === 'MOVE' ? amount : nearestTurn(amount))), removeIt];
    }
    case 'bad-angle':
      return [changeTo(problem, String(nearestTurn(command.amount)))];
    case 'unknown-command': {
      const isSplit = /^pick\s+up$/i.test(textOf(text, command));
      const keyword = respell(textOf(text, problem), COMMAND_KEYWORDS, distance);
      const spelling = keyword ? [changeTo(isSplit ? command : problem, keyword)] : [];
      return [...spelling, mayRemove('this line', command)];
    }
    case 'trailing-text':
      return [mayRemove('this text', problem)];
    case 'after-end':
      return [mayRemove('what never runs', problem)];
    case 'nothing-to-pick-up':
      return [mayRemove('this PICKUP', problem)];
    case 'hits-edge': {
      const moved = replay?.stepAt(index + 1).moved ?? 0;
      return [
        moved === 0
          ? mayRemove('this MOVE', command)
          : optional(changeTo(command, `MOVE ${Math.sign(command.amount) * moved}`)),
      ];
    }
    case 'quit-missing':
      return [fix('Add QUIT', addLastLine(text, 'QUIT'))];
    case 'ignored-commands': {
      const keyword = { start: header.start, end: header.start + 'INTERACTIVE_MAP'.length };
      const script = optional(fix('Change INTERACTIVE_MAP to MAP, which runs them', replace(keyword, 'MAP')));
      return [...(header.fields ? [script] : []), mayRemove('these commands', problem)];
    }
    default:
      return [];
  }
}

/** Halfway rounds away from 0, so 22.5 and -22.5 both still turn. */
function nearestTurn(degrees: number): number {
  return Math.sign(degrees) * Math.round(Math.abs(degrees) / DEGREES_PER_FACING) * DEGREES_PER_FACING;
}
