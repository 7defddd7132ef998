// Our faces, and the width of a text in them.

const MEASURED_AT = 100; // pixels; at this size hinting does not skew a width
const SPARES = {
  regular: "queens-latin, queens-signs, sans-serif",
  bold: "queens-latin_bold, queens-signs, sans-serif",
  mono: "queens-regular, monospace",
};

/** @param {string} face @param {number} pixels */
export function cssFont(face, pixels) {
  const spares = SPARES[/** @type {keyof SPARES} */ (face)] ?? "sans-serif";
  return `${pixels}px queens-${face}, ${spares}`;
}

/** @param {FontFaceSet} fonts @param {Record<string, string>} paths @param {Site} site */
export async function loadFonts(fonts, paths, site) {
  const faces = Object.entries(paths).map(
    ([face, path]) => new FontFace(`queens-${face}`, site.get(path)?.slice() ?? ""),
  );
  for (const face of await Promise.all(faces.map((each) => each.load()))) fonts.add(face);
}

/** @param {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} context */
export function measurer(context) {
  let current = "";
  /** @param {string} text @param {string} face @param {number} size */
  return (text, face, size) => {
    if (face !== current) context.font = cssFont((current = face), MEASURED_AT);
    return (context.measureText(text).width * size) / MEASURED_AT;
  };
}
