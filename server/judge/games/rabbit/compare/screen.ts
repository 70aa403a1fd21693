const BOARD = /Step:\s*\d/;
const MESSAGE = /ERROR:.*|Rabbit got away|Foxes got the rabbit/;

/** The output file with the boards or the message that it lacks, where those are on the screen. */
export function withScreenOutput(output: string, screen: string): string | undefined {
  if (!BOARD.test(output) && BOARD.test(screen) && !/ERROR/.test(output))
    return MESSAGE.test(screen) ? screen : screen + output;
  // Words of its own in the file are a matter of wording, whatever the screen says.
  const endsInWords = /[a-z]{4}\W*$/i.test(output.slice(-200));
  const message = MESSAGE.test(output) || endsInWords ? undefined : MESSAGE.exec(screen)?.[0];
  return message && `${output}\n${message}`;
}
