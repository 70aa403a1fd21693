import { isPastedMinus } from './characters';

/** A decimal number kept as digits, because a double would round a long one. */
export interface Numeral {
  readonly sign: '' | '-';
  readonly whole: string;
  readonly fraction: string;
}

/** Reads what C++ reads as a floating-point number: `90`, `+090.0`, `.5`, `9e1`. */
export function readNumeral(word: string): Numeral | undefined {
  const plain = isPastedMinus(word.charCodeAt(0)) ? `-${word.slice(1)}` : word;
  const parts = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d{1,3}))?$/i.exec(plain);
  if (!parts) return undefined;

  const [, sign, before, after = '', exponent = '0'] = parts;
  const padding = '0'.repeat(Math.abs(Number(exponent)));
  const digits = padding + before + after + padding;
  const point = padding.length + before.length + Number(exponent);
  let end = digits.length;
  while (end > point && digits[end - 1] === '0') end--;

  const whole = digits.slice(0, point).replace(/^0+/, '');
  const fraction = digits.slice(point, end);
  return { sign: sign === '-' && (whole || fraction) ? '-' : '', whole: whole || '0', fraction };
}

export function formatNumeral({ sign, whole, fraction }: Numeral): string {
  return fraction ? `${sign}${whole}.${fraction}` : sign + whole;
}

/** A number as C++ reads it best: `+03` becomes `3`, while a deliberate `90.0` or `9e1` stays. */
export function plainNumber(word: string): string {
  const signed = isPastedMinus(word.charCodeAt(0)) ? `-${word.slice(1)}` : word;
  return signed.replace(/^\+/, '').replace(/^(-?)0+(?=\d)/, '$1');
}
