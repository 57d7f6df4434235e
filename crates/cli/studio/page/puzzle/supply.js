// Supplies: `2`, `1..3`, `1+` or `any`.

const LARGEST = 1_000_000_000;

/** The fewest and the most copies, or null if the text is no supply. @param {string} text */
export function parseSupply(text) {
  if (text === "any") return { least: 0, most: Infinity };
  const [, first, plus, last] = /^(\d+)(?:(\+)|\.\.(\d+))?$/.exec(text) ?? [];
  const [least, stated] = [Number(first), Number(last ?? first)];
  return least <= stated && stated <= LARGEST ? { least, most: plus ? Infinity : stated } : null;
}

/** The limits of a supply. One that is mistyped rules nothing out, so it costs no given piece. @param {string} supply */
export const limits = (supply) => parseSupply(supply) ?? { least: 0, most: Infinity };

/** What is left of a supply once some copies are used. @param {string} supply @param {number} used */
export function left(supply, used) {
  const { least, most } = limits(supply);
  return { least: Math.max(0, least - used), most: Math.max(0, most - used) };
}
