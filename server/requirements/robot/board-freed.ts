import { type Check, missing, unsure } from '../check';
import { tokenOf } from '../cpp/declarations';
import { child, descendants } from '../cpp/syntax';
import { shapeOf, typeOf } from '../cpp/types';
import { boardOf, codeRunBy, lacking, methodsNamed } from './game-class';
import { allocates, freedBy, isRowOf, isVariable } from './memory';

export const BOARD_FREED: Check = {
  id: 'board-freed',
  title: 'The destructor frees m_pBoard',
  advice: 'In the destructor, delete[] each row, and then delete[] m_pBoard.',
  clue: /\b(delete|free|class)\b|~/,
  find(program) {
    const board = boardOf(program);
    if (!board) return [lacking(program, 'RobotGame has no m_pBoard to free.')];
    const shape = shapeOf(typeOf(program, board)).map(({ kind }) => kind);
    // A vector or a smart pointer frees itself.
    if (!shape.includes('pointer')) return [];

    const token = tokenOf(methodsNamed(program, '~RobotGame').defined.at(0) ?? board);
    const code = codeRunBy(program, '~RobotGame');
    const freed = code.flatMap((node) => freedBy(node) ?? []);
    const inDoubt = unsure('The destructor must free the board. Check that it frees all of it.', token);
    // What is handed to a library, such as a smart pointer, may be freed there.
    const isHandedOn = code.some(
      (node) =>
        node.type === 'argument_list' &&
        !freedBy(node.parent!) &&
        node.children.some((one) => isVariable(board.name, one) || isRowOf(board.name, one)),
    );
    const isAllocated = codeRunBy(program, 'RobotGame').some(allocates);
    if (freed.length === 0) {
      const mayBeBorrowed = !isAllocated && program.nodes('template_type').length > 0;
      return [
        mayBeBorrowed || isHandedOn ? inDoubt : missing('The destructor does not free the board.', token),
      ];
    }

    const freesWhole = freed.some((node) => isVariable(board.name, node));
    const freesRows = freed.some((node) => isRowOf(board.name, node));
    const freesOthers = freed.some((node) => !isVariable(board.name, node) && !isRowOf(board.name, node));
    const hasOwnRows = program
      .nodes('assignment_expression')
      .some((node) => isRowOf(board.name, child(node, 'left')) && descendants(node).some(allocates));

    if ((freesWhole || shape[0] !== 'pointer') && (freesRows || !hasOwnRows)) return [];
    if (freesOthers || isHandedOn) return [inDoubt];
    return [
      missing(
        `The destructor does not free ${freesWhole ? 'the rows of the board' : 'the array of rows'}.`,
        token,
      ),
    ];
  },
};
