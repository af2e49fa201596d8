import { stars } from "../motifs.js";
import { at, box, curve, dot, line, n, oval, shape, tag, times } from "../pen.js";

/** A rocket among planets, and an astronaut on a moon.
 * @param {import("../pen.js").Pen} pen */
export default function space(pen) {
  const { random, pick } = pen;
  const GLOBE = "M-100 0a100 100 0 1 0 200 0a100 100 0 1 0-200 0";
  const night = pen.outwards("#0b083000", "#0b083000", "#0b083020", "#0b0830b0");
  /** @type {(colour: string, surface: import("../pen.js").Markup) => string} */
  const globe = (colour, surface) => pen.within(GLOBE, shape(GLOBE, colour), surface, dot(-36, -36, 160, night));
  /** @param {string[]} colours */
  const bands = (colours) =>
    times(13, (i) =>
      line(
        curve(times(7, (k) => [k * 40 - 120, i * 16 - 96 + random(-5, 5) + Math.sin(k / 1.9) * 12])),
        colours[i % colours.length],
        random(7, 15),
      ),
    );
  const crater = pen.stamp(
    oval(0, 2, 22, 20, "#fff", 0.25),
    dot(0, 0, 19, "#1a0f40", 0.34),
    dot(3, 4, 14, "#fff", 0.12),
  );
  const craters = () => pen.scatter(-100, -100, 200, 200, 52).map(([x, y]) => crater(x, y, random(0.35, 0.95)));
  /** @param {number} sweep */
  const rings = (sweep) =>
    ["#f7d9a0", "#e0956b", "#fff0cc", "#b98ad0"].map((colour, i) =>
      line(n`M${-128 - i * 15} 0a${128 + i * 15} ${30 + i * 5} 0 0 ${sweep} ${256 + i * 30} 0`, colour, 8, 0.95),
    );

  const HULL = "M0-230C84-150 92 20 56 130H-56C-92 20-84-150 0-230";
  const rocket = [
    dot(0, 230, 190, pen.glow("#ff9a3c")),
    shape("M-44 150Q-70 260 0 400Q70 260 44 150z", pen.down("#ffd23a", "#ff6a2b", "#e8305a")),
    shape("M-24 150Q-34 220 0 300Q34 220 24 150z", "#fff8d6"),
    shape("M-66 10Q-150 70-136 196Q-100 140-52 120zM66 10Q150 70 136 196Q100 140 52 120z", "#e8384a"),
    shape("M-42 126h84l10 32H-52z", "#565a86"),
    pen.within(
      HULL,
      shape(HULL, "#fbf8ff"),
      shape("M-99-124Q0-100 99-124V-240H-99z", "#e8384a"),
      line("M-90 70Q0 94 90 70", "#2f7fe0", 20),
      shape(HULL, pen.across("#ffffff00", "#ffffff00", "#2a1a7060")),
    ),
    dot(0, -36, 46, "#8f96c4"),
    dot(0, -36, 35, pen.down("#7fe6ff", "#1d5fd0")),
    line("M-20-44q6-14 20-16", "#fff", 6),
    line("M0 70V186", "#b82238", 15),
  ];
  const SUIT = "M-18 50l-10 62M18 50l12 62M-30-6L-66 34M30-6L72-34L80-70";
  const astronaut = [
    line("M82 120V-170", "#d9dcf0", 6),
    shape("M82-170q50-14 104 4v66q-54-18-104-4z", "#19b5a5"),
    shape("M132-158l6 14 15 1-12 10 4 15-13-8-13 8 4-15-12-10 15-1z", "#ffe680"),
    box(-50, -26, 100, 70, "#8f96c4"),
    line(SUIT, "#f3f1ff", 30),
    line("M0-4V36", "#ffffff", 72),
    line("M-34 118h-8M34 118h10M-68 36v.1M80-72v.1", "#ff7a3d", 28),
    box(-20, 2, 40, 28, "#565a86"),
    line("M-9 16v.1M9 16v.1", "#5ff0c0", 9),
    dot(0, -62, 50, "#ffffff"),
    oval(2, -62, 37, 30, pen.down("#2a2470", "#6a3fc0", "#ff9a5c")),
    line("M-20-68q6-12 18-14", "#fff", 5),
  ];
  const saucer = pen.stamp(
    shape("M-26 10L-80 150H80L26 10z", pen.down("#9dffb090", "#9dffb000")),
    dot(0, -14, 32, "#bff3ff", 0.85),
    dot(0, -18, 15, "#5fd35a"),
    line("M-5-20v.1M5-20v.1", "#123", 5),
    oval(0, 4, 72, 19, "#a98bff"),
    line("M-46 4v.1M-16 10v.1M16 10v.1M46 4v.1", "#ffe680", 9),
  );
  const rock = pen.stamp(
    shape("M-20-8l12-14 20 2 10 18-8 18-22 4z"),
    dot(-4, -4, 5, "#000", 0.25),
    dot(8, 8, 3, "#000", 0.25),
  );
  const MOON = "M-60 1250V960Q360 860 760 1250z";
  const mists = ["#e0409a", "#2fb0e0", "#7a4cf0"].map((colour) => pen.glow(colour));
  return [
    box(0, 0, 1200, 1200, pen.down("#0d0a38", "#1f1260", "#0c1f58")),
    times(14, (i) =>
      dot(i * 92 + random(-60, 60), 180 + i * 60 + random(-220, 220), random(220, 380), mists[i % 3], 0.5),
    ),
    stars(pen, 1200, 40),
    at(
      610,
      130,
      1,
      -20,
      tag(
        "g",
        { transform: "scale(1 .5)" },
        dot(0, 0, 130, pen.glow("#ffe0f5")),
        times(150, (i) =>
          dot(
            Math.cos(i / 22 + (i % 2) * Math.PI) * (i + random(-9, 9)),
            Math.sin(i / 22 + (i % 2) * Math.PI) * (i + random(-9, 9)),
            random(2, 5),
            pick(["#fff", "#ffb8ec", "#9fdcff"]),
          ),
        ),
      ),
    ),
    at(250, 270, 1.45, -18, rings(1), globe("#f2b064", bands(["#ffe0a3", "#e07f4a", "#f7c47c", "#c75f4a"])), rings(0)),
    dot(1010, 990, 290, pen.glow("#5fd0ff")),
    at(
      1010,
      990,
      1.75,
      10,
      globe("#1f7fe0", [
        shape(
          "M-80-60q30-30 60-24t10 30-24 24 6 30-10 40-26-20-16-40zM20-70q40-10 60 20t-4 40-6 44-34 30-10-50-16-34 10-50",
          "#4cbf62",
        ),
        line("M-90-10h50M-20-60h44M30 20h56M-50 60h60M-30 70h60M44 30h30", "#fff", 8, 0.85),
      ]),
    ),
    at(1075, 140, 0.85, 0, globe("#ee5f45", craters())),
    at(130, 680, 0.7, 25, globe("#2fc9b8", bands(["#9ff5dc", "#1f93b0"]))),
    at(1120, 640, 0.42, 0, globe("#b07cf0", craters())),
    times(30, (i) =>
      rock(
        560 + i * 22 + random(-20, 20),
        1010 - i * 9 - Math.sin(i / 9) * 50 + random(-36, 36),
        random(0.35, 1.15),
        random(0, 360),
        pick(["#9a86b8", "#c79a86", "#7a6fa8"]),
      ),
    ),
    [
      [860, 70, 1],
      [330, 560, 0.7],
    ].map(([x, y, size]) =>
      at(x, y, size, -28, shape("M0-10L190 0L0 10z", pen.across("#c9f4ff", "#c9f4ff00")), dot(0, 0, 12, "#fff")),
    ),
    at(720, 480, 1.12, 38, rocket),
    saucer(1040, 400, 0.9, 12),
    pen.within(
      MOON,
      shape(MOON, pen.down("#d9d0f0", "#7a68b8")),
      pen
        .scatter(0, 950, 720, 260, 84)
        .map(([x, y]) => at(x, y, 1, x / 22, tag("g", { transform: "scale(1 .5)" }, crater(0, 0, random(0.7, 2.1))))),
    ),
    at(260, 850, 1.05, 4, astronaut),
  ];
}
