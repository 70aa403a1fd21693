/** Receives a transcript. Boards arrive as ASCII bytes, in a buffer that the next step reuses. */
export interface Sink {
  text(text: string): void;
  ascii(bytes: Uint8Array): void;
}

/** A game's exact output, printed a step at a time and in any order, so that nobody has to hold it all. */
export interface Transcript {
  readonly firstStep: number;
  readonly lastStep: number;
  /** The size of one printed board, which is most of a step. */
  readonly boardBytes: number;
  print(step: number, sink: Sink): void;
}

export function oneLineTranscript(line: string): Transcript {
  return { firstStep: 0, lastStep: 0, boardBytes: 0, print: (_step, sink) => sink.text(`${line}\n`) };
}

export function asciiBytes(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** Engines cap the number of arguments in a call. */
const CHARACTERS_PER_CALL = 8_192;

export function asciiText(bytes: Uint8Array): string {
  let text = '';
  for (let start = 0; start < bytes.length; start += CHARACTERS_PER_CALL) {
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + CHARACTERS_PER_CALL));
  }
  return text;
}

export function collectText(print: (sink: Sink) => void): string {
  let printed = '';
  print({ text: (text) => (printed += text), ascii: (bytes) => (printed += asciiText(bytes)) });
  return printed;
}

/** The steps from `first` to `last` as one string. Check {@link isLargerThan} before asking for all. */
export function transcriptText(
  transcript: Transcript,
  first = transcript.firstStep,
  last = transcript.lastStep,
): string {
  return collectText((sink) => {
    for (let step = first; step <= last; step++) transcript.print(step, sink);
  });
}

/** Counts the text without keeping it, and stops as soon as the answer is known. */
export function isLargerThan(transcript: Transcript, limit: number): boolean {
  let size = 0;
  const counter: Sink = { text: (text) => (size += text.length), ascii: (bytes) => (size += bytes.length) };
  for (let step = transcript.firstStep; step <= transcript.lastStep && size <= limit; step++) {
    transcript.print(step, counter);
  }
  return size > limit;
}
