// A small SVG pen for the gallery's scenes. Pictures are 1200 units square.

/** @typedef {[number, number]} Point */
/** @typedef {Record<string, string | number | undefined>} Attributes */
/** @typedef {string | { [index: number]: Markup }} Markup Text, or lists of it to any depth. */

export const TAU = Math.PI * 2;
const SIDE = 1200;
const PIXELS = 1440;

/** @param {unknown} value */
const short = (value) => (typeof value === "number" ? +value.toFixed(Math.abs(value) < 4 ? 2 : 0) : value);

/** A template tag that rounds the numbers in it.
 * @type {(parts: TemplateStringsArray, ...values: unknown[]) => string} */
export const n = (parts, ...values) => parts.reduce((text, part, at) => text + short(values[at - 1]) + part);

/** @type {(markup: Markup) => string} */
const join = (markup) => (typeof markup === "string" ? markup : Object.values(markup).map(join).join(""));

/** @type {(name: string, attributes: Attributes, ...children: Markup[]) => string} */
export function tag(name, attributes, ...children) {
  const pairs = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const opening = name + pairs.map(([key, value]) => ` ${key}="${short(value)}"`).join("");
  return children.length ? `<${opening}>${join(children)}</${name}>` : `<${opening}/>`;
}

/** @type {(d: string, fill?: string, opacity?: number) => string} */
export const shape = (d, fill, opacity) => tag("path", { d, fill, opacity });

/** @type {(d: string, stroke: string, width: number, opacity?: number) => string} */
export const line = (d, stroke, width, opacity) =>
  tag("path", { d, fill: "none", stroke, "stroke-width": width, opacity });

/** @type {(cx: number, cy: number, r: number, fill?: string, opacity?: number) => string} */
export const dot = (cx, cy, r, fill, opacity) => tag("circle", { cx, cy, r, fill, opacity });

/** @type {(cx: number, cy: number, rx: number, ry: number, fill?: string, opacity?: number) => string} */
export const oval = (cx, cy, rx, ry, fill, opacity) => tag("ellipse", { cx, cy, rx, ry, fill, opacity });

/** @type {(x: number, y: number, width: number, height: number, fill?: string, opacity?: number) => string} */
export const box = (x, y, width, height, fill, opacity) => tag("rect", { x, y, width, height, fill, opacity });

/** Moves, scales (a negative scale mirrors) and turns.
 * @type {(x: number, y: number, scale: number, degrees: number, ...children: Markup[]) => string} */
export function at(x, y, scale, degrees, ...children) {
  const turn = degrees ? n` rotate(${degrees})` : "";
  const size = scale === 1 ? "" : n` scale(${scale} ${Math.abs(scale)})`;
  return tag("g", { transform: n`translate(${x} ${y})` + turn + size }, children);
}

/** @type {(opacity: number, ...children: Markup[]) => string} */
export const faded = (opacity, ...children) => tag("g", { opacity }, children);

/** @type {<T>(count: number, make: (index: number) => T) => T[]} */
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** `count` copies turned about the origin.
 * @type {(count: number, make: (index: number) => Markup) => Markup} */
export const around = (count, make) =>
  times(count, (i) => tag("g", { transform: `rotate(${+((360 * i) / count).toFixed(1)})` }, make(i)));

/** @type {(points: Point[]) => string} */
export const polygon = (points) => `M${points.map(([x, y]) => n`${x} ${y}`).join(" ")}Z`;

/** A smooth path from the first point to the last, drawn towards the others.
 * @type {(points: Point[]) => string} */
export function curve(points) {
  const bends = points.slice(1, -1).map(([x, y], i) => {
    const [nx, ny] = points[i + 2];
    return i === points.length - 3 ? n`Q${x} ${y} ${nx} ${ny}` : n`Q${x} ${y} ${(x + nx) / 2} ${(y + ny) / 2}`;
  });
  return n`M${points[0][0]} ${points[0][1]}` + bends.join("");
}

/** Everything below a line across the picture.
 * @type {(height: (x: number) => number, step?: number) => string} */
export const land = (height, step = 50) =>
  `${curve(times(SIDE / step + 3, (i) => [(i - 1) * step, height((i - 1) * step)]))}V1250H-50Z`;

/** @type {(from: string, to: string, share: number) => string} */
export function mix(from, to, share) {
  /** @type {(colour: string, at: number) => number} */
  const channel = (colour, at) => parseInt(colour.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** One picture's seeded chance and shared definitions. */
export class Pen {
  /** @type {string[]} */
  #definitions = [];
  #state;

  /** @param {number} seed */
  constructor(seed) {
    this.#state = seed;
  }

  /** @type {(low?: number, high?: number) => number} */
  random = (low = 0, high = 1) => {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return low + ((high - low) * (Math.imul(this.#state ^ (this.#state >>> 15), 0x2c1b3c6d) >>> 0)) / 2 ** 32;
  };

  /** @type {<T>(options: T[]) => T} */
  pick = (options) => options[Math.floor(this.random(0, options.length))];

  /** Points that cover an area evenly, but not in rows: one at random in each cell.
   * @type {(x: number, y: number, width: number, height: number, cell: number) => Point[]} */
  scatter = (x, y, width, height, cell) => {
    const [cols, rows] = [Math.ceil(width / cell), Math.ceil(height / cell)];
    return times(cols * rows, (i) => [
      x + (((i % cols) + this.random()) * width) / cols,
      y + ((Math.floor(i / cols) + this.random()) * height) / rows,
    ]);
  };

  /** A rolling line about the height `y`.
   * @type {(y: number, swing: number, length?: number) => (x: number) => number} */
  wave = (y, swing, length = 160) => {
    const [first, second] = [this.random(0, TAU), this.random(0, TAU)];
    return (x) => y + swing * (Math.sin(x / length + first) + 0.35 * Math.sin((x * 2.3) / length + second));
  };

  /** @type {(name: string, attributes: Attributes, children: Markup) => string} */
  #define = (name, attributes, children) => {
    const id = `d${this.#definitions.length}`;
    this.#definitions.push(tag(name, { id, ...attributes }, children));
    return `#${id}`;
  };

  /** Evenly spaced; a colour may end in two digits of opacity.
   * @type {(colours: string[]) => Markup} */
  #stops = (colours) =>
    colours.map((colour, i) =>
      tag("stop", {
        offset: i / (colours.length - 1),
        "stop-color": colour.slice(0, 7),
        "stop-opacity": colour.length > 7 ? parseInt(colour.slice(7), 16) / 255 : undefined,
      }),
    );

  /** @type {(...colours: string[]) => string} */
  down = (...colours) => `url(${this.#define("linearGradient", { x2: 0, y2: 1 }, this.#stops(colours))})`;

  /** @type {(...colours: string[]) => string} */
  across = (...colours) => `url(${this.#define("linearGradient", {}, this.#stops(colours))})`;

  /** @type {(...colours: string[]) => string} */
  outwards = (...colours) => `url(${this.#define("radialGradient", {}, this.#stops(colours))})`;

  /** @type {(colour: string) => string} */
  glow = (colour) => this.outwards(`${colour}e0`, `${colour}60`, `${colour}1c`, `${colour}00`);

  /** @type {(outline: string, ...children: Markup[]) => string} */
  within = (outline, ...children) =>
    tag("g", { "clip-path": `url(${this.#define("clipPath", {}, shape(outline))})` }, children);

  /** Defines a drawing once. Its parts without a fill take the colour of each stamp.
   * @type {(...children: Markup[]) => (x: number, y: number, scale?: number, degrees?: number, fill?: string) => string} */
  stamp = (...children) => {
    const href = this.#define("g", {}, children);
    return (x, y, scale = 1, degrees = 0, fill = undefined) => at(x, y, scale, degrees, tag("use", { href, fill }));
  };

  /** @param {Markup} scene */
  finish(scene) {
    const size = { width: PIXELS, height: PIXELS, viewBox: `0 0 ${SIDE} ${SIDE}` };
    const strokes = { "stroke-linecap": "round", "stroke-linejoin": "round" };
    return `${tag("svg", { xmlns: "http://www.w3.org/2000/svg", ...size, ...strokes }, tag("defs", {}, this.#definitions), scene)}\n`;
  }
}
