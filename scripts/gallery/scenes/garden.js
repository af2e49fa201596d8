import { cloud, flower, leaf } from "../motifs.js";
import { around, at, box, dot, line, mix, n, oval, shape, times } from "../pen.js";

/** Sunflowers, tulips and butterflies before a cottage.
 * @param {import("../pen.js").Pen} pen */
export default function garden(pen) {
  const { random, pick } = pen;
  const [foliage, daisy, puff] = [leaf(pen), flower(pen, "#f7b500", 11), cloud(pen, "#ffffff", "#d6e9f7")];
  const GREENS = ["#2f8f46", "#49a84a", "#1f7444", "#6dbd4f"];

  const seeds = times(
    110,
    (i) => n`M${Math.cos(i * 2.4) * Math.sqrt(i) * 4} ${Math.sin(i * 2.4) * Math.sqrt(i) * 4}v.1`,
  );
  const petal = pen.stamp(shape("M0-36C22-56 16-90 0-112C-16-90-22-56 0-36"), line("M0-46V-92", "#d97a00", 1.6, 0.6));
  const sunflower = pen.stamp(
    around(15, () => petal(0, 0, 1, 12, "#f59e0b")),
    around(15, () => petal(0, 0, 0.94, 0, "#ffd226")),
    dot(0, 0, 47, pen.outwards("#2f1a0c", "#4a2810", "#7c4414")),
    line(seeds.join(""), "#d99a3c", 3.4),
  );
  const tulip = pen.stamp(
    line("M0 0q6 80 0 170", "#2f8f46", 6),
    shape("M0 170Q-44 110-34 56Q-6 100 0 170Q40 120 36 76Q8 110 0 170", "#49a84a"),
    shape("M0 4C-34 0-34-40-24-62L-10-44L0-68L10-44L24-62C34-40 34 0 0 4"),
    shape("M0 4C-4-20 8-46 24-62C34-40 34 0 0 4", "#400", 0.18),
    line("M-18-40q-4 20 6 32", "#fff", 3, 0.45),
  );
  const lupin = pen.stamp(
    line("M0-100V120", "#2f8f46", 5),
    times(36, (i) => oval(((i % 3) - 1) * (4 + i * 0.42), -130 + i * 4.2, 4 + i * 0.18, 4 + i * 0.1)),
    times(11, (i) => dot((i % 2 ? 1 : -1) * (2 + i * 0.8), -122 + i * 13, 2 + i * 0.2, "#fff", 0.55)),
  );
  const wing = [
    shape("M3-2C14-60 84-78 86-40C86-10 44 4 3-2C56 0 74 34 50 54C26 68 8 34 3-2", "#26183a"),
    shape("M9-7C20-52 70-64 72-40C72-18 42-5 9-7M9 4C46 6 60 30 44 44C28 52 13 28 9 4"),
    line("M9-7L56-54M9-7L70-34M9 4L46 40M9 4L52 22", "#26183a", 2),
    line("M78-48v.1M78-33v.1M68-19v.1M58 38v.1M46 51v.1M68-59v.1", "#fff", 4.5),
  ];
  const butterfly = pen.stamp(
    wing,
    at(0, 0, -1, 0, wing),
    line("M0-16V30", "#26183a", 9),
    line("M0-18q-4-20-16-26M0-18q4-20 16-26", "#26183a", 2),
  );
  const bee = pen.stamp(
    oval(-4, -18, 9, 15, "#fff", 0.85),
    oval(8, -16, 7, 12, "#e4f4ff", 0.85),
    oval(0, 0, 22, 14, "#ffc928"),
    line("M-10-10v20M2-12v24", "#2a1c1c", 6),
    dot(19, 0, 9, "#2a1c1c"),
  );

  /** @type {(x: number, y: number, radius: number, fruit: string) => import("../pen.js").Markup} */
  const crown = (x, y, radius, fruit) => {
    /** @param {number} spread */
    const spot = (spread) => {
      const [angle, out] = [random(0, 6.3), Math.sqrt(random()) * radius * spread];
      return [x + Math.cos(angle) * out, y + Math.sin(angle) * out * 0.8];
    };
    return [
      oval(x, y, radius, radius * 0.8, "#1a6240"),
      times(Math.round(radius * 0.8), () => spot(1)).map(([x, y]) =>
        foliage(x, y, random(0.36, 0.5), random(0, 360), pick(GREENS)),
      ),
      times(Math.round(radius / 10), () => spot(0.95)).map(([x, y]) => [
        dot(x, y, 11, fruit),
        dot(x - 3, y - 4, 3, "#fff", 0.6),
      ]),
    ];
  };
  /** @type {(x: number, y: number) => string} */
  const window = (x, y) =>
    at(
      x,
      y,
      1,
      0,
      box(-52, -38, 104, 76, "#2f8fa8"),
      box(-30, -38, 60, 76, "#bfe6f5"),
      line("M-30-38h60v76h-60zM0-38v76M-30 0h60", "#fff", 5),
      times(6, (i) => dot(i * 14 - 35, 38, 10, i % 2 ? "#ef476f" : "#49a84a")),
      box(-44, 42, 88, 14, "#9a5b32"),
    );
  const ROOF = "M490 420L570 220H930L1010 420z";
  const cottage = [
    box(850, 160, 48, 90, "#b5533c"),
    box(842, 150, 64, 16, "#8f3d2e"),
    box(530, 410, 440, 270, pen.down("#e9cfa6", "#fff3d9", "#fff3d9")),
    pen.scatter(540, 440, 400, 220, 58).map(([x, y]) => box(x, y, 26, 10, "#e9c99a", 0.7)),
    pen.within(
      ROOF,
      shape(ROOF, "#a63d2f"),
      times(128, (i) =>
        oval(
          490 + (i % 16) * 34 + (Math.floor(i / 16) % 2) * 17,
          408 - Math.floor(i / 16) * 26,
          16,
          22,
          mix("#c4472f", "#f08a4b", random()),
        ),
      ),
    ),
    shape("M690 370v-60l60-52 60 52v60z", "#fff3d9"),
    line("M676 320l74-66 74 66", "#8f3d2e", 12),
    dot(750, 328, 25, "#2f8fa8"),
    line("M725 328h50M750 303v50", "#fff", 4),
    window(612, 520),
    window(888, 520),
    shape("M706 680V530a44 44 0 0 1 88 0V680z", "#2563a8"),
    line("M728 500V680M750 490V680M772 500V680", "#1b4a80", 2.5),
    dot(780, 600, 6, "#ffd226"),
    times(30, (i) =>
      daisy(
        750 + Math.cos(i * 0.108) * 60 + random(-8, 8),
        540 - Math.sin(i * 0.108) * 78 + random(-8, 8),
        0.55,
        0,
        pick(["#ff7fa8", "#ef476f"]),
      ),
    ),
  ];

  return [
    box(0, 0, 1200, 700, pen.down("#4aa8e8", "#a5dcf3", "#f4f8d8")),
    at(
      90,
      70,
      1,
      0,
      around(18, () => shape("M0 0L-70-900H70z", "#fff", 0.12)),
    ),
    dot(90, 70, 260, pen.glow("#fff3b0")),
    dot(90, 70, 64, "#fff9d6"),
    puff(440, 110, 1),
    puff(760, 60, -0.7),
    puff(330, 290, 0.6),
    line("M1110 680V300", "#6b4226", 44),
    crown(1110, 250, 190, "#e8392f"),
    box(0, 640, 1200, 560, pen.down("#8ccb55", "#2f8f46", "#17593a")),
    [60, 260, 440, 1060].map((x) => crown(x, 570, 110, x > 300 ? "#b9a0ff" : "#ffb3cd")),
    cottage,
    times(9, (i) =>
      oval(
        750 - i * i * 1.6 + (i % 2) * 14,
        700 + i * i * 3.4 + i * 30,
        46 + i * 8,
        12 + i * 2.6,
        mix("#f0dfbd", "#bfa98a", random()),
      ),
    ),
    line("M0 690H640M0 745H640M870 690H1200M870 745H1200", "#d9dfe6", 11),
    times(30, (i) => (i > 15 && i < 22 ? "" : shape(n`M${i * 41 + 2} 780V662l13-18 13 18V780z`, "#fffdf6"))),
    pen
      .scatter(0, 800, 1200, 440, 52)
      .filter(([x, y]) => Math.abs(x - 750 + (y - 700) * 0.2) > 110)
      .map(([x, y]) => foliage(x, y, random(0.6, 1), random(-60, 60), pick(GREENS))),
    [
      [930, 780],
      [1010, 750],
      [1090, 790],
      [1165, 740],
      [540, 790],
      [470, 810],
    ].map(([x, y], i) => lupin(x, y, 1.1, random(-6, 6), ["#7a4fe0", "#e05fb5", "#4f7be8"][i % 3])),
    [
      [120, 440, 1.1],
      [345, 590, 1.25],
      [110, 790, 1.2],
    ].map(([x, y, size]) => [
      line(n`M${x} ${y}q20 300-10 700`, "#2a7d3c", 14),
      [-1, 1].map((side) => foliage(x + 6, y + 230 + side * 30, 1.35, side * 62, "#3a9c46")),
      sunflower(x, y, size, random(0, 20)),
    ]),
    [...pen.scatter(240, 920, 320, 200, 82), ...pen.scatter(860, 940, 340, 200, 82)]
      .sort((a, b) => a[1] - b[1])
      .map(([x, y]) => tulip(x, y, 1.15, random(-10, 10), pick(["#ee3340", "#ff7fa8", "#ff8a1f", "#b052d8"]))),
    pen
      .scatter(0, 1080, 1200, 120, 66)
      .filter(([x]) => x < 540 || x > 760)
      .map(([x, y]) => daisy(x, y, random(1.1, 1.6), random(0, 30), pick(["#ffffff", "#ffffff", "#9cc3ff"]))),
    butterfly(700, 930, 1.25, 18, "#ff8a1f"),
    butterfly(330, 210, 0.85, -20, "#3fb6ff"),
    butterfly(590, 130, 0.5, 25, "#ffe14d"),
    bee(460, 400, -1.1, 10),
    bee(220, 290, 0.9, 15),
    bee(640, 1120, 1.2, -10),
  ];
}
