// Results as elements. Users' text goes in only as text nodes, so markup in it stays text.

import { dateRange, number, reasonName, say, sayIn, scriptOf } from "./wording.js";

const STORIES_AT_ONCE = 30;

export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat().filter(Boolean));
  return node;
}

export function isolated(text) {
  return element("bdi", scriptOf(text), text);
}

function facts(parts) {
  const known = parts.filter(Boolean).flatMap((part) => [" | ", isolated(String(part))]);
  return element("p", { className: "facts" }, known.slice(1));
}

/** The documents that sentences cite, each shown with those sentences marked. */
export class Sources {
  constructor(documents, container) {
    this.documents = documents;
    this.container = container;
    this.cited = new Map();
  }

  /** Marks a sentence. Returns its citation, which leads to the mark. */
  cite(sentence, kind) {
    const index = sentence.index ?? this.documents.findIndex(({ id }) => id === sentence.document);
    if (!this.cited.has(index)) this.cited.set(index, { rank: this.cited.size + 1, spans: [] });
    const { rank, spans } = this.cited.get(index);
    const span = { start: sentence.start, end: sentence.end, kind };
    spans.push(span);
    const label = say("goTo", rank);
    return element(
      "button",
      { type: "button", className: "citation", title: label, ariaLabel: label, onclick: () => reveal(span.mark) },
      number(rank, scriptOf(sentence.text).lang),
    );
  }

  show() {
    const articles = [...this.cited].map(([index, { rank, spans }]) => {
      const { text, title, source, date, id } = this.documents[index];
      const name = isolated(title || String(id));
      const script = scriptOf(text);
      return element(
        "article",
        script,
        element("h3", {}, element("span", { className: "citation" }, number(rank, script.lang)), name),
        facts([source, date, title && id]),
        element("div", { className: "text" }, marked(text, spans)),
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

/** The text, cut wherever a span starts or ends: two methods may choose overlapping spans. */
function marked(text, spans) {
  const cuts = [...new Set(spans.flatMap(({ start, end }) => [start, end]))].sort((a, b) => a - b);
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
    pieces.push(piece);
  }
  return [...pieces, text.slice(unit)];
}

function shown(value) {
  if (Array.isArray(value)) return value.map(shown).join(scriptOf(value.join()).lang === "fa" ? "، " : ", ");
  if (typeof value === "boolean") return say(value ? "yes" : "no");
  return typeof value === "number" ? number(value) : value;
}

function why({ score, reasons }) {
  const rows = Object.entries(reasons ?? { score }).flatMap(([name, value]) => [
    element("dt", {}, reasonName(name)),
    element("dd", {}, isolated(shown(value))),
  ]);
  return element("details", {}, element("summary", {}, say("why")), element("dl", {}, rows));
}

function sentenceList(sentences, sources, { kind = "first", explained = true, shared = () => false } = {}) {
  const items = sentences.map((sentence) =>
    element(
      "li",
      { className: shared(sentence) ? "both" : kind },
      element(
        "p",
        scriptOf(sentence.text),
        element("span", { className: "sentence" }, sentence.text),
        sentence.partial ? " …\u00a0" : "\u00a0",
        sources.cite(sentence, kind),
      ),
      explained && why(sentence),
    ),
  );
  return element("ol", { className: "sentences" }, items);
}

export function summaryView({ sentences }, sources) {
  return [sentenceList(sentences, sources)];
}

export function inCommon([first, second]) {
  return first.sentences.filter((sentence) => second.sentences.some((other) => same(sentence, other)));
}

function same(one, other) {
  return ["document", "index", "start"].every((key) => one[key] === other[key]);
}

export function comparisonView(summaries, methods, sources) {
  const common = inCommon(summaries);
  const shared = (sentence) => common.some((other) => same(sentence, other));
  const columns = ["first", "second"].map((kind, side) =>
    element(
      "section",
      {},
      element("h3", {}, element("mark", { className: kind }, methods[side])),
      sentenceList(summaries[side].sentences, sources, { kind, shared }),
    ),
  );
  const legend = element("p", { className: "facts" }, element("mark", { className: "both" }, say("both")));
  return [element("div", { className: "columns" }, columns), ...(common.length ? [legend] : [])];
}

/** A story is described in its own language, so that its lines run one way. */
function storyView(story, rank, sources) {
  const { lang, dir } = scriptOf(story.summary);
  const articles = story.indices.map((index) => {
    const { title, source, date, id } = sources.documents[index];
    return element("li", {}, facts([title, source, date, id, story.reprints.includes(index) && sayIn(lang, "reprint")]));
  });
  return element(
    "section",
    { className: "story", lang, dir },
    element("h3", {}, element("span", { className: "rank" }, number(rank, lang)), isolated(story.title)),
    facts([
      sayIn(lang, "articles", story.indices.length - story.reprints.length),
      story.reprints.length && sayIn(lang, "reprints", story.reprints.length),
      story.dates && dateRange(story.dates, lang),
      ...story.sources,
    ]),
    sentenceList(story.sentences, sources, { explained: false }),
    element("ul", { className: "keywords" }, story.keywords.map((phrase) => element("li", {}, isolated(phrase)))),
    articles.length > 1 &&
      element("details", {}, element("summary", {}, sayIn(lang, "allArticles")), element("ul", {}, articles)),
  );
}

/** Some of the stories, and a button that adds the next ones. */
export function digestView({ stories }, sources, from = 0) {
  const to = from + STORIES_AT_ONCE;
  const sections = stories.slice(from, to).map((story, n) => storyView(story, from + n + 1, sources));
  if (to >= stories.length) return sections;
  const more = element("button", { type: "button" }, say("moreStories", Math.min(stories.length - to, STORIES_AT_ONCE)));
  more.onclick = () => {
    const added = digestView({ stories }, sources, to);
    more.replaceWith(...added);
    sources.show();
    added[0].querySelector("button")?.focus();
  };
  return [...sections, more];
}
