import { numbersIn } from '../field';
import { change, type Fix, fix, removal } from '../fix';
import { keywordGuesses } from '../keyword-guesses';
import { indexAt, lineBreakOf, lineStart } from '../lines';
import { plainCharacters } from '../lookalikes';
import type { Problem } from '../problem';
import { COMMAND_KEYWORDS, Scanner } from '../scanner';
import type { EditDistance } from '../spelling';
import { replace, type Span, textOf } from '../text';
import { excerpt } from '../wording';
import type { Command } from './command';
import { breaksBetweenEntries } from './joined';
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
  const command = commands.at(index);

  switch (problem.code) {
    case 'bad-move':
    case 'bad-rotate':
      return [...amountGuesses(text, command, problem), removal('this line', text, command)];
    case 'bad-angle':
      return [change(text, problem, String(nearestTurn(command.amount)))];
    case 'unknown-command': {
      const guesses = /^pick\s+up$/i.test(textOf(text, command))
        ? [change(text, command, 'PICKUP')]
        : keywordGuesses(text, problem, command.end, COMMAND_KEYWORDS, distance);
      return [...guesses, removal('this line', text, command)];
    }
    case 'trailing-text':
      return [...splitLine(text, problem), removal(`"${excerpt(text, problem)}"`, text, problem)];
    case 'after-end':
      return [removal('what never runs', text, problem)];
    case 'nothing-to-pick-up':
      return [removal('this PICKUP', text, problem)];
    case 'hits-edge': {
      const moved = replay?.stepAt(index + 1).moved ?? 0;
      return [
        moved === 0
          ? removal('this MOVE', text, command)
          : change(text, command, `MOVE ${Math.sign(command.amount) * moved}`),
      ];
    }
    case 'ignored-commands': {
      const keyword = { start: header.start, end: header.start + 'INTERACTIVE_MAP'.length };
      const script = fix('Change INTERACTIVE_MAP to MAP, which runs them', replace(keyword, 'MAP'));
      return [...(header.fields ? [script] : []), removal('these commands', text, problem)];
    }
    default:
      return [];
  }
}

/** Whatever stands before the digits may be a minus that was lost, or a word for one, so both signs are offered. */
function amountGuesses(text: string, command: Command, { start }: Span): Fix[] {
  const typed = { start, end: command.end };
  const [number] = numbersIn(text, typed);
  if (number === undefined || start === command.start) return [];

  const amount = command.kind === 'MOVE' ? number : nearestTurn(number);
  const lead = /^\D*/.exec(plainCharacters(textOf(text, typed)))?.[0] ?? '';
  const soundsPositive = /\b(forwards?|right|clockwise|by)\b/i.test(lead) && !/counter|anti/i.test(lead);
  const size = Math.abs(amount);
  const amounts = /^[-+]?\.?$/.test(lead) ? [amount] : soundsPositive ? [size, -size] : [-size, size];
  return [...new Set(amounts.map(String))].map((guess) => change(text, typed, guess));
}

function splitLine(text: string, rest: Span): Fix[] {
  const breaks = breaksBetweenEntries(
    new Scanner(text, 'robot', undefined, lineStart(text, rest.start)),
    rest.end,
  );
  const edits = breaks.map((gap) => replace(gap, lineBreakOf(text)));
  return edits.length > 0 ? [{ title: 'Put each command on a line of its own, so that it runs', edits }] : [];
}

/** Halfway rounds away from 0, so 22.5 and -22.5 both still turn. */
function nearestTurn(degrees: number): number {
  return Math.sign(degrees) * Math.round(Math.abs(degrees) / DEGREES_PER_FACING) * DEGREES_PER_FACING;
}
