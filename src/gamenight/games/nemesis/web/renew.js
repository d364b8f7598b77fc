// Redrawing only what has changed, which spares a slow tablet most of each frame.

/** @import {Child} from "/web/dom.js" */

/**
 * As the shell's `fill`, but a child that is the same as its replacement stays, with its listeners.
 * So whatever a listener depends on must show in its element's attributes.
 * @param {Element} parent
 * @param {(Child | Child[])[]} children
 */
export function renew(parent, ...children) {
  const wanted = children.flat().filter((it) => it instanceof Element);
  const old = [...parent.children];
  for (const [at, it] of wanted.entries()) {
    if (!old[at]) parent.append(it);
    else if (!old[at].isEqualNode(it)) old[at].replaceWith(it);
  }
  for (const spare of old.slice(wanted.length)) spare.remove();
}
