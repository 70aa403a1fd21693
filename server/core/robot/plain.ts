import { trim } from '../characters';
import { plainNumber } from '../numeral';
import { type Edit, replace, textOf } from '../text';
import type { Command } from './command';
import { plainDirection } from './direction';
import { headerText } from './header';
import { plainRow } from './map';
import type { RobotFile } from './parse';

/** Each understood line of a file without errors in its plain form, in file order. */
export function plainLines({ text, header, map, robot, commands }: RobotFile): Edit[] {
  const { rows, columns } = header;
  if (!rows || !columns || !robot) return [];
  const [first, second] = [robot.rowField, robot.columnField].sort((a, b) => a.start - b.start);
  return [
    replace(header, headerText(header, { rows, columns })),
    ...map.rows.map((row) => replace(row, plainRow(text, row))),
    replace(
      robot,
      `ROBOT ${first.value} ${second.value} ${plainDirection(textOf(text, robot.directionField))}`,
    ),
    ...commands
      .first()
      .filter(({ kind }) => kind !== 'unknown')
      .map((command) => plainCommand(text, command)),
  ];
}

function plainCommand(text: string, command: Command): Edit {
  const { start, end, kind, amount } = command;
  const keywordEnd = start + kind.length;
  if (Number.isNaN(amount)) return replace({ start, end: keywordEnd }, kind);
  return replace(command, `${kind} ${plainNumber(trim(text.slice(keywordEnd, end)))}`);
}
