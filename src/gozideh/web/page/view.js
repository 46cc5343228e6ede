// Summaries, comparisons and digests as elements.

import { element, facts, isolated, speakerLabel } from "./elements.js";
import { printable } from "./printable.js";
import { dateRange, languageOf, number, say, sayIn, wording } from "./wording.js";

const STORIES_AT_ONCE = 30;

function shown(value) {
  if (Array.isArray(value)) return value.map(shown).join(wording(languageOf(value.join()).lang).comma);
  if (typeof value === "boolean") return say(value ? "yes" : "no");
  return typeof value === "number" ? number(value) : printable(value);
}

function why({ score, reasons }) {
  const rows = Object.entries(reasons ?? { score }).flatMap(([name, value]) => [
    element("dt", {}, wording().reasons[name] ?? name),
    element("dd", {}, isolated(shown(value))),
  ]);
  return element("details", {}, element("summary", {}, say("why")), element("dl", {}, rows));
}

/** A sentence's page and section, as far as they are known. */
function place({ text, page, section }) {
  const { lang } = languageOf(text);
  const parts = [page && sayIn(lang, "page", page), section && sayIn(lang, "section", printable(section))];
  const known = parts.filter(Boolean).flatMap((part) => [wording(lang).comma, isolated(part)]);
  return known.length && element("span", { className: "place" }, known.slice(1));
}

function sentenceList(sentences, sources, { kind = "first", explained = true, shared = () => false } = {}) {
  const items = sentences.map((sentence, n) =>
    element(
      "li",
      { className: shared(sentence) ? "both" : kind },
      element(
        "p",
        languageOf(sentence.text),
        sentence.speaker !== sentences[n - 1]?.speaker && speakerLabel(sentence.speaker),
        element("span", { className: "sentence" }, sentence.text, sentence.partial && "…"),
        "\u00a0",
        sources.cite(sentence, kind),
        " ",
        place(sentence),
      ),
      explained && why(sentence),
    ),
  );
  return element("ol", { className: "sentences" }, items);
}

/** Why a summary does not answer its query, if it does not. */
function notices({ matched, query_ignored }) {
  const phrases = [matched === false && "unmatched", query_ignored && "ignored"].filter(Boolean);
  return phrases.map((phrase) => element("p", { className: "facts" }, say(phrase)));
}

export function summaryView(summary, sources) {
  return [...notices(summary), sentenceList(summary.sentences, sources)];
}

export function inCommon([first, second]) {
  return first.sentences.filter((sentence) => second.sentences.some((other) => same(sentence, other)));
}

function same(one, other) {
  return ["index", "start"].every((key) => one[key] === other[key]);
}

export function comparisonView(summaries, methods, sources) {
  const common = inCommon(summaries);
  const shared = (sentence) => common.some((other) => same(sentence, other));
  const columns = ["first", "second"].map((kind, side) =>
    element(
      "section",
      {},
      element("h3", {}, element("mark", { className: kind }, methods[side])),
      ...notices(summaries[side]),
      sentenceList(summaries[side].sentences, sources, { kind, shared }),
    ),
  );
  const legend = element("p", { className: "facts" }, element("mark", { className: "both" }, say("both")));
  return [element("div", { className: "columns" }, columns), ...(common.length ? [legend] : [])];
}

function reading(text, source, date, lang) {
  const day = date?.slice(0, 10);
  const about = [source, day && dateRange([day, day], lang), date?.slice(11, 16)].filter(Boolean);
  return about.length ? `${text} (${about.join(" ")})` : text;
}

/** A story is described in its own language, so that its lines run one way. */
function storyView(story, rank, sources) {
  const { lang, dir } = languageOf(story.summary);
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
    ...story.figures.map(({ name, readings }) =>
      facts([`${sayIn(lang, "figures")}: ${name}`, ...readings.map(({ text, source, date }) => reading(text, source, date, lang))]),
    ),
    ...story.timeline.map(({ date, text }) => facts([dateRange([date, date], lang), text])),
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
