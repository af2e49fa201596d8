import { flower } from "../motifs.js";
import { around, at, box, dot, faded, line, mix, n, oval, shape, tag, times } from "../pen.js";

/** Koi under water lilies and cherry blossom, seen from above.
 * @param {import("../pen.js").Pen} pen */
export default function koi(pen) {
  const { random, pick } = pen;
  const BODY = "M0-190C44-186 62-110 58-40C54 40 50 110 84 186L66 194C0 130-50 50-58-40C-62-110-44-186 0-190";
  const FINS =
    "M52-96C110-100 150-56 140-14C100-20 66-44 52-70zM-54-96C-112-100-150-56-140-14C-100-20-66-44-54-70zM50 44C84 50 104 76 100 102L52 78zM-26 62C-56 76-66 104-56 128L-6 94zM70 176C130 180 184 220 196 270C150 262 126 252 108 236C104 270 92 296 70 316C44 270 46 220 70 176";
  const RAYS = "M56-84l70 20M56-80l76 50M-58-84l-70 20M-58-80l-74 50M78 190l90 62M76 194l30 40M72 196l0 96";
  const scales = times(
    66,
    (i) => n`M${(i % 6) * 22 - 66 + (Math.floor(i / 6) % 2) * 11} ${Math.floor(i / 6) * 20 - 104}q11 16 22 0`,
  ).join("");
  const [shadow, roundness] = [
    pen.stamp(shape(BODY + FINS)),
    pen.across("#20103050", "#ffffff00", "#ffffff30", "#20103010", "#20103050"),
  ];

  /** @type {(x: number, y: number, size: number, turn: number, skin: string, patches: string[]) => import("../pen.js").Markup} */
  const fish = (x, y, size, turn, skin, patches) => [
    faded(0.3, shadow(x + 22, y + 30, size, turn, "#032a3a")),
    at(x, y, size, turn, [
      shape(FINS, mix(skin, "#ffffff", 0.4), 0.85),
      line(RAYS, patches[0], 2.4, 0.5),
      pen.within(
        BODY,
        shape(BODY, skin),
        times(9, (i) =>
          oval(
            random(-34, 34) + i * i * 0.7,
            i * 38 - 150,
            random(20, 42),
            random(18, 30),
            patches[i % patches.length],
          ),
        ),
        line(scales, "#401010", 1.6, 0.2),
        shape(BODY, roundness),
      ),
      line("M0-60Q4 20 26 84", mix(skin, "#ffffff", 0.5), 6, 0.8),
      line("M-14-186q-16-14-30-6M14-186q16-14 30-6", skin, 3),
      [-32, 32].map((x) => [dot(x, -148, 8, "#fff"), dot(x, -149, 5.5, "#14122a")]),
    ]),
  ];

  const PAD = "M0 0L22-98A100 100 0 1 1-10-99z";
  const pad = pen.stamp(
    at(10, 14, 1, 0, shape(PAD, "#032a3a", 0.3)),
    shape(PAD),
    shape(PAD, pen.outwards("#f0ffb050", "#ffffff00", "#04402a50")),
    around(11, (i) => (i ? line("M0 0V-88M0-56l12-24", "#e6ffc0", 2, 0.35) : "")),
  );
  const petal = pen.stamp(
    shape("M0 0C34-26 26-66 0-92C-26-66-34-26 0 0"),
    shape("M0 0C34-26 26-66 0-92C-26-66-34-26 0 0", pen.down("#ffffff00", "#ffffffd0")),
    line("M0 0C34-26 26-66 0-92", "#a01860", 1.4, 0.3),
  );
  const lily = pen.stamp(
    dot(8, 10, 76, "#032a3a", 0.2),
    [1, 0.78, 0.52].map((size, ring) => around(9, () => petal(0, 0, size, ring * 20))),
    dot(0, 0, 17, "#ffc22e"),
    around(12, () => line("M0-10V-23", "#f58a1f", 3)),
  );
  const blossom = flower(pen, "#d6336c", 5);
  const BOUGH =
    "M1220 40Q1040 90 900 70T660 130M1060 76Q1010 170 900 220M1200 50Q1150 200 1170 320M860 68Q800 20 720 14";
  const stone = pen.outwards("#ffffff40", "#ffffff00", "#00102060");
  const dragonfly = [
    [-100, -76, 76, 100].map((turn) =>
      at(0, 0, 1, turn, oval(0, -44, 11, 42, "#e9fbff", 0.75), line("M0 0V-80", "#5f9fc0", 1.2)),
    ),
    line("M0-14V90", "#e8384a", 7),
    line("M0-12V14M-5-22h10", "#a81c3c", 13),
  ];
  return [
    box(0, 0, 1200, 1200, pen.outwards("#23b5b8", "#12869c", "#0a4f72")),
    pen
      .scatter(0, 0, 1200, 1200, 58)
      .map(([x, y]) =>
        oval(
          x,
          y,
          random(14, 30),
          random(11, 22),
          pick(["#063f5c", "#4fd0c4", "#0a5f7a", "#8fd9b8"]),
          random(0.14, 0.34),
        ),
      ),
    line(
      pen
        .scatter(0, 0, 1200, 1200, 100)
        .map(([x, y]) => n`M${x} ${y}q26 ${random(-30, 30)} 52 0t${random(30, 60)} ${random(-20, 20)}`)
        .join(""),
      "#d6fff6",
      3,
      0.25,
    ),
    fish(780, 330, -0.5, -80, "#26243a", ["#ff7a1f", "#26243a"]),
    fish(240, 830, 0.66, -20, "#ffb81f", ["#ffd95c"]),
    fish(420, 450, 1.25, 42, "#fffaf0", ["#ee3a24", "#fffaf0", "#ee3a24"]),
    fish(810, 740, 1.2, 214, "#ff7a1f", ["#fffaf0", "#ff7a1f", "#26243a", "#ff5a14"]),
    fish(520, 1040, -0.6, 100, "#fffaf0", ["#26243a", "#ee3a24", "#fffaf0"]),
    fish(470, 120, 0.42, -100, "#ff5a2b", ["#ffb81f"]),
    [
      [610, 250],
      [690, 930],
      [150, 560],
      [1060, 610],
    ].map(([cx, cy]) =>
      times(4, (i) =>
        tag("circle", {
          cx,
          cy,
          r: 22 + i * 26,
          fill: "none",
          stroke: "#fff",
          "stroke-width": 3,
          opacity: 0.55 - i * 0.12,
        }),
      ),
    ),
    [
      [110, 120, 1.35],
      [290, 60, 0.7],
      [70, 340, 0.8],
      [270, 240, 0.55],
      [1070, 1020, 1.4],
      [1130, 790, 0.8],
      [860, 1140, 0.85],
      [700, 420, 0.5],
      [480, 800, 0.55],
    ].map(([x, y, size]) => pad(x, y, size, random(0, 360), pick(["#4cae45", "#2f9450", "#7cc244"]))),
    lily(150, 160, 1.2, 0, "#ff5fa2"),
    lily(1040, 990, 1.3, 10, "#ff7fb8"),
    lily(485, 795, 0.5, 0, "#ffd95c"),
    lily(1135, 790, 0.55, 0, "#c9a0ff"),
    [
      [30, 1010, 70],
      [130, 1100, 84],
      [20, 1170, 76],
      [270, 1180, 64],
      [150, 1210, 56],
      [372, 1210, 42],
    ].map(([x, y, r]) => [
      oval(x, y, r, r * 0.82, mix("#7a7f90", "#c4bcb0", random())),
      oval(x, y, r, r * 0.82, stone),
      times(6, () => dot(x + random(-0.5, 0.1) * r, y + random(-0.5, 0) * r, random(5, 13), "#6fa83c", 0.85)),
    ]),
    line(BOUGH, "#4a2c2a", 13),
    [
      [1150, 60],
      [1050, 80],
      [950, 70],
      [850, 70],
      [750, 90],
      [670, 125],
      [1000, 160],
      [910, 215],
      [1170, 180],
      [1168, 300],
      [740, 16],
    ].map(([x, y]) =>
      times(6, () =>
        blossom(
          x + random(-42, 42),
          y + random(-34, 34),
          random(0.9, 1.35),
          random(0, 70),
          pick(["#ffd6e6", "#ffb3d0", "#fff0f5"]),
        ),
      ),
    ),
    pen.scatter(0, 200, 1200, 1000, 150).map(([x, y]) => petal(x, y, 0.22, random(0, 360), "#ffb3d0")),
    at(130, 600, 1, 35, dragonfly),
  ];
}
