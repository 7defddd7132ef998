// Shapes to pixels. The fields of each are those in drawing/shapes.py, by way of
// frontends/web/frames.py.
import { areaOf, areasMeet, changedAreas } from "./changes.js";
import { cssFont } from "./fonts.js";

/** @type {Map<string, Path2D>} */
const icons = new Map();
/** The last one that was painted. @type {{frame: string, canvas: HTMLCanvasElement} | undefined} */
let image;

/** @param {Color} color */
function css([red, green, blue, alpha]) {
  return `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
}

class Pen {
  /** @param {CanvasRenderingContext2D} context @param {number} scale */
  constructor(context, scale) {
    this.context = context;
    this.scale = scale;
    this.font = "";
  }

  /** Edges are rounded, and not sizes, so that neighbours meet without a seam. @param {Box} box */
  pixels([x, y, width, height]) {
    const [left, top, right, bottom] = [x, y, x + width, y + height].map((each) =>
      Math.round(each * this.scale),
    );
    return /** @type {Box} */ ([left, top, Math.max(1, right - left), Math.max(1, bottom - top)]);
  }

  /** @param {Color} color */
  fill(color) {
    this.context.fillStyle = css(color);
    this.context.fill();
  }

  /** @param {Color} color @param {number} pixels */
  stroke(color, pixels) {
    this.context.strokeStyle = css(color);
    this.context.lineWidth = pixels;
    this.context.stroke();
  }

  /** @param {number[][]} points */
  trace(points) {
    this.context.beginPath();
    for (const [x, y] of points) this.context.lineTo(x * this.scale, y * this.scale);
  }

  /** @param {Box} pixels @param {Color} color */
  flat(pixels, color) {
    this.context.fillStyle = css(color);
    this.context.fillRect(...pixels);
  }

  /**
   * @param {Box} box @param {Color?} fill @param {number} radius
   * @param {Color?} stroke @param {number} strokeWidth
   */
  Rect(box, fill, radius, stroke, strokeWidth) {
    let [x, y, width, height] = this.pixels(box);
    if (fill && !radius && !stroke) return this.flat([x, y, width, height], fill);
    if (box[2] === box[3]) width = height = Math.max(1, Math.round(box[2] * this.scale));
    const border = stroke ? Math.max(1, Math.round(strokeWidth * this.scale)) : 0;
    const corner = Math.max(0, radius * this.scale - border / 2);
    this.context.beginPath();
    this.context.roundRect(x + border / 2, y + border / 2, width - border, height - border, corner);
    if (fill) this.fill(fill);
    if (stroke) this.stroke(stroke, border);
  }

  /** @param {number[]} start @param {number[]} end @param {Color} color @param {number} width */
  Line(start, end, color, width) {
    const [[x1, y1], [x2, y2]] = [start, end];
    const thick = Math.max(1, Math.round(width * this.scale));
    if (x1 !== x2 && y1 !== y2) {
      this.trace([start, end]);
      return this.stroke(color, thick);
    }
    const [left, top] = [Math.min(x1, x2), Math.min(y1, y2)];
    const [x, y, across, down] = this.pixels([left, top, Math.abs(x2 - x1), Math.abs(y2 - y1)]);
    const half = thick >> 1;
    this.flat(x1 === x2 ? [x - half, y, thick, down] : [x, y - half, across, thick], color);
  }

  /**
   * @param {number[][]} points @param {Color} color @param {number} width
   * @param {number} _until @param {Color?} fill @param {number} floor
   */
  Curve(points, color, width, _until, fill, floor) {
    if (fill) {
      this.trace([...points, [points[points.length - 1][0], floor], [points[0][0], floor]]);
      this.fill(fill);
    }
    this.trace(points);
    this.context.lineJoin = "round";
    this.stroke(color, width * this.scale);
    this.context.lineJoin = "miter";
  }

  /** @param {string} path @param {Box} box @param {Color} color */
  Icon(path, [x, y, size], color) {
    const { context, scale } = this;
    const outline = icons.get(path) ?? new Path2D(path);
    icons.set(path, outline);
    const unit = (size * scale) / 100;
    context.setTransform(unit, 0, 0, unit, x * scale, y * scale);
    context.fillStyle = css(color);
    context.fill(outline);
    context.resetTransform();
  }

  /**
   * @param {string} text @param {number} x @param {number} baseline
   * @param {[string, number]} font @param {Color} color
   */
  Text(text, x, baseline, [face, size], color) {
    const font = cssFont(face, size * this.scale);
    if (font !== this.font) this.context.font = this.font = font;
    this.context.fillStyle = css(color);
    this.context.fillText(text, x * this.scale, Math.round(baseline * this.scale));
  }

  /** @param {Box} box @param {number} cells @param {Color} light @param {Color} dark */
  Checker(box, cells, light, dark) {
    const [x, y, cell] = [box[0], box[1], box[2] / cells];
    this.flat(this.pixels(box), light);
    this.context.fillStyle = css(dark);
    for (let row = 0; row < cells; row++) {
      for (let column = 1 - (row % 2); column < cells; column += 2) {
        this.context.fillRect(...this.pixels([x + column * cell, y + row * cell, cell, cell]));
      }
    }
  }

  /** @param {Box} box @param {number[]} opacities @param {Color} color */
  Strip([x, y, width, height], opacities, color) {
    const pitch = width / opacities.length;
    this.context.fillStyle = css(color);
    for (let start = 0, end = 1; start < opacities.length; start = end++) {
      while (opacities[end] === opacities[start]) end++;
      if (!opacities[start]) continue;
      this.context.globalAlpha = opacities[start] / 255;
      this.context.fillRect(...this.pixels([x + start * pitch, y, (end - start) * pitch, height]));
    }
    this.context.globalAlpha = 1;
  }

  /**
   * @param {number[]} tops @param {number[]} bottoms @param {number} top @param {number} bottom
   * @param {Color} color @param {number} width
   */
  Fan(tops, bottoms, top, bottom, color, width) {
    const { context, scale } = this;
    context.beginPath();
    tops.forEach((x, at) => {
      context.moveTo(x * scale, top * scale);
      context.lineTo(bottoms[at] * scale, bottom * scale);
    });
    this.stroke(color, width * scale);
  }

  /**
   * @param {number[]} xs @param {number} y @param {number} size @param {number} radius
   * @param {Color} color
   */
  Dots(xs, y, size, radius, color) {
    const side = Math.max(1, Math.round(size * this.scale));
    const start = (/** @type {number} */ centre) => Math.round((centre - size / 2) * this.scale);
    this.context.beginPath();
    for (const x of xs) this.context.roundRect(start(x), start(y), side, side, radius * this.scale);
    this.fill(color);
  }

  /**
   * @param {number[]} apex @param {number} left @param {number} right @param {number} base
   * @param {Color} color
   */
  Wedge(apex, left, right, base, color) {
    this.trace([apex, [right, base], [left, base]]);
    this.fill(color);
  }

  /** @param {Box} box @param {string} frame */
  Image(box, frame) {
    if (frame !== image?.frame) {
      image = { frame, canvas: document.createElement("canvas") };
      painterOf(image.canvas)(frame);
    }
    this.context.imageSmoothingQuality = "high";
    this.context.drawImage(image.canvas, ...this.pixels(box));
  }
}

/** @param {Pen} pen @param {Area} area @param {Color} background @param {Shape[]} shapes */
function paintArea(pen, area, background, shapes) {
  const { context, scale } = pen;
  const [left, top, right, bottom] = area;
  context.save();
  try {
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    pen.flat([left, top, right - left, bottom - top], background);
    for (const { kind, fields, extent } of shapes) {
      if (areasMeet(areaOf(extent, scale), area)) Reflect.get(pen, kind).apply(pen, fields);
    }
  } finally {
    context.restore();
  }
}

/** A painter keeps the last frame's shapes, which the next may name. @param {HTMLCanvasElement} canvas */
export function painterOf(canvas) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {Map<number, Shape>} */
  let known = new Map();
  /** What the canvas holds. @type {{setting: string, shapes: Shape[]} | undefined} */
  let held;
  canvas.addEventListener("contextrestored", () => (held = undefined));
  /** @param {string} frame */
  return (frame) => {
    const [width, height, scale, background, added, numbers] = JSON.parse(frame);
    const [across, down] = [Math.round(width * scale), Math.round(height * scale)];
    if (canvas.width !== across || canvas.height !== down) {
      [canvas.width, canvas.height] = [across, down];
      held = undefined;
    }
    for (const [number, kind, fields, extent] of added) {
      known.set(number, { kind, fields, extent, key: kind + JSON.stringify(fields) });
    }
    /** @type {Shape[]} */
    const shapes = numbers.map((/** @type {number} */ number) => known.get(number));
    known = new Map(shapes.map((shape, at) => [numbers[at], shape]));
    const setting = `${scale} ${background}`;
    /** @type {Area} */
    const whole = [0, 0, across, down];
    const areas = held?.setting === setting ? changedAreas(held.shapes, shapes, scale) : undefined;
    held = undefined; // in case painting fails
    for (const area of areas ?? [whole]) paintArea(new Pen(context, scale), area, background, shapes);
    held = { setting, shapes };
  };
}
