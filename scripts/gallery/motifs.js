// Things that more than one scene has in it.

import { around, box, dot, line, mix, n, oval, shape, times } from "./pen.js";

/** @typedef {import("./pen.js").Pen} Pen */

/** @type {(pen: Pen, top: string, bottom: string) => ReturnType<Pen["stamp"]>} */
export const cloud = (pen, top, bottom) =>
  pen.stamp(
    shape(
      "M-130 20a24 24 0 0 1 18-38a36 36 0 0 1 52-24a52 52 0 0 1 98-6a38 38 0 0 1 58 28a22 22 0 0 1 30 40z",
      pen.down(top, bottom),
    ),
    shape("M-96 20a26 26 0 0 1 44-20a34 34 0 0 1 62-4a28 28 0 0 1 50 8a16 16 0 0 1 30 16z", bottom, 0.7),
    line("M-170 30h120M-20 32h190", bottom, 7, 0.7),
  );

/** @type {(pen: Pen, colour: string) => ReturnType<Pen["stamp"]>} */
export const bird = (pen, colour) => pen.stamp(shape("M-22-6q13-8 22 4q9-14 24-8q-15 1-24 16q-8-13-22-12z", colour));

/** @type {(pen: Pen, heart: string, petals?: number) => ReturnType<Pen["stamp"]>} */
export const flower = (pen, heart, petals = 6) =>
  pen.stamp(
    around(petals, () => oval(0, -11, 38 / petals, 10)),
    dot(0, 0, 9, "#000", 0.12),
    dot(0, 0, 5.5, heart),
  );

/** @type {(pen: Pen) => ReturnType<Pen["stamp"]>} */
export const sparkle = (pen) => pen.stamp(shape("M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10"));

/** Stars of all sizes over the sky down to `bottom`.
 * @type {(pen: Pen, bottom: number, cell?: number) => string[]} */
export function stars(pen, bottom, cell = 46) {
  const bright = sparkle(pen);
  return pen.scatter(0, 0, 1200, bottom, cell).map(([x, y]) => {
    const colour = pen.pick(["#ffffff", "#ffe9b0", "#bfe0ff"]);
    return pen.random() < 0.14
      ? bright(x, y, pen.random(0.6, 1.3), 0, colour)
      : dot(x, y, pen.random(1, 2.6), colour, pen.random(0.4, 1));
  });
}

/** Dashes of light on water, longer towards the viewer.
 * @type {(pen: Pen, top: number, bottom: number, colours: string[], opacity: number) => string[]} */
export const ripples = (pen, top, bottom, colours, opacity) =>
  colours.map((colour) => {
    const dashes = pen.scatter(-40, top, 1240, bottom - top, 52);
    return line(
      dashes.map(([x, y]) => n`M${x} ${y}h${pen.random(8, 24 + (50 * (y - top)) / (bottom - top))}`).join(""),
      colour,
      3.4,
      opacity,
    );
  });

/** A fir about 100 high, standing on the origin.
 * @type {(pen: Pen, snow?: string) => ReturnType<Pen["stamp"]>} */
export const fir = (pen, snow) =>
  pen.stamp(
    box(-3, -14, 6, 16, "#3a2a2a"),
    times(4, (i) => {
      const [y, w] = [-10 - i * 20, 30 - i * 6];
      return [
        shape(n`M${-w} ${y}q${w * 0.7}-14 ${w}-36q${w * 0.3} 22 ${w} 36q${-w} 8 ${-2 * w} 0`),
        shape(n`M0 ${y - 36}q${w * 0.3} 22 ${w} 36q${-w / 2} 4 ${-w} 4`, "#000", 0.2),
        snow
          ? shape(
              n`M${-w * 0.85} ${y - 4}q${w * 0.6}-14 ${w * 0.85}-32q${w * 0.2} 14 ${w * 0.55} 24q${-w * 0.3} 2 ${-w * 0.5}-3q${-w * 0.3} 10 ${-w * 0.9} 11`,
              snow,
            )
          : "",
      ];
    }),
  );

/** A leaf 100 long, pointing up from the origin.
 * @type {(pen: Pen, width?: number) => ReturnType<Pen["stamp"]>} */
export const leaf = (pen, width = 36) =>
  pen.stamp(
    shape(n`M0 0C${width}-20 ${width}-66 0-100C${-width}-66 ${-width}-20 0 0`),
    shape(n`M0 0C${width}-20 ${width}-66 0-100`, "#000", 0.14),
    line(
      `M0 6V-88${times(4, (i) => n`M${-width * 0.5} ${-32 - i * 14}L0 ${-16 - i * 16}L${width * 0.5} ${-32 - i * 14}`).join("")}`,
      "#fff",
      1.3,
      0.3,
    ),
  );

/** Jagged peaks with shaded eastern faces, and snow if it is given.
 * @type {(pen: Pen, base: number, peaks: [number, number][], rock: string, haze: string, snow?: string) => string[][]} */
export const mountains = (pen, base, peaks, rock, haze, snow) =>
  peaks.map(([x, top]) => {
    const height = base - top;
    /** @type {(lean: number) => string} */
    const slope = (lean) =>
      times(
        7,
        (i) =>
          n`L${x + (lean * height * (i + 1)) / 7 + pen.random(-0.06, 0.06) * height} ${top + (height * (i + 1)) / 7}`,
      ).join("");
    const outline = n`M${x} ${top}${slope(-1.15)}H${x}ZM${x} ${top}${slope(1.15)}H${x - 1}Z`;
    const cap = times(
      13,
      (i) => n`L${x + (i - 6) * height * 0.1} ${top + height * (i % 2 ? 0.26 : 0.4) * pen.random(0.8, 1.2)}`,
    ).join("");
    const shade = shape(n`M${x} ${top}${slope(0.15)}H${x + 2 * height}V${top}Z`, mix(rock, "#1b1650", 0.6), 0.38);
    return [
      shape(outline, pen.down(rock, haze)),
      pen.within(outline, snow ? shape(n`M${x - height} ${top}${cap}V${top}Z`, snow) : "", shade),
    ];
  });
