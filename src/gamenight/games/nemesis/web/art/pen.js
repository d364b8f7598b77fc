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
