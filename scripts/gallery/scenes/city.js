import { cloud, ripples, stars } from "../motifs.js";
import { around, at, box, dot, faded, line, mix, n, oval, shape, tag, TAU, times } from "../pen.js";

const SHORE = 850;

/** Fireworks over a lit skyline, a big wheel and a bridge.
 * @param {import("../pen.js").Pen} pen */
export default function city(pen) {
  const { random, pick } = pen;
  const LIGHTS = ["#ffd977", "#ffe9b8", "#7fe3ff", "#ff9ecb"];
  const lamp = pen.glow("#ffd977");

  /** @type {(x: number, width: number, height: number, wall: string, pitch: number) => import("../pen.js").Markup} */
  function tower(x, width, height, wall, pitch) {
    const [top, middle, light] = [SHORE - height, x + width / 2, pick(LIGHTS)];
    const roof = pick([
      n`M${x} ${top + 1}L${middle} ${top - width * 0.7}L${x + width} ${top + 1}z`,
      n`M${x + 8} ${top + 1}v-20h10v-20h${width - 36}v20h10v20z`,
      n`M${x + 5} ${top + 1}a1 1 0 0 1 ${width - 10} 0z`,
      n`M${x} ${top + 1}l${width}-34v34z`,
    ]);
    const cols = Math.floor((width - 14) / pitch);
    const panes = times(
      cols * Math.floor((height - 14) / (pitch * 1.5)),
      (i) =>
        n`M${x + 8 + (i % cols) * pitch} ${top + 12 + Math.floor(i / cols) * pitch * 1.5}h${pitch * 0.55}v${pitch * 0.85}h${-pitch * 0.55}`,
    );
    const lit = panes.filter(() => random() < 0.62);
    return [
      line(n`M${middle} ${top}v${-width * 0.7 - 14}`, wall, 3),
      dot(middle, top - width * 0.7 - 14, 3.2, "#ff5a6e"),
      shape(roof, mix(wall, light, 0.4)),
      box(x, top, width, height, pen.down(wall, mix(wall, "#e0568f", 0.3))),
      box(x + width * 0.78, top, width * 0.22, height, "#080624", 0.3),
      line(n`M${x} ${top}h${width}`, light, 3),
      shape(lit.filter((_, i) => i % 3).join(""), light),
      shape(lit.filter((_, i) => i % 3 === 0).join(""), "#ffb454", 0.7),
    ];
  }

  /** @type {(walls: string[], low: number, high: number, pitch: number) => import("../pen.js").Markup} */
  function skyline(walls, low, high, pitch) {
    const towers = [];
    for (let x = -20; x < 1200;) {
      const width = random(4.6, 7.4) * pitch;
      towers.push(tower(x, width, random(low, high) * (1.1 - Math.abs(x - 470) / 1300), pick(walls), pitch));
      x += width + random(2, pitch * 2.2);
    }
    return towers;
  }

  /** @type {(x: number, y: number, size: number, colour: string) => import("../pen.js").Markup} */
  const firework = (x, y, size, colour) => [
    dot(x, y, size * 140, pen.glow(colour), 0.45),
    at(
      x,
      y,
      size,
      random(0, 20),
      around(26, (i) => [
        line(n`M0-${i % 2 ? 18 : 40}q2-20 0-${i % 2 ? 44 : 52}`, i % 2 ? "#fff6dd" : colour, 2.6),
        dot(0, i % 2 ? -74 : -102, 3, i % 2 ? colour : "#fff6dd"),
      ]),
    ),
  ];

  const wheel = at(975, 650, 1, 0, [
    dot(0, 0, 250, pen.glow("#ff7ac0"), 0.5),
    around(16, () => [line("M0 0V-165L32-125L0-85", "#ffd1ec", 2.2), dot(32, -162, 4, "#fff6c9")]),
    [165, 128, 85].map((r) =>
      tag("circle", { r, fill: "none", stroke: r > 150 ? "#ff7ac0" : "#7fe3ff", "stroke-width": r / 28 }),
    ),
    times(16, (i) =>
      at(
        Math.sin((i * TAU) / 16) * 165,
        Math.cos((i * TAU) / 16) * 165,
        1,
        0,
        shape("M-14 6q14-14 28 0v14q-14 14-28 0z", ["#ffcf3f", "#3fd6c5", "#ff6b6b", "#a98bff"][i % 4]),
        box(-9, 7, 18, 8, "#fffbe6"),
      ),
    ),
    line("M-70 200L0 0L70 200M-46 130h92", "#f3e9ff", 9),
    dot(0, 0, 17, "#ffe27a"),
  ]);
  const town = pen.stamp(
    faded(0.6, skyline(["#5a49a8", "#6a4aa8"], 330, 470, 11)),
    skyline(["#2b2f86", "#1d4c8f", "#452a85"], 270, 540, 15),
    skyline(["#171450", "#2a1458", "#0f2c5a"], 110, 260, 17),
    wheel,
  );

  /** @param {number} x */
  const cable = (x) => 925 - 150 * (Math.abs(((x + 1100) % 680) - 340) / 340) ** 2;
  const bridge = [
    line(times(61, (i) => n`M${i * 20} ${cable(i * 20)}V940`).join(""), "#ff9a76", 1.8),
    line(`M${times(61, (i) => n`${i * 20} ${cable(i * 20)}`).join(" ")}`, "#ff6a4d", 5),
    times(61, (i) => dot(i * 20, cable(i * 20), 3.2, "#fff3c2")),
    [260, 940].map((x) => [
      line(n`M${x - 15} 1010V765M${x + 15} 1010V765M${x - 15} 785h30M${x - 15} 835h30M${x - 15} 885h30`, "#ee4b3a", 11),
      box(x - 34, 1000, 68, 22, "#241a4d"),
      dot(x, 760, 34, lamp),
    ]),
    times(5, (i) => [
      box(420 + i * 74, 916, 70, 24, "#f4eeff"),
      line(n`M${430 + i * 74} 925h8m12 0h8m12 0h8`, "#2f6fd0", 8),
    ]),
    box(0, 940, 1200, 20, "#b5302f"),
    line(`M0 958${"l15-16l15 16".repeat(40)}`, "#ff9a76", 2),
  ];

  const ferry = pen.stamp(
    oval(0, 36, 150, 26, lamp, 0.7),
    box(14, -84, 20, 30, "#ee4b3a"),
    shape("M-70-58H60v28H92V0H-100v-30h30z", "#f6f0ff"),
    line(`M-56-45h8${"m14 0h8".repeat(4)}M-86-16h8${"m14 0h8".repeat(7)}`, "#ffb42e", 11),
    shape("M-136-6H124L104 28H-108z", "#13103a"),
    line("M-130 0H120", "#3fd6c5", 4),
  );
  const sail = pen.stamp(
    shape("M0-120Q50-60 56-12H0zM-6-104L-52-12H-6z"),
    shape("M-60-6H66L48 14H-44z", "#13103a"),
    dot(-2, -122, 20, lamp),
    oval(0, 22, 70, 10, lamp, 0.6),
  );
  const haze = cloud(pen, "#7a62c4", "#4a3a9c");
  return [
    box(0, 0, 1200, SHORE, pen.down("#0d1145", "#252478", "#6b37a0", "#e2609a", "#ffb070")),
    stars(pen, 480),
    dot(190, 170, 240, pen.glow("#ffeec2"), 0.7),
    dot(190, 170, 84, "#fff4d2"),
    [
      [165, 140, 17],
      [222, 188, 22],
      [166, 208, 10],
      [214, 124, 8],
    ].map(([x, y, r]) => dot(x, y, r, "#ecd9a8")),
    faded(0.8, haze(110, 270, 1), haze(470, 80, -0.7), haze(1130, 400, 0.9)),
    firework(900, 190, 1.5, "#ff6fb5"),
    firework(650, 140, 0.9, "#5fe6ff"),
    firework(1110, 90, 0.7, "#ffd24d"),
    firework(1090, 340, 0.55, "#8dff9a"),
    firework(390, 200, 0.5, "#ffa04d"),
    town(0, 0),
    box(0, SHORE, 1200, 350, pen.down("#8a3f9a", "#272678", "#0d1145")),
    pen.within(
      "M0 850H1200V1200H0z",
      tag("g", { transform: `matrix(1 0 0 -.72 0 ${SHORE * 1.72})`, opacity: 0.4 }, town(0, 0)),
    ),
    ripples(pen, SHORE + 10, 1200, ["#1a1860", "#1a1860", "#ffc46b", "#ff8fc7", "#6fd8ff"], 0.55),
    bridge,
    ferry(430, 1115, 1.2),
    sail(830, 1130, 1, 0, "#ffe3c2"),
    sail(1090, 1080, -0.65, 0, "#ff9ecb"),
    sail(90, 1090, 0.6, 0, "#9fe8ff"),
  ];
}
