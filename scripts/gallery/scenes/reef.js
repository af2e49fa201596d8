import { around, at, box, curve, dot, land, line, mix, n, oval, shape, times } from "../pen.js";

/** @typedef {import("../pen.js").Markup} Markup */

/** A turtle and bright fish over a coral reef.
 * @param {import("../pen.js").Pen} pen */
export default function reef(pen) {
  const { random, pick } = pen;
  const CORALS = ["#ff6f7d", "#ff9f43", "#c86bdc", "#ffd24d", "#f45aa5", "#5fe0c0"];
  const volume = pen.down("#ffffff50", "#ffffff00", "#1a0f4a58");

  /** @type {(x: number, y: number, size: number, colour: string) => Markup} */
  function branching(x, y, size, colour) {
    const levels = times(5, () => "");
    /** @type {(x: number, y: number, angle: number, level: number) => void} */
    const grow = (x, y, angle, level) => {
      const length = size * 0.8 ** level * random(0.75, 1.15);
      const [dx, dy] = [Math.sin(angle) * length, -Math.cos(angle) * length];
      levels[level] += n`M${x} ${y}q${dx * 0.7} ${dy * 0.3} ${dx} ${dy}`;
      if (level < 4)
        for (const side of [-1, 1]) grow(x + dx, y + dy, angle * 0.75 + side * random(0.3, 0.62), level + 1);
    };
    grow(x, y, 0, 0);
    return levels.map((d, level) => line(d, mix(colour, "#ffffff", level * 0.07), size * 0.32 * 0.78 ** level));
  }

  /** @type {(x: number, height: number, colour: string) => Markup} */
  const kelp = (x, height, colour) => {
    const sway = pen.wave(x, 16, 55);
    /** @type {(side: number) => [number, number][]} */
    const edge = (side) =>
      times(15, (i) => [sway(i * 34) + side * 17 * Math.sin(((14 - i) / 15) * 2.4), 1100 - (height * i) / 14]);
    return [shape(curve([...edge(-1), ...edge(1).reverse()]), colour), line(curve(edge(0)), "#fff", 2, 0.2)];
  };

  const tubes = pen.stamp(
    [
      [-34, 70, -16],
      [30, 84, 14],
      [0, 116, -2],
      [-10, 52, -6],
    ].map(([x, h, turn]) => {
      const tube = n`M-10 0Q-20 ${-h / 2}-17 ${-h}H17Q20 ${-h / 2} 10 0z`;
      return at(
        x / 2,
        0,
        1,
        turn,
        shape(tube),
        shape(tube, volume),
        oval(0, -h, 17, 8),
        oval(0, -h, 11, 4.5, "#2a0f45", 0.7),
      );
    }),
  );
  const DOME = "M-60 0C-66-74 66-74 60 0Q0 14-60 0";
  const brain = pen.stamp(
    shape(DOME),
    shape(DOME, volume),
    line(
      "M-48-8q4-18 14-8t12-10 14 0 14 2 14 6 16 2 10 10M-36-32q10 2 14-6t14-2 14 0 14 4 14 8M-28 0q8-12 16-4t16-4 16 4 14 2",
      "#fff",
      3.4,
      0.45,
    ),
  );
  const anemone = pen.stamp(
    times(19, (i) =>
      at(0, 0, i % 2 ? 0.75 : 1, (i - 9) * 10, shape("M-5 0q-10-34 2-62h7q-6 30 1 62z"), dot(0, -63, 5.5, "#fff3e0")),
    ),
    oval(0, 0, 26, 12, "#5a1f5e"),
  );
  const starfish = pen.stamp(
    around(5, () => [shape("M-11 0Q-6-28 0-40Q6-28 11 0z"), line("M0-10v.1M0-19v.1M0-28v.1", "#fff6dd", 3.6)]),
  );

  const BODY = "M62 2C50-40-14-46-52-8V8C-14 42 48 38 62 2";
  /** @type {(body: string, fins: string, pattern: Markup) => ReturnType<typeof pen.stamp>} */
  const fish = (body, fins, pattern) =>
    pen.stamp(
      shape("M-46 0L-84-28Q-72 0-84 28zM28-28Q-6-66-40-16zM10 28Q-14 54-34 16z", fins),
      line("M-52 0l-24-16M-52 0h-22M-52 0l-24 16M8-32l-8-12M-6-31l-8-11M-20-26l-6-9", "#000", 1.4, 0.25),
      pen.within(BODY, shape(BODY, body), pattern, shape(BODY, volume)),
      shape("M18 8Q-4 0-8 20Q8 24 18 8", fins),
      dot(41, -7, 7, "#fff"),
      dot(42, -7, 4.4, "#15122b"),
      line("M61 5q-5 4-10 2", "#15122b", 1.6),
    );
  const BANDS = "M26-44q-14 44 0 88M-10-44q10 44-2 88M-46-44v88";
  const clown = fish("#ff7a1c", "#f25c12", [line(BANDS, "#22142b", 17), line(BANDS, "#fffaf0", 12)]);
  const tang = fish("#2457e6", "#ffd91f", line("M30-18C0-34-30-16-52 0M10-22C16 4-20 10-50 2", "#131647", 8));
  const butterfly = fish("#ffe030", "#fff6c9", [
    line("M41-40v80", "#1d1838", 10),
    line(times(6, (i) => n`M${18 - i * 12}-40l-14 80`).join(""), "#f39a13", 3),
    dot(-28, -8, 7, "#1d1838"),
  ]);
  const wrasse = fish("#e9429b", "#7ef0dc", line("M-60-14q50-14 96 0M-60 2h92M-60 16q50 14 100 0", "#7ef0dc", 4));
  const minnow = pen.stamp(shape("M18 0Q4-10-12-1L-21-7V7L-12 1Q4 10 18 0"), dot(11, -1, 1.4, "#123"));
  const bubble = pen.stamp(
    dot(0, 0, 10, pen.outwards("#ffffff00", "#ffffff10", "#ffffff90")),
    line("M-6-3q1-3 4-4", "#fff", 1.6),
  );
  const jelly = pen.stamp(
    line(
      times(7, (i) => n`M${i * 11 - 33} 0q-12 26 0 50t${random(-6, 6)} ${random(36, 66)}`).join(""),
      "#ffd6f3",
      3,
      0.75,
    ),
    shape("M-48 4C-54-66 54-66 48 4q-12 10-24 0q-12 10-24 0q-12 10-24 0q-12 10-24 0", pen.down("#ffe3f6", "#f07fd0d0")),
    line("M-30-20q6-16 20-18", "#fff", 4, 0.8),
  );

  const SHELL = "M-130 14C-110-96 90-104 122 4Q0 48-130 14";
  const turtle = [
    shape("M60 10Q120 60 80 128Q46 84 30 20M-90 10Q-150 10-186 44Q-130 58-80 30", "#5c9a58"),
    shape("M-120 14Q0 84 122 6z", "#f3e0a0"),
    shape("M104-14C140-24 150-52 190-46C226-40 232-6 204 4C170 14 150 30 110 30z", "#8cc46a"),
    pen.within(
      SHELL,
      shape(SHELL, "#6b3f1e"),
      times(15, (i) =>
        at(
          (i % 5) * 56 - 112 + (Math.floor(i / 5) % 2) * 28,
          Math.floor(i / 5) * 42 - 72,
          1,
          0,
          shape("M0-25l25 12v24l-25 13-25-13v-24z", pick(["#c47a2c", "#b3672a", "#d28f36"])),
          shape("M0-12l12 6v11l-12 7-12-7v-11z", "#f0bd5c", 0.7),
        ),
      ),
      shape(SHELL, volume),
    ),
    line("M-130 14Q0 48 122 4", "#e2ad55", 11),
    shape("M84 26C80 100 10 150-62 160C-20 120 14 80 30 30z", "#8cc46a"),
    [
      [56, 50],
      [44, 78],
      [22, 102],
      [-4, 126],
      [150, -12],
      [134, 6],
      [168, -30],
    ].map(([x, y]) => oval(x, y, 8, 6, "#4c8a48")),
    dot(194, -26, 8, "#fff"),
    dot(196, -26, 5.5, "#15122b"),
    line("M220-12q-14 8-28 4", "#35612f", 2.6),
  ];

  const beds = times(3, (layer) => {
    const floor = pen.wave(900 + layer * 125, 36 - layer * 8, 150);
    /** @param {string} colour */
    const deep = (colour) => mix(colour, "#0f5aa0", 0.44 - layer * 0.22);
    const life = times(12, (i) => {
      const x = (i + random(0.1, 0.9)) * 100;
      const [y, colour, kind] = [floor(x) + 26, deep(CORALS[(i * 5 + layer) % 6]), (i + layer * 2) % 5];
      return kind % 3
        ? [brain, tubes, anemone, brain, brain][kind](x, y, random(0.9, 1.3), random(-8, 8), colour)
        : branching(x, y, random(42, 60), colour);
    });
    const pebbles = pen
      .scatter(0, 30, 1200, 90, 44)
      .map(([x, y]) =>
        oval(x, floor(x) + y, random(4, 15), random(3, 8), deep(pick(["#fff0c9", "#b9838a", "#7b5ca8"])), 0.8),
      );
    return [
      shape(land(floor), pen.down(deep(["#5b4aa6", "#7a4d96", "#f3d596"][layer]), deep("#3b2a6b"), deep("#3b2a6b"))),
      life,
      pebbles,
    ];
  });

  return [
    box(0, 0, 1200, 1200, pen.down("#58dbe0", "#17a5d0", "#0f6db8", "#123f8e", "#142a6b")),
    dot(330, -40, 620, pen.glow("#e9fff2")),
    times(9, (i) =>
      shape(n`M${60 + i * 75}-10h${random(18, 50)}L${-160 + i * 210} 950h${-random(60, 130)}z`, "#eaffff", 0.08),
    ),
    times(7, (i) =>
      line(
        curve(times(27, (k) => [k * 50 - 50, 6 + i * i * 2.6 + random(-9, 9)])),
        "#ffffff",
        6 - i * 0.6,
        0.5 - i * 0.06,
      ),
    ),
    shape(land(pen.wave(740, 60, 110)), "#114a96", 0.55),
    times(9, (i) => branching(i * 145 + 20, 810, 44, "#1558a4")),
    [
      [30, 760],
      [90, 620],
      [150, 480],
      [1170, 800],
      [1110, 600],
      [1050, 460],
      [620, 380],
    ].map(([x, h], i) => kelp(x, h, i % 2 ? "#2fa878" : "#1b8468")),
    times(95, (i) =>
      minnow(
        520 + i * 7 + random(-30, 30),
        210 + Math.sin(i / 16 + 3) * 75 + random(-55, 55),
        random(0.6, 1.15),
        Math.cos(i / 16 + 3) * 30,
        pick(["#dff8ff", "#a9e6f7", "#0f6db8"]),
      ),
    ),
    times(40, (i) =>
      minnow(
        120 + i * 11,
        650 + Math.sin(i / 7) * 30 + random(-40, 40),
        -random(0.6, 1),
        0,
        pick(["#ffb3c7", "#ffd9a0"]),
      ),
    ),
    beds,
    jelly(130, 200, 1.15, -10),
    jelly(275, 120, 0.65, 8),
    jelly(1060, 360, 0.8, 12),
    at(500, 410, 1.5, -13, turtle),
    tang(930, 560, -1.35, 6),
    tang(1080, 660, -0.75, -6),
    butterfly(190, 480, 1.05, -10),
    butterfly(700, 660, 0.95, 8),
    wrasse(880, 770, -0.85, -8),
    wrasse(900, 420, 0.55, -8),
    clown(330, 830, 1.45, -8),
    clown(520, 770, 0.75, 6),
    clown(800, 1010, -0.9, 4),
    [
      [150, 1165, "#ff5a4d"],
      [640, 1170, "#ffb02e"],
      [1040, 1160, "#ff6fb0"],
    ].map(([x, y, colour]) => starfish(+x, +y, 0.95, random(0, 70), `${colour}`)),
    pen.scatter(0, 40, 1200, 720, 115).map(([x, y]) => bubble(x, y, random(0.4, 1.4))),
  ];
}
