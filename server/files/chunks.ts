import { MAX_TRANSCRIPT_BYTES, TRANSCRIPT_TOO_LARGE } from '../core/limits';
import { isLargerThan, type Sink, type Transcript } from '../core/transcript';

/** Large enough to make few system calls, and small enough to stay in the processor's cache. */
const CHUNK_BYTES = 256 * 1024;
const MOST_BYTES_PER_CHARACTER = 3;
/** More than the words of a step take, short of echoing a very long word. */
const TEXT_BYTES_PER_STEP = 256;

class ChunkSink implements Sink {
  length = 0;
  private buffer = Buffer.allocUnsafeSlow(2 * CHUNK_BYTES);

  text(text: string): void {
    this.reserve(text.length * MOST_BYTES_PER_CHARACTER);
    this.length += this.buffer.write(text, this.length);
  }

  ascii(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    this.buffer.set(bytes, this.length);
    this.length += bytes.length;
  }

  take(): Buffer {
    const chunk = this.buffer.subarray(0, this.length);
    this.length = 0;
    return chunk;
  }

  private reserve(bytes: number): void {
    const needed = this.length + bytes;
    if (needed > this.buffer.length) this.buffer = Buffer.concat([this.buffer], 2 * needed);
  }
}

/** Shared by all transcripts, so that a batch of a thousand allocates one buffer. */
const sink = new ChunkSink();

/**
 * A transcript's bytes from a step on, made as they are asked for. Each chunk must be written out before
 * the next is taken, from this transcript or any other. One over the limit is refused here, at once.
 */
export function chunksOf(transcript: Transcript, firstStep = transcript.firstStep): Iterable<Buffer> {
  const estimate = (transcript.lastStep + 3) * (transcript.boardBytes + TEXT_BYTES_PER_STEP);
  if (estimate > MAX_TRANSCRIPT_BYTES * 0.9 && isLargerThan(transcript, MAX_TRANSCRIPT_BYTES)) {
    throw new RangeError(TRANSCRIPT_TOO_LARGE);
  }
  return printInChunks(transcript, firstStep);
}

function* printInChunks(transcript: Transcript, firstStep: number): Generator<Buffer> {
  for (let step = firstStep; step <= transcript.lastStep; step++) {
    transcript.print(step, sink);
    if (sink.length >= CHUNK_BYTES || step === transcript.lastStep) yield sink.take();
  }
}
