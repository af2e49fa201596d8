import { leaf } from "../motifs.js";
import { at, box, dot, land, line, mix, n, oval, shape, times } from "../pen.js";

/** A fox and an owl among birches in autumn.
 * @param {import("../pen.js").Pen} pen */
export default function fox(pen) {
  const { random, pick } = pen;
  const AUTUMN = ["#e8482a", "#f58a1f", "#ffc22e", "#b82a34", "#f2a93a"];
  const plain = leaf(pen, 44);
  const maple = pen.stamp(
    shape(
      "M0-50l10 20 12-6-4 26 16-12 4 10 14-2-8 20 6 6-26 16 2 10-26-4-26 4 2-10-26-16 6-6-8-20 14 2 4-10 16 12-4-26 12 6z",
    ),
    line("M0 52V-34M0 26L34-2M0 26L-34-2", "#5a1a10", 2.4, 0.4),
  );
  const fallen = (/** @type {number} */ x, /** @type {number} */ y, /** @type {number} */ size) =>
    pick([plain, maple])(x, y, size * random(0.8, 1.2), random(0, 360), pick(AUTUMN));

  /** @type {(x: number, width: number, foot: number) => import("../pen.js").Markup} */
  const birch = (x, width, foot) => [
    shape(
      n`M${x} 0h${width * 0.8}L${x + width} ${foot}q${-width / 2} 16 ${-width * 1.15} 0z`,
      pen.across("#fffaf0", "#f5e9d6", "#bfa89a"),
    ),
    times(Math.floor(foot / 46), (i) =>
      shape(
        n`M${x + (i % 2 ? width * (0.8 + (i * 9) / foot) : (-i * 7 * width) / foot)} ${i * 46 + random(0, 26)}l${(i % 2 ? -1 : 1) * width * random(0.3, 0.7)} 5l${(i % 2 ? 1 : -1) * width * 0.35} 7z`,
        "#3a2a30",
      ),
    ),
  ];
  const toadstool = pen.stamp(
    shape("M-12-44h24l6 44q-18 10-36 0z", "#fff3dc"),
    shape("M-52-38C-48-98 48-98 52-38Q0-24-52-38", pen.down("#ff5238", "#c41f28")),
    [
      [-26, -54, 7],
      [2, -68, 8],
      [28, -52, 6],
      [0, -44, 5],
    ].map(([x, y, r]) => dot(x, y, r, "#fff8ec")),
  );

  const [RUST, CREAM, DARK] = [pen.down("#ff8a2b", "#e05a18"), "#fff6e6", "#38202a"];
  const TAIL = "M60 250C200 290 330 200 300 20C290-30 262-70 236-92C236 10 170 110 60 130z";
  const half = [
    shape("M30-196L122-290Q150-210 112-140z", "#e8641c"),
    shape("M62-190L114-256Q126-204 104-164z", DARK),
    shape("M-1-214C60-214 110-184 122-130L166-84C110-60 50-30-1-2z", "#f9802a"),
    shape("M166-84C120-50 50-8-1 6V-30C20-100 80-120 166-84", CREAM),
    oval(56, -122, 12, 15, DARK),
    dot(52, -128, 4.4, "#fff"),
    line("M40-152q16-12 34-4M44-44l70 4M40-34l60 18", DARK, 2.6, 0.6),
  ];
  const animal = [
    oval(50, 268, 270, 30, "#4a1a14", 0.35),
    pen.within(
      TAIL,
      shape(TAIL, RUST),
      shape("M190 50l44-14 8 34 34-30 20 34 50-30V-120H190z", CREAM),
      line("M120 220q90-10 130-90M130 180q60-14 90-70", "#b8420f", 4, 0.5),
    ),
    shape("M-74-40C-110 50-176 150-140 240Q-120 268 0 266Q120 268 140 240C176 150 110 50 74-40z", RUST),
    shape("M-76-36Q-84 30-56 70l12-10Q-34 110 0 150Q34 110 44 60l12 10Q84 30 76-36z", CREAM),
    [-1, 1].map((side) =>
      at(
        0,
        0,
        side,
        0,
        line("M76 120q20 60 0 130", "#b8420f", 4, 0.6),
        line("M42 140L36 210", "#e8641c", 42),
        line("M36 206L34 254M96 258h30", DARK, 36),
        half,
      ),
    ),
    shape("M-20-34Q0-44 20-34Q14-10 0-8Q-14-10-20-34", DARK),
  ];
  const owl = [
    shape("M-52-96L-28-74Q0-82 28-74L52-96Q74-10 50 40Q0 84-50 40Q-74-10-52-96", "#8a5a3c"),
    oval(0, 16, 36, 44, "#f3dcb4"),
    line("M-20 0q6 10 12 0M8 0q6 10 12 0M-6 18q6 10 12 0M-22 32q6 10 12 0M10 32q6 10 12 0", "#8a5a3c", 3),
    [-25, 25].map((x) => [
      dot(x, -44, 26, CREAM),
      dot(x, -44, 16, "#ffb81f"),
      dot(x, -44, 10, DARK),
      dot(x + 4, -48, 3, "#fff"),
      oval(x * 2.1, 10, 13, 40, "#5f3a28"),
    ]),
    shape("M-8-32h16L0-12z", "#f58a1f"),
    line("M-20 60v12M-10 62v12M10 62v12M20 60v12", "#f58a1f", 6),
  ];
  const hedgehog = [
    times(46, (i) =>
      at(-8, 0, i % 2 ? 1 : 0.74, i * 3.6 - 100, shape("M-12 0L0-88L12 0z", mix("#4a2c24", "#a87850", random()))),
    ),
    shape("M26-48Q60-34 96-12Q70 14 10 10Q6-26 26-48", "#f3d2a4"),
    dot(96, -13, 7, DARK),
    dot(54, -22, 4.4, DARK),
    dot(-16, -84, 19, "#d8282f"),
  ];
  return [
    box(0, 0, 1200, 900, pen.down("#5fb8c0", "#c9e8d0", "#fff0b8", "#ffd27a")),
    dot(620, 420, 460, pen.glow("#fffbe0")),
    times(2, (layer) =>
      times(13, (i) => {
        const [x, colour] = [i * 96 + random(-30, 30), layer ? "#4f9490" : "#9cc9b4"];
        return [
          line(n`M${x} 0V860`, colour, random(12, 20) + layer * 10),
          line(n`M${x} ${random(300, 560)}q40-30 56-110`, colour, 7),
        ];
      }),
    ),
    times(15, (i) => dot(i * 86, 800 + random(-30, 20), random(56, 86), mix(pick(AUTUMN), "#ffe0a0", 0.35))),
    pen.scatter(0, 730, 1200, 90, 44).map(([x, y]) => fallen(x, y, 0.3)),
    shape(land(pen.wave(840, 14)), pen.down("#8a9a3a", "#4a6a34", "#2a4030")),
    birch(250, 52, 890),
    birch(860, 46, 880),
    birch(50, 92, 990),
    birch(1060, 100, 980),
    line("M1080 480Q960 490 820 450", "#4a3430", 16),
    at(945, 395, 1.1, 0, owl),
    pen
      .scatter(-20, -20, 1240, 300, 38)
      .filter(([x, y]) => y < 110 + Math.abs(x - 600) * 0.3)
      .map(([x, y]) => fallen(x, y, 0.66)),
    pen.scatter(0, 880, 1200, 330, 46).map(([x, y]) => fallen(x, y, 0.3 + (y - 860) / 900)),
    at(540, 760, 1.22, 0, animal),
    toadstool(120, 1120, 1.6, -6),
    toadstool(235, 1160, 1, 8),
    toadstool(1130, 1030, 0.9, 6),
    at(1010, 1150, -1.15, 0, hedgehog),
    pen
      .scatter(0, 260, 1200, 440, 170)
      .filter(([x]) => x < 340 || x > 740)
      .map(([x, y]) => fallen(x, y, 0.5)),
  ];
}
