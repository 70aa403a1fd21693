import { plainCharacters } from './lookalikes';
import type { Field } from './scanner';
import { type Span, textOf } from './text';
import { excerpt, quote } from './wording';

/** As in `9O` and `l0`. */
const LETTER_FOR_DIGIT = /(?<=\d)[Ool]\b|\b[lI](?=\d)/g;

export function isMissing(field: Span): boolean {
  return field.start === field.end;
}

/** Why a field is not a whole number from `least` to `most`; undefined if it is one. */
export function faultIn(
  text: string,
  field: Field,
  name: string,
  least: number,
  most: number,
): string | undefined {
  if (field.value >= least && field.value <= most) return undefined;
  if (isMissing(field)) return `the ${name} is missing`;
  if (Number.isNaN(field.value)) return `${quote(text, field)} is not a whole number`;
  return `${excerpt(text, field)} is ${field.value < least ? `less than ${least}` : `more than ${most}`}`;
}

/** Where a field's fault is shown: on the field, or on its owner when there is nothing to underline. */
export function blame(field: Span, owner: Span): Span {
  return isMissing(field) ? owner : field;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The numbers that can be made out in malformed text, rounded. Where two are wanted, `3.4` is 3 and 4. */
export function numbersIn(text: string, span: Span, wanted = 1): number[] {
  const typed = plainCharacters(textOf(text, span)).replace(LETTER_FOR_DIGIT, (letter) =>
    /o/i.test(letter) ? '0' : '1',
  );
  const find = (pattern: RegExp): number[] =>
    (typed.match(pattern) ?? []).map((digits) => Math.round(Number(digits)));
  const numbers = find(/(?<!\d)-?\d{1,9}(?:\.\d+)?(?!\d)/g);
  return numbers.length < wanted ? find(/(?<!\d)-?\d{1,9}(?!\d)/g) : numbers;
}
