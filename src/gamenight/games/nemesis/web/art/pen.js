// Path data for the shapes that are easier to compute than to write out.

/** @param {number} value */
const tidy = (value) => Math.round(value * 100) / 100;

/** @param {number[][]} points */
const polygon = (points) => `M${points.map((it) => it.map(tidy).join(" ")).join(" ")}z`;

/** @type {(x: number, y: number, across: number, down?: number) => string} */
export const oval = (x, y, across, down = across) =>
  `M${tidy(x - across)} ${y}a${across} ${down} 0 0 1 ${2 * across} 0` +
  `a${across} ${down} 0 0 1 ${-2 * across} 0z`;

/** @type {(radius: number, ...centres: number[]) => string} */
export const dots = (radius, ...centres) =>
  centres.map((x, at) => (at % 2 ? "" : oval(x, centres[at + 1], radius))).join("");

/**
 * A star or a cog: the corners go round from the top, at each of the radii in turn.
 * @type {(x: number, y: number, repeats: number, ...radii: number[]) => string}
 */
export const star = (x, y, repeats, ...radii) => {
  const corners = repeats * radii.length;
  return polygon(
    Array.from({ length: corners }, (_, at) => {
      const [angle, radius] = [(2 * Math.PI * at) / corners, radii[at % radii.length]];
      return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
    }),
  );
};

/**
 * A glyph's path, scaled and with its centre moved. The flags of its arcs must stand apart.
 * @type {(path: string, x: number, y: number, scale: number) => string}
 */
export const placed = (path, x, y, scale) =>
  path.replace(/([a-y])([^a-z]*)/gi, (_, command, rest) => {
    const axes = { a: "rr---xy", h: "x", v: "y" }[String(command).toLowerCase()] ?? "xy";
    const absolute = command < "a";
    const numbers = (String(rest).match(/-?(?:\d*\.\d+|\d+)/g) ?? []).map((text, at) => {
      const [value, axis] = [Number(text), axes[at % axes.length]];
      if (axis === "-") return value;
      if (axis === "r" || !absolute) return tidy(value * scale);
      return tidy((value - 12) * scale + (axis === "x" ? x : y));
    });
    return command + numbers.join(" ");
  });

/**
 * A limb, horn or tendril that curves through its knots, each of them an x, a y and a thickness.
 * @param {number[]} knots
 */
export function limb(...knots) {
  const [last, steps] = [knots.length / 3 - 1, 7];
  /** @param {number} along */
  const spline = (along) => {
    const knot = Math.floor(along);
    const t = along - knot;
    return [0, 1, 2].map((axis) => {
      const [a, b, c, d] = [-1, 0, 1, 2].map(
        (near) => knots[3 * Math.max(0, Math.min(last, knot + near)) + axis],
      );
      return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
    });
  };
  const spine = Array.from({ length: last * steps + 1 }, (_, at) => spline(at / steps));
  /** @param {number} side */
  const edge = (side) =>
    spine.map(([x, y, thickness], at) => {
      const [from, to] = [spine[at - 1] ?? spine[at], spine[at + 1] ?? spine[at]];
      const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
      const reach = (side * thickness) / 2;
      return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
    });
  return polygon([...edge(1), ...edge(-1).reverse()]);
}
