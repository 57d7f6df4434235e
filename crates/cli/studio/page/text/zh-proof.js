// Proofs in Chinese, worded from their weights.

import { remainder } from "../geometry/cells.js";

/** @import {Argument, Part} from "../puzzle/argument.js" */

/** @param {Part} part */
function nameOf({ role, name, size, least, most }) {
  let copies = `${least} 至 ${most} 个`;
  if (least === most) copies = `${least} 个`;
  if (most === Infinity) copies = least > 0 ? `至少 ${least} 个` : "数量不限";
  if (role === "piece") return `${name}（${size} 格，${copies}）`;
  return `${role === "gap" ? "留空的格子" : "可留空的格子"}（${copies}）`;
}

/** @param {number[]} numbers */
const oneOf = (numbers) =>
  numbers.length > 1 ? `${numbers.slice(0, -1).join("、")} 或 ${numbers.at(-1)}` : `${numbers[0]}`;

/** One sentence for all the parts that can cover the same totals. @param {Part[]} parts @param {(totals: string) => string} cover */
function coverage(parts, cover) {
  const groups = [...new Set(parts.map((part) => oneOf(part.totals)))].map((totals) =>
    parts.filter((part) => oneOf(part.totals) === totals),
  );
  return groups.map((group) => {
    const [names, { totals }] = [group.map(nameOf).join("、"), group[0]];
    return totals.length > 0 ? `${names}无论放在哪里，每个都${cover(oneOf(totals))}。` : `${names}在棋盘上无处可放。`;
  });
}

/** @param {Argument} argument @param {string} measure what the weights add up to */
function conclusion({ area, total, modulus, clash }, measure) {
  if (!clash) {
    const goal = modulus ? `除以 ${modulus} 余 ${remainder(total, modulus)}` : `恰为 ${total}`;
    return [`在允许的数量内无论怎样选取，都不能既使总面积为 ${area}，又使${measure}${goal}。`];
  }
  const { kind, copies, bound, stride } = clash;
  const start = `一共要用 ${copies} 个拼块，它们盖住的${measure}`;
  if (kind === "remainder") {
    return [
      `${start}除以 ${stride} 必定余 ${bound}。`,
      `但棋盘的${measure}是 ${total}，除以 ${stride} 余 ${remainder(total, stride)}。`,
    ];
  }
  return [`${start}${kind === "atLeast" ? "至少" : "至多"}为 ${bound}。`, `但棋盘的${measure}是 ${total}。`];
}

/** @param {Argument} argument */
function weights(argument) {
  const { area, total, parts, isColouring, areaMismatch } = argument;
  const end = "所以不存在铺法。";
  const misfit = parts.find((part) => part.least > 0 && part.totals.length === 0);
  if (misfit) return [`${nameOf(misfit)}必须用上，但在棋盘上无处可放。`, end];
  if (isColouring && total === 0) {
    if (areaMismatch) return [areaMismatch, end];
    const described = parts.map((part) => (part.totals.length > 0 ? nameOf(part) : `${nameOf(part)}无处可放`));
    return [
      `需要盖住 ${area} 格。`,
      `可用的有：${described.join("；") || "无"}。`,
      `在允许的数量内无论怎样选取，放得下的拼块都凑不出这个面积。`,
      end,
    ];
  }
  return [
    isColouring
      ? `如图染色：要盖住的 ${area} 格中有 ${total} 个深色格。`
      : `如图给每格标上一个数：要盖住的 ${area} 格的数字总和是 ${total}。`,
    ...coverage(parts, (totals) => (isColouring ? `盖住 ${totals} 个深色格` : `盖住总和为 ${totals} 的数字`)),
    ...conclusion(argument, isColouring ? "深色格数" : "数字总和"),
    end,
  ];
}

export const proof = {
  weights,
  search: ["没有找到染色或标数的证明。", "穷举搜索了所有可能，没有找到铺法。"],
  english: "英文证明",
};
