// Which layouts suit the table's size. Safari 15 has no container queries, so each is a class.

/**
 * Several layouts can apply at once. A later one's styles override an earlier one's.
 * @param {number} width
 * @param {number} height
 */
function layouts(width, height) {
  const compact = width < 1380 || height < 740;
  const narrow = width < 960;
  const phone = width < 700 || height < (narrow ? 540 : 480);
  const sideways = phone && width >= 500 && width > height;
  const upright = phone && !sideways;
  const railed = width < 1200 || phone;
  const lowLaptop = compact && !railed && height < 740 && width / height > 2.1;
  const uprightTablet = narrow && !phone && height >= 740;
  return {
    compact,
    narrow,
    // The sidebar shrinks to a strip of tabs, whose pages open as sheets.
    railed,
    laptop: compact && !railed,
    "low-laptop": lowLaptop,
    "low-tablet": railed && !phone && height < 640,
    "upright-tablet": uprightTablet,
    // The map may be too small for the whole ship, and the zoom buttons have no other place.
    "close-up": !phone && !uprightTablet && (narrow || (lowLaptop ? width < 1280 : height < 640)),
    // The ship and my board are panes, shown one at a time.
    phone,
    upright,
    sideways,
    // The crew and the notes are a third pane.
    "small-phone": sideways || (upright && height < 600),
    // The ship has no height to spare for the tracks.
    cramped: height < (sideways ? 250 : 420),
  };
}

/** @type {(element: Element, classes: Record<string, boolean>) => void} */
function toggle(element, classes) {
  for (const [name, isOn] of Object.entries(classes)) element.classList.toggle(name, isOn);
}

/**
 * How many of the things that I carry would fit as small cards.
 * @type {(classes: Record<string, boolean>, hand: HTMLElement) => number}
 */
function gearCards(classes, hand) {
  if (classes["low-laptop"] || classes["small-phone"] || hand.childElementCount > 6) return 0;
  return classes.compact ? 4 : 8;
}

/**
 * Call it after each drawing and each resize.
 * @param {HTMLElement} root
 * @param {HTMLElement} hand
 */
export function layOut(root, hand) {
  const classes = layouts(root.clientWidth, root.clientHeight);
  toggle(root, classes);
  const gear = root.querySelector(".gear");
  gear?.classList.toggle("roomy", gear.childElementCount <= gearCards(classes, hand));
  const card = hand.querySelector(".card")?.clientWidth;
  if (!card) return;
  toggle(hand, {
    "narrow-cards": card < 140,
    "narrowest-cards": card < 118,
  });
}
