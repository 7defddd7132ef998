// Where two frames differ, as drawing/painting/repaint.py finds it for the window.

const NEAR = 48; // pixels; changes closer than this are painted as one
const BLEED = 2; // pixels round a shape, for rounding and for smooth edges
const MOST_CHANGES = 400; // shapes; beyond, finding the areas costs more than it saves

/** @param {Box} box @param {number} scale @returns {Area} */
export function areaOf([x, y, width, height], scale) {
  return [
    Math.floor(x * scale) - BLEED,
    Math.floor(y * scale) - BLEED,
    Math.ceil((x + width) * scale) + BLEED,
    Math.ceil((y + height) * scale) + BLEED,
  ];
}

/** @param {Area} one @param {Area} other */
export function areasMeet(one, other, within = 0) {
  const isAcross = one[0] - within < other[2] && other[0] - within < one[2];
  return isAcross && one[1] - within < other[3] && other[1] - within < one[3];
}

/** Those that came, went or changed places. @param {Shape[]} before @param {Shape[]} now */
function changedShapes(before, now) {
  /** @type {Map<string, number[]>} */
  const places = new Map();
  before.forEach(({ key }, at) => places.get(key)?.push(at) ?? places.set(key, [at]));
  const kept = new Set();
  let last = -1;
  const came = now.filter(({ key }) => {
    const at = places.get(key)?.shift() ?? -1;
    if (at <= last) return true;
    kept.add(at);
    last = at;
    return false;
  });
  return [...came, ...before.filter((_, at) => !kept.has(at))];
}

/**
 * No two of them overlap. There is no answer if it is quicker to paint everything.
 * @param {Shape[]} before @param {Shape[]} now @param {number} scale
 */
export function changedAreas(before, now, scale) {
  const changed = changedShapes(before, now);
  if (changed.length > MOST_CHANGES) return undefined;
  /** @type {Area[]} */
  const merged = [];
  for (const { extent } of changed) {
    let area = areaOf(extent, scale);
    for (;;) {
      const near = merged.findIndex((each) => areasMeet(each, area, NEAR));
      if (near < 0) break;
      const [[left, top, right, bottom]] = merged.splice(near, 1);
      area = [
        Math.min(left, area[0]),
        Math.min(top, area[1]),
        Math.max(right, area[2]),
        Math.max(bottom, area[3]),
      ];
    }
    merged.push(area);
  }
  return merged;
}
