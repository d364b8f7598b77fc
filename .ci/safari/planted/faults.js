import { html, on, setStyle } from "/web/ui/dom.js";

const { body } = document;
[1].toSorted(); // lacks javascript.builtins.Array.toSorted
[1].at(-1);
JSON.parse("[]").toReversed(); // lacks javascript.builtins.Array.toReversed
({ toSorted() {} }).toSorted();
new Set().union(new Set()); // lacks javascript.builtins.Set.union
new Map().keys().map(String); // lacks javascript.builtins.Iterator.map
Object.groupBy([], String); // lacks javascript.builtins.Object.groupBy
Promise.withResolvers(); // lacks javascript.builtins.Promise.withResolvers
new Intl.DurationFormat(); // lacks javascript.builtins.Intl.DurationFormat
new Intl.ListFormat(); // lacks javascript.builtins.Intl.ListFormat
body.checkVisibility(); // lacks api.Element.checkVisibility
body.querySelector("a")?.checkVisibility(); // lacks api.Element.checkVisibility
document.forms[0].requestSubmit(); // lacks api.HTMLFormElement.requestSubmit
const { userActivation } = navigator; // lacks api.Navigator.userActivation
AbortSignal.timeout(1); // lacks api.AbortSignal.timeout_static
requestIdleCallback(String); // lacks api.Window.requestIdleCallback
new CompressionStream("gzip"); // lacks api.CompressionStream
new CSSStyleSheet(); // lacks api.CSSStyleSheet.CSSStyleSheet
structuredClone(new ResizeObserver(String));
body.focus({ focusVisible: true }); // lacks api.HTMLElement.focus.options_focusVisible_parameter
body.addEventListener("scrollend", String); // lacks api.Document.scrollend_event
body.matches(":popover-open"); // lacks css.selectors.popover-open
matchMedia("(width < 1px)"); // lacks css.at-rules.media.range_syntax
body.style.containerType = "size"; // lacks css.properties.container-type
body.style.setProperty("overflow", "clip"); // lacks css.properties.overflow.clip
body.style.top = `${1}cqh`; // lacks css.types.length.container_query_length_units
body.animate({ offsetDistance: "1%" }); // lacks css.properties.offset-distance
html("search.wide"); // lacks html.elements.search
setStyle(body, { overflow: "clip" }); // lacks css.properties.overflow.clip
on(body, { scrollend: String }); // lacks api.Document.scrollend_event
html("p", { popover: true }); // lacks html.global_attributes.popover
html("p", { onscrollend: String }); // lacks api.Document.scrollend_event
html("p", { style: { overflow: "clip" } }); // lacks css.properties.overflow.clip
/(?<=a)b/.test(""); // lacks javascript.regular_expressions.lookbehind_assertion
new RegExp("(?<!a)b"); // lacks javascript.regular_expressions.lookbehind_assertion
/(?<name>\p{L})/su.test("");
class A { static {} } // lacks javascript.classes.static.initialization_blocks
class B { static #a = 1; #b() {} }
/[a--b]/v.test(""); // lacks syntax newer than ES2022
