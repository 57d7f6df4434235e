// Pieces in three dimensions, which the pointer and the arrow keys turn.

import * as three from "../../vendor/three.js";

/** @typedef {{by: number[], isShown: boolean}} Pose */

const KEY_TURN = Math.PI / 12;
/** @type {Record<string, number[] | undefined>} */
const KEYS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** @param {Surface} surface @param {string} fill */
function body({ points, triangles }, fill) {
  const geometry = new three.BufferGeometry();
  geometry.setAttribute("position", new three.Float32BufferAttribute(points, 3)).setIndex(triangles);
  const color = fill.replaceAll(" ", ",");
  const faces = new three.Mesh(geometry, new three.MeshLambertMaterial({ color, flatShading: true }));
  // The facets of a ball meet at smaller angles.
  const edges = new three.EdgesGeometry(geometry, 30);
  return faces.add(new three.LineSegments(edges, new three.LineBasicMaterial({ color: 0x222222 })));
}

/**
 * Throws if the browser has no WebGL.
 * @param {HTMLCanvasElement} canvas @param {Surface[]} surfaces @param {string[]} fills
 */
export function createStage(canvas, surfaces, fills) {
  const renderer = new three.WebGLRenderer({ canvas, antialias: true, alpha: true });
  const bodies = surfaces.map((surface, n) => body(surface, fills[n]));
  const whole = new three.Group().add(...bodies);
  const box = new three.Box3().setFromObject(whole);
  const [middle, size] = [box.getCenter(new three.Vector3()), box.getSize(new three.Vector3()).length()];
  const outward = bodies.map((own) => new three.Box3().setFromObject(own).getCenter(new three.Vector3()).sub(middle));

  const camera = new three.PerspectiveCamera(30, 1, size / 100, size * 100);
  camera.up.set(0, 0, 1);
  camera.position
    .set(0.36, -0.8, 0.48)
    .multiplyScalar(3.2 * size)
    .add(middle);
  const light = new three.DirectionalLight(0xffffff, 1.6);
  light.position.set(-0.5, 1, 0.4).multiplyScalar(size);
  light.target.position.set(0, 0, -size);
  camera.add(light, light.target);
  const scene = new three.Scene().add(whole, camera, new three.HemisphereLight(0xffffff, 0xbbbbbb, 1.7));

  const render = () => renderer.render(scene, camera);
  const controls = new three.OrbitControls(camera, canvas);
  controls.target.copy(middle);
  controls.update();
  controls.addEventListener("change", render);
  canvas.addEventListener("keydown", (event) => {
    const [left, up] = KEYS[event.key] ?? [];
    if (left === undefined) return;
    event.preventDefault();
    controls.rotateLeft(left * KEY_TURN);
    controls.rotateUp(up * KEY_TURN);
  });
  const watcher = new ResizeObserver(() => {
    renderer.setPixelRatio(devicePixelRatio);
    renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
    camera.aspect = canvas.clientWidth / Math.max(1, canvas.clientHeight);
    camera.zoom = Math.min(1, camera.aspect);
    camera.updateProjectionMatrix();
    render();
  });
  watcher.observe(canvas);

  return {
    /** @param {Pose[]} poses @param {number} spread how far the pieces are pulled from the middle, from 0 to 1 */
    show(poses, spread) {
      poses.forEach(({ by, isShown }, n) => {
        bodies[n].position.fromArray(by).addScaledVector(outward[n], 3 * spread);
        bodies[n].visible = isShown;
      });
      render();
    },
    close() {
      watcher.disconnect();
      controls.dispose();
      renderer.dispose();
      renderer.forceContextLoss();
    },
  };
}
