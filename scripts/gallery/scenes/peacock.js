import { around, at, box, dot, line, mix, n, polygon, shape, tag, times } from "../pen.js";

const LEAD = "#17131f";

/** A peacock in stained glass.
 * @param {import("../pen.js").Pen} pen */
export default function peacock(pen) {
  const { random, pick } = pen;
  const sheen = pen.outwards("#ffffff58", "#ffffff14", "#00000028");
  /** A pane in its lead, brighter in the middle.
   * @type {(d: string, colour: string, lead?: number) => string[]} */
  const pane = (d, colour, lead = 5) => [
    shape(d, colour),
    tag("path", { d, fill: sheen, stroke: LEAD, "stroke-width": lead }),
  ];
  /** @type {(x: number, y: number, r: number) => string} */
  const round = (x, y, r) => n`M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
  /** @param {string} colour */
  const uneven = (colour) => mix(colour, pick(["#ffffff", "#30105a"]), random(0, 0.2));

  const SKY = ["#ffe066", "#ffb03a", "#ff7a3d", "#e8456b", "#a838a8", "#5b35b5", "#3a3ab0"];
  /** @type {[number, number][][]} */
  const rings = times(8, (ring) =>
    times(27, (ray) => {
      const [angle, radius] = [
        Math.PI * (0.93 + (ray * 1.14) / 26) + random(-0.025, 0.025),
        440 + ring * 78 + random(-20, 20),
      ];
      return [600 + Math.cos(angle) * radius, 850 + Math.sin(angle) * radius];
    }),
  );
  const sky = times(7, (ring) =>
    times(26, (ray) =>
      pane(
        polygon([rings[ring][ray], rings[ring][ray + 1], rings[ring + 1][ray + 1], rings[ring + 1][ray]]),
        uneven(SKY[Math.min(6, ring + (ray % 2))]),
      ),
    ),
  );

  /** @type {[number, number][][]} */
  const lawn = times(5, (row) =>
    times(14, (col) => [col * 96 - 24 + random(-26, 26), 880 + row * 84 + random(-22, 22)]),
  );
  const ground = times(4, (row) =>
    times(13, (col) =>
      pane(
        polygon([lawn[row][col], lawn[row][col + 1], lawn[row + 1][col + 1], lawn[row + 1][col]]),
        uneven(pick(["#2c9a4a", "#6cbc3c", "#177a58", "#a5cc3a"])),
      ),
    ),
  );

  /** @type {(length: number, size: number, vane: string, eye: string) => import("../pen.js").Markup} */
  const feather = (length, size, vane, eye) =>
    at(0, -length, size, 0, [
      pane("M0-74C50-56 62-4 34 56L0 190z", uneven(vane)),
      pane("M0-74C-50-56-62-4-34 56L0 190z", uneven(vane)),
      line("M0 100L34 56M0 100L-34 56", LEAD, 4),
      pane("M0-50C44-26 42 34 0 42C-42 34-44-26 0-50", "#ffc42e"),
      pane(round(0, 6, 23), eye, 4),
      pane(round(0, 10, 11), "#1c2a9c", 4),
    ]);
  /** @type {[number, number, number, string, string][]} */
  const ROWS = [
    [13, 470, 1.12, "#14a06a", "#2fd0e8"],
    [12, 350, 0.98, "#0f9ab0", "#f05fa8"],
    [9, 236, 0.86, "#58bc3c", "#2fd0e8"],
    [6, 140, 0.7, "#7a48d0", "#ff8a3a"],
  ];
  const tail = ROWS.map(([count, length, size, vane, eye]) =>
    times(count, (i) => at(600, 840, 1, (i - (count - 1) / 2) * (196 / count), feather(length, size, vane, eye))),
  );

  const BODY =
    "M596 520C560 600 590 660 540 760C490 860 520 1010 600 1030C690 1010 712 860 664 760C630 690 640 610 668 530z";
  const scales = times(66, (i) =>
    pane(
      round(500 + (i % 6) * 40 + (Math.floor(i / 6) % 2) * 20, 1020 - Math.floor(i / 6) * 42, 31),
      mix("#1638c8", "#22b0f0", random(0, 0.7)),
      4,
    ),
  );
  const bird = [
    line("M574 1020v84l-26 18m26-18l20 20M626 1020v84l26 18m-26-18l-20 20", LEAD, 17),
    line("M574 1020v84l-26 18m26-18l20 20M626 1020v84l26 18m-26-18l-20 20", "#ffb03a", 8),
    [-1, 1].map((side) =>
      at(
        600,
        800,
        side,
        0,
        times(3, (i) =>
          pane(
            n`M${54 - i * 6} ${i * 26 - 10}C${150 - i * 22} 50 ${130 - i * 22} 160 ${70 - i * 14} 210z`,
            ["#e8702a", "#ffc42e", "#18b8a8"][i],
          ),
        ),
      ),
    ),
    pen.within(BODY, shape(BODY, "#1d55e0"), scales),
    line(BODY, LEAD, 8),
    [-30, -10, 10, 30].map((turn) =>
      at(628, 490, 1, turn, line("M0 0V-86", LEAD, 5), pane("M0-72C-22-96-8-116 0-116S22-96 0-72", "#2fd0e8", 4)),
    ),
    pane("M664 492L730 524L664 536z", "#ffc42e"),
    pane(round(630, 510, 46), "#1d55e0", 7),
    pane("M612 508Q642 478 672 510Q642 530 612 508", "#ffffff", 4),
    dot(644, 505, 8, LEAD),
  ];
  /** @type {(x: number, y: number, size: number, colour: string) => string} */
  const rose = (x, y, size, colour) =>
    at(
      x,
      y,
      size,
      random(0, 60),
      around(3, () => pane("M0 0C40-40 30-90 0-116C-30-90-40-40 0 0", "#1f8a3c")),
      around(6, () => pane("M0 0C56-40 30-78 0-78S-56-40 0 0", uneven(colour))),
      pane(round(0, 0, 22), "#ffe066"),
    );
  const BORDER = ["#d6283c", "#ffc42e", "#1d55e0", "#fff3d0"];
  return [
    box(0, 0, 1200, 1200, "#ffe066"),
    sky,
    ground,
    tail,
    bird,
    rose(170, 1050, 1.05, "#e8304f"),
    rose(360, 1080, 0.7, "#fff3f0"),
    rose(1030, 1040, 1.05, "#ff7fb0"),
    rose(845, 1085, 0.7, "#ff9a2e"),
    pane(round(180, 170, 70), "#fff8d0", 7),
    at(
      1020,
      165,
      1,
      0,
      around(8, (i) =>
        pane(i % 2 ? "M0 0L16-26L0-58L-16-26z" : "M0 0L22-34L0-92L-22-34z", i % 2 ? "#ffc42e" : "#fff8d0"),
      ),
    ),
    at(
      600,
      600,
      1,
      0,
      around(4, (side) =>
        times(12, (i) => pane(n`M${i * 96 - 600}-600h96v48h-96z`, uneven(BORDER[(i + side) % 4]), 7)),
      ),
    ),
  ];
}
