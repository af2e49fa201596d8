import { bird, cloud, mountains, ripples } from "../motifs.js";
import { around, at, box, dot, land, line, mix, n, oval, polygon, shape, times } from "../pen.js";

/** Giraffes and elephants at a water hole at sunset.
 * @param {import("../pen.js").Pen} pen */
export default function savanna(pen) {
  const { random, pick } = pen;
  const HIDE =
    "M-130-20C-120-70-40-76 20-104C60-190 92-300 112-400L156-392C150-280 128-150 112-50C112 0 100 30 96 60L92 290H70L58 70Q-10 76-70 50L-92 160L-88 290H-110L-122 150C-120 90-140 40-130-20";
  const patches = times(132, (i) => {
    const [x, y] = [(i % 8) * 40 - 140 + (Math.floor(i / 8) % 2) * 20, Math.floor(i / 8) * 36 - 400];
    return shape(
      polygon(times(6, (k) => [x + Math.sin(k * 1.05) * random(13, 20), y + Math.cos(k * 1.05) * random(13, 19)])),
      pick(["#a8501c", "#bd6420", "#8f421a"]),
    );
  });
  const giraffe = pen.stamp(
    oval(0, 292, 160, 14, "#5a2410", 0.3),
    line("M40 50L30 170L40 284M-84 40L-58 160L-64 284", "#d9963c", 21),
    line("M-128-20q-30 50-24 120", "#d9963c", 7),
    line("M-152 96v26M74 290h16M-108 290h18M34 286h12M-70 286h12", "#42220f", 13),
    line("M14-104C54-190 86-300 106-396", "#6a3014", 15),
    pen.within(HIDE, shape(HIDE, "#ffd27a"), patches),
    line("M126-424l-6-36M146-426l2-36", "#d9963c", 9),
    line("M120-462v.1M148-464v.1", "#42220f", 15),
    shape(
      "M114-412Q84-440 68-424Q82-398 114-400M106-400C106-440 150-440 172-416L222-386Q228-358 200-358L130-368z",
      "#ffc766",
    ),
    oval(208, -374, 17, 16, "#c9803c"),
    dot(154, -404, 7, "#2a140a"),
    dot(156, -406, 2.2, "#fff"),
  );
  const elephant = pen.stamp(
    oval(0, 150, 190, 16, "#5a2410", 0.3),
    line("M-70 60v66M84 50v76", "#6f6688", 50),
    line("M-152-30q-26 40-20 90", "#6f6688", 7),
    shape(
      "M-156-10C-160-120-20-140 70-110L90 60L66 150H14L8 76Q-40 84-84 70L-90 150H-142z",
      pen.down("#b3a3b8", "#7f7498"),
    ),
    shape(
      "M50-90C70-160 180-160 196-70C204-20 206 20 230 20C250 16 250-20 246-50L272-56C290 10 270 58 226 56C180 54 166 10 150-4C90 10 40-30 50-90",
      "#a698b2",
    ),
    shape("M100-120C30-170-30-100 0-30C20 20 70 30 96-20z", "#8a7c9e"),
    shape("M86-104C40-134 0-90 20-40C34-8 62 0 82-30z", "#d9a0ac"),
    shape("M150-20Q160 30 204 42Q176 14 172-24z", "#fff6e0"),
    dot(152, -76, 7, "#2a1a2a"),
    line("M182-40l18-4M186-20l18-4M-130 144h8m10 0h8M26 144h8m10 0h8", "#f3e6dc", 4, 0.6),
  );
  const acacia = pen.stamp(
    line("M0 0Q10-70-4-110L-80-190M-4-110L20-200M4-80Q60-130 110-180M-40-150L-30-200", "#42221c", 11),
    times(46, (i) =>
      oval(
        random(-150, 160) * (1 - i / 80),
        -186 - i * 1.1,
        random(26, 48),
        random(8, 13),
        mix("#26402a", "#7f9030", i / 50),
      ),
    ),
  );
  const flamingo = pen.stamp(
    line("M0 0V70M6 0L24 34L2 40", "#d9486a", 3),
    shape("M-40-8Q-10-40 24-22Q34 6 0 6Q-22 6-40-8", "#ff8fa8"),
    line("M22-18C44-34 8-60 20-80Q30-92 40-80", "#ff8fa8", 8),
    line("M42-78l4 12", "#2a1a2a", 5),
  );
  const [glowing, flyer] = [cloud(pen, "#ffb08a", "#e8608a"), bird(pen, "#4a1c44")];
  const POOL = "M330 1010C400 940 760 930 980 960S1240 1080 1000 1130S240 1120 330 1010";
  /** @type {(top: number, height: number, cell: number, tall: number) => string[]} */
  const grass = (top, height, cell, tall) =>
    ["#9a5a1c", "#ffd95c", "#7f8a2a"].map((colour) =>
      line(
        pen
          .scatter(0, top, 1200, height, cell)
          .map(
            ([x, y]) =>
              n`M${x} ${y}q0 ${-tall / 2} ${-tall / 3} ${-tall * 0.8}M${x + 4} ${y}v${-tall}M${x + 8} ${y}q0 ${-tall / 2} ${tall / 3} ${-tall * 0.8}`,
          )
          .join(""),
        colour,
        1.5 + tall / 26,
      ),
    );
  return [
    box(0, 0, 1200, 760, pen.down("#4a2f8f", "#c4448c", "#ff7a4a", "#ffd05c")),
    at(
      660,
      520,
      1,
      0,
      around(20, () => shape("M0 0L-80-1000H80z", "#ffe9a8", 0.09)),
    ),
    dot(660, 520, 420, pen.glow("#ffe27a")),
    dot(660, 520, 150, pen.down("#fffbd6", "#ffd24d")),
    [
      [110, 90, 1.1],
      [620, 70, -0.9],
      [1050, 130, 1.3],
      [820, 300, 0.8],
      [90, 380, -0.9],
      [520, 430, 0.55],
    ].map(([x, y, size]) => glowing(x, y, size)),
    times(11, (i) =>
      flyer(700 + Math.abs(i - 5) * 34, 200 + (i - 5) * 19 + random(-6, 6), random(0.6, 0.9), random(-12, 12)),
    ),
    mountains(
      pen,
      760,
      [
        [120, 540],
        [420, 600],
        [880, 620],
      ],
      "#8f4a94",
      "#f0907a",
      "#ffe0d6",
    ),
    shape(land(pen.wave(730, 8)), pen.down("#f7b53c", "#e08a2a", "#a8541c")),
    [
      [50, 740, 0.4],
      [540, 738, 0.3],
      [740, 742, 0.42],
    ].map(([x, y, size]) => acacia(x, y, size)),
    grass(760, 420, 84, 22),
    acacia(1040, 830, 1.75),
    line(POOL, "#8a4a22", 20),
    pen.within(
      POOL,
      shape(POOL, pen.down("#ffe9a8", "#4fb8d0", "#2a62b8")),
      ripples(pen, 950, 1150, ["#fff6d6", "#2f86c4"], 0.6),
    ),
    elephant(980, 820, -0.95),
    elephant(600, 870, 0.42),
    giraffe(170, 720, 1.2),
    giraffe(400, 880, 0.5),
    flamingo(620, 1020, 1),
    flamingo(740, 1040, -1.1),
    flamingo(930, 1030, 0.9),
    grass(1170, 50, 50, 74),
  ];
}
