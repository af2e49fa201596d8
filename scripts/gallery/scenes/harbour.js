import { bird, cloud, mountains, ripples } from "../motifs.js";
import { at, box, dot, land, line, mix, n, oval, shape, tag, times } from "../pen.js";

const QUAY = 730;

/** Painted houses, a lighthouse and boats.
 * @param {import("../pen.js").Pen} pen */
export default function harbour(pen) {
  const { random, pick } = pen;
  const WALLS = ["#e5483b", "#f6b532", "#2f8fc4", "#fff1dc", "#ee7f3a", "#3aa981", "#e87ba0"];

  /** @type {(x: number, ground: number, width: number, height: number, wall: string, shop: boolean) => import("../pen.js").Markup} */
  function house(x, ground, width, height, wall, shop) {
    const [top, pane] = [ground - height, width / 7];
    const windows = times(
      3 * Math.floor((height - (shop ? 66 : 0)) / (pane * 2.6)),
      (i) =>
        n`M${x + pane * (1 + (i % 3) * 2)} ${top + 12 + Math.floor(i / 3) * pane * 2.6}h${pane}v${pane * 1.5}h${-pane}z`,
    );
    return [
      box(x + width * 0.68, top - width * 0.52, pane, width * 0.4, "#8a4636"),
      shape(n`M${x} ${ground}V${top}l${width / 2} ${-width * 0.55}L${x + width} ${top}V${ground}z`, wall),
      box(x + width - 9, top, 9, height, "#201040", 0.16),
      line(
        n`M${x - 3} ${top + 3}l${width / 2 + 3} ${-width * 0.55 - 3}L${x + width + 3} ${top + 3}`,
        pick(["#7a2f2a", "#39405e", "#a5482c"]),
        9,
      ),
      dot(x + width / 2, top - width * 0.17, pane * 0.6, "#27406b"),
      tag("path", { d: windows.join(""), fill: "#27406b", stroke: "#fff", "stroke-width": 3 }),
      shop
        ? [
            box(x + 12, ground - 46, width - 24, 46, "#3a2f4a"),
            box(x + 20, ground - 34, width * 0.36, 22, "#ffd98a"),
            times(6, (i) =>
              shape(
                n`M${x + 6 + (i * (width - 12)) / 6} ${ground - 62}h${(width - 12) / 6}v18a1 1 0 0 1 ${-(width - 12) / 6} 0z`,
                i % 2 ? "#fff" : mix(wall, "#20104a", 0.4),
              ),
            ),
          ]
        : "",
    ];
  }

  const TOWER = "M1020 690L1042 300H1098L1120 690z";
  const town = pen.stamp(
    shape("M-20 740V330Q200 250 420 380T860 740z", pen.down("#62b060", "#2c7a52")),
    times(30, (i) =>
      oval(
        i * 22,
        320 + (i > 12 ? (i - 12) ** 1.75 : 0) + random(0, 40),
        24,
        30,
        pick(["#2c7a52", "#3f9455", "#23684c"]),
      ),
    ),
    shape("M200 430V230l30-130 30 130v200z", "#fff1dc"),
    shape("M192 232l38-146 38 146z", "#2f8f86"),
    dot(230, 268, 17, "#27406b"),
    line("M230 257v11h9", "#fff", 3),
    times(6, (i) =>
      house(i * 88 - 10, 470 + i * 12, 72, random(70, 100), mix(WALLS[(i * 3 + 1) % 7], "#cfe6f0", 0.2), false),
    ),
    times(7, (i) => house(i * 98 + 20, 600 + i * 5, 84, random(90, 120), WALLS[(i * 2 + 3) % 7], false)),
    times(7, (i) => house(i * 116 - 6, QUAY - 30, 114, random(130, 190), WALLS[i], true)),
    pen.within(
      TOWER,
      shape(TOWER, "#fffaf0"),
      times(3, (i) => shape(n`M1000 ${370 + i * 125}l140-34v60l-140 34z`, "#e5382f")),
      box(1082, 300, 50, 400, "#201040", 0.16),
    ),
    dot(1070, 265, 130, pen.glow("#fff3b0")),
    box(1048, 240, 44, 54, "#ffe680"),
    line("M1048 240v54M1070 240v54M1092 240v54M1030 278h80v20h-80z", "#39405e", 4),
    shape("M1038 242q32-56 64 0zM1026 294h88l-14 16h-60zM1058 690v-34a12 12 0 0 1 24 0v34z", "#39405e"),
    times(13, (i) =>
      oval(
        950 + i * 21,
        QUAY - 14 - Math.sin(i / 4) * 20,
        random(24, 38),
        random(16, 26),
        mix("#6d6a80", "#a9a3ae", random()),
      ),
    ),
    box(0, QUAY - 30, 850, 34, "#7a7080"),
    times(44, (i) =>
      box((i % 22) * 39 - (i > 21 ? 18 : 0), QUAY - (i > 21 ? 13 : 29), 36, 14, mix("#a99f9a", "#d8cbb8", random())),
    ),
  );

  const trawler = pen.stamp(
    oval(0, 62, 170, 20, "#0b3560", 0.4),
    line("M50-20V-190M50-150L140-40M50-190L-150-20M50-190L168-46", "#4a3428", 4),
    times(7, (i) => at(36 - i * 26, -176 + i * 22, 1, -38, shape("M-9 0h18l-9 20z", WALLS[i]))),
    box(-72, -130, 18, 40, "#f6b532"),
    shape("M-96-10V-92H6L18-10z", "#fffaf0"),
    box(-104, -100, 120, 12, "#39405e"),
    line("M-74-70v14M-46-70v14M-18-70v14", "#3f86b8", 17),
    shape("M-156-22Q20 4 172-50Q150 30 110 60H-126Q-152 30-156-22"),
    line("M-154-18Q20 8 168-44", "#fffaf0", 10),
    shape("M-138 44H128L110 60H-126z", "#27304e"),
    [-90, -20].map((cx) => tag("circle", { cx, cy: 20, r: 12, fill: "none", stroke: "#fffaf0", "stroke-width": 7 })),
  );
  const yacht = pen.stamp(
    oval(0, 44, 120, 14, "#0b3560", 0.4),
    line("M0 0V-280", "#4a3428", 5),
    shape("M-8-268Q-60-130-112-28H-8z", "#fffaf0"),
    shape("M-8-150H-58L-72-118H-8zM8-250Q120-130 112-22Q60-40 8-26zM0-282l36 10-36 10z"),
    shape("M-120-8H130Q104 34 76 42H-90z", "#fffaf0"),
    line("M-110 10H114", "#27406b", 8),
  );
  const gull = pen.stamp(
    line("M-6 24v26M10 24v26", "#f08a24", 4),
    shape("M-62-12Q-20-8 8-22Q8-56 34-54Q56-50 48-22Q50 28 0 28Q-36 24-62-12", "#fff"),
    shape("M-70-14Q-10-22 18-4Q-10 30-70-14", "#9aa7bb"),
    shape("M48-42l24 6-24 6z", "#f6b532"),
    dot(37, -41, 3, "#222"),
  );
  const [puff, flyer] = [cloud(pen, "#ffffff", "#cfe4f5"), bird(pen, "#ffffff")];
  return [
    box(0, 0, 1200, QUAY, pen.down("#2f86d6", "#7cc6ee", "#ffeecb")),
    [
      [90, 110, 1],
      [520, 90, -1.2],
      [930, 130, 1.1],
      [720, 280, 0.8],
      [1160, 400, 0.6],
      [1150, 40, -0.6],
      [330, 210, 0.5],
    ].map(([x, y, size]) => puff(x, y, size)),
    mountains(
      pen,
      QUAY,
      [
        [640, 370],
        [880, 460],
        [1190, 530],
      ],
      "#6f93c9",
      "#c3dbe6",
      "#ffffff",
    ),
    box(0, QUAY - 40, 1200, 510, pen.down("#4cc3d4", "#1a8cbc", "#0f5596")),
    pen.within(
      land(() => QUAY),
      tag("g", { transform: `matrix(1 0 0 -.62 0 ${QUAY * 1.62})`, opacity: 0.4 }, town(0, 0)),
    ),
    town(0, 0),
    ripples(pen, QUAY + 8, 1200, ["#1a7fb5", "#36b0d0", "#ffffff"], 0.6),
    yacht(905, 690, 0.3, 0, "#ee7f3a"),
    trawler(620, 800, -0.6, 0, "#2f8f86"),
    trawler(110, 810, 0.5, 0, "#f6b532"),
    yacht(930, 1040, 1.25, 3, "#f6b532"),
    trawler(370, 1030, 1.35, -2, "#d9382f"),
    at(
      690,
      1140,
      1,
      8,
      shape("M-22 10L-8-50H8L22 10z", "#e5382f"),
      line("M-14-18h28", "#fff", 12),
      dot(0, -56, 8, "#ffe680"),
      oval(0, 12, 32, 9, "#27304e"),
    ),
    [
      [60, 1110],
      [1140, 1150],
    ].map(([x, y]) => [
      box(x - 26, y, 52, 120, "#6b4a32"),
      oval(x, y, 26, 8, "#a87c52"),
      line(n`M${x - 26} ${y + 28}h52m0 10h-52`, "#e8d3a2", 7),
      gull(x, y - 50, x < 600 ? 1 : -1),
    ]),
    [
      [400, 290],
      [620, 190],
      [680, 60],
      [860, 260],
      [900, 340],
      [300, 50],
      [60, 220],
      [1160, 180],
    ].map(([x, y]) => flyer(x, y, random(0.9, 1.5), random(-18, 18))),
  ];
}
