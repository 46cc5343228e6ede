// The documents that sentences cite, each shown with those sentences marked.

import { element, facts, isolated, speakerLabel } from "./elements.js";
import { languageOf, number, say } from "./wording.js";

export class Sources {
  constructor(documents, container) {
    this.documents = documents;
    this.container = container;
    this.cited = new Map();
  }

  /** Marks a sentence. Returns its citation, which leads to the mark. */
  cite(sentence, kind) {
    const { index } = sentence;
    if (!this.cited.has(index)) this.cited.set(index, { rank: sentence.citation ?? this.cited.size + 1, spans: [] });
    const { rank, spans } = this.cited.get(index);
    const span = { start: sentence.start, end: sentence.end, kind };
    spans.push(span);
    const label = say("goTo", rank);
    return element(
      "button",
      { type: "button", className: "citation", title: label, ariaLabel: label, onclick: () => reveal(span.mark) },
      number(rank, languageOf(sentence.text).lang),
    );
  }

  show() {
    const articles = [...this.cited].map(([index, { rank, spans }]) => {
      const { text, title, source, date, id, blocks = [] } = this.documents[index];
      const name = isolated(title || String(id));
      const language = languageOf(text);
      return element(
        "article",
        language,
        element("h3", {}, element("span", { className: "citation" }, number(rank, language.lang)), name),
        facts([source, date, title && id]),
        element("div", { className: "text" }, marked(text, spans, blocks)),
      );
    });
    this.container.replaceChildren(...articles);
    this.container.parentElement.hidden = !articles.length;
  }
}

function reveal(mark) {
  mark.focus({ preventScroll: true });
  mark.scrollIntoView({ block: "nearest" });
}

/** By the start of their turn. A typed transcript names its speakers in the text, where subtitles do not. */
function unnamedSpeakers(text, blocks) {
  let points;
  const label = (block) => (block?.kind === "furniture" ? (points ??= [...text]).slice(block.start, block.end).join("") : "");
  const turns = blocks.filter(
    ({ speaker }, n) => speaker && speaker !== blocks[n - 1]?.speaker && !label(blocks[n - 1]).includes(speaker),
  );
  return new Map(turns.map(({ start, speaker }) => [start, speaker]));
}

/** The text, cut wherever a span starts or ends, as two methods' may overlap, and at each new speaker. */
function marked(text, spans, blocks) {
  const speakers = unnamedSpeakers(text, blocks);
  const edges = spans.flatMap(({ start, end }) => [start, end]);
  const cuts = [...new Set([...edges, ...speakers.keys()])].sort((a, b) => a - b);
  const pieces = [];
  // Offsets count code points, and JavaScript counts UTF-16 units, of which an emoji has two.
  let point = 0;
  let unit = 0;
  for (const cut of cuts) {
    const over = spans.filter(({ start, end }) => start <= point && point < end);
    const [opening, from] = [point, unit];
    for (; point < cut; point++) unit += text.codePointAt(unit) > 0xffff ? 2 : 1;
    let piece = text.slice(from, unit);
    if (piece && over.length) {
      const className = over.length > 1 ? "both" : over[0].kind;
      piece = element("mark", { className, tabIndex: -1 }, piece);
      for (const span of over) if (span.start === opening) span.mark = piece;
    }
    pieces.push(piece, speakerLabel(speakers.get(cut)));
  }
  return [...pieces, text.slice(unit)];
}
