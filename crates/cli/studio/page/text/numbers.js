// Counts of any size, for reading.

const MOST_DIGITS = 24;

/** @param {string | number} count */
export const spelled = (count) => BigInt(count).toLocaleString("en");

/** For the middle of a sentence: a very long count is rounded down. @param {string | number} count */
export function brief(count) {
  const digits = String(count);
  if (digits.length <= MOST_DIGITS) return spelled(count);
  const exponent = String(digits.length - 1).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
  return `≈ ${digits[0]}.${digits.slice(1, 4)} × 10${exponent}`;
}
