// Proofs in Chinese: a wording for each message of the solver, by its id.

/** @typedef {Record<string, string>} Values the values of a message, with inner messages worded */

/** @param {string} key @param {Record<string, string>} choices */
const pick = (key, choices) => choices[key] ?? choices.other;

/** @param {Values} v */
const remainder = ({ modulus, left }) => {
  if (modulus === "2") return left === "0" ? "偶数" : "奇数";
  return left === "0" ? `${modulus} 的倍数` : `除以 ${modulus} 余 ${left} 的数`;
};

/** @param {Values} v */
const fillers = ({ fillers }) => (fillers === "pieces" ? "拼块" : "拼块和空格");

/** @param {Values} v */
const gap = ({ sort }) => (sort === "gap" ? "空格" : "留空的可选格");

/** @param {Values} v */
const step = ({ way, letter, cell }) => (way === "piece" ? `放拼块 ${letter}` : `让格子 ${cell} 留空`);

/** @type {Record<string, (v: Values) => string>} */
const messages = {
  verbatim: (v) => v.text,
  followed_by: (v) => v.first + v.then,
  proof_by_search: () => "穷举搜索了所有可能，没有找到铺法。",
  proof_without_weights: (v) => `没有找到染色的证明，也没有找到用 -${v.bound} 至 ${v.bound} 标数的证明。`,

  proof_list: (v) =>
    v.first + pick(v.join, { and: " 和 ", or: " 或 ", whose: "且", semicolon: "；", other: "、" }) + v.then,
  proof_shapes: (v) => `${v.which === "rest" ? "其余" : "其中"} ${v.count} 种形状`,
  proof_not: (v) => `非${v.leaves}`,
  proof_others: (v) => `另外 ${v.count} 种`,
  proof_gap: gap,
  proof_axis: (v) => pick(v.axis, { 0: "行号", 1: "列号", 2: "层号", other: "第三个坐标" }),
  proof_fillers: fillers,
  proof_remainder: remainder,
  proof_leaves: remainder,
  proof_test: (v) => `${v.subject}是 ${v.leaves}`,
  proof_bound: (v) => pick(v.side, { most: "至多 ", least: "至少 ", other: "" }) + v.value,
  proof_covered: ({ form, amount }) => {
    if (form.startsWith("total")) return `总和为 ${amount} 的数字`;
    return form === "cells_remainder" ? `若干深色格，个数是 ${amount}` : `${amount} 个深色格`;
  },
  proof_pieces: (v) => `${v.count} 个拼块`,
  proof_named_pieces: (v) => `${v.count} 个 ${v.name}`,
  proof_gaps: (v) => `${v.count} 个${gap(v)}`,

  proof_area: (v) => `需要盖住 ${v.area} 格，但${fillers(v)}的总面积是 ${v.have} 格。`,
  proof_area_unit: (v) => `需要盖住 ${v.area} 格，但${fillers(v)}的总面积总是 ${v.unit} 的倍数。`,
  proof_area_missed: (v) => `需要盖住 ${v.area} 格，但在允许的数量内，${fillers(v)}凑不出这个面积。`,
  proof_misfits: (v) =>
    `${v.names} 在${v.given === "0" ? "棋盘上" : "给定的拼块之外"}无处可放` +
    pick(v.so, { needed: "，却必须用上。", short: `，而其余的凑不出恰好 ${v.area} 格。`, other: "。" }),
  proof_dead_cell: (v) => `没有拼块能盖住格子 ${v.cell}。`,
  proof_dead_cell_by_area: (v) => `面积 ${v.area} 只能用 ${v.names} 凑出，而这样盖不住格子 ${v.cell}。`,
  proof_hall: (v) =>
    `有 ${v.count} 个格子（第一个是 ${v.cell}）各需要一个格子与它同属一个拼块，但可供它们选择的一共只有 ${v.partners} 个。`,
  proof_tromino_splits: (v) =>
    `盖住 ${v.cell}（紧挨空格 ${v.hole}）的拼块把棋盘分成两部分。它前面剩下 ${v.fewer} 或 ${v.more} 格，都不是 3 的倍数。`,
  proof_tromino_pocket: (v) =>
    `盖住 ${v.cell}（紧挨空格 ${v.hole}）只有两种放法。一种使角上的 ${v.first} 无法盖住，另一种使角上的 ${v.last} 无法盖住。`,

  proof_step_part: (v) => `把格子 ${v.cell} 所在的那部分棋盘染成深色`,
  proof_step_shown: (v) =>
    (v.weights === "colours" ? "如图染色" : "如图给每格标上一个数") +
    (v.period === "0" ? "" : `，图案每 ${v.period} 格重复一次`),
  proof_step_triangles: (v) => `把尖朝${v.pointing === "0" ? "下" : "上"}的三角形染成深色`,
  proof_step_checkerboard: () => "像国际象棋棋盘那样染色",
  proof_step_stripes: (v) => `把${v.axis}是 ${v.leaves}（${v.numbers}……）的格子染成深色`,
  proof_step_lines: (v) => `把满足“${v.test}”的格子染成深色`,
  proof_step_dots: (v) => `把满足“${v.tests}”的格子染成深色`,
  proof_step_blocks: (v) => `以 ${v.block} 的方块为单位深浅相间地染色，其中一个深色方块从 ${v.cell} 开始`,
  proof_step_worth: (v) => `${v.step}，每个深色格算 ${v.dark}，每个浅色格算 ${v.light}`,
  proof_step_write: (v) => `给棋盘标数：${v.places}`,
  proof_write_in: (v) =>
    `${pick(v.place, { line: `${v.axis}为 ${v.at} 的每一格`, cell: `格子 ${v.at} `, other: "其余各格" })}标 ${v.number}`,
  proof_step_change: (v) => `${v.step}。再把${v.changes}`,
  proof_change: (v) => `格子 ${v.cell} 改为 ${v.number}`,
  proof_total: (v) => (v.weights === "colours" ? `共有 ${v.total} 个深色格` : `数字总和是 ${v.total}`),

  proof_given: () => "不考虑给定的拼块及其盖住的格子。",
  proof_step: (v) => `${v.step}：${v.total}。`,
  proof_left_over: (v) => `要凑出面积 ${v.area}，就不能用 ${v.names}。`,
  proof_every_piece: (v) => `每个拼块无论放在哪里，都盖住 ${v.covered}。`,
  proof_wherever: (v) => `${v.names} 无论放在哪里，每个都盖住 ${v.covered}。`,
  proof_covers: (v) => `对 ${v.names}，每个盖住的则是 ${v.covered}。`,
  proof_together: (v) => `所以${v.fillers}一共盖住 ${v.covered}。`,
  proof_take: (v) => `${v.area} 格要用 ${v.pieces}，一共盖住 ${v.covered}。`,
  proof_however: (v) => `在允许的数量内无论怎样铺满这 ${v.area} 格，${v.fillers}都盖住 ${v.covered}。`,
  proof_but_total: ({ weights, side, total }) =>
    weights === "colours"
      ? `但棋盘上${side === "least" ? "只" : ""}有 ${total} 个深色格。`
      : `但棋盘的数字总和${side === "least" ? "只有" : "是"} ${total}。`,
  proof_rate: (v) => `不计 ${v.modulus} 的倍数，${v.names} 每 ${v.unit} 格面积贡献 ${v.rate}。`,
  proof_bring: (v) => `${v.modulus === "0" ? "总计" : `不计 ${v.modulus} 的倍数`}，${v.pieces} 贡献 ${v.sum}。`,
  proof_the_pieces: (v) => `这 ${v.pieces}`,
  proof_but_is: (v) => `但 ${v.total} 是 ${v.remainder}。`,
  proof_but_is_not: (v) => `但 ${v.total} 不是这样的数。`,
  proof_parity: ({ total, parity, which, name }) =>
    `${total} 是${parity}，要凑出它，${which === "every" ? "拼块" : `${name} `}的个数必须是${parity}。`,
  proof_odd_ones: (v) => `其中有 ${v.count} 个奇数，其余都是偶数，所以它们的和是 ${v.sum}。`,
  proof_but_there_are: (v) => `但它们有 ${v.count} 个。`,
  proof_but_it_takes: (v) => `但铺满这 ${v.area} 格要用 ${v.count} 个。`,
  proof_try_all: (v) => `对能铺满这 ${v.area} 格的每一种拼块组合，试遍所有相加的方式。`,
  proof_never: (v) => `总和不可能是 ${v.total}：最接近的是 ${v.nearest}。`,
  proof_exhibit: (v) => `${v.count} 种形状：${v.covered}`,

  proof_band: (v) => pick(v.band, { row: "行", column: "列", layer: "层", other: "斜行" }),
  proof_lines_rule: (v) => `每条${v.given === "0" ? "" : "没有被给定的拼块跨过的"}格线都至少要被一个拼块跨过。`,
  proof_lines_side: (v) => `看一条格线的一侧。完全在这一侧的拼块盖住${v.whole}，跨过格线的拼块在这一侧有 ${v.parts}。`,
  proof_multiple: (v) => (v.modulus === "2" ? "偶数个格子" : `的格数是 ${v.modulus} 的倍数`),
  proof_cells: (v) => `${v.amount} 格`,
  proof_lines_example: (v) =>
    `第 ${v.after} ${v.band}之后的格线，深色一侧有 ${v.cells} 格。要使剩下${v.multiple}，至少要有 ${v.why === "one" ? 2 : v.least} 个拼块跨过它。`,
  proof_lines_bars: (v) =>
    `在一${v.band}之内的拼块在那里盖住${v.whole}。其他拼块跨 ${v.length} ${v.band}，每${v.band}盖住 ${v.each}。`,
  proof_lines_in_turn: (v) =>
    `所以不计 ${v.apart} 的倍数，最前一${v.band}的格数决定了从它伸出的拼块数，这又决定了下一${v.band}的，依此类推。`,
  proof_lines_bars_example: (v) =>
    `跨过第 ${v.after} ${v.band}之后那条格线的拼块数是 ${v.remainder}，所以至少是 ${v.least}。`,
  proof_lines_sum: (v) => `${v.how === "likewise" ? "同理，" : ""}各${v.band}之间的格线要被跨过 ${v.sum} 次。`,
  proof_lines_total: (v) => `合计至少 ${v.sum} 次。`,
  proof_lines_each: (v) => `${v.count === "0" ? "每个拼块" : `每个 ${v.names} `}跨过 ${v.most} 条这样的格线。`,
  proof_lines_take: (v) => `但 ${v.area} 格要用 ${v.pieces}，只能跨过 ${v.sum} 次。`,
  proof_lines_however: (v) => `但在允许的数量内无论怎样铺满这 ${v.area} 格，拼块都只能跨过 ${v.sum} 次。`,
  proof_lines_caption: (v) => `跨过每${v.band}之后那条格线的拼块数`,

  proof_need: ({ sort, first, last }) =>
    pick(sort, {
      corner: `盖住角上的 ${first}`,
      cell: `盖住格子 ${first}`,
      piece: `放下 ${first}`,
      copy: `再放一个 ${first}`,
      gaps: "留出下一个空格",
      fault_free: `跨过格子 ${first} 与 ${last} 之间的格线`,
      other: "遵守规则",
    }),
  proof_spot: (v) => `要${messages.proof_need(v)}`,
  proof_letter: (v) => `${v.letter}（${v.name}）`,
  proof_cases_rule: (v) => `注意：${v.rule}`,
  fault_free_instruction: () => "每条格线都要被某个拼块跨过。",
  proof_cases_supply: (v) =>
    `注意：${pick(v.limited, { pieces: "拼块", gaps: "空格", other: "拼块和空格" })}的数量有限，只能用剩下的。`,
  proof_cases_split: (v) =>
    `要${v.need}${v.marked === "0" ? "" : "（标有 *）"}，有 ${v.count} 种办法：情形 ${v.first} 至 ${v.last}。`,
  proof_case: (v) => `情形 ${v.case}：${step(v)}。`,
  proof_case_again: (v) => `把棋盘旋转或翻转后，情形 ${v.case} 就是情形 ${v.other}。`,
  proof_forced: (v) => `要${v.need}，只能${step(v)}。`,
  proof_forced_run: (v) => `接下来每一步都只有一种办法：${v.steps}。`,
  proof_forces: (v) => `${v.spot}，只能${step(v)}`,
  proof_no_way: (v) => `${v.when === "start" ? "" : "这时"}无法${v.need}${v.marked === "0" ? "" : "（标有 !）"}。`,
  proof_pocket: (v) =>
    `${v.when === "start" ? "" : "这时"}没有拼块能伸出标有 ! 的 ${v.area} 个格子，而剩下的拼块凑不出这个面积。`,
  proof_sentences: (v) => v.first + v.then,
  proof_cases_end: (v) => `${v.cases === "0" ? "" : "每种情形都不行，"}所以不存在铺法。`,
  proof_case_caption: (v) => pick(v.stage, { start: "开始", only: "必然的步骤", other: `情形 ${v.case}` }),
};

/** `null` if it has a part with no wording here. @param {Message | string | number} part @returns {string | null} */
function say(part) {
  if (typeof part !== "object") return String(part);
  const values = Object.entries(part).map(([name, value]) => [name, say(value)]);
  if (values.some(([, value]) => value === null)) return null;
  // A blank sets off a number or a Latin name, and a value may be neither.
  return messages[part.id]?.(Object.fromEntries(values)).replace(/(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, "") ?? null;
}

export const proof = { say, english: "英文证明" };
