import { bird, cloud, flower, mountains } from "../motifs.js";
import { around, at, box, dot, land, line, mix, n, oval, shape, times } from "../pen.js";

const ENVELOPE = "M-20 128C-44 92-100 56-100-10C-100-70-56-108 0-108S100-70 100-10C100 56 44 92 20 128Z";

/** Hot-air balloons over patchwork hills at sunrise.
 * @param {import("../pen.js").Pen} pen */
export default function balloons(pen) {
  const { random, pick } = pen;
  const roundness = pen.across("#ffffff50", "#ffffff10", "#2a104000", "#2a104020", "#2a104070");

  /** @type {(colours: string[], trim?: string) => import("../pen.js").Markup} */
  const balloon = (colours, trim) => [
    line("M-19 128l7 26M19 128l-7 26M-6 128l2 26M6 128l-2 26", "#4a2f25", 1.4),
    oval(0, 136, 5, 10, "#ffc23c"),
    dot(-6, 149, 4, "#f3b98d"),
    dot(6, 148, 4, "#8a5638"),
    shape("M-15 153h30l-3 22h-24z", "#a8672f"),
    line("M-15 154h30M-13 162h26M-12 169h24", "#6d3f1d", 2),
    times(6, (i) => {
      const w = Math.cos((i * Math.PI) / 11.5);
      return shape(
        n`M${-20 * w} 128C${-44 * w} 92 ${-100 * w} 56 ${-100 * w}-10C${-100 * w}-70 ${-56 * w}-108 0-108S${100 * w}-70 ${100 * w}-10C${100 * w} 56 ${44 * w} 92 ${20 * w} 128Z`,
        colours[i % colours.length],
      );
    }),
    trim
      ? pen.within(
          ENVELOPE,
          shape("M-110-12Q0 16 110-12V22Q0 52-110 22Z", trim),
          times(9, (i) =>
            at(
              Math.sin((i - 4) / 2.9) * 98,
              4 + Math.cos((i - 4) / 2.9) * 15,
              1,
              0,
              shape("M0-12l8 12-8 12-8-12z", colours[i % colours.length]),
            ),
          ),
          line("M-80 66Q0 92 80 66", trim, 5),
        )
      : "",
    shape(ENVELOPE, roundness),
    shape("M-25 120h50l-6 11h-38z", "#4b2a47"),
  ];

  const tree = pen.stamp(
    oval(8, 1, 20, 4, "#12351f", 0.25),
    box(-2, -14, 4, 15, "#553a26"),
    dot(-9, -20, 11),
    dot(9, -21, 12),
    dot(0, -32, 14),
    dot(-5, -35, 8, "#fff7a8", 0.25),
  );
  const poplar = pen.stamp(
    shape("M0 2C-14-6-10-40 0-64C10-40 14-6 0 2"),
    shape("M0 2V-64C10-40 14-6 0 2", "#000", 0.2),
  );
  const house = pen.stamp(
    box(-24, -24, 30, 24, "#fff4df"),
    shape("M6 0v-24l12-16 12 16V0z", "#e7cdb0"),
    shape("M-28-23l12-18h34L5-23z"),
    line("M-16-15v5M-4-15v5M18-12v10", "#51405a", 4),
  );

  const hills = times(5, (layer) => {
    const crest = pen.wave(735 + layer * layer * 9 + layer * 52, 20 + layer * 6, 130 + layer * 22);
    const [outline, haze, size] = [land(crest), 0.42 - layer * 0.1, 0.45 + layer * 0.26];
    /** @param {string} colour */
    const distant = (colour) => mix(colour, "#f5cdb4", haze);
    const width = 130 + layer * 45;
    const fields = times(Math.ceil(1500 / width), (i) => {
      const [x, y] = [i * width - 150, crest(0) - 110];
      const colour = distant(
        ["#79b544", "#eec445", "#3f9455", "#b2cf52", "#8f6fc4", "#5aa84c", "#e89a3c"][(i * 3 + layer * 2) % 7],
      );
      /** @param {number} from */
      const furrow = (from) => n`M${from} ${y}q${(from - 500) * 0.05} 140 ${(from - 500) * 0.4} 330`;
      const furrows = times(9, (k) => furrow(x + (k * width) / 9)).join("");
      return [
        shape(`${furrow(x)}H1600V${Math.round(y)}Z`, colour),
        line(furrows, mix(colour, "#1d4a2c", 0.35), 2 + layer * 1.4, 0.55),
      ];
    });
    const things = times(17 - layer * 2, (i) => {
      const x = ((i + random()) * 1200) / (17 - layer * 2);
      if (i % 5 === (layer * 2) % 5) return house(x, crest(x) + 14, size, 0, distant(pick(["#d3452f", "#b23a48"])));
      return pick([tree, tree, poplar])(
        x,
        crest(x) + 8,
        size * random(0.8, 1.2),
        0,
        distant(pick(["#1f6b45", "#2f8248", "#175a48"])),
      );
    });
    return [pen.within(outline, fields, shape(outline, pen.down("#fff2b040", "#0c3a3050", "#0c3a3050"))), things];
  });

  const [white, pink] = [cloud(pen, "#ffffff", "#cfe0f5"), cloud(pen, "#fff3dc", "#f8b4a6")];
  const [swift, bloom] = [bird(pen, "#33305c"), flower(pen, "#47281c")];
  return [
    box(0, 0, 1200, 780, pen.down("#2c6fc2", "#5aa9e2", "#a9d6e6", "#ffd9ae", "#ffa877")),
    at(
      850,
      640,
      1,
      0,
      around(22, () => shape("M0 0L-70-1200H70z", "#fff6d8", 0.11)),
    ),
    dot(850, 630, 330, pen.glow("#fff0b0")),
    dot(850, 630, 62, "#fffbe2"),
    [
      [90, 80, 1],
      [640, 60, -0.8],
      [1110, 190, 1.1],
      [330, 30, 0.5],
      [720, 330, 0.7],
      [60, 310, -0.7],
      [930, 40, 0.5],
    ].map(([x, y, s]) => white(x, y, s)),
    [
      [130, 540, 1.2],
      [620, 520, -0.9],
      [1100, 490, -1],
      [930, 580, 0.6],
      [400, 610, 0.6],
    ].map(([x, y, s]) => pink(x, y, s)),
    mountains(
      pen,
      800,
      [
        [60, 610],
        [480, 625],
        [270, 575],
        [1150, 600],
        [1000, 665],
        [670, 680],
      ],
      "#8878c0",
      "#f0b9b4",
      "#fff0ec",
    ),
    hills,
    at(700, 610, 0.3, 0, balloon(["#e8483f", "#fff1d6"])),
    at(1120, 690, 0.42, 0, balloon(["#7a4cc2", "#ffcf3f"])),
    at(85, 420, 0.52, -3, balloon(["#2e9e5b", "#f5f0c8", "#ffcf3f"])),
    at(680, 170, 0.62, 3, balloon(["#f06aa0", "#fff1e8"], "#7a2f7d")),
    at(590, 770, 0.66, 2, balloon(["#ffcf3f", "#f07f24"], "#a3273b")),
    at(965, 265, 1.35, 4, balloon(["#0f8f96", "#fff6e0", "#17508f", "#fff6e0"], "#ffc234")),
    at(355, 320, 2.05, -3, balloon(["#6a3fb5", "#1f7fd1", "#2fae66", "#ffd23a", "#f58a22", "#e33b3b"], "#fff6e2")),
    [
      [560, 240],
      [600, 275],
      [545, 300],
      [760, 450],
      [800, 430],
      [1130, 350],
      [1160, 60],
      [1080, 90],
      [70, 190],
      [120, 215],
    ].map(([x, y]) => swift(x, y, random(0.6, 1), random(-15, 15))),
    shape(land(pen.wave(1165, 14)), "#1c5a38"),
    line(times(150, (i) => n`M${i * 8} 1205q0-40 ${random(-16, 16)} ${random(-95, -45)}`).join(""), "#2f7f41", 4),
    pen
      .scatter(0, 1115, 1200, 85, 42)
      .map(([x, y]) =>
        bloom(x, y, random(0.5, 1.05), random(0, 60), pick(["#ef3b33", "#ef3b33", "#ffffff", "#ffd23a", "#79a4ff"])),
      ),
  ];
}
