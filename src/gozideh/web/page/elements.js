// Small elements. Users' text goes in only as printable text nodes, so markup in it stays text.

import { printable } from "./printable.js";
import { languageOf } from "./wording.js";

export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  const shown = (child) => (typeof child === "string" ? printable(child) : child);
  // One at a time: a long transcript has more pieces than a call takes arguments.
  for (const child of children.flat().filter(Boolean)) node.append(shown(child));
  return node;
}

export function isolated(text) {
  return element("bdi", languageOf(text), text);
}

export function speakerLabel(name) {
  return name && element("span", { className: "speaker" }, isolated(name), ": ");
}

export function facts(parts) {
  const known = parts.filter(Boolean).flatMap((part) => [" | ", isolated(String(part))]);
  return element("p", { className: "facts" }, known.slice(1));
}
