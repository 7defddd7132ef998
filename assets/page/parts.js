// Unpacking the parts that frontends/web/building/html.py put in the page.
import { damagedFile } from "./splash.js";

/** Returns the bytes, and the sum of their 32-bit words. Digits count from "(", and "~" stands
 * for "<". @param {string} text */
function fromBase85(text) {
  const words = new DataView(new ArrayBuffer(Math.ceil(text.length / 5) * 4));
  let sum = 0;
  for (let at = 0, offset = 0; at < text.length; offset += 4) {
    let word = 0;
    for (const end = at + 5; at < end; at++) {
      const code = text.charCodeAt(at);
      word = (Math.imul(word, 85) + (code === 126 ? 60 : code) - 40) | 0;
    }
    words.setInt32(offset, word);
    sum = (sum + word) | 0;
  }
  return { buffer: words.buffer, sum: sum >>> 0 };
}

/** Throws if the part is damaged, so that a later error has some other cause.
 * @param {HTMLElement} holder */
export function unpacked(holder) {
  const { buffer, sum } = fromBase85(holder.textContent ?? "");
  if (sum !== Number(holder.dataset.sum)) throw damagedFile(holder.dataset.part ?? "");
  const packed = new Response(new Uint8Array(buffer, 0, Number(holder.dataset.size))).body;
  return new Response(packed?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
