// The 3D tab: a tiling to turn, pull apart, take apart move by move, and save for a printer.

import { download } from "../../app/bytes.js";
import { createWatch, store } from "../../app/store.js";
import { colourOfKind } from "../../draw/colour.js";
import { FILE_STEM } from "../../puzzle/command.js";
import { mistake } from "../../puzzle/mistakes.js";
import { t } from "../../text/language.js";
import { button, checkbox, createCaption, field, note, row, section } from "../../ui/controls.js";
import { fill, h, svg } from "../../ui/dom.js";
import { createTask } from "../../ui/task.js";
import { createPlayer } from "./moves.js";
import { posesAt } from "./poses.js";

/** More pieces get no switch each. */
const MOST_SWITCHES = 64;

/** @param {ShowCommand} showCommand @returns {View} */
export function createSolidView(showCommand) {
  const [caption, task, saving] = [createCaption(), createTask(), createTask()];
  const [host, switches, moves] = [h("div", { class: "solid" }), h("div", { class: "switches" }), h("div")];
  const spread = h("input", { type: "range", min: 0, max: 1, step: 0.02, value: 0 });
  const takeApart = button(t.solid.takeApart, () => (store.choices.apart ? ask() : store.choose({ apart: true })), {
    class: "primary",
  });
  const guestNote = note("");
  const [cellSize, clearance] = [15, 0.3].map((value) => h("input", { inputmode: "decimal", value }));
  const savers = ["stl", "3mf"].map((format) => button(format.toUpperCase(), () => save(format), { icon: "save" }));
  const subject = () => store.state.guest?.puzzle ?? store.puzzle;
  /** @type {Tiling | null} */
  let tiling = null;
  let clear = () => {};

  /** @param {Solid} solid @param {AbortSignal} signal */
  async function show(solid, signal) {
    const { createStage } = await import("./stage.js");
    signal.throwIfAborted();
    const canvas = h("canvas", { tabindex: 0, role: "img", "aria-label": t.solid.label });
    if (!canvas.getContext("webgl2", { antialias: true })) throw new Error(t.solid.noWebGl);
    const fills = solid.surfaces.map((_, n) => colourOfKind(n).fill);
    fill(host, [canvas]);
    const [stage, player] = [createStage(canvas, solid.surfaces, fills), createPlayer(solid.moves.length, draw)];
    const checks = (solid.tiling ?? []).slice(0, MOST_SWITCHES).map(({ piece }, n) => {
      const check = checkbox(piece, draw);
      check.input.checked = true;
      check.input.after(svg("svg", { viewBox: "0 0 2 2" }, [svg("circle", { cx: 1, cy: 1, r: 1, fill: fills[n] })]));
      return check;
    });
    function draw() {
      const poses = posesAt(fills.length, solid.moves, player.time);
      checks.forEach(({ input }, n) => (poses[n].isShown &&= input.checked));
      stage.show(poses, spread.valueAsNumber);
    }
    spread.oninput = draw;
    fill(
      switches,
      checks.map(({ element }) => element),
    );
    fill(moves, solid.moves.length > 0 ? player.children : []);
    draw();
    clear = () => {
      player.stop();
      stage.close();
      spread.oninput = null;
      clear = () => {};
    };
  }

  /** @param {Solid} solid */
  function report({ tiling, assemblies, solutions, level }) {
    if (!tiling) caption.say("warning", t.solve.impossible);
    else if (!assemblies || !solutions) caption.say("good", t.solve.solved, t.solid.howToTurn);
    else if (!level) caption.say("warning", t.solid.stuck, t.solid.found(assemblies, solutions));
    else caption.say("good", t.solid.level(level), t.solid.found(assemblies, solutions));
  }

  function ask() {
    const [puzzle, { guest }, { apart }] = [subject(), store.state, store.choices];
    const blocker = guest ? null : mistake(store.puzzle);
    close();
    for (const part of [host, switches, moves]) fill(part, []);
    tiling = null;
    for (const control of [takeApart, ...savers]) control.disabled = true;
    guestNote.textContent = guest ? t.solid.guest(guest.name) : "";
    const verb = apart ? "take-apart" : "solve";
    showCommand(guest ? { verb, file: guest.name } : { verb, puzzle: store.puzzle });
    if (blocker) return caption.say("warning", t.notReady, blocker);
    const label = apart ? t.working.takeApart : t.working.solve;
    caption.say("info", label, t.solve.patience);
    const work = async (/** @type {Call} */ call, /** @type {AbortSignal} */ signal) => {
      const solid = await call("solid", { puzzle, apart });
      ({ tiling } = solid);
      takeApart.disabled = !tiling || !solid.can_take_apart;
      for (const saver of savers) saver.disabled = !tiling;
      if (tiling && tiling.length > 0) await show(solid, signal);
      report(solid);
    };
    task.run(label, work, () => {
      takeApart.disabled &&= !apart;
      caption.say("info", t.stopped, tiling ? undefined : t.unknown);
    });
  }

  /** @param {string} format */
  function save(format) {
    const typed = [cellSize, clearance].map(({ value }) => value.normalize("NFKC").replaceAll("。", ".").trim());
    const odd = typed.find((text) => !/^\d+(\.\d+)?\s*(mm)?$/i.test(text));
    if (odd !== undefined) return saving.showError(t.solid.noLength(odd));
    const [cell_size, gap] = typed.map(parseFloat);
    const request = { puzzle: subject(), tiling: JSON.stringify(tiling), format, cell_size, clearance: gap };
    saving.run(t.working.saving, async (call) => download(`${FILE_STEM}.${format}`, await call("mesh", request)));
  }

  function close() {
    task.stop();
    clear();
  }

  const whenAsked = createWatch();
  return {
    stage: [caption.element, guestNote, host, task.element],
    panel: [
      section(t.solid.look, field(t.solid.spread, spread), switches),
      section(t.solid.apart, note(t.solid.aboutApart), row(takeApart), moves),
      section(
        t.solid.print,
        field(t.solid.cellSize, cellSize),
        field(t.solid.clearance, clearance),
        row(...savers),
        saving.element,
      ),
    ],
    update: () => whenAsked([subject(), store.choices.apart], ask),
    close,
    exhibit: () => ({ other: store.state.guest?.puzzle, tiling: tiling ?? undefined }),
  };
}
