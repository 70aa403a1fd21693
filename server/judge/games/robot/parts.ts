import type { Part } from '../../assignment';

export const PARTS: readonly Part[] = [
  {
    id: 'file',
    title: 'Task 1: opens the file',
    advice:
      'In main, print a message and return if argc is less than 2. Otherwise open the file that argv[1] names.',
  },
  {
    id: 'board',
    title: 'Task 2: loads the board',
    advice:
      'Write the RobotGame class. Read the MAP line, give each row to loadRow, read the ROBOT line, and show the board with DisplayGameBoard.',
  },
  {
    id: 'commands',
    title: 'Task 3: runs the commands',
    advice:
      'Write play(): read each command, call moveRobot, rotateRobot or pickup, and show the board. At QUIT, print the results.',
  },
  {
    id: 'interactive',
    title: 'Extra credit: interactive',
    advice: 'When the file starts with INTERACTIVE_MAP, read the commands from cin.',
    isExtraCredit: true,
  },
];
