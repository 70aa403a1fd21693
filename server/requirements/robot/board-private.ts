import { type Check, shown, wrong } from '../check';
import { tokenOf } from '../cpp/declarations';
import type { Node } from '../cpp/syntax';
import { BOARD, boardOf, lacking } from './game-class';

export const BOARD_PRIVATE: Check = {
  id: 'board-private',
  title: 'The board is the private variable m_pBoard',
  advice: 'Declare char** m_pBoard; under "private:" in RobotGame.',
  clue: /\*\s*m_pBoard\b|\bm_pBoard\s*[;,]|\b(class|private)\b/,
  find(program) {
    const board = boardOf(program);
    if (!board) return [lacking(program, 'RobotGame has no m_pBoard.')];
    const token = tokenOf(board);
    if (board.name !== BOARD)
      return [wrong(`The handout names the board m_pBoard, not ${shown(token)}.`, token)];
    const access = accessOf(board.node);
    return access === 'private' ? [] : [wrong(`m_pBoard must be private, and here it is ${access}.`, token)];
  },
};

function accessOf({ parent: body, start }: Node): string {
  const label = body?.children.findLast((one) => one.type === 'access_specifier' && one.start < start);
  return label?.text ?? (body?.parent?.type === 'class_specifier' ? 'private' : 'public');
}
