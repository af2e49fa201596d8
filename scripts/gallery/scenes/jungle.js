import { leaf } from "../motifs.js";
import { around, at, box, curve, dot, line, mix, n, oval, shape, times } from "../pen.js";

/** A toucan, a macaw and a frog by a waterfall.
 * @param {import("../pen.js").Pen} pen */
export default function jungle(pen) {
  const { random, pick } = pen;
  const GREENS = ["#0f7a4a", "#2aa04e", "#0c5f4a", "#5cbc45", "#149478"];
  const blade = leaf(pen, 32);
  const frond = pen.stamp(
    times(15, (i) =>
      [-1, 1].map((side) =>
        at(
          i * i * 0.14,
          -i * 13,
          side * (0.55 + Math.sin(i / 5 + 0.3) * 0.5),
          side * (70 - i * 3.4) + i * 1.4,
          shape("M0 0Q11-34 0-78Q-7-34 0 0"),
        ),
      ),
    ),
    line("M0 20Q0-100 30-190", "#d6f5a0", 2, 0.5),
  );
  const hibiscus = pen.stamp(
    around(5, () => [
      shape("M0 0C-58-30-40-82-8-74C16-92 62-52 0 0"),
      line("M0 0C-58-30-40-82-8-74", "#500020", 2, 0.25),
      shape("M0 0L-11-34L0-24L9-38z", "#7a0c3a", 0.7),
    ]),
    line("M0 0q14-18 40-26", "#fff0b8", 5),
    line("M40-26v.1M48-32v.1M46-19v.1M36-35v.1", "#ffd226", 8),
  );
  /** @type {(x: number, y: number, length: number, turn: number, colour: string) => string} */
  const plume = (x, y, length, turn, colour) =>
    at(
      x,
      y,
      1,
      turn,
      shape(n`M0 0C26 20 22 ${length * 0.7} 0 ${length}C-22 ${length * 0.7}-26 20 0 0`, colour),
      line(n`M0 10V${length * 0.85}`, "#10103a", 1.6, 0.3),
    );

  const BILL = "M40-176C130-214 250-186 276-96C210-122 120-116 48-112z";
  const toucan = [
    [-8, 4, 16].map((turn) => plume(-52, 70, 190, turn + 8, "#1a1830")),
    shape("M-60 70q20 70 62 44z", "#e8303a"),
    shape("M0-196C70-196 76-110 78-50C80 50 30 112-40 108C-110 90-112-20-76-110C-62-170-40-196 0-196", "#1a1830"),
    shape(
      "M10-178C70-186 80-100 76-30C30-4-14-50-18-110C-20-150-10-172 10-178",
      pen.down("#fffbe8", "#fff3b0", "#ffc928"),
    ),
    line("M76-28C46-12 14-26-2-58", "#e8303a", 8),
    times(4, (i) => plume(-68 + i * 14, -60 + i * 6, 170 - i * 14, 8, i % 2 ? "#2c2c58" : "#23234a")),
    pen.within(
      BILL,
      shape(BILL, pen.across("#ffe03a", "#ffa11f", "#ff5a1f")),
      oval(262, -122, 44, 62, "#8f1440"),
      line("M44-200v100", "#1a1830", 18),
      line("M48-138Q170-160 276-96", "#8f1440", 3.5),
      line("M84-176q60-16 110 2", "#fff", 5, 0.55),
    ),
    dot(14, -148, 20, "#3fb6ff"),
    dot(15, -148, 10, "#14122a"),
    dot(18, -152, 3.4, "#fff"),
    line("M-8 106v30M8 104v32M30 92v42M46 84v46", "#5f9fe0", 10),
  ];
  const macaw = [
    [
      [-10, 300, "#1f6fe0"],
      [6, 340, "#1f6fe0"],
      [-2, 400, "#e8282f"],
    ].map(([turn, length, colour]) => plume(26, 80, +length, +turn - 8, `${colour}`)),
    shape(
      "M-20-180C50-190 70-120 78-40C88 50 60 120 20 124C-50 100-76 10-62-80C-84-130-70-174-20-180",
      pen.across("#ff4a3a", "#d81c2c"),
    ),
    [
      ["#1f6fe0", 30, 150],
      ["#2fb85a", 0, 100],
      ["#ffd226", -30, 92],
      ["#e8282f", -74, 78],
    ].map(([colour, y, length]) => times(4, (i) => plume(4 + i * 21, +y - i * 5, +length, -8, `${colour}`))),
    oval(-44, -130, 29, 32, "#fff6ec"),
    line("M-56-116h22M-54-108h18", "#e8282f", 2),
    shape("M-66-112q-26 10-22 26 24 10 38-14z", "#26203a"),
    shape("M-64-152C-112-152-124-100-102-72Q-98-108-62-112z", "#f7e6c4"),
    dot(-40, -138, 9, "#ffe680"),
    dot(-41, -138, 5, "#14122a"),
    line("M-22 104v30M-6 112v24M12 120v18", "#6a6078", 10),
  ];
  const frog = [
    [-1, 1].map((side) =>
      at(
        0,
        0,
        side,
        0,
        oval(58, 14, 24, 40, "#3fae3a"),
        line("M26 6l10 46", "#5fd04a", 14),
        line("M36 54l-18 12M36 54l2 18M36 54l20 10M66 50l26 6", "#ff8a1f", 9),
      ),
    ),
    oval(0, 6, 46, 44, "#5fd04a"),
    oval(0, 18, 26, 30, "#f6fbc8"),
    oval(0, -32, 54, 32, "#6fdc52"),
    [-32, 32].map((x) => [
      dot(x, -58, 21, "#6fdc52"),
      dot(x, -58, 15, "#f0282f"),
      oval(x, -58, 4, 11, "#14122a"),
      dot(x + 6, -64, 3, "#fff"),
    ]),
    line("M-34-28Q0-6 34-28", "#1f6a2c", 3.4),
  ];
  /** @param {string} d */
  const bough = (d) => [line(d, "#5a3622", 36), at(0, -7, 1, 0, line(d, "#8a5a34", 13))];
  const vine = (/** @type {number} */ x) => {
    const [sway, count] = [pen.wave(x, 14, 60), Math.floor(random(5, 11))];
    return [
      line(curve(times(count + 1, (i) => [sway(i * 40), i * 40])), "#2f7a34", 5),
      times(count, (i) => blade(sway(i * 40 + 30), i * 40 + 30, 0.42, i % 2 ? 125 : -125, pick(GREENS))),
    ];
  };
  return [
    box(0, 0, 1200, 1200, pen.down("#e9f9b8", "#7fd6a8", "#1f8a78", "#0a4a48")),
    times(9, (i) => line(n`M${i * 150 + random(-30, 30)} 0q30 400 0 900`, "#3fa58a", random(18, 44), 0.45)),
    pen
      .scatter(0, 150, 1200, 800, 120)
      .map(([x, y]) => frond(x, y, random(0.7, 1.1), random(-70, 70), mix("#7fd0a0", "#1a8570", y / 950))),
    pen
      .scatter(500, 0, 290, 940, 56)
      .map(([x, y]) => oval(x, y, random(40, 60), random(30, 44), mix("#3f6a6c", "#74948a", random()))),
    shape("M600 0H690L735 950H550z", pen.down("#e6ffff", "#7fdcf0", "#c9f6ff")),
    line(times(60, () => n`M${random(596, 696)} ${random(0, 820)}v${random(40, 110)}`).join(""), "#fff", 4, 0.8),
    oval(640, 1060, 460, 150, pen.down("#7feae0", "#128aa0")),
    times(5, (i) =>
      line(
        n`M${540 - i * 44} ${970 + i * 22}q${100 + i * 44} ${40 + i * 12} ${200 + i * 88} 0`,
        "#fff",
        4,
        0.6 - i * 0.08,
      ),
    ),
    times(20, (i) => dot(530 + i * 12, 940 + random(-14, 14), random(14, 28), "#fff", 0.9)),
    times(5, (i) => shape(n`M${480 + i * 70} 0h40L${160 + i * 230} 1000h-90z`, "#fffbd0", 0.1)),
    [130, 470, 590, 720, 1090].map(vine),
    times(16, (i) => (i % 2 ? frond : blade)(i * 80, -30, i % 2 ? 0.95 : 1.7, 180 + random(-45, 45), pick(GREENS))),
    [0, 1200].map((x) =>
      times(12, (i) =>
        (i % 2 ? frond : blade)(x, 160 + i * 90, i % 2 ? 1.2 : 2, (x ? -1 : 1) * random(30, 95), pick(GREENS)),
      ),
    ),
    bough("M-20 660Q220 600 500 650"),
    bough("M1220 660Q1020 720 790 690"),
    [
      [480, 648, 60],
      [440, 640, 130],
      [800, 690, -60],
      [830, 694, -140],
    ].map(([x, y, turn]) => blade(x, y, 0.9, turn, "#5cbc45")),
    at(290, 470, 1.2, 0, toucan),
    at(950, 535, 1.2, 0, macaw),
    times(17, (i) =>
      (i % 3 ? blade : frond)(
        i * 75,
        1240,
        (i % 3 ? 1.9 : 1.2) * (0.6 + Math.abs(i - 8) / 9),
        random(-40, 40),
        pick(GREENS),
      ),
    ),
    blade(130, 1050, 3.6, 86, "#2aa04e"),
    at(340, 960, 1.15, -4, frog),
    hibiscus(120, 800, 1.15, 0, "#ff4f8a"),
    hibiscus(1090, 1060, 1.3, 30, "#ff7a2b"),
    hibiscus(860, 1130, 0.85, 10, "#ff4f8a"),
    hibiscus(1100, 210, 0.8, 50, "#ffd226"),
    hibiscus(110, 1130, 0.8, 20, "#c77dff"),
  ];
}
