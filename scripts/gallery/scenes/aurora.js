import { fir, mountains, stars } from "../motifs.js";
import { at, box, dot, land, line, n, oval, shape, times } from "../pen.js";

/** Northern lights over a snowy village.
 * @param {import("../pen.js").Pen} pen */
export default function aurora(pen) {
  const { random, pick } = pen;
  const [tree, warmth] = [fir(pen, "#e9f6ff"), pen.glow("#ffc45c")];

  /** @type {(y: number, tilt: number, low: string, high: string) => import("../pen.js").Markup} */
  const curtain = (y, tilt, low, high) => {
    const [hem, height, light] = [
      pen.wave(y, 52, 120),
      pen.wave(230, 50, 60),
      pen.down(`${high}00`, `${high}58`, `${low}a0`, `${low}f0`, `${low}00`),
    ];
    return times(134, (i) => {
      const [x, tall] = [i * 9 - 6, height(i * 9) * random(0.85, 1.15)];
      return box(x, hem(x) + x * tilt - tall * 0.78, 15, tall, light, random(0.35, 0.7));
    });
  };

  const cabin = pen.stamp(
    oval(0, 14, 150, 34, warmth, 0.75),
    line("M42-150q-20-24 0-44t4-50", "#dfe9ff", 13, 0.35),
    box(30, -142, 24, 50, "#5a4658"),
    shape("M-76 0V-72L0-132L76-72V0z"),
    line("M-74-14H74M-74-30H74M-74-46H74M-74-62H74M-60-78H60M-42-94H42", "#000", 2, 0.22),
    line("M-90-66L0-138L90-66M28-144h28", "#f4fbff", 19),
    box(-58, -56, 40, 34, "#ffd66b"),
    dot(0, -90, 12, "#ffd66b"),
    line("M-58-56h40v34h-40zM-38-56v34M-58-39h40", "#fff6e0", 3.4),
    box(14, -56, 34, 56, "#3a2438"),
    times(9, (i) => dot(i * 19 - 76, -122 + Math.abs(i - 4) * 15.4, 3.6, ["#ffe680", "#ff7a8a", "#7fe6ff"][i % 3])),
    oval(0, 3, 92, 9, "#f4fbff"),
  );
  const reindeer = pen.stamp(
    line("M-52 10l-12 44 4 46M-34 20l6 36-6 44M34 20l2 80M50 12l20 36-8 34", "#5c3a2c", 11),
    line("M72-112q-14-30-44-44m22 16l-2-30m14 44l-30 2M86-114q6-34 34-52m-22 22l-6-30m-2 46l30-6", "#f0dcb8", 6),
    shape(
      "M-72-14Q-60-40 0-34Q44-34 58-92Q80-128 104-98L130-78Q126-62 92-66Q88 30 30 34H-40Q-76 24-72-14M62-100l-26-10 20 26",
      "#9a6240",
    ),
    shape("M88-60Q92-6 58 22Q54-24 88-60M-70-18l-16-12 4 24z", "#fff3e0"),
    shape("M-34-36H20V8H-34z", "#d63a45"),
    line("M-30 0H16", "#ffd66b", 5),
    dot(95, -93, 4, "#20141c"),
    dot(128, -76, 7, "#3a2024"),
  );
  const snowman = pen.stamp(
    line("M-30-74l-46-26m14 8l-4-16M30-74l44-30", "#5c3a2c", 5),
    [
      [-20, 50],
      [-80, 36],
      [-130, 27],
    ].map(([y, r]) => dot(0, y, r, pen.across("#ffffff", "#f0f7ff", "#a9c0ec"))),
    line("M-24-108q24 12 48 0M16-102l8 34", "#d63a45", 12),
    line("M-9-136v.1M9-136v.1M0-80v.1M0-60v.1M0-30v.1", "#20141c", 7),
    shape("M0-130l28 6-28 4z", "#ff8a2b"),
    shape("M-32-148v-7h12v-32h40v32h12v7z", "#2a2450"),
  );
  const drifts = [
    ["#a9c8f0", "#5f7fcc"],
    ["#cfe6fb", "#7f9ade"],
    ["#f0f9ff", "#93a9e6"],
  ].map(([top, bottom], i) => shape(land(pen.wave(770 + i * 150, 20, 170)), pen.down(top, bottom)));
  return [
    box(0, 0, 1200, 800, pen.down("#0a1040", "#14306e", "#1f6a8c")),
    stars(pen, 620),
    curtain(130, 0.08, "#b07cff", "#ff5fb8"),
    curtain(430, -0.18, "#4dffb0", "#7a5cff"),
    curtain(400, 0.06, "#4de8ff", "#4dffb0"),
    at(
      1050,
      110,
      1,
      -20,
      dot(0, 0, 130, pen.glow("#fff6d6"), 0.6),
      shape("M10-52a52 52 0 1 0 0 104a64 64 0 0 1 0-104", "#fff6d6"),
    ),
    mountains(
      pen,
      820,
      [
        [640, 480],
        [90, 500],
        [1130, 520],
        [350, 440],
        [890, 560],
      ],
      "#4a5fae",
      "#2b4a8c",
      "#e3f3ff",
    ),
    times(44, (i) => tree(i * 28 + random(-8, 8), 790, random(0.55, 0.95), 0, "#1c4a6b")),
    drifts[0],
    [
      [250, 820, 0.55],
      [440, 805, 0.45],
      [760, 815, 0.55],
      [950, 830, 0.5],
    ].map(([x, y, size]) => cabin(x, y, size, 0, pick(["#c9453c", "#e0a03a", "#3f86b8"]))),
    at(
      600,
      810,
      1,
      0,
      dot(0, -40, 110, warmth, 0.6),
      shape("M-46 0v-64l24-22v-56h44v56l24 22V0z", "#fff3dc"),
      shape("M-28-140L0-222L28-140z", "#c9453c"),
      line("M0-122v8M0-30v20M-30-44v10M30-44v10", "#f0a030", 13),
    ),
    drifts[1],
    oval(640, 985, 210, 44, pen.across("#6fd9e0", "#b8fff0", "#7f9cf0")),
    line("M500 985q70-30 120 0t130-6M560 1004q80 12 170-8", "#fff", 2.5, 0.8),
    cabin(300, 990, 1.25, 0, "#c9382f"),
    cabin(930, 965, 0.95, 0, "#2f8f86"),
    [
      [60, 960, 2.1],
      [1090, 950, 1.7],
      [480, 930, 1.1],
      [790, 915, 0.9],
    ].map(([x, y, size]) => tree(x, y, size, 0, "#17605c")),
    drifts[2],
    pen
      .scatter(0, 1090, 1200, 110, 60)
      .map(([x, y]) => line(n`M${x} ${y}q20-8 ${random(30, 60)} 0`, pick(["#ffffff", "#8098dc"]), 4, 0.7)),
    tree(1160, 1190, 3.4, 0, "#124f50"),
    tree(30, 1230, 2.5, 0, "#124f50"),
    reindeer(700, 1065, 1.1),
    snowman(260, 1150, 0.95),
    times(7, (i) => oval(420 + i * 30, 1170 + (i % 2) * 14 - i * 2, 8, 4, "#6f86cc")),
    pen.scatter(0, 500, 1200, 700, 58).map(([x, y]) => dot(x, y, random(1.5, 4.5), "#fff", 0.85)),
  ];
}
